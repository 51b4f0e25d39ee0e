"""Pinky guards the middle of the maze, and only gives chase when Pac-Man comes near.

wakka --learn --brain examples/brains/sentry.py
"""

from wakka import Sight, Tile


def pinky(sight: Sight) -> Tile:
    """Guards the fruit's spot, and chases inside six tiles."""
    if sight.closer_than(6):
        return sight.pacman.tile
    return sight.maze.fruit
