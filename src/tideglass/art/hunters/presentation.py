"""All that the game shows, says and sounds of one kind of hunter."""

from collections.abc import Callable
from typing import NamedTuple

from tideglass.art.faces import Manner
from tideglass.art.pen import Part
from tideglass.art.poses import Act
from tideglass.grid import Tile


class Call(NamedTuple):
    seconds: float
    hertz: tuple[float, float, float]
    """At its start, middle and end."""
    rasp: float
    """0 is a whistle; 3 is a squawk."""
    loudness: float
    times: int = 1
    flutter: float = 0
    """How many times a second its loudness trembles."""


class TourScene(NamedTuple):
    """A real game, in which Tuck follows waypoints."""

    title: str
    text: str
    pseudocode: str
    shore: str
    waypoints: tuple[Tile | int, ...]
    """Each is a tile to walk to, or the frame of play to stand still until."""
    opens_at: int
    """The frame of play at which the curtain rises."""


class Presentation(NamedTuple):
    words: str
    """How it hunts, in one short sentence for players."""
    colour: int
    """Of its name tag, and of its marks in learn mode."""
    from_above: Callable[[Act], Part]
    """As it is seen in play, facing right."""
    portrait: Callable[[Manner], Part]
    """From the side, standing on its origin and facing right."""
    call: Call
    tour: TourScene
