"""The eel ripples. It is bright yellow so as to stand out in the deepest water."""

from typing import Final

from tideglass.art.animals.poses import Act, eye
from tideglass.art.colours import INK, WHITE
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
    trace,
    twin,
)
from tideglass.art.picture import disc

SKIN, FIN, SPOTS, MOUTH = 0xF0EC4E, 0x6FAE3A, 0x3F7A34, 0x9C2742
JOINTS: Final = 20
HEAD: Final = "10,0 8,3.8 1,6.2 -4.5,4.5 -6,0"
COILED: Final = "8,6 -1,11 -11,7 -13,-3 -5,-11 5,-9 7,-2"


def draw(act: Act) -> Part:
    spine = trace(COILED)[::-1] if act.asleep else _wriggle(act)
    spots = [disc(SPOTS, x, y, 1.9 - index / 7) for index, (x, y) in enumerate(spine[2:-2:2])]
    return [
        *cut(FIN, limb(spine, 7, 9.5, 9.5, 8.5, 3)),
        flat(SKIN, limb(spine[:-1], 8, 7.4, 6.4, 4.6, 1)),
        *spots,
        *placed(_head(act), *spine[0], 120 if act.asleep else 10 * act.swing(-0.2)),
    ]


def _wriggle(act: Act) -> Outline:
    """Return its spine from neck to tail. The wave runs backwards, and grows as it goes."""
    shares = [joint / JOINTS for joint in range(JOINTS + 1)]
    return [(13 - 38 * share, (1.5 + 5.5 * share**0.6) * act.wave(1.2 * share)) for share in shares]


def _head(act: Act) -> Part:
    if act.eager or act.stuck:
        fangs = pair([flat(WHITE, trace("5,0.6! 7.4,1.6! 5,2.8!"))])
        mouth = [flat(MOUTH, twin("9.2,0 7.6,2.8 5,3.6! 5,0")), *fangs]
    else:
        mouth = [line(INK, 0.8, "5.6,-3.2 7.6,0 5.6,3.2")]
    skull = [*cut(SKIN, twin(HEAD)), flat(SKIN, ellipse(-5.5, 0, 2.5, 3.4)), *mouth]
    return [*skull, *pair(placed(eye(act, 2.7, lid=SKIN), 0.4, 3.7))]
