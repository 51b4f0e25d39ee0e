"""The kinds of ground. Each row gives the reader a mark, and the painter a brush."""

from typing import Final, NamedTuple

from tideglass.grid import CHANNEL, CREVICE, FLAT, ROCK, SAND


class GroundKind(NamedTuple):
    name: str
    mark: str
    code: int
    """Its bit from `grid.py`. A hunter may enter it if its row in `kinds.py` has that bit."""
    drawn_as: str
    """Which of rock, sand, flat and channel is painted there."""
    glass: str = ""
    """Its mark with glass on it, if glass can lie there."""
    pearl: str = ""


GROUNDS: Final = (
    GroundKind("rock", "#", ROCK, drawn_as="rock"),
    GroundKind("sand", " ", SAND, drawn_as="sand", glass=".", pearl="o"),
    GroundKind("flat", ",", FLAT, drawn_as="flat", glass=";"),
    GroundKind("channel", "~", CHANNEL, drawn_as="channel", pearl="*"),
    GroundKind("crevice", "x", CREVICE, drawn_as="flat"),
)
GROUND_NAMED: Final = {ground.name: ground for ground in GROUNDS}
