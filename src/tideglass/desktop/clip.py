"""Write part of a replay as an animated GIF, holding only two pictures at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Final

from PIL import GifImagePlugin, Image, ImageChops

from tideglass.app.learn.view import LearnView
from tideglass.engine.rules import FPS
from tideglass.outputs import CLIP_END
from tideglass.render.camera import Camera
from tideglass.replay.timeline import Timeline
from tideglass.scene.game_picture import Extras

PICTURES_A_SECOND: Final = 25
SIZE: Final = (640, 560)
LEARN_SIZE: Final = (960, 560)
SAMPLES: Final = 10
"""How many pictures the palette is made from."""
FLAT_COLOURS: Final = 96
CLEAR: Final = 255
"""The palette's last entry, which lets the picture before show through."""
KEEP: Final = 1


def frames_of(start: float, seconds: float) -> list[int]:
    count = max(round(seconds * PICTURES_A_SECOND), 1)
    return [round((start + number / PICTURES_A_SECOND) * FPS) for number in range(count)]


def gif_of(
    timeline: Timeline, frames: list[int], learn: bool, progress: Callable[[float], object]
) -> Iterator[bytes]:
    palette = _palette(_pictures(timeline, frames[:: len(frames) // SAMPLES + 1], learn))
    before = None
    for done, picture in enumerate(_pictures(timeline, frames, learn), 1):
        # One palette keeps still pixels identical, so each picture stores only what has moved.
        indexed = picture.quantize(palette=palette, dither=Image.Dither.NONE)
        now = Image.frombytes("L", picture.size, indexed.tobytes())
        if before is None:
            yield from GifImagePlugin.getheader(indexed, info={"loop": 0})[0]
        yield _change(before, now)
        before = now
        progress(done)
    yield CLIP_END


def _pictures(timeline: Timeline, frames: list[int], learn: bool) -> Iterator[Image.Image]:
    camera = Camera(LEARN_SIZE if learn else SIZE)
    view = LearnView(has_buttons=False)
    timeline.watch_built_in(view.recorder.ask_built_in if learn else None)
    timeline.seek(frames[0])
    for frame in frames:
        timeline.advance(frame - timeline.game.frame)
        if learn:
            view.draw(
                camera.canvas,
                timeline.game,
                (0, 0, *camera.size),
                Extras(),
                timeline.credits.brain or None,
            )
            camera.develop(camera.canvas.finish())
        else:
            camera.shoot(timeline.game)
        yield Image.frombytes("RGB", camera.size, camera.pixels)


def _palette(pictures: Iterable[Image.Image]) -> Image.Image:
    """The art is flat, so its commonest colours each get a place. The rest cover all others."""
    counts: Counter[Any] = Counter()
    for picture in pictures:
        found = picture.getcolors(picture.width * picture.height) or ()
        counts.update({colour: count for count, colour in found})
    colours = [bytes(colour) for colour, _ in counts.most_common()]
    seen = Image.frombytes("RGB", (len(colours), 1), b"".join(colours))
    edges = seen.quantize(CLEAR - FLAT_COLOURS, Image.Quantize.MAXCOVERAGE).getpalette() or []
    chosen = b"".join(colours[:FLAT_COLOURS]) + bytes(edges[: 3 * (CLEAR - FLAT_COLOURS)])
    palette = Image.new("P", (1, 1))
    palette.putpalette(chosen.ljust(3 * CLEAR, b"\0"))
    return palette


def _change(before: Image.Image | None, now: Image.Image) -> bytes:
    patch, corner = now, (0, 0)
    if before:
        difference = ImageChops.difference(before, now)
        box = difference.getbbox() or (0, 0, 1, 1)
        patch, corner = now.crop(box), box[:2]
        patch.paste(CLEAR, mask=difference.crop(box).point([255] + [0] * 255))
    delay = 1000 // PICTURES_A_SECOND
    return b"".join(
        GifImagePlugin.getdata(patch, corner, duration=delay, transparency=CLEAR, disposal=KEEP)
    )
