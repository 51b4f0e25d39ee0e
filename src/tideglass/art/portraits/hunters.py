"""The six hunters from the side, in the colours that they wear in the game."""

from typing import Final

from tideglass.art.animals import cuttlefish as cuttle
from tideglass.art.animals.eel import FIN, SKIN, SPOTS
from tideglass.art.animals.gull import BILL, FEET, GREY, SPOT
from tideglass.art.animals.heron import LEGS, NECK, SLATE
from tideglass.art.animals.hopper import PLATE
from tideglass.art.animals.mink import CREAM, DARK, FUR, PINK
from tideglass.art.colours import INK, WHITE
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
    wire,
)
from tideglass.art.picture import blend, disc
from tideglass.art.portraits.faces import RIM, Manner, eye, mouth

GULL: Final = "-50,-56! -20,-62 3,-70 8,-93 25,-106 42,-96 43,-72 38,-46 14,-28 -18,-32 -36,-44"
GULL_WING: Final = "16,-56 0,-68 -32,-66 -66,-64! -38,-47 -8,-38 10,-43"
MANTLE: Final = "-54,0 -42,16 -22,22 -10,15 -8,0"
HERON_WING: Final = "16,-104 2,-119 -22,-108 -52,-66! -36,-71! -35,-63! -22,-71! -18,-66! 8,-82"


def gull(manner: Manner) -> Part:
    legs = []
    for hip, lag in ((11, 0.5), (-3, 0)):
        leg = limb(trace("0,0 -1,16 0,30"), 5, 4)
        foot = blob("-3,27! 17,31! 14,34! -4,34!")
        legs += placed(cut(FEET, leg, foot, edge=RIM), hip, -35, 24 * manner.swing(lag))
    gape = 18 if manner.mood == "shocked" else 0
    jaw = [*cut(BILL, blob("0,-2! 24,-1! 19,5 0,5!"), edge=RIM), disc(SPOT, 17, 2.4, 2.3)]
    return [
        *legs,
        *cut(WHITE, blob(GULL), edge=RIM),
        flat(0xE4EBF1, blob("40,-54! 35,-43 13,-29 -18,-33 -34,-44! 8,-37")),
        *cut(GREY, blob(GULL_WING), edge=RIM),
        flat(INK, blob("-40,-66! -66,-64! -36,-45.5!")),
        disc(WHITE, -45, -59, 2),
        disc(WHITE, -53, -61.5, 1.5),
        line(WHITE, 2.2, "0,-47 -12,-47 -24,-52"),
        *placed(jaw, 39, -85, gape),
        *cut(BILL, blob("39,-95! 58,-94 68,-83! 60,-86 38,-85!"), edge=RIM),
        *eye(manner, WHITE, 27, -91, 7),
    ]


def heron(manner: Manner) -> Part:
    nod = 1.5 * manner.swing()
    head = [
        flat(INK, limb(trace("0,-7 -18,-8 -30,0 -40,2"), 6, 4, 1)),
        *cut(BILL, blob("8,-6! 58,6! 8,6!"), edge=RIM),
        line(LEGS, 1.2, "12,1.5! 46,5!"),
        *cut(NECK, ellipse(0, 0, 14, 11), edge=RIM),
        flat(INK, blob("10,-8! 0,-12 -11,-8 -14,-2! -3,-7")),
        *eye(manner, NECK, 3, 0, 5.8),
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
        *cut(SLATE, blob(HERON_WING), edge=RIM),
        line(blend(SLATE, WHITE, 0.5), 2.2, "2,-102 -8,-90 -20,-81"),
        line(blend(SLATE, WHITE, 0.5), 2.2, "-9,-106 -19,-96 -30,-84"),
        *placed(head, 25 + nod, -176),
    ]


def eel(manner: Manner) -> Part:
    """Return the eel standing out of the water like a periscope."""
    sway = 2.5 * manner.swing()
    return _eel(manner, through((10 + sway, -58), (-4 + sway, -44), (-3, -20), (3, 0), (0, 24)), 22)


def beached_eel(manner: Manner) -> Part:
    humps = [(34 - 21 * n, -10 - 5 * (1 + manner.swing(n * 0.36))) for n in range(6)]
    return _eel(manner, through(*humps), 5)


def _eel(manner: Manner, spine: Outline, tail_width: float) -> Part:
    head = [
        *eye(manner, SKIN, 13, -13, 6.5),
        *cut(SKIN, blob("-12,-6 2,-14 20,-9 29,1 22,10 2,13 -10,8"), edge=RIM),
        flat(SKIN, ellipse(-9, 3, 7, 7)),
        *mouth(manner, 15, 3, 1.1),
        *eye(manner, SKIN, 1, -9, 7.5),
    ]
    return [
        *placed(cut(FIN, limb(spine, 20, 24, 22, tail_width + 4), edge=RIM), -3, -3),
        *cut(SKIN, limb(spine, 19, 19, 18, tail_width - 2), edge=RIM),
        *(disc(SPOTS, x + n % 2 * 5 - 3, y, 2.6 - n % 2) for n, (x, y) in enumerate(spine[5:-4:3])),
        *placed(head, *spine[0]),
    ]


def cuttlefish(manner: Manner) -> Part:
    """Return it peering out of the water, with one arm raised."""
    frill = twin("-62,0 -59,10 -52,13 -49,23 -40,24 -34,31 -26,28 -18,30 -14,20 -14,0")
    body = [*cut(cuttle.FRILL, frill, edge=RIM), *cut(cuttle.SKIN, twin(MANTLE), edge=1)]
    arms = []
    for side, wave in ((1, manner.swing()), (-1, 0)):
        tip = side * (40 + 4 * wave), -16 - 8 * side
        arms.append(limb(through((side * 12, -2), (side * 27, -2), (side * 35, -9), tip), 10, 7, 3))
    arms += [limb(through((x, -12), (1.3 * x, -2), (1.5 * x, 12)), 8, 7) for x in (-10, 10, 0)]
    return [
        *placed(body, turn=90),
        line(cuttle.FRILL, 2.2, "-6,-44 0,-47 6,-44"),
        line(cuttle.FRILL, 2.2, "-11,-37 0,-41 11,-37"),
        *(shape for arm in arms for shape in cut(cuttle.ARMS, arm, edge=RIM)),
        flat(cuttle.SKIN, ellipse(0, -20, 20, 11)),
        *eye(manner, cuttle.ARMS, -10, -23, 7.5),
        *eye(manner, cuttle.ARMS, 10, -23, 7.5),
    ]


def mink(manner: Manner) -> Part:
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
        *mouth(manner, 1, 9, 0.65),
        flat(INK, blob("-3,2.5 5,2.5 1,7")),
        *eye(manner, FUR, -7, -4, 4.8),
        *eye(manner, FUR, 9, -4, 4.8),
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


def hopper(manner: Manner) -> Part:
    body = wire(
        PLATE, 1.6, *(trace(f"{x},-10! {x + 3},-5! {x + 1},-1!") for x in (-2, 4, 10)), edge=1
    )
    for index, (x, y, size) in enumerate(
        ((-17, -7, 4.5), (-13, -13, 6.5), (-6, -17, 8), (2, -18, 8.5))
    ):
        body += cut(blend(PLATE, WHITE, 0.4 * (index % 2)), ellipse(x, y, size, size), edge=1.4)
    return [
        line(INK, 1.4, "13,-24 19,-37 29,-39"),
        line(INK, 1.4, "16,-22 26,-30 33,-28"),
        *body,
        *wire(PLATE, 2.4, trace("-5,-12! -15,-22! -13,-1! -8,-1!"), edge=1.2),
        *cut(PLATE, ellipse(12, -17, 9, 9), edge=1.4),
        *mouth(manner, 15, -13, 0.5),
        *eye(manner, PLATE, 13, -21, 4.6),
    ]
