"""The gull struts, with its wings folded and its big feet slapping."""

from typing import Final

from tideglass.art import faces
from tideglass.art.colours import INK, WHITE
from tideglass.art.faces import RIM, Manner
from tideglass.art.hunters.birds import ruffles
from tideglass.art.hunters.presentation import Call, Presentation, TourScene
from tideglass.art.pen import (
    Part,
    blob,
    cut,
    ellipse,
    flat,
    limb,
    line,
    pair,
    placed,
    trace,
    twin,
    wire,
)
from tideglass.art.picture import disc
from tideglass.art.poses import Act, beady_eye

GREY, BILL, FEET, SPOT = 0xAAB9C9, 0xFFC533, 0xF79A3E, 0xE0452F
BODY: Final = "9,0 5.5,7 -3,9.2 -11,6 -19,4.2! -20,0"
WING: Final = "1.5,6 -1,10 -8,9.6 -16,5.6 -24,-0.6! -13,0.6 -4,2.2"
WING_TIP: Final = "-14.6,6.8! -24,-0.6! -13.6,0.4!"
FOOT: Final = "-4,0! 5,-4.3! 4.3,-1.5 6.3,0! 4.3,1.5 5,4.3!"
SIDE: Final = "-50,-56! -20,-62 3,-70 8,-93 25,-106 42,-96 43,-72 38,-46 14,-28 -18,-32 -36,-44"
SIDE_WING: Final = "16,-56 0,-68 -32,-66 -66,-64! -38,-47 -8,-38 10,-43"


def from_above(act: Act) -> Part:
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


def portrait(manner: Manner) -> Part:
    legs = []
    for hip, lag in ((11, 0.5), (-3, 0)):
        leg = limb(trace("0,0 -1,16 0,30"), 5, 4)
        foot = blob("-3,27! 17,31! 14,34! -4,34!")
        legs += placed(cut(FEET, leg, foot, edge=RIM), hip, -35, 24 * manner.swing(lag))
    gape = 18 if manner.mood == "shocked" else 0
    jaw = [*cut(BILL, blob("0,-2! 24,-1! 19,5 0,5!"), edge=RIM), disc(SPOT, 17, 2.4, 2.3)]
    return [
        *legs,
        *cut(WHITE, blob(SIDE), edge=RIM),
        flat(0xE4EBF1, blob("40,-54! 35,-43 13,-29 -18,-33 -34,-44! 8,-37")),
        *cut(GREY, blob(SIDE_WING), edge=RIM),
        flat(INK, blob("-40,-66! -66,-64! -36,-45.5!")),
        disc(WHITE, -45, -59, 2),
        disc(WHITE, -53, -61.5, 1.5),
        line(WHITE, 2.2, "0,-47 -12,-47 -24,-52"),
        *placed(jaw, 39, -85, gape),
        *cut(BILL, blob("39,-95! 58,-94 68,-83! 60,-86 38,-85!"), edge=RIM),
        *faces.eye(manner, WHITE, 27, -91, 7),
    ]


TOUR: Final = TourScene(
    "The gull: guessing a goal",
    "The gull is slower than Tuck, so it does not chase him. It guesses that he wants the "
    "nearest find, and goes there. Only inside the diamond does it go for Tuck himself.",
    "if he is within 4, or few finds lie:\n    target Tuck\nelse:\n"
    "    target the find nearest to him",
    """
    #############
    #P~~~~~~~~~~#
    #~~ .   ~~~~#
    #~      #  .#
    #~ .  #     #
    #~~   . G  .#
    #############
    """,
    waypoints=(620, (2, 1), 660, (11, 1), 800, (1, 2), 1050, (1, 4), 1200),
    opens_at=600,
)
PRESENTATION: Final = Presentation(
    words="The gull struts to the glass you want.",
    colour=0xC77F0A,
    from_above=from_above,
    portrait=portrait,
    call=Call(0.17, (1150, 1480, 880), rasp=1.3, loudness=0.12, times=2),
    tour=TOUR,
)
