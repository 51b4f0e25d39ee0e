"""Tuck scuttles: his legs ripple, his shell rocks, and his load glitters on it."""

from functools import cache
from typing import Final

from tideglass.art.colours import CORAL, INK, WHITE
from tideglass.art.finds import GLASS_COLOURS, SHARDS, sparkle, whorl
from tideglass.art.pen import (
    Part,
    blob,
    cut,
    ellipse,
    limb,
    pair,
    placed,
    trace,
    wire,
)
from tideglass.art.picture import blend, disc
from tideglass.art.poses import Act, eye

BLUSH: Final = blend(CORAL, WHITE, 0.45)
CLAW: Final = "-4,0 -2.5,-4 2.5,-4.8 7.5,-1.8! 2,0! 6.8,2.2! 2.5,4.4 -2,3.8"
LEG: Final = "0,0! 1.5,9.5! -1.5,14!"
SEATS: Final = ((1, -8), (-1, 8), (-9, -3), (7, 1), (-9, 6), (-1, 0))
"""Where each piece of his load sits on the shell."""


def draw(act: Act) -> Part:
    if act.pose == "shell":
        return [*cut(INK, ellipse(3, 0, 6, 8)), *placed(whorl(), -4)]
    back = _tail(act) if act.pose == "bare" else placed(_laden(act), -4, 0, 7 * act.swing(0.2))
    return [
        *pair(_legs(act, 0), _legs(act, 0.5)),
        *pair(_claw(1.1, 14 * act.swing()), _claw(0.78, -14 * act.swing())),
        *cut(CORAL, ellipse(7, 0, 7.5, 7.5)),
        *back,
        *pair(placed(eye(act, 3.6, lid=BLUSH), 12.5, 4)),
    ]


def _legs(act: Act, lag: float) -> Part:
    leg = wire(CORAL, 2.1, trace(LEG), edge=1)
    return [
        shape
        for index, (x, splay) in enumerate(((-3, 32), (1, 12), (5, -6)))
        for shape in placed(leg, x, 4, splay + 15 * act.swing(lag + index / 3))
    ]


def _claw(size: float, wag: float) -> Part:
    pincer = [*cut(CORAL, blob(CLAW), edge=1.2 / size), disc(BLUSH, 0, 1.8, 1.3)]
    arm = wire(CORAL, 2.6, trace("0,0! 4,6!"), edge=1)
    return placed([*arm, *placed(pincer, 7.5, 7, -12, size)], 8, 5, wag)


def _tail(act: Act) -> Part:
    curl = limb(trace("3,0 -4,0 -10,2 -10.5,7 -6.5,7.5"), 11, 9, 5, 2.5)
    return placed(cut(BLUSH, curl), turn=14 * act.swing())


@cache
def _heaped(pieces: int) -> Part:
    shell = whorl()
    for index, (x, y) in enumerate(SEATS[:pieces]):
        colour, outline = (
            GLASS_COLOURS[index % len(GLASS_COLOURS)],
            blob(SHARDS[index % len(SHARDS)]),
        )
        piece = [
            *cut(colour, outline[::2], edge=1.7, ink=WHITE),
            disc(blend(colour, WHITE, 0.6), 1, 1, 3.5),
        ]
        shell += placed(piece, x, y, 70 * index, 0.44)
    return shell


def _laden(act: Act) -> Part:
    if not act.load:
        return _heaped(0)
    x, y = SEATS[act.beat // 2 % act.load]
    return _heaped(act.load) + placed(sparkle(4 + 2.5 * (act.beat % 2)), x - 2, y - 2)
