"""How long a script may think."""

from typing import Final, NamedTuple

MOVE_SECONDS: Final = 5
BUDGET_SECONDS: Final = 10
LOADING_MOVES: Final = 3
"""Loading may take as long as this many moves."""
SHARE_OF_GAME_TIME: Final = 0.5


class Limits(NamedTuple):
    move_seconds: float = MOVE_SECONDS
    budget: float | None = None
    """Seconds for a whole game, loading included, on top of its share of the game's time."""

    @property
    def loading_seconds(self) -> float:
        return self.move_seconds * LOADING_MOVES
