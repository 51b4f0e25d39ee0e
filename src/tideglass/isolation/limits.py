"""How much a script may use. Seconds are of CPU time, so a busy machine costs it nothing."""

from math import inf
from typing import Final, NamedTuple

GAME_SECONDS: Final = 1800
"""Of game time, after which a game with no window is stopped."""
MOVE_SECONDS: Final = 5
BUDGET_SECONDS: Final = 10
QUESTION_SECONDS: Final = 30
MEGABYTES: Final = 1024
LOADING_MOVES: Final = 3
"""Loading may take as long as this many moves."""
SHARE_OF_GAME_TIME: Final = 0.5
WAITING_FACTOR: Final = 3
"""Sleeping uses no CPU, so it has limits of its own, which are this many times as long."""


class Limits(NamedTuple):
    move_seconds: float = MOVE_SECONDS
    budget: float | None = None
    """Seconds for a whole game, loading included, on top of its share of the game's time."""
    megabytes: int | None = None

    @property
    def loading_seconds(self) -> float:
        return self.move_seconds * LOADING_MOVES

    def seconds_by(self, game_seconds: float) -> float:
        return inf if self.budget is None else self.budget + game_seconds * SHARE_OF_GAME_TIME
