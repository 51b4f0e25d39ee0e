"""The cuttlefish pulses: its mantle squeezes, its arms spread, and a wave runs down its frill."""

from math import cos, pi, sin
from typing import Final

from tideglass.art import faces
from tideglass.art.faces import RIM, Manner
from tideglass.art.hunters.presentation import Call, Presentation, TourScene
from tideglass.art.pen import (
    Outline,
    Part,
    cut,
    ellipse,
    flat,
    limb,
    line,
    pair,
    placed,
    stretched,
    through,
    twin,
)
from tideglass.art.poses import Act, eye

SKIN, FRILL, ARMS, IRIS = 0x7A1F4D, 0xFFE38A, 0xB0446E, 0xFFF3B8
MANTLE: Final = "8,0 6,6.5 -3,8.3 -13,5.5 -18,0"
FRILL_POINTS: Final = 56
SIDE_MANTLE: Final = "-54,0 -42,16 -22,22 -10,15 -8,0"


def from_above(act: Act) -> Part:
    pulse = act.swing()
    stripes = [
        line(FRILL, 1.4, f"{x - 2},{-half} {x},{-half / 3} {x},{half / 3} {x - 2},{half}")
        for x, half in ((1.5, 5.6), (-3, 5.8), (-7.5, 4.8), (-12, 3))
    ]
    mantle = [*cut(FRILL, _frill(act)), *cut(SKIN, twin(MANTLE), edge=0.5, ink=SKIN), *stripes]
    spread, reach = 1 + 0.5 * pulse + 0.5 * act.stuck, 21 - pulse + 5 * act.eager - 2 * act.asleep
    arms = [
        limb(
            through((10, y), (16, y * 1.2 * spread**0.5), (reach - abs(y) / 2, y * spread * 1.3)),
            3.6,
            2.8,
            1.2,
        )
        for y in (-4.2, 4.2, -1.4, 1.4)
    ]
    return [
        *(shape for arm in arms for shape in cut(ARMS, arm, edge=0.9)),
        *stretched(mantle, 1 - 0.05 * pulse, 1 + 0.09 * pulse),
        *cut(SKIN, ellipse(8.5, 0, 5, 7), edge=1),
        *pair(placed(eye(act, 3, IRIS, ARMS), 9, 4.6)),
    ]


def _frill(act: Act) -> Outline:
    points = []
    for index in range(FRILL_POINTS):
        angle = pi * (2 * index / FRILL_POINTS - 1)
        flutter = 1.1 * act.wave(abs(angle) * 1.6)
        points.append((-6 + (15.5 + flutter) * cos(angle), (12 + flutter) * sin(angle)))
    return points


def portrait(manner: Manner) -> Part:
    """Return it peering out of the water, with one arm raised."""
    frill = twin("-62,0 -59,10 -52,13 -49,23 -40,24 -34,31 -26,28 -18,30 -14,20 -14,0")
    body = [*cut(FRILL, frill, edge=RIM), *cut(SKIN, twin(SIDE_MANTLE), edge=1)]
    arms = []
    for side, wave in ((1, manner.swing()), (-1, 0)):
        tip = side * (40 + 4 * wave), -16 - 8 * side
        arms.append(limb(through((side * 12, -2), (side * 27, -2), (side * 35, -9), tip), 10, 7, 3))
    arms += [limb(through((x, -12), (1.3 * x, -2), (1.5 * x, 12)), 8, 7) for x in (-10, 10, 0)]
    return [
        *placed(body, turn=90),
        line(FRILL, 2.2, "-6,-44 0,-47 6,-44"),
        line(FRILL, 2.2, "-11,-37 0,-41 11,-37"),
        *(shape for arm in arms for shape in cut(ARMS, arm, edge=RIM)),
        flat(SKIN, ellipse(0, -20, 20, 11)),
        *faces.eye(manner, ARMS, -10, -23, 7.5),
        *faces.eye(manner, ARMS, 10, -23, 7.5),
    ]


TOUR: Final = TourScene(
    "The cuttlefish: interception",
    "Tuck has to go home in the end, and the cuttlefish knows his shortest way, dotted here. "
    "It aims four steps along that way, and so it is waiting at the crossing before he is.",
    "if he is within 2:\n    target Tuck\nelse:\n    find his shortest way home\n"
    "    target 4 steps along it",
    """
    #############
    #P  ~~~   . #
    #   ~~~ ##  #
    # . ~~~ ##. #
    #   ~~~ ##  #
    #   ~~C   . #
    #############
    """,
    waypoints=(
        20,
        (10, 1),
        260,
        (10, 5),
        (9, 5),
        470,
        (10, 2),
        (9, 1),
        680,
        (7, 1),
        740,
        (10, 1),
        860,
    ),
    opens_at=150,
)
PRESENTATION: Final = Presentation(
    words="The cuttlefish cuts off your way home.",
    colour=0xB0446E,
    from_above=from_above,
    portrait=portrait,
    call=Call(0.38, (370, 590, 440), rasp=0.4, loudness=0.21, flutter=13),
    tour=TOUR,
)
