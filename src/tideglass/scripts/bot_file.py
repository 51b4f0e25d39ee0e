"""A bot file: one function, `move(game)`."""

import operator
from typing import Final

from tideglass.game import Game
from tideglass.grid import Direction
from tideglass.scripts.script import Script, ScriptError

BOT_STEPS: Final = 2_000_000


class BotFile:
    """The script is handed a copy, so nothing that it does changes the real game."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self._line = script.line_of("move")
        move = script.load().get("move")
        if not callable(move):
            raise ScriptError(script.name, 1, "a bot file must define a function move(game)")
        self._move = move

    def __call__(self, game: Game) -> Direction | None:
        move = self.script.call(self._move, game.copy(), BOT_STEPS, self._line)
        if move is None or isinstance(move, Direction):
            return move
        try:
            if not isinstance(move, bool):
                return Direction(operator.index(move))
        except (TypeError, ValueError):
            pass
        cause = f"move returned {move!r:.60}; return a Direction, such as Direction.UP, or None"
        raise ScriptError(self.script.name, self._line, cause)
