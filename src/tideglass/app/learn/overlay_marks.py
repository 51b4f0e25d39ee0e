"""The marks that learn mode lays on a shore. Each is a tile across, unless it says otherwise."""

from functools import cache
from typing import Final

from tideglass.art.colours import WHITE
from tideglass.art.picture import TILE, Picture, Point, Shape, arc, blend, disc, fill, stroke

RIM: Final = 2.6
"""The white edge that keeps a mark clear on any ground."""


def _rimmed(colour: int, width: float, *lines: list[Point]) -> list[Shape]:
    rims = [stroke(WHITE, width + RIM, *line) for line in lines]
    return rims + [stroke(colour, width, *line) for line in lines]


@cache
def ring(colour: int, size: int = 0) -> Picture:
    """A target. Rings of different sizes can share a tile."""
    radius = 15 + 4 * size
    ticks = [
        [*arc(0, 0, radius - 3, a, a)[:1], *arc(0, 0, radius + 4, a, a)[:1]]
        for a in range(45, 360, 90)
    ]
    return Picture(_rimmed(colour, 2.8, arc(0, 0, radius, 0, 360), *ticks))


@cache
def flag(colour: int) -> Picture:
    """A goal."""
    cloth: list[Point] = [(-3, -15), (13, -9), (-3, -3)]
    return Picture([*_rimmed(colour, 2.6, [(-3, 11), *cloth]), fill(colour, *cloth)])


@cache
def arrow(colour: int) -> Picture:
    return Picture(_rimmed(colour, 4.5, [(-12, 0), (12, 0)], [(4, -8), (12, 0), (4, 8)]))


@cache
def spot(colour: int, radius: int) -> Picture:
    return Picture([disc(WHITE, 0, 0, radius + RIM / 2), disc(colour, 0, 0, radius)])


@cache
def chip(colour: int, filled: bool) -> Picture:
    """What a number stands on."""
    return Picture([disc(colour, 0, 0, 13.5), disc(colour if filled else WHITE, 0, 0, 12)])


@cache
def pale_tiles(colour: int, count: int) -> Picture:
    """So many tiles in a row, from the origin rightwards."""
    corners = ((9, 9, 0), (-9, 9, 90), (-9, -9, 180), (9, -9, 270))
    slab = [point for x, y, turn in corners for point in arc(x, y, 5.8, turn, turn + 90)[::3]]
    tint = blend(colour, WHITE, 0.9)
    return Picture(
        Shape(tint, 0, [(x + place * TILE, y) for x, y in slab], 0.46) for place in range(count)
    )


@cache
def eye(colour: int) -> Picture:
    """Where Tuck was last seen. It floats over the tile, clear of any ring."""
    lids = [*arc(0, -13, 13.5, 216, 324), *arc(0, -29, 13.5, 36, 144)]
    return Picture(
        [*_rimmed(colour, 2, [*lids, lids[0]]), fill(WHITE, *lids), disc(colour, 0, -21, 4)]
    )


@cache
def diamond(colour: int, reach: int) -> Picture:
    """A dashed line round the centres of the tiles that are within a range."""
    radius, dashes = (reach + 0.5) * TILE, 2 * reach + 1
    shapes = []
    for across, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        for dash in range(dashes):
            shares = (dash + 0.25) / dashes, (dash + 0.75) / dashes
            line = [(across * radius * share, down * radius * (1 - share)) for share in shares]
            shapes += _rimmed(colour, 2.2, line)
    return Picture(shapes)
