"""The painter's small pictures, each about a tile across."""

from functools import cache
from typing import Final

from tideglass.art import finds
from tideglass.art.animals import animal
from tideglass.art.colours import ALARM, CHANNEL, FLAT, INK, MUTED, ROCK, SAND, WHITE
from tideglass.art.pen import placed
from tideglass.art.picture import Picture, Shape, arc, blend, disc, fill, stroke
from tideglass.grid import Direction
from tideglass.scene import props
from tideglass.scene.lighting import NOON
from tideglass.shores.grounds import GROUND_NAMED

SWATCHES: Final = {"rock": ROCK, "sand": SAND, "flat": FLAT, "channel": CHANNEL}


@cache
def icon(tool: str) -> Picture:
    if tool == "crevice":
        return Picture([*_swatch("flat")[:3], *placed(props.crevice(NOON, False).shapes, size=0.7)])
    if tool in GROUND_NAMED:
        return Picture(_swatch(GROUND_NAMED[tool].drawn_as))
    match tool:
        case "glass":
            return finds.glass(0)
        case "pearl":
            return finds.pearl()
        case "burrow":
            return props.burrow(NOON)
        case "cave":
            return props.cave(NOON)
        case "fill":
            bucket = (-2, -12), (9, -1), (-2, 10), (-13, -1), (-2, -12)
            paint = fill(MUTED, (-13, -1), (9, -1), (-2, 10))
            return Picture([paint, stroke(INK, 2.6, *bucket), disc(INK, 12, 9, 3.2)])
        case "move":
            arms = [arc(0, 0, 13, turn, turn + 180)[::18] for turn in (0, 90)]
            heads = [
                [
                    arc(0, 0, radius, turn + by, turn + by)[0]
                    for radius, by in ((10, -25), (14, 0), (10, 25))
                ]
                for turn in range(0, 360, 90)
            ]
            return Picture([stroke(INK, 2.6, *line) for line in (*arms, *heads)])
    return animal(tool, Direction.RIGHT, "still", 0)


def _swatch(ground: str) -> list[Shape]:
    """Each has a texture too, so that they differ without their colours."""
    colour, square = SWATCHES[ground], [(-9, -9), (9, -9), (9, 9), (-9, 9), (-9, -9)]
    dark = blend(colour, INK, 0.35)
    shapes = [stroke(dark, 15, *square), stroke(colour, 12.5, *square), fill(colour, *square)]
    if ground == "sand":
        return shapes + [
            disc(dark, x, y, 1.1) for x, y in ((-6, -5), (5, -7), (0, 2), (7, 6), (-7, 7))
        ]
    if ground == "rock":
        return [*shapes, stroke(blend(colour, WHITE, 0.5), 2, (-9, 5), (-5, -6), (3, -8), (9, 0))]
    ink, rise = (WHITE, 2) if ground == "channel" else (dark, 0)
    ripples = ([(x, y + rise * (-1) ** (x // 4)) for x in range(-8, 9, 4)] for y in (-5, 5))
    return shapes + [stroke(ink, 1.8, *ripple) for ripple in ripples]


@cache
def warning() -> Picture:
    circle = arc(0, 0, 15, 0, 360)
    ring = [stroke(WHITE, 6, *circle), stroke(ALARM, 3.4, *circle)]
    badge = [disc(WHITE, 11, -11, 9.5), disc(ALARM, 11, -11, 8)]
    return Picture(
        [*ring, *badge, stroke(WHITE, 2.6, (11, -15.5), (11, -11)), disc(WHITE, 11, -6.8, 1.5)]
    )


@cache
def cursor() -> Picture:
    square = (-17, -17), (17, -17), (17, 17), (-17, 17), (-17, -17)
    return Picture([stroke(WHITE, 6, *square), stroke(INK, 3, *square)])
