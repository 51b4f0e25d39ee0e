"""The eight bonus items, each centred on (0, 0)."""

from collections.abc import Callable
from functools import cache
from typing import Final

from wakka.app.art.picture import Picture, Shape, arc, curve, disc, fill, mirrored, oval, stroke

RED: Final = 0xFF1C1C
LEAF: Final = 0x22D34A
STEM: Final = 0xDE9751
SHINE: Final = 0xFFFFFF
GOLD: Final = 0xFFE41C
SKY: Final = 0x47B8FF


def _gleam(x: float, y: float, radius: float) -> Shape:
    return stroke(SHINE, 0.7, *arc(x, y, radius, 170, 230))


def _cherries() -> list[Shape]:
    return [
        disc(RED, -3, 1.8, 3.1),
        disc(0x000000, 2.3, 3.2, 3.6),
        disc(RED, 2.3, 3.2, 3.1),
        stroke(STEM, 0.9, *curve((-2.4, -0.4), (0, -4.6), (5, -5.4))),
        stroke(STEM, 0.9, *curve((2.2, 1), (2.4, -2.6), (5, -5.4))),
        _gleam(-3, 1.9, 1.9),
        _gleam(2.3, 3.4, 1.9),
    ]


def _strawberry() -> list[Shape]:
    side = curve((0, -4), (6.4, -5), (5.3, 0.2)) + curve((5.3, 0.2), (4, 4.6), (0, 6.4))
    seeds = ((-3, -0.8), (0, 0), (3, -0.8), (-1.7, 2), (1.7, 2), (0, 4.1))
    crown = ((0, -1.4), (1.2, -3), (3.4, -2.4), (2.8, -3.8), (4.2, -4.6), (0, -4.9))
    return [
        fill(RED, *mirrored(side)),
        *(oval(SHINE, x, y, 0.4, 0.6) for x, y in seeds),
        fill(LEAF, *mirrored(crown)),
        stroke(LEAF, 1, (0, -4), (0.3, -6.2)),
    ]


def _peach() -> list[Shape]:
    return [
        oval(0xFFA646, 0, 1.3, 5.8, 5.1),
        stroke(0xE0702A, 0.7, *curve((0, -3), (3.4, 0.6), (1.2, 5))),
        stroke(STEM, 0.9, (0, -3.2), (-0.4, -5.4)),
        fill(
            LEAF, *curve((0, -4.4), (2, -7.4), (5.4, -5.6)), *curve((5.4, -5.6), (3, -3), (0, -4.4))
        ),
        _gleam(0, 1.2, 4),
    ]


def _apple() -> list[Shape]:
    side = [
        *curve((0, -2.8), (5.8, -5.8), (5.9, 0.4)),
        *curve((5.9, 0.4), (5.4, 4.6), (2.6, 6)),
        *curve((2.6, 6), (1.2, 6.4), (0, 5.4)),
    ]
    return [
        fill(RED, *mirrored(side)),
        stroke(STEM, 1, *curve((0, -2.4), (0, -5), (1.6, -6))),
        _gleam(0, 1, 4.2),
    ]


def _grapes() -> list[Shape]:
    berries = ((0, 4.6), (-1.9, 1.7), (1.9, 1.7), (-3.7, -1.3), (3.7, -1.3), (0, -1.3))
    shapes = [stroke(STEM, 1, (0, -3), (0, -5.6), (-2, -6)), oval(LEAF, 2.8, -4.8, 2.5, 1.2)]
    for x, y in berries:
        shapes += [disc(0x4A1080, x, y, 2.3), disc(0xB45CFF, x, y, 1.9)]
        shapes.append(disc(SHINE, x - 0.6, y - 0.6, 0.4))
    return shapes


def _flagship() -> list[Shape]:
    return [
        fill(0x2F55FF, *mirrored(((0, 1), (4.2, -2), (5, -5.4), (5.8, -5.4), (5.8, 0), (0, 4.4)))),
        fill(GOLD, *mirrored(((0, -3), (4.2, -2.4), (1, 1.8), (0.6, 6.4), (0, 6.4)))),
        fill(RED, *mirrored(((0, -6), (3.2, -2.4), (1.2, -2.4), (0, -1)))),
    ]


def _bell() -> list[Shape]:
    side = curve((0, -5.4), (4, -5.4), (4.2, 0)) + curve((4.2, 0), (4.4, 2.6), (5.8, 3.8))
    return [
        disc(GOLD, 0, -5.4, 1.1),
        oval(SKY, 0, 4.1, 5.6, 1.6),
        disc(SHINE, 1, 5, 1.3),
        fill(GOLD, *mirrored(side)),
        stroke(0xB88A00, 0.7, *curve((-1.2, -3.6), (-2.7, -2.6), (-2.7, 1))),
    ]


def _key() -> list[Shape]:
    return [
        stroke(0xDEDEFF, 1.5, (0, -1), (0, 5.8)),
        stroke(0xDEDEFF, 1.2, (0, 2.4), (2.2, 2.4)),
        stroke(0xDEDEFF, 1.2, (0, 5), (2.6, 5)),
        stroke(SKY, 5.2, (-1.4, -3.6), (1.4, -3.6)),
        stroke(0x000000, 1.2, (-1.1, -4.4), (1.1, -4.4)),
    ]


FRUITS: Final[dict[str, Callable[[], list[Shape]]]] = {
    "cherries": _cherries,
    "strawberry": _strawberry,
    "peach": _peach,
    "apple": _apple,
    "grapes": _grapes,
    "flagship": _flagship,
    "bell": _bell,
    "key": _key,
}


@cache
def fruit(name: str) -> Picture:
    return Picture(FRUITS.get(name, _cherries)())
