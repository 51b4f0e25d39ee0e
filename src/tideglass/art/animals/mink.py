"""The mink bounds along with its nose to the ground, stretching out and bunching up."""

from typing import Final

from tideglass.art.animals.poses import Act, eye
from tideglass.art.colours import INK
from tideglass.art.pen import (
    Part,
    cut,
    ellipse,
    flat,
    limb,
    line,
    pair,
    placed,
    through,
    trace,
    twin,
    wire,
)
from tideglass.art.picture import disc

FUR, DARK, SHEEN, CREAM, PINK = 0x9C5E35, 0x66391F, 0xBE8352, 0xFFF1DC, 0xF2A0A0
HEAD: Final = "10.5,0 8,3 2,6.4 -3.5,5.5 -5.5,0"


def draw(act: Act) -> Part:
    if act.asleep:
        return _curled(act)
    stretch, sway = act.swing(), act.swing(0.25)
    front, back = 6 + 2 * stretch, -8 - 2 * stretch
    spine = through((front + 3, 0), (-1, 0.8 * sway), (back, 0))
    tail = through((back - 2, 0), (back - 9, -2 * sway - 1), (back - 17, 3 * sway + 2))
    paws = [*_paw(front - 1, -20 - 35 * stretch), *_paw(back + 1, 20 + 40 * stretch)]
    return [
        *pair(paws),
        *cut(DARK, limb(tail, 4, 6.5, 6, 1.5)),
        *cut(FUR, limb(spine, 9, 10.5 - 1.5 * stretch, 12 - stretch)),
        flat(SHEEN, limb(spine, 2, 4, 3.5)),
        *placed(_head(act), front + 6.5, 0, 9 * sway),
    ]


def _curled(act: Act) -> Part:
    return [
        *cut(FUR, ellipse(-1, 0, 12, 11)),
        line(SHEEN, 3.5, "1,-7 -6,-5 -8,2"),
        *cut(DARK, limb(trace("-10,5 -2,11 8,10 14,4"), 4, 7, 6, 2)),
        *placed(_head(act), 4, -3, 50),
    ]


def _paw(x: float, turn: float) -> Part:
    return placed(wire(DARK, 3.6, trace("0,0! 0,6.5!"), edge=1), x, 3, turn)


def _head(act: Act) -> Part:
    ear = [*wire(FUR, 4.8, [(-3.2, 6)], edge=1), disc(PINK, -3.2, 6.4, 1.3)]
    whiskers = [line(INK, 0.7, "7.5,2! 8,8.5!"), line(INK, 0.7, "8,2! 11.5,7.5!")]
    return [
        *pair(ear + whiskers),
        *cut(FUR, twin(HEAD)),
        flat(CREAM, twin("10.5,0 8,3 5.6,4.2! 4.4,0")),
        disc(INK, 10.2, 0, 1.8),
        *pair(placed(eye(act, 2.2, lid=SHEEN), 2, 3.2)),
    ]
