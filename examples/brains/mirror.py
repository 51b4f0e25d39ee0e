"""Inky waits for Pac-Man on the other side of the maze.

wakka --learn --brain examples/brains/mirror.py
"""

from wakka import Sight, Tile


def inky(sight: Sight) -> Tile:
    """Aims at Pac-Man's reflection."""
    x, y = sight.pacman.tile
    return sight.maze.width - 1 - x, y
