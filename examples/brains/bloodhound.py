"""Blinky follows the shortest walk, where the real one trusts a straight line.

wakka --learn --brain examples/brains/bloodhound.py
"""

from wakka import Sight, Tile, moved


def blinky(sight: Sight) -> Tile:
    """Aims one tile along the shortest walk to Pac-Man."""
    maze, me = sight.maze, sight.me
    exits = maze.neighbours(me.turning_tile)
    ways = [way for way in exits if way.opposite != me.direction]
    if not ways:
        return sight.pacman.tile
    best = min(ways, key=lambda way: maze.distance(exits[way], sight.pacman.tile) or 0)
    return moved(me.turning_tile, best)
