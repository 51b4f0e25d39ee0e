"""The four things that a host can be asked to draw. Positions are in the window's own pixels."""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not, ne
from typing import NamedTuple

from tideglass.art.picture import Bounds, Picture, Pieces
from tideglass.art.text import Face

Rect = tuple[float, float, float, float]
"""Left, top, width and height."""
PixelRect = tuple[int, int, int, int]


class Collage(Picture):
    """An opaque picture on a colour."""

    def __init__(self, colour: int, pieces: Pieces, bounds: Bounds) -> None:
        super().__init__(pieces, bounds)
        self.colour = colour


class Wash(Picture):
    """A film that is shown briefly, so hosts may make it roughly and need not keep it.

    Its shapes are all filled, and each replaces those beneath it: one with no opacity erases.
    So do its stamps, which lie at its origin.
    """


class Sprite(NamedTuple):
    picture: Picture
    scale: float
    x: int
    y: int
    opacity: float = 1
    clip: PixelRect | None = None


class Text(NamedTuple):
    """One line, no wider than `width`, from the left end of its baseline."""

    text: str
    face: Face
    size: float
    colour: int
    width: int
    x: int
    y: int


class Line(NamedTuple):
    points: tuple[tuple[int, int], ...]
    width: int
    colour: int
    opacity: float = 1


class Box(NamedTuple):
    rect: PixelRect
    colour: int
    opacity: float = 1
    radius: int = 0


Op = Sprite | Text | Line | Box


class DrawList(NamedTuple):
    """A whole picture in two layers. Hosts repaint only what differs from the last one."""

    backdrop: Sequence[Op]
    """The very same list from frame to frame, for as long as it does not change."""
    front: Sequence[Op]
    soon: Sprite | None = None
    """One that is not on show yet. The host makes its bitmap now, to spare a later frame."""


def differences(old: Sequence[Op], new: Sequence[Op]) -> tuple[list[int], int, int]:
    """Say how to turn one layer into another, given that screens draw in a steady order.

    Return `places, start, stop`: replace the ops at `places`, and then put what `new` has from
    `start`, if anything, in the place of `old[start:stop]` so that the lengths agree.
    """
    start = stop = len(old)
    if len(new) != stop:
        shorter = min(stop, len(new))
        tail = next(compress(count(), map(ne, reversed(old), reversed(new))), shorter)
        start, stop = shorter - tail, stop - tail
    others = compress(range(start), map(is_not, old, new))
    return [place for place in others if old[place] != new[place]], start, stop
