"""Where the tribute's ghosts differ from the arcade's."""

from wakka.engine.sight import Sight
from wakka.grid import Tile


def inky(sight: Sight) -> Tile:
    """Aims at the far side of Pac-Man from Blinky."""
    pivot = sight.ahead(2)
    return sight.doubled(sight.leader.tile, pivot)


def clyde(sight: Sight) -> Tile:
    """Chases from afar, but makes for his corner within eight tiles."""
    if sight.farther_than(8):
        return sight.pacman.tile
    return sight.corner
