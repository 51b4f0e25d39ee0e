"""The brains. Each returns a target tile; the engine finds the way there."""

from typing import Final

from tideglass.engine.rules import FEW_FINDS, SIGHT_RANGE
from tideglass.engine.sight import Brain, Sight
from tideglass.grid import Tile


def hopper(sight: Sight) -> Tile:
    """Hops to a neighbouring tile, by dice."""
    return sight.random_neighbour()


def eel(sight: Sight) -> Tile:
    """Swims straight for Tuck."""
    return sight.crab.tile


def gull(sight: Sight) -> Tile:
    """Guesses which find he wants, and goes for him when he is close."""
    # A gull that guarded the last finds could never be drawn away from them.
    if sight.within(4) or sight.finds_left <= FEW_FINDS:
        return sight.crab.tile
    return sight.nearest_find()


def heron(sight: Sight) -> Tile:
    """Strikes at what it sees, looks where it last saw him, then goes home."""
    if sight.in_line(SIGHT_RANGE):
        return sight.crab.tile
    return sight.last_seen or sight.lair


def cuttlefish(sight: Sight) -> Tile:
    """Cuts him off on his way home."""
    if sight.within(2):
        return sight.crab.tile
    return sight.way_home(4)


def mink(sight: Sight) -> Tile:
    """Follows the freshest footprint that it can smell."""
    for tile in reversed(sight.prints):
        if sight.within(6, tile):
            return tile
    return sight.lair


def octopus(sight: Sight) -> Tile:
    """Comes for him while the tide is in, and otherwise waits where he must pass."""
    if sight.tide == "high":
        return sight.crab.tile
    return sight.choke_point()


BRAINS: Final[tuple[Brain, ...]] = (hopper, eel, gull, heron, cuttlefish, mink, octopus)
"""In the order of `kinds.KINDS`."""
