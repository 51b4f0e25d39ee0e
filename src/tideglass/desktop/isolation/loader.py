"""The loader that the window, `run` and `grade` use."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tideglass.desktop.isolation.limits import Limits
from tideglass.desktop.isolation.slate import COUNT, FIRST_MOVE, MOST_MOVES, STICKS
from tideglass.engine.sight import Sight
from tideglass.game.game import Game, state_of
from tideglass.grid import Direction, Tile
from tideglass.scripts.loader import BotFile, BrainFile, Loader, Source
from tideglass.scripts.trace import Trace

if TYPE_CHECKING:
    from tideglass.desktop.isolation.child import Child


class ChildLoader(Loader):
    """If only its scripts will touch the game, a bot may play ahead, as far as `last_frame`.

    It does so on its own copy, which spares two changes of process in every frame.
    """

    def __init__(
        self, limits: Limits, waiting: Callable[[str, float], None], last_frame: int = 0
    ) -> None:
        self._limits, self._waiting, self._last_frame = limits, waiting, last_frame
        self.children: dict[str, Child] = {}
        """The latest "bot" and "brain"."""
        self._replaced: list[str] = []

    def brains(self, source: Source, seed: int) -> BrainFile:
        child = self._start("brain", source, seed)

        def ask(sight: Sight, traced: bool) -> Any:
            state, hunter = sight.__reduce__()[1]
            return child.ask(state, (hunter, traced))

        def brain(sight: Sight) -> Tile:
            x, y = ask(sight, traced=False)
            return x, y

        def trace(sight: Sight) -> Trace:
            return Trace.from_json(ask(sight, traced=True))

        reasons, text = child.load()
        self._replaced[:] = reasons
        brains = dict.fromkeys(reasons, brain)
        return BrainFile(source.name, brains, reasons, text, trace, child.close)

    def bot(self, source: Source, seed: int) -> BotFile:
        child = self._start("bot", source, seed)
        child.load()
        return ChildBot(child, self._last_frame, self._replaced)

    def close(self) -> None:
        for child in self.children.values():
            child.close()

    def _start(self, kind: str, source: Source, seed: int) -> Child:
        from tideglass.desktop.isolation.child import Child  # slow to load

        child = self.children[kind] = Child(kind, source, seed, self._limits, self._waiting)
        return child


class ChildBot:
    def __init__(self, child: Child, last_frame: int, replaced: list[str]) -> None:
        self._child, self._last_frame, self._replaced = child, last_frame, replaced
        self._moves: deque[int] = deque()

    def __call__(self, game: Game) -> Direction | None:
        if not self._moves:
            slate = self._child.slate
            frames = max(1, min(self._last_frame - game.frame, MOST_MOVES))
            try:
                self._child.ask(state_of(game), (frames, self._replaced))
            except Exception:
                if slate[COUNT] < 1:  # otherwise it is raised again, once those moves are played
                    raise
            self._moves.extend(slate[FIRST_MOVE : FIRST_MOVE + max(1, min(slate[COUNT], frames))])
        return STICKS[self._moves.popleft() % len(STICKS)]

    def close(self) -> None:
        self._child.close()
