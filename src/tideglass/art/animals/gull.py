"""The gull struts, with its wings folded and its big feet slapping."""

from typing import Final

from tideglass.art.animals.birds import ruffles
from tideglass.art.animals.poses import Act, beady_eye
from tideglass.art.colours import INK, WHITE
from tideglass.art.pen import Part, blob, cut, ellipse, flat, line, pair, placed, twin, wire
from tideglass.art.picture import disc

GREY, BILL, FEET, SPOT = 0xAAB9C9, 0xFFC533, 0xF79A3E, 0xE0452F
BODY: Final = "9,0 5.5,7 -3,9.2 -11,6 -19,4.2! -20,0"
WING: Final = "1.5,6 -1,10 -8,9.6 -16,5.6 -24,-0.6! -13,0.6 -4,2.2"
WING_TIP: Final = "-14.6,6.8! -24,-0.6! -13.6,0.4!"
FOOT: Final = "-4,0! 5,-4.3! 4.3,-1.5 6.3,0! 4.3,1.5 5,4.3!"


def draw(act: Act) -> Part:
    feet = [] if act.stuck or act.asleep else pair(_foot(act.swing()), _foot(-act.swing()))
    wing = [
        *cut(GREY, blob(WING), edge=0.8),
        flat(INK, blob(WING_TIP)),
        disc(WHITE, -16.5, 2.7, 0.9),
        line(WHITE, 1.1, "-3,7.2 -7,6.8 -10.5,5.2"),
    ]
    body = [*ruffles(act, WHITE), *cut(WHITE, twin(BODY), edge=1.4, ink=INK), *pair(wing)]
    if act.asleep:
        return [*body, *placed(_head(act), 6, 1, 55)]
    nod = 1.4 * abs(act.swing()) + 2 * act.eager
    return [*feet, *placed(body, turn=9 * act.swing()), *placed(_head(act), 10.5 + nod)]


def _foot(step: float) -> Part:
    x, y = 4.5 + 5.5 * step, 11.5
    leg = wire(FEET, 1.8, [(-1, 4), (x - 2, y - 1)], edge=0.9)
    return leg + placed(cut(FEET, blob(FOOT), edge=1), x, y, 20, 0.9)


def _head(act: Act) -> Part:
    if act.eager:
        bill = pair(placed(cut(BILL, blob("0,-1 11,0! 7,2.4 0,2.6"), edge=1), 4, 0.5, 20))
    else:
        bill = [*cut(BILL, twin("16,0! 12,2.3 4,3!"), edge=1), disc(SPOT, 12, 0, 1.2)]
    look = placed(beady_eye(act, WHITE), 2.8, 3.5)
    brow = [] if act.asleep or act.stuck else [line(INK, 1.1, "-0.6,5.2! 1.6,1.6!")]
    nape = flat(WHITE, ellipse(-6, 0, 4, 3.9))
    return [
        *bill,
        *cut(WHITE, ellipse(0, 0, 6.8, 6.5), edge=1.3, ink=INK),
        nape,
        *pair(look + brow),
    ]
