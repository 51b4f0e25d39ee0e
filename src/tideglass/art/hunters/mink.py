"""The mink bounds along with its nose to the ground, stretching out and bunching up."""

from typing import Final

from tideglass.art import faces
from tideglass.art.colours import INK
from tideglass.art.faces import RIM, Manner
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
from tideglass.art.picture import disc
from tideglass.art.poses import Act, eye

FUR, DARK, SHEEN, CREAM, PINK = 0x9C5E35, 0x66391F, 0xBE8352, 0xFFF1DC, 0xF2A0A0
HEAD: Final = "10.5,0 8,3 2,6.4 -3.5,5.5 -5.5,0"


def from_above(act: Act) -> Part:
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


def portrait(manner: Manner) -> Part:
    """Return it sitting up to sniff the air."""
    cheek = [
        *cut(FUR, ellipse(-13, 15, 7, 7), edge=RIM),
        disc(PINK, -13.5, 15.5, 3.6),
        line(INK, 1, "7,10! 4,29!"),
        line(INK, 1, "9,10! 13,27!"),
    ]
    skull = [
        *cut(FUR, twin("16,0 11,13 0,19 -12,13 -16,0"), edge=RIM),
        flat(CREAM, ellipse(8, 0, 7.4, 10)),
    ]
    head = [
        *placed(pair(cheek) + skull, turn=90),
        *faces.mouth(manner, 1, 9, 0.65),
        flat(INK, blob("-3,2.5 5,2.5 1,7")),
        *faces.eye(manner, FUR, -7, -4, 4.8),
        *faces.eye(manner, FUR, 9, -4, 4.8),
    ]
    tail = through((-10, -8), (-30, -8), (-43, -20), (-42 + 4 * manner.swing(), -40))
    return [
        *cut(DARK, limb(tail, 8, 14, 13, 3), edge=RIM),
        *cut(FUR, limb(trace("4,-64 3,-42 -2,-18"), 22, 27, 36), edge=RIM),
        flat(CREAM, blob("-1,-56 12,-56 12,-38 7,-26 1,-38")),
        *wire(DARK, 6, trace("-4,-44 -1,-36 3,-36"), trace("17,-45 17,-38 13,-36"), edge=RIM),
        *wire(DARK, 6, trace("-12,-3 -3,-3"), trace("9,-3 18,-3"), edge=RIM),
        *placed(head, 5, -70, 4 * manner.swing()),
    ]


TOUR: Final = TourScene(
    "The mink: following a trail",
    "The mink never looks for Tuck. It smells his last few footprints, and goes to the newest "
    "one in range. Water takes no prints, so that is where the trail ends.",
    "for each print, newest first:\n    if it is within 6:\n        target it\n"
    "if there is none, go home",
    """
    #############
    #M    #   . #
    # ##  # ##  #
    # P.     .  #
    # ##~~~~~~  #
    #.  ~~~~~~~.#
    #############
    """,
    waypoints=(170, (5, 3), 220, (7, 3), (7, 1), 310, (10, 1), 380, (10, 5), (5, 5), 800),
    opens_at=130,
)
PRESENTATION: Final = Presentation(
    words="The mink follows your prints, and it swims.",
    colour=0x7A4A2B,
    from_above=from_above,
    portrait=portrait,
    call=Call(0.042, (1500, 2100, 1700), rasp=0.8, loudness=0.12, times=5),
    tour=TOUR,
)
