"""The heron freezes between long steps, with its neck coiled; then it lunges."""

from typing import Final

from tideglass.art.animals.birds import ruffles
from tideglass.art.animals.poses import Act, beady_eye
from tideglass.art.colours import INK, WHITE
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

SLATE, NECK, BILL, LEGS = 0x5B82BE, 0xE6EDF7, 0xFFA526, 0xD9A441
BODY: Final = "7,0 4,6.5 -4,8 -12,5 -17,0!"
WING: Final = "4,3 2,7.5 -5,8.6 -14,6.5! -11.5,5! -17,3! -13,2! -16,0.4! -4,0.5"
STEPS: Final = (1, 1, 1, 0, -1, -1, -1, 0)
"""It holds each step for three beats, and changes feet in one."""


def draw(act: Act) -> Part:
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
