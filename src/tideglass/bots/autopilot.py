"""A strong player that knows only what the public interface tells it.

While Tuck takes one step it searches for the next, a little in each frame, on a copy of the game
with other dice. It expects each hunter to use its usual brain, and never calls a user's.
"""

from typing import Final

from tideglass.bots.errands import Errands, bait
from tideglass.bots.search import Move, Search, played
from tideglass.dice import seeded
from tideglass.game.game import Game

TRIES_A_FRAME: Final = 8


class Autopilot:
    """Call it in each frame of play."""

    def __init__(self, seed: int = 0) -> None:
        self._dice = seeded(~seed)
        self._errands = Errands(self._dice)
        self._move: Move = None
        self._frames = range(0)
        """How long the present move lasts."""
        self._search: Search | None = None

    def __call__(self, game: Game) -> Move:
        if game.phase != "playing":
            return None
        if game.frame not in self._frames:
            self._begin_move(game)
        elif self._search:
            self._search.run(TRIES_A_FRAME)
        return self._move

    def _begin_move(self, game: Game) -> None:
        """Make the planned move, unless things have since turned out so that it is fatal."""
        guess = game.copy(seed=self._dice.roll(1 << 30))
        guess.set_brains(None)
        for move in (self._search.move if self._search else None, *game.legal_moves, None):
            after = played(guess, move)
            if after.phase != "caught":
                break
        self._move, self._frames = move, range(game.frame, after.frame)
        self._search = None
        if after.phase == "playing":
            spot = bait(after)
            hoppers = [
                hunter.heading_for
                for hunter in game.hunters
                if hunter.name == "hopper" and hunter.mode != "stranded"
            ]
            self._search = Search(after, [spot] if spot else self._errands(after), hoppers)
