"""Tiles and directions. x grows to the right and y grows downwards."""

from enum import IntEnum
from typing import Final

Tile = tuple[int, int]


class Direction(IntEnum):
    """The four ways, in the order that breaks a ghost's ties."""

    UP = 0
    LEFT = 1
    DOWN = 2
    RIGHT = 3

    @property
    def opposite(self) -> "Direction":
        return DIRECTIONS[self ^ 2]

    @property
    def offset(self) -> Tile:
        """What one step this way adds to x and y."""
        return OFFSETS[self]


DIRECTIONS: Final = tuple(Direction)
OFFSETS: Final = ((0, -1), (-1, 0), (0, 1), (1, 0))


def moved(tile: Tile, direction: int, steps: int = 1) -> Tile:
    """Return the tile `steps` away, ignoring walls."""
    dx, dy = OFFSETS[direction]
    return tile[0] + dx * steps, tile[1] + dy * steps
