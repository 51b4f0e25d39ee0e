"""The octopus creeps: each of its arms in turn reaches out, and curls up again."""

from cmath import rect
from math import radians
from typing import Final

from tideglass.art import faces
from tideglass.art.faces import RIM, Manner
from tideglass.art.hunters.presentation import Call, Presentation, TourScene
from tideglass.art.pen import Outline, Part, blob, cut, ellipse, flat, limb, pair, placed, twin
from tideglass.art.picture import disc
from tideglass.art.poses import Act, eye

SKIN, ARMS, SHEEN, SUCKERS, IRIS = 0x6430C0, 0xBE9AF7, 0xB594F5, 0xFFE6F4, 0xFFE27A
MANTLE: Final = "7.5,0 5.5,6 -1,7.4 -8,9.2 -14.5,5.8 -16.5,0"
SIDE_MANTLE: Final = "-20,-20 -27,-36 -40,-54 -37,-77 -15,-89 12,-81 25,-58 27,-36 20,-20 0,-15"
ARM_TURNS: Final = (128, 88, 52, 17)
JOINTS: Final = 14


def _coil(start: complex, heading: float, length: float, bend: float, curl: float) -> Outline:
    """Return an arm's spine. It turns by `bend` degrees all along, and by `curl` near the tip."""
    places = [start]
    for joint in range(JOINTS):
        share = joint / JOINTS
        turn = radians(heading + bend * share + curl * share**4)
        places.append(places[-1] + rect(length / JOINTS * (1.3 - 0.6 * share), turn))
    return [(place.real, place.imag) for place in places]


def from_above(act: Act) -> Part:
    spots = [disc(SHEEN, x, y, r) for x, y, r in ((-10, -3, 2.3), (-5, 2.6, 1.7), (-11, 3, 1.2))]
    parts = [
        *pair(_arms(act, 0), _arms(act, 0.5)),
        *placed([*cut(SKIN, twin(MANTLE)), *spots], size=1 + 0.04 * act.swing()),
        *pair(placed(eye(act, 3.3, IRIS, ARMS), 3.2, 4.2)),
    ]
    return placed(parts, size=0.88)


def _arms(act: Act, lag: float) -> Part:
    """Return the four on its right side. Asleep, it keeps them tucked in."""
    arms = []
    for number, turn in enumerate(ARM_TURNS):
        reach = act.swing(lag + number / 4)
        length = 16 if act.asleep else 23 + 2 * reach + 3 * act.eager
        curl = 420 if act.asleep else 300 - 110 * reach
        spine = _coil(2 + rect(3, radians(turn)), turn + 8 * reach - 6, length, 14, curl)
        arms += cut(ARMS, limb(spine, 6, 4.6, 3.2, 1.6), edge=0.9)
        arms += [disc(SUCKERS, x, y, 0.85) for x, y in spine[4:11:2]]
    return arms


def portrait(manner: Manner) -> Part:
    """Return it sitting on its arms, and waving two of them."""
    arms = []
    for number, (x, heading, length, bend, curl) in enumerate(
        ((14, 15, 66, -105, -200), (12, 48, 58, -70, -330), (5, 72, 40, -75, -340))
    ):
        for side in (-1, 1):
            sway = manner.swing(number / 3 + side / 4)
            spine = _coil(complex(x, -25), heading, length, bend + 9 * sway, curl + 45 * sway)
            spine = [(side * u, v) for u, v in spine]
            arms += cut(ARMS if number else SKIN, limb(spine, 15, 11, 7.5, 3.5), edge=RIM)
            arms += [disc(SUCKERS, u, v + 1, 2.3 - n / 4) for n, (u, v) in enumerate(spine[3:12:2])]
    return [
        *arms,
        *cut(SKIN, blob(SIDE_MANTLE), edge=RIM),
        flat(SKIN, ellipse(0, -20, 19, 8)),
        flat(SHEEN, blob("-32,-62 -29,-75 -16,-82 -20,-73")),
        *(disc(ARMS, x, y, r) for x, y, r in ((-4, -73, 4), (8, -66, 2.6), (-14, -62, 2.8))),
        *faces.mouth(manner, 4, -26, 0.9),
        *faces.eye(manner, ARMS, -8, -41, 8.5),
        *faces.eye(manner, ARMS, 15, -41, 8.5),
    ]


TOUR: Final = TourScene(
    "The octopus: choke points",
    "The octopus counts Tuck's shortest ways to the finds, and waits at the junction that most of "
    "them pass. A crevice hides him only until the tide is in: then it squeezes after him.",
    "if the tide is in:\n    target Tuck\nelse:\n    trace his way to each find\n"
    "    target the junction on most",
    """
    #############
    #P xxx   .  #
    # #### ## # #
    #  ,,,,,,,;.#
    #######,### #
    #######Q~~*~#
    #############
    """,
    waypoints=((1, 3), 400, (3, 1), 670, (1, 3), 860),
    opens_at=130,
)
PRESENTATION: Final = Presentation(
    words="The octopus waits where you must pass.",
    colour=0x6A3BC0,
    from_above=from_above,
    portrait=portrait,
    call=Call(0.13, (760, 330, 820), rasp=0.15, loudness=0.19, times=2, flutter=22),
    tour=TOUR,
)
