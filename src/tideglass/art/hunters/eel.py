"""The eel ripples. It is bright yellow so as to stand out in the deepest water."""

from typing import Final

from tideglass.art import faces
from tideglass.art.colours import INK, WHITE
from tideglass.art.faces import RIM, Manner
from tideglass.art.hunters.presentation import Call, Presentation, TourScene
from tideglass.art.pen import (
    Outline,
    Part,
    blob,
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
)
from tideglass.art.picture import disc
from tideglass.art.poses import Act, eye

SKIN, FIN, SPOTS, MOUTH = 0xF0EC4E, 0x6FAE3A, 0x3F7A34, 0x9C2742
JOINTS: Final = 20
HEAD: Final = "10,0 8,3.8 1,6.2 -4.5,4.5 -6,0"
COILED: Final = "8,6 -1,11 -11,7 -13,-3 -5,-11 5,-9 7,-2"


def from_above(act: Act) -> Part:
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


def portrait(manner: Manner) -> Part:
    """Return the eel standing out of the water like a periscope."""
    sway = 2.5 * manner.swing()
    return _from_the_side(
        manner, through((10 + sway, -58), (-4 + sway, -44), (-3, -20), (3, 0), (0, 24)), 22
    )


def beached(manner: Manner) -> Part:
    humps = [(34 - 21 * n, -10 - 5 * (1 + manner.swing(n * 0.36))) for n in range(6)]
    return _from_the_side(manner, through(*humps), 5)


def _from_the_side(manner: Manner, spine: Outline, tail_width: float) -> Part:
    head = [
        *faces.eye(manner, SKIN, 13, -13, 6.5),
        *cut(SKIN, blob("-12,-6 2,-14 20,-9 29,1 22,10 2,13 -10,8"), edge=RIM),
        flat(SKIN, ellipse(-9, 3, 7, 7)),
        *faces.mouth(manner, 15, 3, 1.1),
        *faces.eye(manner, SKIN, 1, -9, 7.5),
    ]
    return [
        *placed(cut(FIN, limb(spine, 20, 24, 22, tail_width + 4), edge=RIM), -3, -3),
        *cut(SKIN, limb(spine, 19, 19, 18, tail_width - 2), edge=RIM),
        *(disc(SPOTS, x + n % 2 * 5 - 3, y, 2.6 - n % 2) for n, (x, y) in enumerate(spine[5:-4:3])),
        *placed(head, *spine[0]),
    ]


TOUR: Final = TourScene(
    "The eel: shortest paths",
    "The eel's target is simply Tuck. The game counts the steps to him from every tile, and "
    "the eel always moves to a smaller number. When he is ashore, it makes for the flag: the "
    "nearest tile that it can reach.",
    "target Tuck\nnumber each tile by its steps to him\nmove to the smallest neighbour",
    """
    #############
    #P  .    .  #
    #~~~~~#~~~~~#
    #~###~#~###~#
    #~~~#~~~~~~~#
    #~#~~~###~~E#
    #############
    """,
    waypoints=(140, (1, 4), 400, (1, 2), (3, 2), (3, 1), 480, (10, 1), 900),
    opens_at=140,
)
PRESENTATION: Final = Presentation(
    words="The eel swims straight at you.",
    colour=0x3F7D2C,
    from_above=from_above,
    portrait=portrait,
    call=Call(0.085, (190, 260, 560), rasp=0.6, loudness=0.19, times=3),
    tour=TOUR,
)
