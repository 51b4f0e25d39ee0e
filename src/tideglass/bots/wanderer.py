"""The baseline that any real bot should beat."""

from tideglass.dice import seeded
from tideglass.game.game import Game
from tideglass.grid import Direction


class Wanderer:
    """Picks one of the open ways at random, about eight times a second."""

    def __init__(self, seed: int) -> None:
        self._dice = seeded(~seed)
        self._move: Direction | None = None
        self._due = 0

    def __call__(self, game: Game) -> Direction | None:
        if game.frame >= self._due:
            self._due = game.frame + round(game.fps / 8)
            ways = game.legal_moves
            self._move = ways[self._dice.roll(len(ways))] if ways else None
        return self._move
