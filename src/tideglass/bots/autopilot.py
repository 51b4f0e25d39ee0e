"""A strong player that knows only what the public interface tells it.

While Tuck takes one step it searches for the next, a little in each frame, on a copy of the game
with other dice.
"""

from typing import Final

from tideglass.bots.errands import Errands, bait
from tideglass.bots.forecast import Forecaster
from tideglass.bots.search import Move, Search, played
from tideglass.dice import seeded
from tideglass.game.game import Game

TRIES_A_FRAME: Final = 8
MAZE_TRIES_A_FRAME: Final = 24


class Autopilot:
    """Call it in each frame of play."""

    def __init__(self, seed: int = 0) -> None:
        dice = seeded(~seed)
        self._errands = Errands(dice)
        self._forecaster = Forecaster(dice)
        self._expected: Game | None = None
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
            self._search.run(MAZE_TRIES_A_FRAME if game.shore.has_crevices else TRIES_A_FRAME)
        return self._move

    def _begin_move(self, game: Game) -> None:
        """Make the planned move, unless things have since turned out so that it is fatal."""
        if self._expected:
            self._forecaster.learn(self._expected, game)
        guess = self._forecaster.guess(game)
        for move in (self._search.move if self._search else None, *game.legal_moves, None):
            after = played(guess, move)
            if after.phase != "caught":
                break
        self._move, self._frames = move, range(game.frame, after.frame)
        self._expected, self._search = after, None
        if after.phase == "playing":
            spot = bait(after)
            errands = [spot] if spot else self._errands(after)
            self._search = Search(after, errands, self._forecaster.wild_cards(game))
