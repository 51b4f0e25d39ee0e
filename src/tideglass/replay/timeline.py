"""A game together with everything that has been fed to it, so it can be wound to any frame."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from tideglass.arguments import MazeChoice
from tideglass.engine.codes import NOWHERE
from tideglass.engine.rules import Brain, Rules
from tideglass.engine.sight import Sight
from tideglass.game import Game
from tideglass.grid import DIRECTIONS, Direction, Tile
from tideglass.mazes.maze import Maze

CHECKPOINT_FRAMES: Final = 256
STICKS: Final = (*DIRECTIONS, None)
FORCED_MODES: Final = (None, "scatter", "chase")


class Setup(NamedTuple):
    """The arguments of `Game`."""

    rules: str | Rules = "arcade"
    level: int = 1
    seed: int = 0
    maze: MazeChoice = None


class Assists(NamedTuple):
    invincible: bool = False
    mode: str | None = None

    @property
    def code(self) -> int:
        return self.invincible + 2 * FORCED_MODES.index(self.mode)


ASSISTS: Final = tuple(Assists(on, mode) for mode in FORCED_MODES for on in (False, True))


class Recording(NamedTuple):
    """A timeline up to one frame. It shares nothing that changes, so any thread may save it."""

    setup: Setup
    game: Game
    inputs: bytes
    targets: dict[tuple[int, int], Tile]
    mazes: list[Maze]


class Timeline:
    """Each input is a byte: the stick, plus eight times the code of the assists.

    `targets` holds what users' brains returned, by frame and ghost, so playback needs no code.
    """

    def __init__(
        self,
        setup: Setup,
        inputs: bytes = b"",
        targets: Mapping[tuple[int, int], Tile] | None = None,
    ) -> None:
        self.setup = setup
        self.game = Game(*setup)
        self.inputs = bytearray(inputs)
        self.targets = dict(targets or {})
        self.taped_ghosts = {ghost for _, ghost in self.targets}
        self.assists = Assists()
        self._assists_in_force = 0
        self._checkpoints = [self.game.copy()]
        self._brains: Mapping[str, Brain] = {}
        self._spares: Mapping[str, Brain] = {}
        self._recording = self._replaying = False
        self._route_brains()

    def use_brains(self, brains: Mapping[str, Brain], spares: Mapping[str, Brain]) -> None:
        """Let `brains` drive the game from now on. Copies of it ask `spares`."""
        self._brains, self._spares = brains, spares
        self._route_brains()

    def step(self, direction: Direction | None) -> None:
        """Play a new frame, forgetting any that were wound back. If a brain fails, none is."""
        frame = self.game.frame
        if frame < len(self.inputs):
            self._forget_after(frame)
        code = (NOWHERE if direction is None else direction) + 8 * self.assists.code
        self._recording = True
        try:
            self._play(code)
        except BaseException:
            self._recording = False
            self._forget_after(frame)
            self.seek(frame)
            raise
        self._recording = False
        self.inputs.append(code)

    def advance(self, frames: int = 1) -> None:
        """Play frames that were recorded, as far as they go."""
        start = self.game.frame
        self._replaying = True
        for code in self.inputs[start : start + frames]:
            self._play(code)
        self._replaying = False

    def seek(self, frame: int) -> None:
        frame = max(0, min(frame, len(self.inputs)))
        nearest = min(frame // CHECKPOINT_FRAMES, len(self._checkpoints) - 1)
        self.game = self._checkpoints[nearest].copy()
        self._assists_in_force = -1
        self._route_brains()
        self.advance(frame - self.game.frame)

    def recording(self) -> Recording:
        game = self.game
        levels = range(self.setup.level, game.level + 1)
        mazes = [game.state.course.stage(level).board.maze for level in levels]
        return Recording(
            self.setup,
            game.copy(),
            bytes(self.inputs[: game.frame]),
            {moment: tile for moment, tile in self.targets.items() if moment[0] <= game.frame},
            mazes[:1] if len(set(mazes)) == 1 else mazes,
        )

    def _play(self, code: int) -> None:
        game = self.game
        if code >> 3 != self._assists_in_force:
            self._assists_in_force = code >> 3
            game.assist(*ASSISTS[code >> 3])
        game.step(STICKS[code & 7])
        if game.frame == len(self._checkpoints) * CHECKPOINT_FRAMES:
            self._checkpoints.append(game.copy())

    def _forget_after(self, frame: int) -> None:
        del self.inputs[frame:]
        del self._checkpoints[frame // CHECKPOINT_FRAMES + 1 :]
        while self.targets and next(reversed(self.targets))[0] > frame:
            self.targets.popitem()

    def _route_brains(self) -> None:
        if self._brains or self.targets:
            self.game.set_brains(dict.fromkeys(self.game.rules.ghosts, self._think))

    def _think(self, sight: Sight) -> Tile:
        me = sight.me
        moment = sight.frame, me.number
        target = None
        if self._recording:
            if me.name in self._brains:
                target = self.targets[moment] = self._brains[me.name](sight)
        elif self._replaying:
            target = self.targets.get(moment)
        elif me.name in self._spares:
            target = self._spares[me.name](sight)
        elif me.number in self.taped_ghosts:
            target = self.targets.get(moment) or me.target
        own = self.game.rules.ghosts[me.name]
        return target or (own(sight) if own else sight.corner)
