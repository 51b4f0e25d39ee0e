"""The round windows in Tuck's burrow, which gain a pane for each shore.

The coast's shows him watching the sun come up, and the rock pools' the octopus by moonlight.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import hypot
from typing import Final, NamedTuple

from tideglass.art.colours import CORAL, INK, WHITE
from tideglass.art.finds import AMBER, AQUA, BLUE, GREEN, ROSE, twinkle
from tideglass.art.pen import (
    Outline,
    blob,
    cut,
    ellipse,
    flat,
    grown,
    limb,
    line,
    placed,
    shaded,
    spiral,
    trace,
)
from tideglass.art.picture import Picture, Pieces, Point, arc, blend, disc
from tideglass.art.portraits.crabs import CLAW
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

RADIUS, FRAME = 100, 116
LEAD, HOLE, DRIFTWOOD = 0x2B2438, 0x6B6078, 0xB98A5E
SUNLIGHT: Final = 0xFFE664
SUN: Final = (0, -14)


class Pane(NamedTuple):
    colour: int
    outlines: Sequence[Outline]
    gleam: Point
    """Where the light catches it."""


def draw_stained_glass(
    canvas: Canvas, area: Rect, panes: Sequence[bool], seconds: float, mode: str = "coast"
) -> None:
    """Draw the window in the middle of an area, over whatever is there."""
    left, top, width, height = area
    x, y, scale = left + width / 2, top + height / 2, min(width, height) / (2 * FRAME + 6)
    canvas.sprite(window(tuple(map(float, panes)), mode), x, y, scale)
    gleams = [pane.gleam for pane, fitted in zip(cut_panes(mode), panes, strict=True) if fitted]
    if gleams and (glint := twinkle(seconds, every=1)):
        across, down = gleams[int(seconds) % len(gleams)]
        canvas.sprite(glint, x + across * scale, y + down * scale, 1.6 * scale)


@lru_cache(16)
def window(lights: tuple[float, ...], mode: str = "coast") -> Picture:
    """Return the window with each pane lit from 0, which is no glass at all, to 1."""
    return Picture(_glazing(lights, mode))


def _glazing(lights: tuple[float, ...], mode: str) -> Pieces:
    yield disc(LEAD, 0, 0, RADIUS + 4)
    for pane, light in zip(cut_panes(mode), lights, strict=True):
        colour = blend(LEAD, pane.colour, light) if light else HOLE
        yield from cut(colour, *pane.outlines, edge=3.2, ink=LEAD)
        if light:
            yield flat(blend(colour, WHITE, 0.24 * light), grown(pane.outlines[0], -5))
            shine = blend(colour, WHITE, 0.7 * light)
            yield from placed([line(shine, 3, "-5,4 -2,-1 4,-4")], *pane.gleam)
    yield from _tucks_face(lights[-1]) if mode == "coast" else _octopus_face(lights[-1])
    yield from _frame()


def _octopus_face(light: float) -> Pieces:
    for x in (-12, 12):
        yield disc(LEAD, x, -8, 9.4)
        if light:
            yield from (disc(WHITE, x, -8, 7), disc(INK, x - 1, -9, 3.4))
    yield line(LEAD, 2, "-6,7 0,10.5 6,7")


def _tucks_face(light: float) -> Pieces:
    coil = flat(LEAD, limb(spiral(21, 1.9)[2:], 2.6, 2.6))
    eyes = [disc(LEAD, 19, 37, 8.4), disc(LEAD, 34, 39, 8.4)]
    if light:
        white = blend(LEAD, WHITE, light)
        eyes += (
            disc(white, 19, 37, 6),
            disc(white, 34, 39, 6),
            disc(INK, 20, 35, 3),
            disc(INK, 34, 37, 3),
        )
        eyes.append(line(LEAD, 1.8, "19,60 25,63.5 31,60"))
    yield from (*placed([coil], -17, 47), *eyes)


@cache
def cut_panes(mode: str = "coast") -> tuple[Pane, ...]:
    """Return the panes in the order that they are won, which is also from back to front."""
    return _coast_panes() if mode == "coast" else _pool_panes()


def _pool_panes() -> tuple[Pane, ...]:
    curls = (
        "18,10 44,16 60,0 50,-12",
        "12,16 36,36 58,36 62,24",
        "8,18 22,48 40,58 46,50",
        "3,18 6,50 14,70 24,70",
    )
    arms = [limb(trace(knots), 15, 10, 5) for knots in curls]
    return (
        Pane(0x5B54B8, [ellipse(0, 0, RADIUS + 6, RADIUS + 6)], (44, -62)),
        Pane(SUNLIGHT, [ellipse(-50, -56, 19, 19)], (-55, -61)),
        _band(ROSE, "-104,-22! -60,-30 0,-24 60,-30 104,-22!", (76, -14)),
        _band(AQUA, "-104,14! -78,4 -48,13 -16,4 16,13 48,4 78,13 104,6!", (-78, 22)),
        _band(GREEN, "-104,52! -60,46 0,58 60,46 104,52!", (0, 86)),
        Pane(0xC88BF0, [[(-x, y) for x, y in arm] for arm in arms], (-40, 15)),
        Pane(0xC88BF0, arms, (40, 15)),
        Pane(0xA362E8, [blob("0,22 -24,12 -32,-20 -20,-48 0,-55 20,-48 32,-20 24,12")], (-10, -38)),
    )


def _coast_panes() -> tuple[Pane, ...]:
    claw = placed([flat(0, blob(CLAW))], 55, 52, -50, 0.8)[0].points
    stalks = [limb(trace(knots), 5, 5) for knots in ("20,55 19,40", "31,55 34,42")]
    legs = [
        limb(trace(f"{x},66 {x + 1.4 * lean},73 {x + 2 * lean},82"), 6, 3.5)
        for x, lean in ((10, -4), (22, -1), (33, 3))
    ]
    return (
        _ray(ROSE, 170, 214),
        _ray(AMBER, 214, 251),
        _ray(0xFF8F6B, 251, 289),
        _ray(AMBER, 289, 326),
        _ray(ROSE, 326, 370),
        Pane(SUNLIGHT, [ellipse(*SUN, 35, 35)], (-12, -32)),
        _band(BLUE, "-104,-14! 104,-14!", (62, -3)),
        _band(AQUA, "-104,14! -78,4 -48,13 -16,4 16,13 48,4 78,13 104,6!", (-72, 18)),
        _band(GREEN, "-104,30! -78,37 -48,28 -16,37 16,28 48,33 78,27 104,34!", (-66, 46)),
        _band(0xF9DF9F, "-104,66! -60,60 0,66 60,60 104,64!", (-22, 86)),
        Pane(0xA97BE0, [ellipse(-17, 47, 27, 27), blob("-56,22! -28,24! -42,48!")], (-28, 30)),
        Pane(
            CORAL,
            [ellipse(23, 60, 19, 12), *legs, *stalks, claw, limb([(38, 62), (50, 58)], 6, 6)],
            (12, 58),
        ),
    )


def _ray(colour: int, start: float, end: float) -> Pane:
    middle = arc(*SUN, 66, start, end)
    return Pane(colour, [_within([SUN, *arc(*SUN, 125, start, end)])], middle[len(middle) // 2])


def _band(colour: int, edge: str, gleam: Point) -> Pane:
    return Pane(colour, [_within([*trace(edge), *arc(0, 0, 125, 35, 145)])], gleam)


def _within(outline: Outline) -> Outline:
    """Pull what lies outside the window in, to where the frame hides it."""
    shares = [min((RADIUS + 6) / hypot(x, y), 1) for x, y in outline]
    return [(x * share, y * share) for (x, y), share in zip(outline, shares, strict=True)]


def _frame() -> Pieces:
    """Yield a ring of driftwood, in eight pegged lengths."""
    length = [*arc(0, 0, FRAME - 2, 0, 44), *arc(0, 0, RADIUS + 1, 44, 0)]
    for index in range(8):
        wood = blend(DRIFTWOOD, WHITE, 0.14 * (index % 2))
        grain = flat(shaded(wood, 0.16), limb(arc(0, 0, RADIUS + 8, 13, 38), 0.8, 2, 0.8))
        peg = disc(shaded(wood, 0.45), RADIUS + 7, 10, 1.9)
        plank = cut(wood, length, edge=2.2, ink=LEAD)
        yield from placed([*plank, grain, peg], turn=45 * index + 23)
