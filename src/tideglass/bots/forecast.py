"""The autopilot's idea of the game: other dice, and its own guess at each hunter's brain.

It never calls a user's brain, which may be slow or keep notes.
"""

from collections import Counter
from typing import Final

from tideglass.dice import Dice
from tideglass.game.game import Game
from tideglass.grid import Tile
from tideglass.hunters import eel

SURPRISES: Final = 3
"""A kind of hunter that has chosen so many unforeseen targets must have another brain."""


class Forecaster:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._surprises: Counter[str] = Counter()

    def guess(self, game: Game) -> Game:
        """Return a copy to try moves on. In it, a strange brain goes straight for Tuck."""
        guess = game.copy(seed=self._dice.roll(1 << 30))
        guess.set_brains(dict.fromkeys(self._strangers(), eel) or None)
        return guess

    def learn(self, expected: Game, game: Game) -> None:
        """Note each hunter that knew what was expected, but chose otherwise."""
        for foreseen, hunter in zip(expected.hunters, game.hunters, strict=False):
            ours, theirs = foreseen.decision, hunter.decision
            if ours and theirs and ours._replace(target=theirs.target, goal=theirs.goal) == theirs:
                self._surprises[hunter.name] += hunter.name != "hopper" and ours != theirs

    def wild_cards(self, game: Game) -> list[Tile]:
        """Return where the hunters are bound whose next step cannot be foreseen."""
        kinds = ("hopper", *self._strangers())
        return [h.heading_for for h in game.hunters if h.name in kinds and h.mode != "stranded"]

    def _strangers(self) -> list[str]:
        return [name for name, count in self._surprises.items() if count >= SURPRISES]
