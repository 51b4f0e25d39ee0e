"""One game of `run` or `grade`. It depends on the options and the seed, and on nothing else."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import Final, NamedTuple

from tideglass.bots import Bot
from tideglass.bots.built_in import BUILT_IN
from tideglass.cli.choices import chosen_bot, chosen_brain, chosen_game
from tideglass.cli.parser import GAME_SECONDS
from tideglass.cli.results import Result
from tideglass.desktop.isolation.limits import MOVE_SECONDS, Limits
from tideglass.desktop.isolation.loader import ChildLoader
from tideglass.engine.rules import FPS
from tideglass.errors import TideglassError
from tideglass.game.game import Game
from tideglass.game.modes import Choice
from tideglass.replay.file import MAX_HOURS
from tideglass.replay.timeline import Credits, Setup, Timeline
from tideglass.scripts.source import ScriptError, Source

PULSE_FRAMES: Final = 8

Pulse = Callable[[], None]


class StoppedError(Exception):
    """Raised by a pulse, to end a game where it stands."""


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

    @classmethod
    def chosen(cls, arguments: Namespace, recorded: bool) -> "Trial":
        if recorded and arguments.max_seconds > MAX_HOURS * 3600:
            raise TideglassError(f"a replay is at most {MAX_HOURS} hours long; lower --max-seconds")
        move_seconds = arguments.move_seconds or max(arguments.budget or 0, MOVE_SECONDS)
        return cls(
            *chosen_game(arguments),
            shore_name=arguments.shore,
            levels=arguments.levels,
            max_seconds=arguments.max_seconds,
            limits=Limits(move_seconds, arguments.budget),
            recorded=recorded,
            bot=chosen_bot(arguments.bot) or "autopilot",
            brain=chosen_brain(arguments.brain),
        )

    @property
    def credits(self) -> Credits:
        bot = self.bot if isinstance(self.bot, str) else self.bot.name
        return Credits(bot, self.brain.name if self.brain else "")

    @property
    def last_frame(self) -> int:
        return round(self.max_seconds * FPS)

    def play(self, seed: int, pulse: Pulse) -> Result:
        """`pulse` is called many times a second."""
        timeline = Timeline(Setup(self.mode, self.level, seed, self.shore), credits=self.credits)
        loader = ChildLoader(self.limits, lambda *_: pulse(), self.last_frame)
        bot, error = self.bot, None
        try:
            if self.brain:
                timeline.use_brains(loader.brains(self.brain, seed).brains)
            player = BUILT_IN[bot](seed) if isinstance(bot, str) else loader.bot(bot, seed)
            ended_by = self._play(timeline, player, pulse)
        except ScriptError as mistake:
            ended_by, error = "error", f"{mistake}{_moment(timeline.game)}"
        except StoppedError:
            ended_by = "interruption"
        finally:
            loader.close()
        game = timeline.game
        bot_child, brain_child = map(loader.children.get, ("bot", "brain"))
        return Result(
            seed,
            game.score,
            game.level,
            game.levels_cleared,
            game.frame,
            game.digest(),
            ended_by,
            error,
            bot_seconds=bot_child.seconds if bot_child else 0,
            brain_seconds=brain_child.seconds if brain_child else 0,
            brain_calls=brain_child.questions if brain_child else 0,
            recording=timeline.recording() if self.recorded else None,
        )

    def _play(self, timeline: Timeline, bot: Bot, pulse: Pulse) -> str:
        game = timeline.game
        step = timeline.step if self.recorded or self.brain else game.step
        for frame in range(self.last_frame):
            # A script is pulsed by its loader, so that no move that it has made is left unplayed.
            if frame % PULSE_FRAMES == 0 and isinstance(self.bot, str):
                pulse()
            step(bot(game) if game.phase == "playing" else None)
            if game.events:
                if game.phase == "over":
                    return "win" if game.lives else "game over"
                if game.levels_cleared == self.levels:
                    return "levels"
        return "time"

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
        }
        words = ["tideglass", "run"]
        for option, value in options.items():
            if value:
                words += [f"{option}={value}"] if str(value)[0] == "-" else [option, str(value)]
        return " ".join(map(quoted, [*words, "--seed", str(seed)]))


def quoted(word: str, system: str = sys.platform) -> str:
    """cmd.exe knows only double quotes, and no file's name has one there."""
    if system != "win32":
        return shlex.quote(word)
    return word if all(char.isalnum() or char in "-_./\\:" for char in word) else f'"{word}"'


def _moment(game: Game) -> str:
    if not game.frame:
        return ""
    ways = ", ".join(way.name for way in game.legal_moves)
    return f" (frame {game.frame + 1}, Tuck at {game.crab.tile}, can go {ways})"
