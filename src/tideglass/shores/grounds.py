"""The kinds of ground. Each row gives the reader a mark, and the painter a brush."""

from typing import Final, NamedTuple

from tideglass.grid import CHANNEL, CREVICE, FLAT, ROCK, SAND


class Ground(NamedTuple):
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
    Ground("rock", "#", ROCK, drawn_as="rock"),
    Ground("sand", " ", SAND, drawn_as="sand", glass=".", pearl="o"),
    Ground("flat", ",", FLAT, drawn_as="flat", glass=";"),
    Ground("channel", "~", CHANNEL, drawn_as="channel", pearl="*"),
    Ground("crevice", "x", CREVICE, drawn_as="flat"),
)
GROUND_NAMED: Final = {ground.name: ground for ground in GROUNDS}
