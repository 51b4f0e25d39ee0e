"""The loader that the window and the commands use: a fresh process for each script and game."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from itertools import count
from typing import Any, Final, TypeVar

from tideglass.engine.rules import FPS
from tideglass.engine.sight import Sight, state_seen_by
from tideglass.engine.state import State
from tideglass.errors import TideglassError
from tideglass.game.arguments import checked_target
from tideglass.game.game import Game, state_of
from tideglass.grid import Direction, Tile
from tideglass.isolation.child import ChildEndedError, ChildProcess
from tideglass.isolation.limits import WAITING_FACTOR, Limits
from tideglass.isolation.line_file import LineFile
from tideglass.isolation.services import ScriptService, ScriptSetup
from tideglass.scripts.bot_file import OTHER_LUCK
from tideglass.scripts.detect import Side
from tideglass.scripts.loader import BotFile, BrainFile, Loader, ScriptError, Source
from tideglass.scripts.trace import Trace
from tideglass.sketch import Drawing

GLANCE_SECONDS: Final = 0.05

Reply = TypeVar("Reply")
Waiting = Callable[[str, float], None]
"""Hears how long a script, by name, has been keeping us. Whatever it raises ends the script."""


class ScriptStoppedError(Exception):
    """The script was ended because we were asked to stop, which is no mistake of its own."""


class ChildLoader(Loader):
    """`waiting` is for a window, which must stay alive. `stopped` is asked in another thread."""

    def __init__(
        self,
        limits: Limits,
        waiting: Waiting | None = None,
        *,
        capture: bool = False,
        is_repeat: bool = False,
        stopped: Callable[[], object] = lambda: False,
    ) -> None:
        self._limits, self._waiting, self._is_repeat = limits, waiting, is_repeat
        self._start_process = partial(
            ChildProcess,
            capture=capture,
            longest_request=limits.loading_seconds,
            megabytes=limits.megabytes,
            stopped=stopped,
        )
        self.scripts: dict[Side, ChildScript] = {}
        """The latest of each side."""

    def brains(self, source: Source, seed: int) -> BrainFile:
        script = self._start("brain", source, seed)

        def brain(sight: Sight) -> Tile:
            return script.ask("target", _read_target, state_seen_by(sight), sight.me.number)

        def trace(sight: Sight) -> Trace:
            return script.ask("trace", Trace.from_json, state_seen_by(sight), sight.me.number)

        reasons, text = script.load("load_brains")
        brains = dict.fromkeys(reasons, brain)
        return BrainFile(source.name, brains, reasons, text, trace, script.close)

    def bot(self, source: Source, seed: int) -> BotFile:
        script = self._start("bot", source, seed)
        script.load("load_bot")
        return ChildBot(script)

    def close(self) -> None:
        for script in self.scripts.values():
            script.close()

    def _start(self, side: Side, source: Source, seed: int) -> "ChildScript":
        line_file = LineFile()
        setup = ScriptSetup(source, seed, line_file.path, self._is_repeat)
        try:
            process = self._start_process(ScriptService(setup))
        except ChildEndedError as ended:
            line_file.remove()
            if ended.ending == "stopped":
                raise ScriptStoppedError from None
            raise TideglassError(f"{source.name}: its process ended before it was run") from None
        script = ChildScript(source.name, process, line_file, self._limits, self._waiting)
        self.scripts[side] = script
        return script


class ChildScript:
    """However a script's process fails, that is reported as a mistake at the script's line."""

    def __init__(
        self,
        name: str,
        process: ChildProcess,
        line_file: LineFile,
        limits: Limits,
        waiting: Waiting | None,
    ) -> None:
        self.process, self.calls = process, 0
        self._name, self._line_file, self._limits, self._waiting = name, line_file, limits, waiting
        self._setting: tuple[object, ...] = ()
        self._failure: BaseException | None = None
        self._asker = ThreadPoolExecutor(1)

    def load(self, method: str) -> Any:
        return self._request(method, (), self._limits.loading_seconds, frame=0)

    def ask(self, method: str, read: Callable[[Any], Reply], state: State, *given: object) -> Reply:
        """The campaign and the stage are sent only when they change, so that their caches last."""
        setting = state.campaign, state.stage
        snapshot = (None if setting == self._setting else setting), state.events, state.plain()
        self._setting = setting
        self.calls += 1
        reply = self._request(method, (snapshot, *given), self._limits.move_seconds, state.frame)
        try:
            return read(reply)
        except (TypeError, ValueError):
            raise ScriptError(
                self._name, 1, "its process gave an answer that makes no sense"
            ) from None

    def close(self, patience: float | None = None) -> None:
        self.process.close(self._limits.move_seconds if patience is None else patience)
        self._asker.shutdown()
        self._line_file.remove()

    def _request(self, method: str, arguments: tuple[Any, ...], seconds: float, frame: int) -> Any:
        if self._failure:
            raise self._failure
        total = self._limits.seconds_by(frame / FPS)
        request = partial(self.process.ask, method, *arguments, seconds=seconds, total=total)
        try:
            return self._while_waiting(request, self._waiting) if self._waiting else request()
        except ChildEndedError as ended:
            cause = _cause(ended, self._limits, seconds)
            mistake = ScriptError(self._name, self._line_file.line(), cause)
            self._failure = ScriptStoppedError() if ended.ending == "stopped" else mistake
        except BaseException as error:
            self._failure = error
        self.close(None if isinstance(self._failure, ScriptError) else 0)
        raise self._failure

    def _while_waiting(self, request: Callable[[], Any], waiting: Waiting) -> Any:
        answer = self._asker.submit(request)
        for glances in count(1):
            if wait([answer], GLANCE_SECONDS).done:
                break
            waiting(self._name, glances * GLANCE_SECONDS)
        return answer.result()


class ChildBot:
    def __init__(self, script: ChildScript) -> None:
        self._script = script

    def __call__(self, game: Game) -> Direction | None:
        return self._script.ask("move", _read_move, state_of(game.copy(OTHER_LUCK)))

    def move_and_draw(self, game: Game) -> tuple[Direction | None, Drawing | None]:
        return self._script.ask("move_and_draw", _read_drawn, state_of(game.copy(OTHER_LUCK)))

    def close(self) -> None:
        self._script.close()


def _read_target(reply: Any) -> Tile:
    return checked_target(reply, "the brain")


def _read_move(reply: Any) -> Direction | None:
    return None if reply is None else Direction(reply)


def _read_drawn(reply: Any) -> tuple[Direction | None, Drawing | None]:
    move, drawing = reply
    return _read_move(move), drawing and Drawing.from_json(drawing)


def _cause(ended: ChildEndedError, limits: Limits, seconds: float) -> str:
    match ended.ending, ended.was_waiting:
        case "memory", _:
            return f"it used over {limits.megabytes:,} MB of memory; keep less, or raise --memory"
        case "request", True:
            return f"no answer after {seconds * WAITING_FACTOR:g} s of sleeping or waiting"
        case "request", False:
            return (
                f"no answer after {seconds:g} s; look for a loop that never ends, "
                "or raise --move-seconds if this is only slow"
            )
        case "total", True:
            return f"out of time: it slept or waited for over {WAITING_FACTOR} times its budget"
        case "total", False:
            return (
                f"out of time: a game may take {limits.budget:g} s plus half its game time; "
                "look for a loop that never ends, think less, or raise --budget"
            )
    return "the script's process crashed, or was ended, here"
