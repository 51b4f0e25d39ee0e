"""What runs in the process of a bot file or a brain file."""

from typing import Any, NamedTuple

from tideglass.engine.sight import sight_of
from tideglass.engine.state import State, state_from
from tideglass.game.game import game_of
from tideglass.grid import Direction, Tile
from tideglass.hunters import BRAINS
from tideglass.isolation.line_guard import LineGuard
from tideglass.isolation.surroundings import move_in, scatter_memory
from tideglass.scripts.bot_file import LocalBot
from tideglass.scripts.brain_file import local_brains
from tideglass.scripts.script import Script
from tideglass.scripts.source import Source
from tideglass.scripts.trace import Trace

Snapshot = tuple[Any, int, tuple[Any, ...]]
"""A state's campaign and stage, or None if they are as before; its events; and its plain data."""


class ScriptSetup(NamedTuple):
    source: Source
    seed: int
    line_file: str | None
    is_repeat: bool


class ScriptService:
    def __init__(self, setup: ScriptSetup) -> None:
        self._setup = setup
        self._setting: Any = None

    def load_bot(self) -> None:
        self._bot = LocalBot(*self._script())

    def load_brains(self) -> tuple[dict[str, str], str]:
        self._brains = local_brains(*self._script())
        return dict(self._brains.reasons), self._brains.text

    def move(self, snapshot: Snapshot) -> Direction | None:
        return self._bot.move_for(game_of(self._state(snapshot)))

    def move_and_draw(self, snapshot: Snapshot) -> tuple[Direction | None, object]:
        move, drawing = self._bot.move_and_draw(game_of(self._state(snapshot)))
        return move, drawing and vars(drawing)

    def target(self, snapshot: Snapshot, hunter: int) -> Tile:
        sight = sight_of(self._state(snapshot), hunter)
        return self._brains.brains[sight.me.name](sight)

    def trace(self, snapshot: Snapshot, hunter: int) -> Trace:
        return self._brains.trace(sight_of(self._state(snapshot), hunter))

    def _script(self) -> tuple[Script, str]:
        source, seed, line_file, is_repeat = self._setup
        script = Script(source, LineGuard(line_file))
        self._blocks = scatter_memory() if is_repeat else []
        return script, move_in(script.path, seed)

    def _state(self, snapshot: Snapshot) -> State:
        setting, events, plain = snapshot
        self._setting = setting or self._setting
        return state_from(*self._setting, BRAINS, events, *plain)
