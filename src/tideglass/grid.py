"""Tiles, directions and grounds. x grows to the right and y grows downwards."""

from enum import IntEnum
from typing import Final

Tile = tuple[int, int]

# Grounds are bits, so that a set of them is one number.
ROCK: Final = 0
SAND: Final = 1
FLAT: Final = 2
CHANNEL: Final = 4
BURROW: Final = 8
CREVICE: Final = 16
OPEN: Final = SAND | FLAT | CHANNEL | BURROW | CREVICE

NO_WAY: Final = 4
"""In place of a direction: the stick is centred, or there is nowhere to go."""
BACK: Final = 2
"""`way ^ BACK` is the opposite way."""


class Direction(IntEnum):
    """The four ways, in the order that breaks a hunter's ties."""

    UP = 0
    LEFT = 1
    DOWN = 2
    RIGHT = 3

    @property
    def opposite(self) -> "Direction":
        return DIRECTIONS[self ^ BACK]

    @property
    def offset(self) -> Tile:
        """What one step this way adds to x and y."""
        return OFFSETS[self]


DIRECTIONS: Final = tuple(Direction)
OFFSETS: Final = ((0, -1), (-1, 0), (0, 1), (1, 0))


def moved(tile: Tile, direction: int, steps: int = 1) -> Tile:
    """Return the tile `steps` away, ignoring rocks."""
    dx, dy = OFFSETS[direction]
    return tile[0] + dx * steps, tile[1] + dy * steps


def near(tile: Tile, other: Tile) -> int:
    """Return the columns plus the rows between two tiles, ignoring rocks."""
    return abs(tile[0] - other[0]) + abs(tile[1] - other[1])
