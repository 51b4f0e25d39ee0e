"""Water that never rests: lines of foam that roll in, and wavelets that come and go."""

from functools import cache
from math import floor, pi, sin
from typing import Final, NamedTuple

from tideglass.art.pen import Outline, limb, through
from tideglass.art.picture import TILE, Picture, Shape
from tideglass.scene.contour_fields import ContourFields, less
from tideglass.scene.contours import PLOT, layer
from tideglass.scene.terrain import tile_hash

TICKS: Final = 20
FRAMES_TO_A_TICK: Final = 12
ROLL: Final = 0.24
"""How many tiles a line of foam travels."""
OPACITIES: Final = (0.25, 0.25, 0.5, 0.5, 1, 1, 1, 1, 0.5, 0.25)
"""For each tick of a wave's life. It is gone for the rest."""
FOAM_POINTS: Final = 6


class Wave(NamedTuple):
    picture: Picture
    place: complex
    travel: complex
    """Both are in tiles."""
    phase: int


def waves_of(fields: ContourFields, colour: int, high: bool) -> list[Wave]:
    return _rollers(fields, colour, high) + _wavelets(fields, colour, high)


def _rollers(fields: ContourFields, colour: int, high: bool) -> list[Wave]:
    """Cut lengths from a line that follows the coast, a little way out."""
    waves = []
    left, top = fields.plot
    for shape in layer(fields.plot, 0, less(fields.water(high), 0.4)):
        start = 0
        while len(spine := shape.points[start : start + FOAM_POINTS]) == FOAM_POINTS:
            along = complex(*spine[-1]) - complex(*spine[0])
            if abs(along) > 0.8 * TILE and all(_is_clear(fields, *point) for point in spine):
                inland = -1j * along / abs(along) * ROLL
                place = complex(left - 0.5, top - 0.5) - inland * 0.8
                phase = -int(top + spine[0][1] / TILE) % TICKS
                waves.append(Wave(_foam(colour, spine), place, inland, phase))
                start += FOAM_POINTS + 2
            start += 1
    return waves


def _is_clear(fields: ContourFields, x: float, y: float) -> bool:
    """Whether a point lies within the plot, and not on a rock."""
    column, row = floor(x / TILE), floor(y / TILE)
    inside = 0 <= column < PLOT and 0 <= row < PLOT
    return inside and not fields.terrain.is_rock(fields.plot[0] + column, fields.plot[1] + row)


def _wavelets(fields: ContourFields, colour: int, high: bool) -> list[Wave]:
    terrain, (left, top) = fields.terrain, fields.plot
    wet = ("channel", "flat") if high else ("channel",)
    return [
        Wave(_wavelet(colour, chance % 3), complex(x - 0.1, y), 0.2, chance // 7 % TICKS)
        for y in range(top, top + PLOT)
        for x in range(left, left + PLOT)
        if (chance := tile_hash(x, y, 4)) % 7 == 0
        and not terrain.is_rock(x, y)
        and all(terrain.ground(x + u, y + v) in wet for u, v in ((0, 0), (1, 0), (-1, 0), (0, -1)))
    ]


def _foam(colour: int, spine: Outline) -> Picture:
    return Picture([Shape(colour, 0, limb(spine, 0.4, 2.2, 0.4), 0.8)])


@cache
def _wavelet(colour: int, variant: int) -> Picture:
    crests = 2 + variant % 2
    dips = [
        through(*((7 * (crest + n / 4 - crests / 2), 2.4 * sin(pi * n / 4)) for n in range(5)))
        for crest in range(crests)
    ]
    return Picture([Shape(colour, 1.4, [point for dip in dips for point in dip], 0.7)])
