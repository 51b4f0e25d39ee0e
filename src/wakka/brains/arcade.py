"""The four ghosts of 1980."""

from wakka.engine.sight import Sight
from wakka.grid import Tile


def blinky(sight: Sight) -> Tile:
    """Aims straight at Pac-Man."""
    return sight.pacman.tile


def pinky(sight: Sight) -> Tile:
    """Aims four tiles ahead of Pac-Man, to cut him off."""
    return sight.ahead(4, up_also_left=True)


def inky(sight: Sight) -> Tile:
    """Aims at the far side of Pac-Man from Blinky."""
    pivot = sight.ahead(2, up_also_left=True)
    blinky = sight.leader.turning_tile
    x, y = sight.doubled(blinky, pivot)
    if x > 59 and sight.maze.width == 28:
        x -= 256  # the arcade's byte overflows
    return x, y


def clyde(sight: Sight) -> Tile:
    """Chases from afar, but makes for his corner inside eight tiles."""
    if sight.closer_than(8):
        return sight.corner
    return sight.pacman.tile
