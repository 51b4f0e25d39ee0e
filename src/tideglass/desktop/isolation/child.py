"""Our end of a script's process: ask it things, and time its answers."""

import json
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

from tideglass.desktop.isolation import inside
from tideglass.desktop.isolation.limits import SHARE_OF_GAME_TIME, Limits
from tideglass.desktop.isolation.slate import COUNT, FIRST_MOVE, LINE, MOST_MOVES, numbers_of
from tideglass.desktop.processes import context, start
from tideglass.engine.rules import FPS
from tideglass.engine.state import State
from tideglass.scripts.source import ScriptError, Source

GLANCE_SECONDS: Final = 0.05
LONGEST_ANSWER: Final = 10_000_000


class Child:
    """`waiting(name, seconds)` is called before each question and during a long answer.

    Whatever it raises ends the wait.
    """

    def __init__(
        self,
        kind: str,
        source: Source,
        seed: int,
        limits: Limits,
        waiting: Callable[[str, float], None],
    ) -> None:
        self.name = source.name
        self.seconds = 0.0
        """How long it has been thinking, in all."""
        self.questions = 0
        self._limits, self._waiting = limits, waiting
        self._shared = context().RawArray("i", FIRST_MOVE + MOST_MOVES)
        self.slate = numbers_of(self._shared)
        self._setting: tuple[object, ...] = ()
        self._failure: BaseException | None = None
        self._process, self._pipe = start(
            inside.serve, self._shared, kind, source, seed, limits.loading_seconds
        )

    def load(self) -> Any:
        """Wait for the script to load. Return what a brain file says of itself."""
        with suppress(EOFError, OSError):
            self._pipe.recv_bytes()  # the time that Python takes to start is not the script's
        return self._answer(0, self._limits.loading_seconds)

    def ask(self, state: State, question: object) -> Any:
        """The campaign and the stage are sent only when they change, so that their caches last."""
        self.slate[COUNT] = 0
        if self._failure:
            raise self._failure
        self._waiting(self.name, 0)
        self.questions += 1
        rebuild, (campaign, stage, _brains, *values) = state.__reduce__()
        setting = rebuild, campaign, stage
        with suppress(OSError):  # if it has gone, so has its answer, and that is reported
            self._pipe.send((setting != self._setting and setting, values, question))
        self._setting = setting
        return self._answer(state.frame, self._limits.move_seconds)

    def close(self, patience: float | None = None) -> None:
        """Give it time to finish its files, and then end it and all that it has started."""
        if self._pipe.closed:
            return
        self._pipe.close()
        self._process.join(self._limits.move_seconds if patience is None else patience)
        if sys.platform != "win32" and self._process.pid:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()

    def _answer(self, frame: int, limit: float) -> Any:
        try:
            self._wait(frame, limit)
            words = self._receive()
        except BaseException as error:
            self._failure = error
            self.close(patience=0)
            raise
        if len(words) > 1:
            self._failure = ScriptError(self.name, int(words[0]), str(words[1]))
            self.close()
            raise self._failure
        return words[0]

    def _receive(self) -> list[Any]:
        with suppress(EOFError, OSError, ValueError):
            if isinstance(words := json.loads(self._pipe.recv_bytes(LONGEST_ANSWER)), list):
                return words or [None]
        raise self._blame("the script's process crashed, or was ended, here")

    def _wait(self, frame: int, limit: float) -> None:
        moves, silence, budget = 0, 0.0, self._limits.budget
        while True:
            began = time.perf_counter()
            answered = self._has_spoken()
            # Time for which we were stopped ourselves, as by Ctrl-Z, is not the script's.
            seconds = min(time.perf_counter() - began, 4 * GLANCE_SECONDS)
            self.seconds += seconds
            silence = silence + seconds if self.slate[COUNT] == moves else 0
            moves = self.slate[COUNT]
            earned = (frame + moves) / FPS * SHARE_OF_GAME_TIME
            if budget is not None and self.seconds > budget + earned:
                raise self._blame(
                    f"out of time: a game may take {budget:g} s plus half its game time; "
                    "look for a loop that never ends, think less, or raise --budget"
                )
            if answered:
                return
            if silence > limit:
                raise self._blame(
                    f"no answer after {limit:g} s; look for a loop that never ends, "
                    "or raise --move-seconds if this is only slow"
                )
            self._waiting(self.name, silence)

    def _has_spoken(self) -> bool:
        try:
            return self._pipe.poll(GLANCE_SECONDS)
        except OSError:  # how Windows says that the other end has gone
            return True

    def _blame(self, cause: str) -> ScriptError:
        return ScriptError(self.name, self.slate[LINE] or 1, cause)
