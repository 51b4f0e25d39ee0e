"""Each stop's number, stars and name, and Tuck at the one that is chosen."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from tideglass.app.cutscenes.scaled_canvas import ScaledCanvas
from tideglass.app.profile.records import STARS
from tideglass.art.colours import CORAL, GOLD, INK, MUTED, PAPER, WHITE
from tideglass.art.faces import STEPS, Manner
from tideglass.art.finds import GLASS_COLOURS
from tideglass.art.glyphs import glyph
from tideglass.art.pen import placed, shaded
from tideglass.art.picture import Picture, Point, Shape, arc, blend, disc, stroke
from tideglass.art.portraits import portrait
from tideglass.art.text import measure

OFFSET: Final = -52, 21
"""From the middle of a stop to its number."""
LOCKED: Final = 0xC2C0C4
NAMED_FROM: Final = 1.5
"""At a smaller scale than this, names would hide the places."""


def draw_marker(
    stage: ScaledCanvas, stop: Point, level: int, name: str, stars: Sequence[str], is_open: bool
) -> None:
    canvas, left, top, scale = stage
    x, y = stop[0] + OFFSET[0], stop[1] + OFFSET[1]
    if scale >= NAMED_FROM:
        size, start, middle = 7.5 * scale, left + (x + 14) * scale, top + (y + 14) * scale
        width = measure(name, size, "bold") + 1.2 * size
        start += 8 * scale * is_open
        canvas.box((start, middle - 0.75 * size, width, 1.5 * size), INK, 0.72, size)
        canvas.text(name, start + width / 2, middle, size, PAPER, "centre", "bold")
    colour = GLASS_COLOURS[(level - 1) % len(GLASS_COLOURS)] if stars else PAPER
    stage.put(_disc(colour if is_open else LOCKED), x, y)
    if is_open:
        at = left + x * scale, top + y * scale
        canvas.text(str(level), *at, max(14 * scale, 12), INK, "centre", "bold")
        stage.put(_stars(tuple(star in stars for star in STARS)), x, y + 16)
    else:
        stage.put(glyph("lock", shaded(MUTED, 0.3)), x, y, 0.52)


def draw_tuck(stage: ScaledCanvas, stop: Point, seconds: float) -> None:
    x, y = stop[0] + OFFSET[0], stop[1] + OFFSET[1]
    stage.put(_halo(), x, y)
    stage.put(portrait("tuck", Manner(step=int(seconds * 8) % STEPS)), x + 3, y - 12, 0.34)


@cache
def _disc(colour: int) -> Picture:
    face = disc(blend(colour, WHITE, 0.55), 0, 0, 9.4)
    return Picture([disc(shaded(colour, 0.6), 0, 0.6, 12.8), disc(colour, 0, 0, 11.6), face])


@cache
def _stars(won: tuple[bool, ...]) -> Picture:
    """Each star has its own place, so a gap shows which is missing."""
    shapes = [stroke(INK, 13, (-11.5, 0), (11.5, 0))]
    for place, is_won in enumerate(won):
        star = glyph("star", GOLD if is_won else blend(INK, WHITE, 0.3))
        shapes += placed(star.shapes, 11 * (place - 1), -0.3, size=0.42)
    return Picture(shapes)


@cache
def _halo() -> Picture:
    ring = arc(0, 0.3, 13.6, 140, 400)
    return Picture([Shape(WHITE, 5, ring), Shape(CORAL, 3, ring)])
