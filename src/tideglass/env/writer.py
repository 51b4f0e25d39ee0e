"""The room that an observation has for a shore, and what fills that room."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from tideglass.engine.state import State
from tideglass.engine.tide import duration
from tideglass.grid import CREVICE, FLAT
from tideglass.kinds import NAMES
from tideglass.shores.shore import Shore

if TYPE_CHECKING:
    from mypy_extensions import i64

Gauges = tuple["i64", "i64", "i64", "i64"]

MOST_LOAD: Final = 20
"""Beyond this a load neither weighs more nor makes the next find worth more."""
TIDE_STEPS: Final = 20
TIDAL: Final = FLAT | CREVICE
WAYS: Final = ("up", "left", "down", "right")
COAST_KINDS: Final = NAMES[:6]
"""`grid` and `state` never change their shapes, so they have room for these kinds alone."""
SHOWN_AS: Final = bytes([NAMES.index(n if n in COAST_KINDS else "cuttlefish") for n in NAMES])
"""For each kind of hunter, the one that those two show it as."""


class Capacity(NamedTuple):
    width: int
    height: int
    hunters: int
    finds: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height} tiles, {self.hunters} hunters and {self.finds} finds"


USUAL_CAPACITY: Final = Capacity(width=21, height=23, hunters=8, finds=48)
"""Every shore of ours fits, so that one policy can play them all."""


def capacity_for(shore: Shore) -> Capacity:
    """This depends on the shore alone, so a game tells how an environment would show it."""
    needs = shore.width, shore.height, len(shore.lairs), len(shore.glass) + len(shore.pearls)
    return Capacity(*map(max, needs, USUAL_CAPACITY))


def gauges_of(state: State) -> Gauges:
    """Return the tide, how much of it is left (TIDE_STEPS down to 1), the load and the lives."""
    left = ((state.tide_due - state.clock) * TIDE_STEPS - 1) // duration(state.tide) + 1
    load: i64 = min(len(state.load), MOST_LOAD)
    return state.tide, left, load, state.lives


class Writer:
    """Keeps the bytes that an observation is made from in step with one game.

    What it leaves there depends only on the state that it was last given. The state's finds and
    prints are immutable, so `is` tells when they need writing again. This one keeps nothing.
    """

    def write(self, state: State) -> None:
        pass
