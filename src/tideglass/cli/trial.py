"""One game of `tideglass run`. Its result depends on the options and the seed, and on nothing else."""

import os
import random
import shlex
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Final, Literal, NamedTuple

from tideglass.cli.choices import BUILT_IN_BOTS, bot_maker, load_script, save_replay
from tideglass.cli.parser import DEFAULT_SECONDS
from tideglass.errors import TideglassError
from tideglass.game import Game
from tideglass.mazes.maze import Maze
from tideglass.replay.timeline import Setup, Timeline
from tideglass.scripts.brain_file import BrainFile
from tideglass.scripts.script import ScriptError

_bot_maker: Final = cache(bot_maker)
_load_script: Final = cache(load_script)


def _start_afresh(paths: Sequence[str], seed: int) -> None:
    """Give scripts the same start for a seed, whichever games this process has played before."""
    random.seed(seed)
    for path in paths:
        folder = os.path.dirname(os.path.abspath(path))
        for name, module in list(sys.modules.items()):
            stem = os.path.join(folder, name.partition(".")[0])
            file = str(getattr(module, "__dict__", {}).get("__file__"))
            if file.startswith((f"{stem}.py", stem + os.sep)) and not name.startswith("tideglass"):
                del sys.modules[name]
        if "numpy" in sys.modules or "numpy" in _load_script(path).source:
            with suppress(ImportError):
                import_module("numpy.random").seed(seed % 2**32)


class Result(NamedTuple):
    seed: int
    score: int
    level: int
    levels_cleared: int
    frames: int
    digest: str
    ended_by: str


class Trial(NamedTuple):
    rules: str
    maze: Maze | Literal["random"] | None
    maze_name: str | None
    level: int
    brain: str | None
    bot: str
    levels: int | None
    max_seconds: float
    record: str | None

    @property
    def scripts(self) -> list[str]:
        return [path for path in (self.brain, self.bot) if path and path not in BUILT_IN_BOTS]

    def play(self, seed: int, pulse: Callable[[float], None]) -> Result:
        """`pulse` is called in each frame, with the share of the time limit that has gone."""
        timeline = Timeline(Setup(self.rules, self.level, seed, self.maze))
        try:
            ended_by = self._play(timeline, seed, pulse)
        except ScriptError as error:
            raise self.failure(str(error), seed, timeline.game) from None
        finally:
            if self.record and (timeline.inputs or not sys.exception()):
                save_replay(self.record, timeline.recording())
        game = timeline.game
        totals = game.score, game.level, game.levels_cleared, game.frame
        return Result(seed, *totals, game.digest(), ended_by)

    def _play(self, timeline: Timeline, seed: int, pulse: Callable[[float], None]) -> str:
        game = timeline.game
        _start_afresh(self.scripts, seed)
        if self.brain:
            brain_file = BrainFile(_load_script(self.brain), game.rules)
            timeline.use_brains(brain_file.brains, brain_file.spares)
        bot = _bot_maker(self.bot)(seed)
        last_frame = round(self.max_seconds * game.fps)
        step = timeline.step if self.record or self.brain else game.step
        for frame in range(last_frame):
            pulse(frame / last_frame)
            step(bot(game) if game.phase == "playing" else None)
            if game.events:
                if game.phase == "over":
                    return "win" if game.rules.one_level and game.levels_cleared else "game over"
                if game.levels_cleared == self.levels:
                    return "levels"
        return "time"

    def failure(self, message: str, seed: int, game: Game | None = None) -> TideglassError:
        """Add to a script's mistake where it happened, and the command that repeats it."""
        options = {
            "--rules": self.rules,
            "--maze": self.maze_name,
            "--level": self.level > 1 and self.level,
            "--brain": self.brain,
            "--bot": self.bot,
            "--max-seconds": game and game.frame > DEFAULT_SECONDS * game.fps and self.max_seconds,
        }
        words = [str(word) for pair in options.items() if pair[1] for word in pair]
        command = shlex.join(["tideglass", "run", *words, "--seed", str(seed)])
        if game and game.frame:
            ways = ", ".join(way.name for way in game.legal_moves)
            message += f" (frame {game.frame + 1}, Pac-Man at {game.pacman.tile}, can go {ways})"
        return TideglassError(f"{message}; to repeat it: {command}")
