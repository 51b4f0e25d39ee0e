"""The sand hopper crouches, kicks and sails through the air, waving its feelers."""

from typing import Final

from tideglass.art import faces
from tideglass.art.colours import INK, WHITE
from tideglass.art.faces import Manner
from tideglass.art.hunters.presentation import Call, Presentation, TourScene
from tideglass.art.pen import (
    Part,
    cut,
    ellipse,
    line,
    pair,
    placed,
    trace,
    twin,
    wire,
)
from tideglass.art.picture import blend, disc
from tideglass.art.poses import Act, eye

PLATE: Final = 0x96D67A
PLATES: Final = ((-10, 4.4), (-6, 6.2), (-1.5, 7.2), (3, 7.2))
"""The middle and half-width of each plate on its back, from the tail."""


def from_above(act: Act) -> Part:
    leap = max(act.swing(), 0)
    knee, foot = (-1 - 7 * leap, 13.5 - 3 * leap), (-11 - 8 * leap, 11.5 - 2 * leap)
    legs = [
        line(INK, 1.3, "3,5! 4.5,10! 7,11!"),
        *wire(blend(PLATE, INK, 0.2), 2, [(-5, 4), knee, foot], edge=1),
    ]
    feeler = [line(INK, 1.3, "0,0 5,1.5 8.5,5 8,9"), disc(INK, 8, 9, 1.3)]
    body = cut(PLATE, twin("-11,0 -13,2! -17.5,3.5! -16,0!"), edge=1)
    for index, (x, half) in enumerate(PLATES):
        body += cut(blend(PLATE, WHITE, 0.4 * (index % 2)), ellipse(x, 0, 4.4, half), edge=1)
    whole = [
        *pair(legs + placed(feeler, 11, 1.5, 60 if act.asleep else 18 * act.swing(0.25))),
        *body,
        *cut(PLATE, ellipse(8, 0, 5.2, 6), edge=1),
        *pair(placed(eye(act, 2.7, lid=PLATE), 9, 3.4)),
    ]
    return placed(whole, size=1.04 + 0.16 * leap)


def portrait(manner: Manner) -> Part:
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
        *faces.mouth(manner, 15, -13, 0.5),
        *faces.eye(manner, PLATE, 13, -21, 4.6),
    ]


TOUR: Final = TourScene(
    "The hopper: a random walk",
    "A hunter's brain does one thing: it picks a tile, the target, which is ringed here. The "
    "hopper picks a neighbour by dice. It is easy to write, and hard to foresee.",
    "list the neighbours that are dry\nroll a die, and pick one",
    """
    #############
    #P .  #   . #
    #   #    #  #
    # .    S    #
    #~~       . #
    #~~~~  #    #
    #############
    """,
    waypoints=(160, (1, 5), 900),
    opens_at=160,
)
PRESENTATION: Final = Presentation(
    words="The hopper jumps about the sand at random.",
    colour=0x8F9A2E,
    from_above=from_above,
    portrait=portrait,
    call=Call(0.06, (500, 900, 1700), rasp=0.3, loudness=0.15, times=2),
    tour=TOUR,
)
