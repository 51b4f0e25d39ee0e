"""Write part of a replay as an animated GIF."""

from collections.abc import Iterator
from io import BytesIO
from typing import Final

from PIL import Image
from tqdm import tqdm

from tideglass.app.learn.lens import Lens
from tideglass.app.scene import Extras
from tideglass.app.settings import Settings
from tideglass.desktop.camera import Camera, natural_size
from tideglass.replay.timeline import Timeline

PICTURES_A_SECOND: Final = 25
LONGEST_SIDE: Final = 640


def gif_of(timeline: Timeline, start: float, seconds: float, learn: bool) -> bytes:
    width, height = natural_size(timeline.game)
    zoom = min(2, LONGEST_SIDE / max(width, height))
    camera = Camera((round(width * zoom) + (450 if learn else 0), round(height * zoom)))
    pictures = _pictures(camera, timeline, start, seconds, learn)
    first = next(pictures)
    out = BytesIO()
    delay = 1000 // PICTURES_A_SECOND
    first.save(out, "GIF", save_all=True, append_images=pictures, duration=delay, loop=0)
    return out.getvalue()


def _pictures(
    camera: Camera, timeline: Timeline, start: float, seconds: float, learn: bool
) -> Iterator[Image.Image]:
    fps = timeline.game.fps
    timeline.seek(round(start * fps))
    count = max(round(seconds * PICTURES_A_SECOND), 1)
    lens = Lens(Settings().keys)
    for number in tqdm(range(count), unit="picture", disable=None, leave=False):
        timeline.advance(round((start + number / PICTURES_A_SECOND) * fps) - timeline.game.frame)
        if learn:
            lens.draw(camera.canvas, timeline, None, Extras(), ())
            camera.develop(camera.canvas.finish())
        else:
            camera.shoot(timeline.game)
        picture = Image.frombytes("RGB", camera.size, camera.pixels)
        # One fixed palette keeps still pixels identical, so each picture stores only what moved.
        yield picture.convert("P", dither=Image.Dither.NONE)
