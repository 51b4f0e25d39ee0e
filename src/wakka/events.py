"""What a step can report."""

from enum import StrEnum
from functools import cache


class Event(StrEnum):
    """Each equals its name in lower case, so `"dot" in game.events` works."""

    DOT = "dot"
    PELLET = "pellet"
    GHOST_EATEN = "ghost_eaten"
    FRUIT_EATEN = "fruit_eaten"
    FRUIT_APPEARED = "fruit_appeared"
    EXTRA_LIFE = "extra_life"
    CAUGHT = "caught"
    LIFE_LOST = "life_lost"
    CLEARED = "cleared"
    NEW_LEVEL = "new_level"
    GAME_OVER = "game_over"


@cache
def events_in(bits: int) -> tuple[Event, ...]:
    """Spell out the engine's bits, which are in the same order as the members above."""
    return tuple(event for place, event in enumerate(Event) if bits >> place & 1)
