"""A strong player that knows only what the public interface tells it.

While Tuck takes one step it searches for the next, a little in each frame, on a copy of the game
with other dice. It expects each hunter to use its usual brain, and never calls a user's.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from tideglass.bots.errands import Errands, bait
from tideglass.bots.search import Move, played, search
from tideglass.dice import seeded
from tideglass.game.game import Game

TRIES_A_FRAME: Final = 12


class Autopilot:
    """Call it in each frame of play. `effort` is how many moves it may try in one."""

    def __init__(self, seed: int = 0, effort: int = TRIES_A_FRAME) -> None:
        self._dice = seeded(~seed)
        self._effort = effort
        self._errands = Errands(self._dice)
        self._move: Move = None
        self._step = range(0)
        """The frames of the present move."""
        self._thoughts: Iterator[tuple[Move, ...]] = iter(())
        self._plan: tuple[Move, ...] = ()

    def __call__(self, game: Game) -> Move:
        if game.phase != "playing":
            return None
        if game.frame not in self._step:
            self._begin_move(game)
        else:
            for self._plan in islice(self._thoughts, self._effort):  # noqa: B020
                pass
        return self._move

    def _begin_move(self, game: Game) -> None:
        guess = game.copy(seed=self._dice.roll(1 << 30))
        guess.set_brains(None)
        planned = self._plan[:1] if game.frame == self._step.stop else ()
        for self._move in (*planned, None, *game.legal_moves):  # noqa: B020
            after = played(guess, self._move)
            if after.phase != "caught":
                break
        self._step = range(game.frame, after.frame)
        self._plan = ()
        self._thoughts = self._think(after) if after.phase == "playing" else iter(())

    def _think(self, game: Game) -> Iterator[tuple[Move, ...]]:
        spot = bait(game)
        yield from search(game, [spot] if spot else self._errands(game))
