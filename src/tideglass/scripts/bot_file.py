"""A bot file: one function, `move(game)`."""

import operator
from contextlib import suppress
from typing import Any, Final, Protocol

from tideglass import sketch
from tideglass.game.game import Game
from tideglass.grid import Direction
from tideglass.scripts.script import MODULE_NAME, ReturnError, Script
from tideglass.scripts.source import ScriptError
from tideglass.sketch import Drawing

NO_MOVE: Final = "a bot file must define a function move(game)"
OTHER_LUCK: Final = -0x71DE61A5
"""The seed of a bot's copy of the game, which so tells it nothing of the real dice."""


class BotFile(Protocol):
    def __call__(self, game: Game) -> Direction | None: ...

    def move_and_draw(self, game: Game) -> tuple[Direction | None, Drawing | None]:
        """Ask for a move, and collect what the bot draws meanwhile with `sketch`."""

    def close(self) -> None: ...


class DrawingBot:
    """A bot that somebody is watching. Its latest drawing stays on show, on that shore."""

    def __init__(self, bot: BotFile) -> None:
        self._bot = bot
        self.close = bot.close
        self._drawing: Drawing | None = None
        self._drawn_at = 0, 0

    def __call__(self, game: Game) -> Direction | None:
        move, drawing = self._bot.move_and_draw(game)
        if drawing is not None:
            self._drawing, self._drawn_at = drawing, (game.level, game.frame)
        return move

    def drawing_for(self, game: Game) -> Drawing | None:
        level, frame = self._drawn_at
        return self._drawing if game.level == level and game.frame >= frame else None


def check_bot(script: Script) -> None:
    """Find what can be found without running the file."""
    if not script.may_define("move"):
        raise ScriptError(script.name, 1, NO_MOVE)


class LocalBot:
    """The script is handed a copy, so nothing that it does changes the real game."""

    def __init__(self, script: Script, module_name: str = MODULE_NAME) -> None:
        self._script = script
        self._line = script.line_of("move")
        self._move: Any = script.load(module_name).get("move")
        if not callable(self._move):
            raise ScriptError(script.name, 1, NO_MOVE)

    def __call__(self, game: Game) -> Direction | None:
        return self.move_for(game.copy(OTHER_LUCK))

    def move_for(self, copy: Game) -> Direction | None:
        """For a caller that has made the copy already."""
        return self._script.call(lambda: self._ask(copy), self._line)

    def move_and_draw(self, game: Game) -> tuple[Direction | None, Drawing | None]:
        return sketch.collect(lambda: self(game))

    def _ask(self, game: Game) -> Direction | None:
        move = self._move(game)
        return _checked(move, self._script.returns.line_of(move))

    def close(self) -> None:
        pass


def _checked(move: Any, line: int | None) -> Direction | None:
    if move is None or type(move) is Direction:
        return move
    if not isinstance(move, bool):
        with suppress(TypeError, ValueError):
            return Direction(operator.index(move))
    raise ReturnError(
        f"move returned {move!r:.60}; return a Direction, such as Direction.UP, or None", line
    )
