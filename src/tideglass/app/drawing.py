"""The four things that a host can be asked to draw. Positions are in the window's own pixels."""

from typing import NamedTuple

from tideglass.app.art.font import Face
from tideglass.app.art.picture import Picture

Rect = tuple[int, int, int, int]
"""Left, top, width and height."""


class Sprite(NamedTuple):
    picture: Picture
    scale: float
    x: int
    y: int
    clip: Rect | None = None


class Text(NamedTuple):
    """Glyph i is drawn like a sprite at x + i * advance."""

    text: str
    face: Face
    colour: int
    scale: float
    x: int
    y: int
    advance: int


class Line(NamedTuple):
    points: tuple[tuple[int, int], ...]
    width: int
    colour: int


class Box(NamedTuple):
    rect: Rect
    colour: int
    opacity: float = 1
    radius: int = 0


Op = Sprite | Text | Line | Box


class DrawList(NamedTuple):
    """A picture has two layers. The host keeps the backdrop from one frame to the next."""

    wipe: bool
    """Whether to clear the backdrop to black first."""
    backdrop: list[Op]
    """What to add to the backdrop."""
    front: list[Op]
    """All that lies over it."""
