"""Tuck from the side, his shell, and the old crab who lives in a grander one."""

from typing import Final

from tideglass.art.colours import CORAL, INK, SHELL, WHITE
from tideglass.art.faces import RIM, Manner, eye, mouth
from tideglass.art.hunters.hopper import PLATE
from tideglass.art.pen import (
    Part,
    blob,
    cut,
    ellipse,
    flat,
    limb,
    line,
    placed,
    shaded,
    spiral,
    stretched,
    through,
    trace,
    wire,
)
from tideglass.art.picture import blend, disc

CLAW: Final = "-11,0 -7,-10 6,-12.5 19,-4! 4,0! 17,6! 6,11.5 -6,9.5"
GRAND, ELDER = 0xF2B95C, 0xB8465A


def shell(colour: int = SHELL) -> Part:
    """Return a shell about the middle of its coil, with its spire up and to the left."""
    dark, light = shaded(colour, 0.2), blend(colour, WHITE, 0.6)
    spire = [
        *cut(colour, blob("56,0! 49,6 40,8 40,-8 49,-6"), edge=RIM),
        *cut(dark, ellipse(38, 0, 8, 14), edge=RIM),
        *cut(colour, ellipse(26, 0, 11, 23), edge=RIM),
        line(light, 2.2, "33,8 33.5,2 33.5,-3"),
    ]
    return [
        *placed(spire, turn=-148),
        *cut(dark, ellipse(0, 0, 31, 31), edge=RIM, ink=shaded(colour)),
        flat(colour, ellipse(-1.8, -2.2, 28, 27.6)),
        *placed([flat(light, limb(spiral(24, 2.1)[3:], 2.5, 4.6, 5, 3))], 0, -1, 20),
    ]


def empty_shell(manner: Manner) -> Part:
    return _at_rest(SHELL, [])


def hiding(manner: Manner) -> Part:
    """Return the shell with nothing of him showing but two eyes in its doorway."""
    return _at_rest(SHELL, eye(manner, CORAL, 15, -13, 5) + eye(manner, CORAL, 25, -14, 5))


def grand_shell(manner: Manner) -> Part:
    return placed(_at_rest(GRAND, []), size=1.55)


def elder(manner: Manner) -> Part:
    brows = wire(WHITE, 4, trace("11,-66 19,-65 26,-60"), trace("32,-58 39,-63 47,-63"))
    home = placed(shell(GRAND), -6, -31)
    return placed([*_legs(manner, ELDER), *home, *_front(manner, ELDER), *brows], size=1.55)


def tuck(manner: Manner) -> Part:
    home = placed(shell(), -14, -42, 3 * manner.swing())
    return [*_legs(manner, CORAL), *home, *_front(manner, CORAL)]


def bare(manner: Manner) -> Part:
    curl = limb(trace("14,-23 -4,-21 -19,-25 -22,-37 -13,-42"), 22, 17, 10, 5)
    tail = cut(blend(CORAL, WHITE, 0.45), curl, edge=RIM, ink=shaded(CORAL))
    return [*_legs(manner, CORAL), *tail, *_front(manner, CORAL)]


def tiptoeing(manner: Manner) -> Part:
    """Return the shell, just clear of the ground, on very small steps."""
    return [*placed(_legs(manner, CORAL), -8, size=0.7), *placed(hiding(manner), 0, -8)]


def squatter(manner: Manner) -> Part:
    """Return Tuck's shell with the hopper at home in it."""
    feelers = [line(INK, 1.4, "17,-18 22,-33 33,-37"), line(INK, 1.4, "24,-18 33,-27 42,-25")]
    face = [flat(PLATE, ellipse(20, -12, 9.5, 8)), *mouth(manner, 21, -9, 0.5)]
    eyes = eye(manner, PLATE, 16, -16, 4) + eye(manner, PLATE, 25, -16, 4)
    return _at_rest(SHELL, feelers + face + eyes)


def face_on() -> Part:
    """Return Tuck from the front, gathered into a round about the origin."""
    manner = Manner(gaze=60)
    claw = cut(CORAL, blob(CLAW), edge=2.6)
    return [
        *placed(shell(), 1, -13, 5, 1),
        *cut(CORAL, ellipse(0, 25, 26, 18), edge=2.4),
        *placed(claw, 33, 22, -65, 0.95),
        *placed(stretched(claw, -1, 1), -33, 22, 65, 0.95),
        *mouth(manner, 0, 29, 1.3),
        *eye(manner, CORAL, -12.5, 9, 11.5),
        *eye(manner, CORAL, 12.5, 9, 11.5),
    ]


def _at_rest(colour: int, inside: Part) -> Part:
    doorway = [
        *cut(blend(colour, WHITE, 0.6), ellipse(19, -14, 16, 13), edge=RIM, ink=shaded(colour)),
        flat(shaded(colour, 0.8), ellipse(20, -13.5, 12.5, 9.8)),
    ]
    return [*placed(shell(colour), -6, -31), *doorway, *inside]


def _legs(manner: Manner, colour: int) -> Part:
    legs = []
    for index, (hip, reach) in enumerate(((-2, -22), (28, 14), (6, -14), (20, 6))):
        lag = index / 2 + index // 2 / 4
        foot = hip + reach + 5 * manner.swing(lag), -2 - 3 * max(manner.swing(lag + 0.25), 0)
        spine = through((hip, -20), (hip + reach * 0.8, -14), foot)
        legs += cut(shaded(colour, 0.12), limb(spine, 7, 6.5, 3), edge=RIM)
    return legs


def _front(manner: Manner, colour: int) -> Part:
    blush, cheer = blend(colour, WHITE, 0.42), manner.mood in ("glad", "shocked")
    stalks = [
        limb(trace(knots), 6, 5) for knots in ("19,-32 18,-42 19,-52", "31,-32 35,-41 37,-50")
    ]
    claw = [*cut(colour, blob(CLAW), edge=RIM), line(blush, 2.6, "-5,-4 -1,-7.5 5,-8")]
    x, y, turn = (57, -41, -62) if cheer else (56, -24, -24)
    arm = limb(through((38, -22), (48, -22), (x - 2, y + 3)), 7, 7)
    return [
        *cut(colour, arm, edge=RIM),
        *placed(claw, x, y, turn + 6 * manner.swing()),
        *cut(colour, *stalks, ellipse(24, -25, 21, 15), edge=RIM),
        disc(blush, 14, -28, 3.4),
        disc(blush, 39.5, -27.5, 2.8),
        *mouth(manner, 28, -26),
        *placed(claw, 7, -16, 8 - 6 * manner.swing(), 0.68),
        *eye(manner, colour, 19, -54, 9),
        *eye(manner, colour, 38, -52, 8.5),
    ]
