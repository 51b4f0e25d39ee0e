"""Boulders, cut in facets. The same few dozen are used again and again."""

from cmath import rect
from functools import cache
from math import tau
from typing import Final

from tideglass.art.pen import Outline, Part, flat, placed, through
from tideglass.art.picture import Picture, Shape, blend, disc
from tideglass.dice import Dice
from tideglass.scene.lighting import Light

TINTS: Final = (0x7FA3C4, 0xB5A08E, 0x93889F)
WEED: Final = 0x6B8436
LICHEN: Final = 0xCDBF7A
HEAPS: Final = {
    (1, 1): (
        ((0, 0, 16, 15),),
        ((1, -1, 15, 15.5),),
        ((-2, -2, 14, 13), (10, 8, 7, 6.5)),
        ((0, 0, 16.5, 14.5),),
        ((3, -3, 13, 12.5), (-9, 6, 8, 7.5), (6, 10, 5.5, 5)),
        ((-1, 0, 15.5, 16),),
        ((2, -2, 14.5, 14), (-10, 9, 6, 5.5)),
    ),
    (2, 1): (
        ((0, 0, 30, 16),),
        ((-9, -1, 22, 17), (21, 4, 11, 11)),
        ((8, -1, 23, 17), (-21, 4, 11, 10)),
    ),
    (1, 2): (
        ((0, 0, 17, 29),),
        ((0, -9, 17, 22), (2, 20, 13, 11)),
        ((-2, -20, 12, 11), (0, 8, 17, 22)),
    ),
    (2, 2): (((0, 0, 31, 30),), ((-5, -5, 26, 25), (20, 17, 12, 12), (-12, 23, 9, 8))),
}
"""For each size in tiles, ways to fill it: each stone's centre and its two radii."""


def _corners(dice: Dice, across: float, down: float, count: int) -> list[complex]:
    turn = dice.roll(100) / 100
    spokes = [rect(1, tau * (n + turn + dice.roll(50) / 100) / count) for n in range(count)]
    spokes = [spoke * (1.08 + dice.roll(14) / 100) for spoke in spokes]
    return [complex(spoke.real * across, spoke.imag * down) for spoke in spokes]


def _worn(corners: list[complex], wear: float = 0.17) -> Outline:
    places = []
    for place, corner in enumerate(corners):
        into = (corners[place - 1] - corner) * wear
        out = (corners[(place + 1) % len(corners)] - corner) * wear
        places += [corner + into, corner + (into + out) / 4, corner + out]
    return [(place.real, place.imag) for place in places]


def lump(dice: Dice, across: float, down: float) -> Outline:
    return _worn(_corners(dice, across, down, 6), 0.3)


def _stone(dice: Dice, light: Light, across: float, down: float, weedy: bool) -> Part:
    colour = blend(
        blend(light.rock, TINTS[dice.roll(3)], 0.15 + dice.roll(25) / 100), light.sun, 0.16
    )
    foot = _corners(dice, across, down, 6 + int(across + down) // 30)
    away = complex(*light.slant) / abs(complex(*light.slant))
    peak = complex(-away.real * across * 0.12, -down * 0.22)
    crown = [corner * (0.58 + dice.roll(16) / 100) + peak for corner in foot]
    part = [
        *placed([flat(light.shade, _worn(foot), 0.2)], light.slant[0] / 2, light.slant[1] / 2),
        flat(blend(colour, light.shade, 0.3), _worn(foot)),
    ]
    for place, corner in enumerate(foot):
        before = foot[place - 1]
        facing = -((corner + before) / abs(corner + before) / away).real
        tone = (
            blend(colour, light.sun, facing * 0.16)
            if facing > 0
            else blend(colour, light.shade, -facing * 0.24)
        )
        facet = [before * 0.96, corner * 0.96, crown[place] * 0.9, crown[place - 1] * 0.9]
        part.append(flat(tone, _worn(facet, 0.1)))
    top = blend(colour, light.sun, 0.32)
    part.append(flat(top, _worn(crown, 0.22)))
    if across > 12:
        part += _growth(dice, light, crown, foot, top, weedy)
    return part


def _growth(
    dice: Dice, light: Light, crown: list[complex], foot: list[complex], top: int, weedy: bool
) -> Part:
    """Return a skirt of weed below the tide line, or spots of lichen above it."""
    spot = crown[dice.roll(len(crown))] * 0.6
    colour = blend(top, light.foam if weedy else LICHEN, 0.55)
    spots = ((0, 0, 1.7), (3.4, 1.2, 1.2), (0.6, 3.4, 0.9))[: dice.roll(4)]
    part = [disc(colour, spot.real + x, spot.imag + y, radius) for x, y, radius in spots]
    root = max(foot, key=lambda corner: corner.imag + int(dice.roll(9))) * 0.62
    for strand in (-2, 2, -1, 1, 0) if weedy else ():
        x, y, length = (
            root.real + 2.6 * strand,
            root.imag,
            8.5 - abs(strand) * 1.5 + int(dice.roll(3)),
        )
        spine = through((x - strand, y), (x + 0.6, y + length / 2), (x + strand / 2, y + length))
        green = blend(blend(WEED, light.turf, 0.4), light.shade, 0.1 + strand % 2 * 0.2)
        part.append(Shape(green, 3.2, spine))
    return part


def boulder(light: Light, size: tuple[int, int], variant: int, tidal: bool) -> Picture:
    """Return stones to fill so many tiles across and down. Any whole number picks a variant."""
    variant %= len(HEAPS[size])
    return _boulder(light, size, variant, tidal and variant % 2 == 0)


@cache
def _boulder(light: Light, size: tuple[int, int], variant: int, weedy: bool) -> Picture:
    dice = Dice(variant * 977 + size[0] * 31 + size[1] * 7)
    stones = [
        placed(_stone(dice, light, across, down, weedy), x, y - 3)
        for x, y, across, down in HEAPS[size][variant]
    ]
    return Picture([shape for stone in stones for shape in stone])
