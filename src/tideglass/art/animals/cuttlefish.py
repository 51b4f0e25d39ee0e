"""The cuttlefish pulses: its mantle squeezes, its arms spread, and a wave runs down its frill."""

from math import cos, pi, sin
from typing import Final

from tideglass.art.animals.poses import Act, eye
from tideglass.art.pen import (
    Outline,
    Part,
    cut,
    ellipse,
    limb,
    line,
    pair,
    placed,
    stretched,
    through,
    twin,
)

SKIN, FRILL, ARMS, IRIS = 0xC2377A, 0xFFD9E8, 0xEE7FB0, 0xFFF3B8
MANTLE: Final = "8,0 6,6.5 -3,8.3 -13,5.5 -18,0"
FRILL_POINTS: Final = 56


def draw(act: Act) -> Part:
    pulse = act.swing()
    stripes = [
        line(FRILL, 1.4, f"{x - 2},{-half} {x},{-half / 3} {x},{half / 3} {x - 2},{half}")
        for x, half in ((1.5, 5.6), (-3, 5.8), (-7.5, 4.8), (-12, 3))
    ]
    mantle = [*cut(FRILL, _frill(act)), *cut(SKIN, twin(MANTLE), edge=0.5, ink=SKIN), *stripes]
    spread, reach = 1 + 0.5 * pulse + 0.5 * act.stuck, 21 - pulse + 5 * act.eager - 4 * act.asleep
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
