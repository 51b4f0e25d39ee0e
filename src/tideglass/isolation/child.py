"""Our end of another Python process: send it requests, and end it if it passes a limit."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from math import inf
from typing import IO, Any, Final, Literal, cast

import tideglass
from tideglass.errors import TideglassError
from tideglass.isolation.limits import WAITING_FACTOR
from tideglass.isolation.messages import receive, send
from tideglass.isolation.usage import ProcessTree
from tideglass.scripts.source import ScriptError

LOOK_SECONDS: Final = 0.05
LOOKS_BETWEEN_SEARCHES: Final = 20
KEPT_OUTPUT: Final = 2000
"""Bytes, from the end of what it prints."""
START: Final = """
import gc, sys
gc.disable()  # until `serve` has loaded its service
if sys.argv[1] not in sys.path:
    sys.path.insert(0, sys.argv[1])
from tideglass.isolation.server import serve
serve()
"""
ONE_THREAD: Final = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")}
"""NumPy would otherwise keep every core spinning, and be charged for them all."""

Ending = Literal["crashed", "stopped", "memory", "request", "total"]
"""The last two are the CPU time, or the waiting, of one request and of all."""


class ChildEndedError(Exception):
    def __init__(self, ending: Ending, was_waiting: bool = False) -> None:
        super().__init__(ending, was_waiting)
        self.ending, self.was_waiting = ending, was_waiting


@dataclass
class _Request:
    seconds: float
    waiting: float
    cpu_before: float
    waited_before: float


class ChildProcess:
    """Holds a `service`, whose methods `ask` calls. A thread watches it, and ends it if need be.

    Replies are JSON, which cannot carry code, so a script that is being scored must never be one
    that `pickles_replies`. What it prints goes to our standard error, unless we `capture` it.
    """

    def __init__(
        self,
        service: object,
        *,
        pickles_replies: bool = False,
        capture: bool = False,
        longest_request: float | None = None,
        megabytes: int | None = None,
        stopped: Callable[[], object] = lambda: False,
    ) -> None:
        self._decode: Callable[[bytes], Any] = pickle.loads if pickles_replies else json.loads
        self._megabytes, self._stopped = megabytes or inf, stopped
        self._request: _Request | None = None
        self._total_seconds, self._waited, self._cpu_at_start = inf, 0.0, 0.0
        self._ended: ChildEndedError | None = None
        self._closed, self._output = threading.Event(), b""
        self._process = _start(capture)
        self._tree = ProcessTree(self._process.pid)
        self._watchdog = _thread(self._watch)
        self._reader = _thread(self._read_output) if capture else None
        try:
            self._exchange((service, pickles_replies, longest_request, os.getpid()))
        except BaseException:
            self.close()
            raise
        if sys.platform == "win32":  # in a venv there, the real Python is a launcher's child
            self._tree.find_members()
        self._tree.look()
        self._cpu_at_start = self._tree.cpu_seconds  # starting Python is not the script's doing

    @property
    def cpu_seconds(self) -> float:
        return self._tree.cpu_seconds - self._cpu_at_start

    @property
    def output(self) -> str:
        return self._output.decode(errors="replace").replace("\r\n", "\n")

    def ask(
        self,
        method: str,
        *arguments: object,
        seconds: float = inf,
        total: float = inf,
        waiting: float | None = None,
    ) -> Any:
        """The CPU limits are for this request, and for all that it has used since it started."""
        self._total_seconds = total
        self._request = _Request(
            seconds, waiting or seconds * WAITING_FACTOR, self.cpu_seconds, self._waited
        )
        try:
            return self._exchange((method, arguments))
        finally:
            self._request = None

    def close(self, patience: float = 0) -> None:
        """Give it some seconds to finish its files, and then end it and all that it has started."""
        if self._closed.is_set():
            return
        self._closed.set()
        self._watchdog.join()
        self._tree.find_members()
        self._tree.look()
        if patience:
            self._close_pipe(self._process.stdin)
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(patience)
        self._kill(ChildEndedError("stopped"))
        self._process.wait()
        self._close_pipe(self._process.stdin)
        self._close_pipe(self._process.stdout)
        if self._reader:
            self._reader.join(1)  # a process that has slipped away may hold the pipe for ever

    def _exchange(self, request: object) -> Any:
        message = pickle.dumps(request)
        try:
            send(cast(IO[bytes], self._process.stdin), message)
            reply = self._decode(receive(cast(IO[bytes], self._process.stdout)))
        except (EOFError, OSError, ValueError):
            reply = None
        match reply:
            case {"value": value}:
                return value
            case {"mistake": [str(name), int(line), str(cause)]}:
                raise ScriptError(name, line, cause)
            case {"error": str(error)}:
                raise TideglassError(error)
        raise self._ended or ChildEndedError("crashed")

    def _watch(self) -> None:
        for looks in count(1):
            if self._closed.wait(LOOK_SECONDS):
                return
            if looks % LOOKS_BETWEEN_SEARCHES == 0:
                self._tree.find_members()
            self._tree.look()
            if ending := self._ending():
                self._tree.find_members()
                self._kill(ending)
                return

    def _ending(self) -> ChildEndedError | None:
        if self._stopped():
            return ChildEndedError("stopped")
        if self._process.poll() is not None:  # its workers may still be holding the pipes open
            return ChildEndedError("crashed")
        if self._tree.megabytes > self._megabytes:
            return ChildEndedError("memory")
        if self.cpu_seconds > self._total_seconds:
            return ChildEndedError("total")
        if not (request := self._request):
            return None
        # Counting looks, and not the clock, leaves out any time for which we were suspended.
        self._waited += LOOK_SECONDS * self._tree.is_waiting
        if self.cpu_seconds - request.cpu_before > request.seconds + LOOK_SECONDS:
            return ChildEndedError("request")
        if self._waited - request.waited_before > request.waiting:
            return ChildEndedError("request", was_waiting=True)
        if self._waited > self._total_seconds * WAITING_FACTOR:
            return ChildEndedError("total", was_waiting=True)
        return None

    def _kill(self, ending: ChildEndedError) -> None:
        self._ended = self._ended or ending
        self._tree.kill()
        if sys.platform != "win32":  # its group also has the processes whose parents have gone
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def _read_output(self) -> None:
        with cast(IO[bytes], self._process.stderr) as pipe:
            while printed := os.read(pipe.fileno(), 1 << 16):
                self._output = (self._output + printed[-KEPT_OUTPUT:])[-KEPT_OUTPUT:]

    @staticmethod
    def _close_pipe(pipe: IO[bytes] | None) -> None:
        with suppress(OSError):
            cast(IO[bytes], pipe).close()


def _start(capture: bool) -> "subprocess.Popen[bytes]":
    """It is in a group of its own, so Ctrl-C reaches only us."""
    home = os.path.dirname(os.path.dirname(tideglass.__file__))
    # The order of a set of strings is part of a bot's play, so it must be the same every time.
    environment = {**ONE_THREAD, **os.environ, "PYTHONHASHSEED": "0"}
    if capture:
        environment["PYTHONIOENCODING"] = "utf-8"
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-c", START, home],  # -P: no module from the current folder
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if capture else sys.__stderr__ or subprocess.DEVNULL,
            env=environment,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except OSError as error:
        raise TideglassError(f"cannot start another Python process ({error.strerror})") from None


def _thread(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
