"""The room that an observation has for a shore, and what fills that room."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from tideglass.engine.state import State
from tideglass.engine.tide import duration
from tideglass.shores.shore import Shore

if TYPE_CHECKING:
    from mypy_extensions import i64

Gauges = tuple["i64", "i64", "i64", "i64"]

MOST_LOAD: Final = 20
"""Beyond this a load neither weighs more nor makes the next find worth more."""
TIDE_STEPS: Final = 20


class Room(NamedTuple):
    width: int
    height: int
    hunters: int
    finds: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height} tiles, {self.hunters} hunters and {self.finds} finds"


USUAL_ROOM: Final = Room(width=21, height=23, hunters=8, finds=48)
"""Every shore of ours fits, so that one policy can play them all."""


def room_for(shore: Shore) -> Room:
    """This depends on the shore alone, so a game tells how an environment would show it."""
    needs = shore.width, shore.height, len(shore.lairs), len(shore.glass) + len(shore.pearls)
    return Room(*map(max, needs, USUAL_ROOM))


def gauges_of(state: State) -> Gauges:
    """Return the tide, how much of it is left (TIDE_STEPS down to 1), the load and the lives."""
    left = ((state.tide_due - state.clock) * TIDE_STEPS - 1) // duration(state.tide) + 1
    load: i64 = min(len(state.load), MOST_LOAD)
    return state.tide, left, load, state.lives


class Writer:
    """Keeps its parts of a shared list in step with one game. Joined, they are the observation.

    What it leaves there depends only on the state that it was last given. The state's finds and
    prints are immutable, so `is` tells when they need writing again. This one, for pictures,
    has no parts.
    """

    def __init__(self, room: Room, parts: list[bytes | bytearray]) -> None:
        pass

    def write(self, state: State) -> None:
        pass
