"""The sand hopper crouches, kicks and sails through the air, waving its feelers."""

from typing import Final

from tideglass.art.animals.poses import Act, eye
from tideglass.art.colours import INK, WHITE
from tideglass.art.pen import Part, cut, ellipse, line, pair, placed, twin, wire
from tideglass.art.picture import blend, disc

PLATE: Final = 0x96D67A
PLATES: Final = ((-10, 4.4), (-6, 6.2), (-1.5, 7.2), (3, 7.2))
"""The middle and half-width of each plate on its back, from the tail."""


def draw(act: Act) -> Part:
    leap = max(act.swing(), 0)
    knee, foot = (-1 - 7 * leap, 13.5 - 3 * leap), (-11 - 8 * leap, 11.5 - 2 * leap)
    legs = [
        line(INK, 1.3, "3,5! 4.5,10! 7,11!"),
        *wire(blend(PLATE, INK, 0.2), 2, [(-5, 4), knee, foot], edge=1),
    ]
    feeler = [line(INK, 1.3, "0,0 5,1.5 8.5,5 8,9"), disc(INK, 8, 9, 1.3)]
    body = cut(PLATE, twin("-11,0 -13,2! -17.5,3.5! -16,0!"), edge=1)
    for index, (x, half) in enumerate(PLATES):
        body += cut(blend(PLATE, WHITE, 0.4 * (index % 2)), ellipse(x, 0, 4.4, half), edge=1)
    whole = [
        *pair(legs + placed(feeler, 11, 1.5, 60 if act.asleep else 18 * act.swing(0.25))),
        *body,
        *cut(PLATE, ellipse(8, 0, 5.2, 6), edge=1),
        *pair(placed(eye(act, 2.7, lid=PLATE), 9, 3.4)),
    ]
    return placed(whole, size=1.04 + 0.16 * leap)
