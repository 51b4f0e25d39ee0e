"""The heron freezes between long steps, with its neck coiled; then it lunges."""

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
    through,
    trace,
    twin,
    wire,
)
from tideglass.art.picture import blend
from tideglass.art.poses import Act, beady_eye

SLATE, NECK, BILL, LEGS = 0x5B82BE, 0xE6EDF7, 0xFFA526, 0xD9A441
BODY: Final = "7,0 4,6.5 -4,8 -12,5 -17,0!"
WING: Final = "4,3 2,7.5 -5,8.6 -14,6.5! -11.5,5! -17,3! -13,2! -16,0.4! -4,0.5"
STEPS: Final = (1, 1, 1, 0, -1, -1, -1, 0)
"""It holds each step for three beats, and changes feet in one."""
SIDE_WING: Final = "16,-104 2,-119 -22,-108 -52,-66! -36,-71! -35,-63! -22,-71! -18,-66! 8,-82"


def from_above(act: Act) -> Part:
    step = STEPS[act.beat] if act.pose == "walking" else act.swing()
    legs = [] if act.stuck or act.asleep else pair(_leg(step), _leg(-step))
    wing = [
        *cut(SLATE, blob(WING), edge=0.9),
        line(blend(SLATE, WHITE, 0.5), 1.1, "0,5 -4,5.4 -9,4"),
    ]
    body = [*ruffles(act, SLATE), *cut(blend(SLATE, INK, 0.3), twin(BODY)), *pair(wing)]
    if act.asleep:
        spine, turn = through((4, 0), (9, -4), (13, 0), (11, 5)), 125.0
    elif act.eager:
        spine, turn = through((3, 0), (12, 0.5 * step), (23, 0)), 0
    else:
        spine, turn = through((2, 0), (7, -3), (12, 1.6), (18, 0)), 4 * step
    neck = cut(NECK, limb(spine, 6, 4, 3.6), edge=0.9)
    return placed([*legs, *body, *neck, *placed(_head(act), *spine[-1], turn)], -8, size=0.96)


def _leg(step: float) -> Part:
    toes = trace("0,0! 0,12! 4.5,12.5! 0,12! 2.6,16! 0,12! -2,16!")
    return placed(wire(LEGS, 1.2, toes, edge=0.8), -3, 2, 8 - 38 * step)


def _head(act: Act) -> Part:
    plume = flat(INK, limb(trace("0,3 -4,4.2 -8,7"), 1.6, 1.8, 0.5))
    return [
        *cut(BILL, twin("18,0! 3,2.3!"), edge=0.8),
        *cut(NECK, ellipse(0.5, 0, 5.4, 4.6), edge=0.9),
        flat(NECK, ellipse(-4.5, 0.3, 2.5, 1.7)),
        *pair([plume, *placed(beady_eye(act, NECK), 2, 2.7, size=0.85)]),
    ]


def portrait(manner: Manner) -> Part:
    nod = 1.5 * manner.swing()
    head = [
        flat(INK, limb(trace("0,-7 -18,-8 -30,0 -40,2"), 6, 4, 1)),
        *cut(BILL, blob("8,-6! 58,6! 8,6!"), edge=RIM),
        line(LEGS, 1.2, "12,1.5! 46,5!"),
        *cut(NECK, ellipse(0, 0, 14, 11), edge=RIM),
        flat(INK, blob("10,-8! 0,-12 -11,-8 -14,-2! -3,-7")),
        *faces.eye(manner, NECK, 3, 0, 5.8),
    ]
    neck = through((8, -102), (23, -122), (15, -144), (12, -162), (22 + nod, -174))
    legs = trace("-6,-74! -9,-38! -6,0! 9,0! -14,0!"), trace("2,-78! 22,-52! -2,-42! -5,-33!")
    return [
        *wire(LEGS, 3, *legs, edge=RIM),
        *cut(
            NECK,
            limb(neck, 24, 13, 11, 12),
            blob("26,-118 24,-92! 19,-98! 15,-82! 0,-100"),
            edge=RIM,
        ),
        *cut(SLATE, blob(SIDE_WING), edge=RIM),
        line(blend(SLATE, WHITE, 0.5), 2.2, "2,-102 -8,-90 -20,-81"),
        line(blend(SLATE, WHITE, 0.5), 2.2, "-9,-106 -19,-96 -30,-84"),
        *placed(head, 25 + nod, -176),
    ]


TOUR: Final = TourScene(
    "The heron: sight and memory",
    "The heron sees only along its row and column, and dashes at what it sees. When Tuck "
    "slips behind a rock, it goes to where it last saw him, looks round, and gives up.",
    "if he is in line, with no rock between:\n    target Tuck\nelse if it remembers him:\n"
    "    target where he was\nelse:\n    go home",
    """
    #############
    #P  #   .   #
    #   #  ##   #
    #.        H #
    #   ##  #  .#
    #~~~~~~~~~~~#
    #############
    """,
    waypoints=(620, (3, 1), 700, (3, 3), 750, (3, 5), (5, 5), 1130),
    opens_at=600,
)
PRESENTATION: Final = Presentation(
    words="The heron lunges when it sees you in line.",
    colour=0x4C72B0,
    from_above=from_above,
    portrait=portrait,
    call=Call(0.28, (300, 370, 250), rasp=3.2, loudness=0.19, flutter=47),
    tour=TOUR,
)
