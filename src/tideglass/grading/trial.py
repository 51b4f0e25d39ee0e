"""One game of `run`, `grade` or `tournament`. It depends on the options and the seed alone."""

import shlex
import sys
from collections.abc import Callable, Collection
from typing import Final, NamedTuple

from tideglass.bots import Bot
from tideglass.bots.built_in import BUILT_IN
from tideglass.engine.rules import FPS
from tideglass.game.game import Game
from tideglass.game.modes import Choice
from tideglass.grading.result import GameResult, ScriptReport
from tideglass.grid import Direction
from tideglass.isolation.debugging import DebugLoader
from tideglass.isolation.limits import GAME_SECONDS, MOVE_SECONDS, Limits
from tideglass.isolation.loader import ChildLoader, ScriptStoppedError
from tideglass.replay.timeline import Credits, Setup, Timeline
from tideglass.scripts.detect import Side
from tideglass.scripts.loader import Loader, ScriptError, Source

SPARRING_BOT: Final = "late"
"""It can be caught, so it tells good hunters from bad. The autopilot hardly ever is."""


class Trial(NamedTuple):
    mode: str
    level: int
    shore: Choice
    shore_name: str | None
    levels: int | None
    max_seconds: float
    limits: Limits
    recorded: bool
    bot: Source | str
    brain: Source | None
    replaceable: Collection[Side] = ()
    """If one of these sides fails, ours plays on in its place, so the other side loses nothing."""
    capture: bool = False
    """Whether what scripts print is kept with the result, and not shown."""
    debug: bool = False

    @property
    def credits(self) -> Credits:
        bot = self.bot if isinstance(self.bot, str) else self.bot.name
        return Credits(bot, self.brain.name if self.brain else "")

    def play(
        self, seed: int, is_repeat: bool = False, stopped: Callable[[], object] = lambda: False
    ) -> GameResult:
        loader = ChildLoader(
            self.limits, capture=self.capture, is_repeat=is_repeat, stopped=stopped
        )
        referee, error = _Referee(self, seed), None
        try:
            referee.load(DebugLoader() if self.debug else loader)
            ended_by = referee.play(stopped)
        except ScriptError as mistake:
            ended_by, error = "error", _described(mistake, referee.timeline.game)
        except ScriptStoppedError:
            ended_by = "interruption"
        finally:
            loader.close()
        scripts = referee.failures
        for side, script in loader.scripts.items():
            scripts[side] = scripts.get(side, ScriptReport())._replace(
                seconds=script.process.cpu_seconds, calls=script.calls, output=script.process.output
            )
        game = referee.timeline.game
        return GameResult(
            seed,
            game.score,
            game.level,
            game.levels_cleared,
            game.frame,
            game.digest(),
            ended_by,
            error,
            referee.shells,
            scripts,
            self.command(seed),
            referee.timeline.recording() if self.recorded else None,
        )

    def command(self, seed: int) -> str:
        """Return the command that plays one of its games again, as this system's shell needs it."""
        options = {
            "--mode": self.mode != "coast" and self.mode,
            "--shore": self.shore_name,
            "--level": self.level > 1 and self.level,
            "--brain": self.credits.brain,
            "--bot": self.bot != "autopilot" and self.credits.bot,
            "--max-seconds": self.max_seconds > GAME_SECONDS and self.max_seconds,
            "--move-seconds": self.limits.move_seconds != MOVE_SECONDS and self.limits.move_seconds,
            "--budget": self.limits.budget,
            "--memory": self.limits.megabytes,
        }
        words = ["tideglass", "run"]
        for option, value in options.items():
            if value:
                words += [f"{option}={value}"] if str(value)[0] == "-" else [option, str(value)]
        return " ".join(map(quoted, [*words, "--seed", str(seed)]))


class _Referee:
    """Keeps the real game, and knows which side each mistake belongs to."""

    def __init__(self, trial: Trial, seed: int) -> None:
        setup = Setup(trial.mode, trial.level, seed, trial.shore)
        self.timeline = Timeline(setup, credits=trial.credits)
        self.failures: dict[Side, ScriptReport] = {}
        self.shells = 0
        self._trial, self._seed = trial, seed
        self._bot: Bot = BUILT_IN[trial.bot if isinstance(trial.bot, str) else SPARRING_BOT](seed)

    def load(self, loader: Loader) -> None:
        bot, brain = self._trial.bot, self._trial.brain
        try:
            if brain:
                self.timeline.use_brains(loader.brains(brain, self._seed).brains)
        except ScriptError as mistake:
            self._replace("brain", mistake)
        try:
            if isinstance(bot, Source):
                self._bot = loader.bot(bot, self._seed)
        except ScriptError as mistake:
            self._replace("bot", mistake)

    def play(self, stopped: Callable[[], object]) -> str:
        """Return what ended the game."""
        for _ in range(round(self._trial.max_seconds * FPS)):
            if stopped():
                return "interruption"
            self._step(self._move())
            game = self.timeline.game
            if events := game.events:
                self.shells += "caught" in events
                if game.phase == "over":
                    return "win" if game.lives else "game over"
                if game.levels_cleared == self._trial.levels:
                    return "levels"
        return "time"

    def _move(self) -> Direction | None:
        game = self.timeline.game
        try:
            return self._bot(game) if game.phase == "playing" else None
        except ScriptError as mistake:
            self._replace("bot", mistake)
            return self._bot(game)

    def _step(self, move: Direction | None) -> None:
        if not (self._trial.recorded or self._trial.brain):
            self.timeline.game.step(move)  # twice as quick
            return
        try:
            self.timeline.step(move)
        except ScriptError as mistake:  # the timeline has undone that frame
            self._replace("brain", mistake)
            self.timeline.step(move)

    def _replace(self, side: Side, mistake: ScriptError) -> None:
        game = self.timeline.game
        self.failures[side] = ScriptReport(error=_described(mistake, game), failed_at=game.frame)
        if side not in self._trial.replaceable or len(self.failures) > 1:
            raise mistake
        if side == "bot":
            self._bot = BUILT_IN[SPARRING_BOT](self._seed)
        else:
            self.timeline.use_brains({})


def quoted(word: str, system: str = sys.platform) -> str:
    """cmd.exe knows only double quotes, and no file's name has one there."""
    if system != "win32":
        return shlex.quote(word)
    return word if all(char.isalnum() or char in "-_./\\:" for char in word) else f'"{word}"'


def _described(mistake: ScriptError, game: Game) -> str:
    if not game.frame:
        return str(mistake)
    ways = ", ".join(way.name for way in game.legal_moves)
    return f"{mistake} (frame {game.frame + 1}, Tuck at {game.crab.tile}, can go {ways})"
