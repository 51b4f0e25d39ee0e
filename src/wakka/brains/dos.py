"""The four ghosts of the DOS game."""

from wakka.engine.sight import Sight
from wakka.grid import Tile


def blue(sight: Sight) -> Tile:
    """Aims at the tile that Pac-Man has just left."""
    return sight.pacman.previous_tile


def red(sight: Sight) -> Tile:
    """Aims straight at Pac-Man."""
    return sight.pacman.tile


def yellow(sight: Sight) -> Tile:
    """Chases inside a small square round Pac-Man, and wanders outside it."""
    if sight.inside_square(9):
        return sight.pacman.tile
    return sight.random_tile()


def gray(sight: Sight) -> Tile:
    """Chases inside a large square round Pac-Man, and wanders outside it."""
    if sight.inside_square(12):
        return sight.pacman.tile
    return sight.random_tile()
