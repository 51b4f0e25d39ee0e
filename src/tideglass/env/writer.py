"""The room that an observation has for a shore, and what fills that room."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from tideglass.engine.state import State
from tideglass.engine.tide import duration
from tideglass.kinds import NAMES
from tideglass.shores.shore import Shore

if TYPE_CHECKING:
    from mypy_extensions import i64

Gauges = tuple["i64", "i64", "i64", "i64"]

MOST_LOAD: Final = 20
"""Beyond this a load neither weighs more nor makes the next find worth more."""
TIDE_STEPS: Final = 20
WAYS: Final = ("up", "left", "down", "right")
COAST_KINDS: Final = NAMES[:6]
"""Tideglass-v0's shapes never change, so they have room for these kinds of hunter alone."""


class Capacity(NamedTuple):
    width: int
    height: int
    hunters: int
    finds: int
    pools: bool = False
    """Whether there is room for crevices, and for hunters that are not of the coast."""

    def __str__(self) -> str:
        usual = f"{self.width}x{self.height} tiles, {self.hunters} hunters and {self.finds} finds"
        return f"{usual} among rock pools" if self.pools else usual


USUAL_CAPACITY: Final = Capacity(width=21, height=23, hunters=8, finds=48)
"""Every shore of the coast and of drift fits, so that one policy can play them all."""


def capacity_for(shore: Shore) -> Capacity:
    """This depends on the shore alone, so a game tells how an environment would show it."""
    usual = USUAL_CAPACITY
    return Capacity(
        max(shore.width, usual.width),
        max(shore.height, usual.height),
        max(len(shore.lairs), usual.hunters),
        max(len(shore.glass) + len(shore.pearls), usual.finds),
        "x" in "".join(shore.rows) or any(kind not in COAST_KINDS for kind, _ in shore.lairs),
    )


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
