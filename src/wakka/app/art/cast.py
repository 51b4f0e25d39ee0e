"""Pac-Man, the ghosts and their food, each centred on (0, 0)."""

from functools import cache
from math import cos, pi
from typing import Final, NamedTuple

from wakka.app.art.colours import BLACK, PEACH, WHITE, YELLOW
from wakka.app.art.picture import Picture, Point, Shape, arc, blend, disc, fill, oval, stroke
from wakka.grid import OFFSETS

RADIUS: Final = 6.5
FOLDING_STEPS: Final = 14
_ANGLES: Final = (270, 180, 90, 0, 0)
_GLANCES: Final = (*OFFSETS, (0, 0))

# Worn on the chest by those who cannot tell the ghosts apart by colour.
_BADGES: Final = (
    (fill(BLACK, (0, 1.2), (2.2, 4.6), (-2.2, 4.6)),),
    (disc(BLACK, 0, 3.1, 1.8),),
    (stroke(BLACK, 1.2, (-3.4, 3), (3.4, 3)),),
    (stroke(BLACK, 1, (-1.5, 1.7), (1.5, 4.4)), stroke(BLACK, 1, (1.5, 1.7), (-1.5, 4.4))),
)


class Fright(NamedTuple):
    body: int
    face: int
    outline: int | None = None


@cache
def pacman(facing: int, mouth: float, colour: int = YELLOW) -> Picture:
    """`mouth` is half the angle of the opening, in degrees."""
    if not mouth:
        return Picture([disc(colour, 0, 0, RADIUS)])
    angle = _ANGLES[facing]
    hinge = arc(0, 0, -1.8 * max(0, 1 - mouth / 120), angle, angle)[0]
    return Picture([fill(colour, hinge, *arc(0, 0, RADIUS, angle + mouth, angle + 360 - mouth))])


@cache
def folding(step: int, colour: int) -> Picture:
    """His mouth opens upwards until nothing is left, and then he pops."""
    sparks = step - (FOLDING_STEPS - 3)
    if sparks < 0:
        return pacman(0, 20 + step * 15, colour)
    rays = (
        [arc(0, 0, reach + 1.6 * sparks, angle, angle)[0] for reach in (1.8, 3.4)]
        for angle in range(0, 360, 45)
    )
    return Picture(stroke(blend(colour, BLACK, sparks / 4), 0.9, *ray) for ray in rays)


def _body(skirt: int) -> list[Point]:
    hem = [
        (RADIUS * (1 - step / 18), 5.6 + (0.95 if skirt else -0.95) * cos(step * pi / 6))
        for step in range(37)
    ]
    return [*arc(0, -0.2, RADIUS, 180, 360), *hem]


def _eyes(facing: int, white: int) -> list[Shape]:
    dx, dy = _GLANCES[facing]
    shapes = []
    for side in (-2.7, 2.7):
        x, y = side + 0.9 * dx, -1.6 + 0.9 * dy
        shapes += [oval(white, x, y, 1.95, 2.4), disc(0x1A1AD8, x + 0.9 * dx, y + 1.2 * dy, 1.1)]
    return shapes


@cache
def ghost(
    colour: int, facing: int, skirt: int, white: int = WHITE, badge: int | None = None
) -> Picture:
    marks = () if badge is None else _BADGES[badge % len(_BADGES)]
    return Picture([fill(colour, *_body(skirt)), *marks, *_eyes(facing, white)])


@cache
def eyes(facing: int, white: int = WHITE) -> Picture:
    return Picture(_eyes(facing, white))


@cache
def frightened(colours: Fright, skirt: int) -> Picture:
    body = _body(skirt)
    mouth = [(step * 1.4, 2.7 + (0.6 if step % 2 else -0.6)) for step in range(-3, 4)]
    shapes = [fill(colours.body, *body), stroke(colours.face, 0.8, *mouth)]
    shapes += [disc(colours.face, side, -1.6, 1.15) for side in (-2.2, 2.2)]
    if colours.outline is not None:
        shapes.append(stroke(colours.outline, 0.6, *body, body[0]))
    return Picture(shapes)


@cache
def spot(colour: int = PEACH, radius: float = 1) -> Picture:
    """A dot or a pellet."""
    return Picture([disc(colour, 0, 0, radius)])


@cache
def pointer(facing: int, colour: int) -> Picture:
    tip, *wings = (
        arc(0, 0, 2.4, _ANGLES[facing] + turn, _ANGLES[facing] + turn)[0] for turn in (0, 120, 240)
    )
    return Picture([fill(colour, tip, *wings)])


@cache
def target_ring(colour: int, radius: float) -> Picture:
    """It is hollow, since it is so often on top of Pac-Man."""
    return Picture([stroke(colour, 1.1, *arc(0, 0, radius, 0, 360)), disc(colour, 0, 0, 1)])
