"""Small signs for buttons and scores, each about 24 units across."""

from functools import cache
from typing import Final

from tideglass.art.pen import Part, blob, flat, line, placed, star, trace
from tideglass.art.picture import Picture, Shape

WEIGHT: Final = 3.6
ARROW: Final = "-9,0! 9,0! 2,-7.5! 9,0! 2,7.5!"
LINES: Final = {
    "back": ("3.5,-9! -5.5,0! 3.5,9!",),
    "next": ("-3.5,-9! 5.5,0! -3.5,9!",),
    "close": ("-7.5,-7.5! 7.5,7.5!", "-7.5,7.5! 7.5,-7.5!"),
    "arrow": (ARROW,),
}
TURNED_ARROWS: Final = {"arrow down": 90, "arrow up": 270}


@cache
def glyph(name: str, colour: int) -> Picture:
    return Picture(_shapes(name, colour))


def _shapes(name: str, colour: int) -> Part:
    points = [(x, y + 1) for x, y in star(5, 11, 5.4)]
    rim = Shape(colour, 2.4, points + points[:1])
    match name:
        case "star":
            return [flat(colour, points), rim]
        case "star outline":
            return [rim]
        case "pause":
            return [line(colour, 5.5, f"{x},-7! {x},7!") for x in (-5, 5)]
        case "lock":
            shackle = line(colour, 2.8, "-5,0! -5,-5 0,-10 5,-5 5,0!")
            body = blob("-7,0! 7,0! 7,9! -7,9!")
            return [shackle, flat(colour, body), Shape(colour, WEIGHT, [*body, body[0]])]
        case _ if name in TURNED_ARROWS:
            return placed(_shapes("arrow", colour), turn=TURNED_ARROWS[name])
    return [Shape(colour, WEIGHT, trace(knots)) for knots in LINES[name]]
