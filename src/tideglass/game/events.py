"""What a step can report."""

from enum import StrEnum, auto
from functools import cache


class Event(StrEnum):
    """Each equals its name in lower case, so `"banked" in game.events` works."""

    GLASS = auto()
    PEARL = auto()
    BANKED = auto()
    WOKE = auto()
    TEMPTED = auto()
    SIGHTED = auto()
    STRANDED = auto()
    LURED = auto()
    TIDE = auto()
    EXTRA_LIFE = auto()
    CAUGHT = auto()
    LIFE_LOST = auto()
    CLEARED = auto()
    NEW_LEVEL = auto()
    NEW_LIFE = auto()
    GAME_OVER = auto()


@cache
def events_in(bits: int) -> tuple[Event, ...]:
    """Spell out the engine's bits, which are in the same order as the members above."""
    return tuple(event for place, event in enumerate(Event) if bits >> place & 1)
