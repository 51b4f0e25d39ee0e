"""Write a replay or a demonstration as an animated GIF, holding only two pictures at a time."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from io import BytesIO
from itertools import accumulate
from typing import Any, Final

from PIL import GifImagePlugin, Image, ImageChops
from PIL.PngImagePlugin import PngInfo

from tideglass.app.learn.view import LearnView
from tideglass.app.slide_picture import draw_slide
from tideglass.course import Slide
from tideglass.engine.rules import FPS
from tideglass.outputs import CLIP_END, PICTURE_NOTE
from tideglass.render.camera import Camera
from tideglass.replay.timeline import Timeline
from tideglass.scene.game_picture import Extras
from tideglass.scripts.bot_file import DrawingBot
from tideglass.sketch import Drawing

PICTURES_A_SECOND: Final = 25
SIZE: Final = (640, 560)
LEARN_SIZE: Final = (960, 560)
SLIDE_SIZE: Final = (800, 560)
SAMPLES: Final = 10
"""How many pictures the palette is made from."""
FLAT_COLOURS: Final = 96
CLEAR: Final = 255
"""The palette's last entry, which lets the picture before show through."""
KEEP: Final = 1

Pictures = Callable[[list[int]], Iterator[Image.Image]]
"""Yields the picture at each of some frames, which are in order."""


def frames_of(start: float, seconds: float) -> list[int]:
    count = max(round(seconds * PICTURES_A_SECOND), 1)
    return [round((start + number / PICTURES_A_SECOND) * FPS) for number in range(count)]


def gif_of(
    pictures: Pictures, frames: list[int], progress: Callable[[float], object]
) -> Iterator[bytes]:
    palette = _palette(pictures(frames[:: len(frames) // SAMPLES + 1]))
    before = last_picture = None
    for done, picture in enumerate(pictures(frames), 1):
        if picture is not last_picture:
            # One palette keeps still pixels identical, so each picture stores only what has moved.
            indexed = picture.quantize(palette=palette, dither=Image.Dither.NONE)
            now = Image.frombytes("L", picture.size, indexed.tobytes())
        if before is None:
            yield from GifImagePlugin.getheader(indexed, info={"loop": 0})[0]
        yield _change(before, now)
        before, last_picture = now, picture
        progress(done)
    yield CLIP_END


def png_of(picture: Image.Image) -> bytes:
    data, note = BytesIO(), PngInfo()
    note.add_text("Comment", PICTURE_NOTE)
    picture.save(data, "PNG", pnginfo=note)
    return data.getvalue()


def replay_pictures(
    timeline: Timeline, learn: bool, drawings: Mapping[int, Drawing | None], frames: list[int]
) -> Iterator[Image.Image]:
    camera = Camera(LEARN_SIZE if learn else SIZE)
    view = LearnView(has_buttons=False)
    timeline.watch_built_in(view.recorder.ask_built_in if learn else None)
    timeline.seek(frames[0])
    for frame in frames:
        timeline.advance(frame - timeline.game.frame)
        extras = Extras(drawing=drawings.get(frame))
        if learn:
            brains = timeline.credits.brain or None
            view.draw(camera.canvas, timeline.game, (0, 0, *camera.size), extras, brains)
            camera.render(camera.canvas.finish())
        else:
            camera.render_game(timeline.game, extras)
        yield Image.frombytes("RGB", camera.size, camera.pixels)


def bot_drawings(
    timeline: Timeline, bot: DrawingBot, frames: list[int]
) -> dict[int, Drawing | None]:
    """Ask a bot about a replay from its start, as a game would, and keep only what it draws."""
    drawings, wanted = {}, set(frames)
    timeline.seek(0)
    for frame in range(frames[-1] + 1):
        if frame in wanted:
            drawings[frame] = bot.drawing_for(timeline.game)
        if timeline.game.phase == "playing":
            bot(timeline.game)
        timeline.advance()
    return drawings


def slide_pictures(slides: Sequence[Slide], frames: list[int]) -> Iterator[Image.Image]:
    """A slide that stays on show is the very same picture each time."""
    camera, shown = Camera(SLIDE_SIZE), None
    ends = list(accumulate(slide.frames for slide in slides))
    for frame in frames:
        slide = slides[min(bisect_right(ends, frame), len(slides) - 1)]
        if slide is not shown:
            shown = slide
            draw_slide(camera.canvas, slide, (0, 0, *camera.size), calm=True)
            camera.render(camera.canvas.finish())
            picture = Image.frombytes("RGB", camera.size, camera.pixels)
        yield picture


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
