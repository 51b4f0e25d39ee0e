"""Small signs for buttons and scores, each about 24 units across."""

from functools import cache
from typing import Final

from tideglass.art.pen import Part, blob, flat, line, placed, star, trace
from tideglass.art.picture import Picture, Shape

WEIGHT: Final = 3.6
LINES: Final = {
    "back": ("3.5,-9! -5.5,0! 3.5,9!",),
    "next": ("-3.5,-9! 5.5,0! -3.5,9!",),
    "close": ("-7.5,-7.5! 7.5,7.5!", "-7.5,7.5! 7.5,-7.5!"),
    "arrow": ("-9,0! 9,0! 2,-7.5! 9,0! 2,7.5!",),
}
TURNED_ARROWS: Final = {"arrow down": 90, "arrow up": 270}

FINE_WEIGHT: Final = 2.5
RING: Final = "0,-11 7.8,-7.8 11,0 7.8,7.8 0,11 -7.8,7.8 -11,0 -7.8,-7.8 0,-11"
TRAY: Final = "-10,4! -10,10! 10,10! 10,4!"
FINE_LINES: Final = {
    "play": ("-6,-9! 9,0! -6,9! -6,-9!",),
    "again": ("9,3 4,9 -4,9 -9,2 -7,-6 1,-9 9,-4", "9.5,-10! 9.5,-3.5! 3,-3.5!"),
    "eye": ("-12,0! 0,-7.5 12,0! 0,7.5 -12,0!", "0,-1.5 1.5,0 0,1.5 -1.5,0 0,-1.5"),
    "sliders": ("-10,-6! 10,-6!", "-4,-10! -4,-2!", "-10,6! 10,6!", "4,2! 4,10!"),
    "help": (RING, "-3.5,-3 0,-6 3.5,-3 0,1 0,1.5", "0,5.8! 0,6!"),
    "home": ("-11,0! 0,-10! 11,0!", "-8,-2! -8,10! 8,10! 8,-2!", "0,10! 0,4!"),
    "speaker": ("-11,-3! -6,-3! 1,-9! 1,9! -6,3! -11,3! -11,-3!", "7,-6 10,0 7,6"),
    "note": ("-3,7! -3,-8! 9,-10! 9,5!", "-3,7 -7,9.5 -8,6 -3,5", "9,5 5,7.5 4,4 9,3"),
    "sparkle": ("0,-11! 3,-3! 11,0! 3,3! 0,11! -3,3! -11,0! -3,-3! 0,-11!",),
    "dial": ("-9,8 -11,0 -7,-7 0,-9.5 7,-7 11,0 9,8", "0,4! 4.5,-3!"),
    "turn": ("-8,10! -8,2 -6,-2.5 -1,-4! 9,-4!", "3.5,-10! 9.5,-4! 3.5,2!"),
    "waves": ("-11,-3 -5.5,-7 0,-4.5 5.5,-2 11,-6", "-11,6 -5.5,2 0,4.5 5.5,7 11,3"),
    "badge": (RING, "-4,5! 0,-5.5! 4,5!", "-2.5,2.5! 2.5,2.5!"),
    "keyboard": (
        "-11,-8! 11,-8! 11,8! -11,8! -11,-8!",
        "-5,3! 5,3!",
        *(f"{x},-3! {x},-2.8!" for x in (-5, 0, 5)),
    ),
    "download": (TRAY, "0,-10! 0,4!", "-5,-1! 0,4! 5,-1!"),
    "share": (TRAY, "0,-10! 0,4!", "-5,-5! 0,-10! 5,-5!"),
    "corners": tuple(
        f"{3.5 * x},{9 * y}! {10 * x},{9 * y}! {10 * x},{3.5 * y}!"
        for x in (-1, 1)
        for y in (-1, 1)
    ),
    "pencil": ("-10,10! -8.5,3.5! 5,-10! 10,-5! -3.5,8.5! -10,10!", "1.5,-6! 6,-1.5!"),
    "lines": ("-10,-7! 10,-7!", "-10,0! 10,0!", "-10,7! 2,7!"),
    "label": ("-11,-7! 4,-7! 11,0! 4,7! -11,7! -11,-7!", "3,0! 3.2,0!"),
    "copy": ("-10,-3! 3,-3! 3,10! -10,10! -10,-3!", "-4,-7.5! -4,-10! 10,-10! 10,4! 7.5,4!"),
    "bin": ("-10,-6! 10,-6!", "-7,-6! -6,10! 6,10! 7,-6!", "-3,-6! -3,-10! 3,-10! 3,-6!"),
    "clock": (RING, "0,-5.5! 0,0.5! 4.5,3!"),
    "width": ("-11,0! 11,0!", "-6,-5! -11,0! -6,5!", "6,-5! 11,0! 6,5!"),
    "height": ("0,-11! 0,11!", "-5,-6! 0,-11! 5,-6!", "-5,6! 0,11! 5,6!"),
    "lens": ("-2,-10 4,-8 6,-2 4,4 -2,6 -8,4 -10,-2 -8,-8 -2,-10", "4,4! 10,10!"),
    "drop": ("0,-11! 7,1 5.5,8 0,10.5 -5.5,8 -7,1 0,-11!",),
    "shield": ("0,-11! 9,-7! 8,3 0,11! -8,3 -9,-7! 0,-11!",),
    "pad": (
        "-4,-11! 4,-11! 4,-4! 11,-4! 11,4! 4,4! 4,11! -4,11! -4,4! -11,4!",
        "-11,4! -11,-4! -4,-4! -4,-11!",
    ),
    "flag": ("-7,11! -7,-10! 9,-4.5! -7,1!",),
}
"""Menus put these beside their labels."""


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
        case _ if name in FINE_LINES:
            return [line(colour, FINE_WEIGHT, knots) for knots in FINE_LINES[name]]
    return [Shape(colour, WEIGHT, trace(knots)) for knots in LINES[name]]
