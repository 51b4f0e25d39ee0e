"""A fixed-pitch stroke font.

A glyph is strokes, split by `|`, of points on a grid 4 wide: capitals run from 0 down to 7, small
letters from 2, and tails to 9. A point is its x and its y, where a to i stand for 0.5 to 8.5.
A `~` before a point rounds that corner.
"""

import unicodedata
from functools import cache
from math import dist
from typing import Final, NamedTuple

from wakka.app.art.picture import Picture, Point, Shape, curve

CAP_HEIGHT: Final = 7


class Face(NamedTuple):
    stretch: float
    weight: float
    advance: float


DISPLAY: Final = Face(stretch=1.2, weight=1.35, advance=7.5)
PLAIN: Final = Face(stretch=1.0, weight=0.9, advance=6)

GLYPHS: Final = {
    " ": "",
    "A": "07 ~00 ~40 47|0e 4e",
    "B": "0d 00 ~40 ~4d 1d|0d ~4d ~47 07 0d",
    "C": "4b ~40 ~00 ~07 ~47 4f",
    "D": "00 ~40 ~47 07 00",
    "E": "40 00 07 47|0d 3d",
    "F": "40 00 07|0d 3d",
    "G": "4b ~40 ~00 ~07 ~47 44 c4",
    "H": "00 07|40 47|0d 4d",
    "I": "a0 d0|20 27|a7 d7",
    "J": "20 40 ~47 ~07 05",
    "K": "00 07|40 0e|b3 47",
    "L": "00 07 47",
    "M": "07 00 24 40 47",
    "N": "07 00 47 40",
    "O": "20 ~40 ~47 ~07 ~00 20",
    "P": "07 00 ~40 ~44 04",
    "Q": "20 ~40 ~47 ~07 ~00 20|c5 4h",
    "R": "07 00 ~40 ~44 04|24 47",
    "S": "4b ~40 ~00 ~0d ~4d ~47 ~07 0f",
    "T": "00 40|20 27",
    "U": "00 ~07 ~47 40",
    "V": "00 27 40",
    "W": "00 a7 23 d7 40",
    "X": "00 47|40 07",
    "Y": "00 24 40|24 27",
    "Z": "00 40 07 47",
    "a": "a2 ~42 47|44 ~04 ~07 ~47 45",
    "b": "00 07|02 ~42 ~47 07",
    "c": "d2 ~02 ~07 d7",
    "d": "40 47|42 ~02 ~07 47",
    "e": "d7 ~07 ~02 ~42 4e 0e",
    "f": "40 ~b0 b7|0c dc",
    "g": "a9 ~49 42 ~02 ~0g 4g",
    "h": "00 07|02 ~42 47",
    "i": "a2 22 27|a7 d7|20",
    "j": "12 32 ~39 a9|30",
    "k": "00 07|d2 05|b4 47",
    "l": "a0 20 ~27 47",
    "m": "07 02 ~42 47|22 27",
    "n": "07 02 ~42 47",
    "o": "22 ~42 ~47 ~07 ~02 22",
    "p": "09 02 ~42 ~47 07",
    "q": "49 42 ~02 ~07 47",
    "r": "a2 a7|a4 ~b2 42",
    "s": "d2 ~02 ~0e ~4e ~47 07",
    "t": "ba ~b7 47|02 42",
    "u": "02 ~07 47 42",
    "v": "02 27 42",
    "w": "02 17 2d 37 42",
    "x": "02 47|42 07",
    "y": "02 27|42 ~b9 a9",
    "z": "02 42 07 47",
    "0": "20 ~40 ~47 ~07 ~00 20",
    "1": "ab 20 27|a7 d7",
    "2": "0b ~00 ~40 ~43 0g 07 47",
    "3": "01 ~00 ~40 ~4d bd|bd ~4d ~47 ~07 06",
    "4": "37 30 05 45",
    "5": "40 00 03 ~43 ~47 ~07 06",
    "6": "d0 ~00 ~07 ~47 ~43 03",
    "7": "00 40 b7",
    "8": "2d ~0d ~00 ~40 ~4d ~0d ~07 ~47 ~4d 2d",
    "9": "a7 ~47 ~40 ~00 ~04 44",
    "!": "20 2e|27",
    '"': "10 12|30 32",
    "#": "b0 a7|d0 c7|02 42|05 45",
    "$": "41 ~01 ~0d ~4d ~46 06|20 27",
    "%": "07 40|a1|d6",
    "&": "47 ~02 ~a0 ~30 ~32 ~04 ~07 ~37 44",
    "'": "20 22",
    "(": "30 ~1b ~1g 38",
    ")": "10 ~3b ~3g 18",
    "*": "2b 2f|0c 4e|4c 0e",
    "+": "22 26|04 44",
    ",": "2g 1i",
    "-": "a4 d4",
    ".": "2g 27",
    "/": "ah d0",
    ":": "2c 23|2g 27",
    ";": "2c 23|2g 1i",
    "<": "d1 a4 d7",
    "=": "03 43|0f 4f",
    ">": "a1 d4 a7",
    "?": "0b ~00 ~40 ~43 ~23 2e|27",
    "@": "38 ~08 ~01 ~41 4f ~2f ~23 43",
    "[": "30 10 18 38",
    "\\": "a0 dh",
    "]": "10 30 38 18",
    "^": "a2 20 d2",
    "_": "08 48",
    "`": "b0 c1",
    "{": "d0 ~20 ~24 a4 ~24 ~28 d8",
    "|": "20 28",
    "}": "a0 ~20 ~24 d4 ~24 ~28 a8",
    "~": "04 ~1c ~3f 44",
    "←": "44 04|22 04 26",
    "→": "04 44|22 44 26",
    "↑": "27 21|03 21 43",
    "↓": "21 27|05 27 45",
}


def printable(text: str) -> str:
    """Swap what the font lacks for the nearest thing that it has: é becomes e."""
    if text.isascii() and text.isprintable():
        return text
    bare = (char if char in GLYPHS else unicodedata.normalize("NFKD", char)[0] for char in text)
    return "".join(char if char in GLYPHS else "?" for char in bare)


def _number(mark: str) -> float:
    return int(mark) if mark.isdigit() else ord(mark) - ord("a") + 0.5


def _path(text: str) -> list[Point]:
    words = text.split()
    corners = [(_number(word[-2]), _number(word[-1])) for word in words]

    def towards(index: int, other: int) -> Point:
        (x, y), (far_x, far_y) = corners[index], corners[other]
        length = dist(corners[index], corners[other])
        share = min(2.2 / length, 0.5 if words[other][0] == "~" else 1)
        return x + (far_x - x) * share, y + (far_y - y) * share

    points = []
    for index, word in enumerate(words):
        if word[0] == "~":
            points += curve(towards(index, index - 1), corners[index], towards(index, index + 1), 4)
        else:
            points.append(corners[index])
    return points


@cache
def strokes(char: str) -> list[list[Point]]:
    return [_path(part) for part in GLYPHS[char].split("|") if part]


@cache
def glyph(char: str, face: Face, colour: int) -> Picture:
    """Return a character whose cell begins at x = 0 and whose capitals begin at y = 0."""
    side = (face.advance - 4 * face.stretch) / 2
    return Picture(
        Shape(
            colour,
            face.weight * (1.35 if len(path) == 1 else 1),
            [(side + x * face.stretch, y) for x, y in path],
        )
        for path in strokes(char)
    )
