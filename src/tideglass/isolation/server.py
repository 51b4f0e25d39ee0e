"""The far end of a `ChildProcess`: it is sent an object, and then calls its methods on request."""

import gc
import json
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, Final

from tideglass.errors import TideglassError
from tideglass.isolation.messages import receive, send
from tideglass.scripts.source import ScriptError

HEARTBEAT_SECONDS: Final = 0.5


def serve() -> None:
    requests, replies = _take_pipes()
    with suppress(EOFError, BrokenPipeError):
        service, pickles_replies, longest_request, parent = pickle.loads(receive(requests))
        follow = _life_sign_of(parent), longest_request
        threading.Thread(target=_follow, args=follow, daemon=True).start()
        gc.freeze()  # searching our own modules for garbage would slow each start and exit
        gc.enable()
        reply: dict[str, object] = {"value": None}
        dump, encoded = pickle.dumps, json.dumps
        while True:
            send(replies, dump(reply) if pickles_replies else encoded(reply).encode())
            method, arguments = pickle.loads(receive(requests))
            reply = _reply(getattr(service, method), arguments)


def _reply(method: Any, arguments: tuple[object, ...]) -> dict[str, object]:
    try:
        return {"value": method(*arguments)}
    except ScriptError as error:
        return {"mistake": error.args}
    except TideglassError as error:
        return {"error": str(error)}


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Keep the standard streams for ourselves. A script reads nothing, and prints to stderr."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def _life_sign_of(parent_id: int) -> Callable[[], bool]:
    if sys.platform == "win32":
        import psutil  # slow to load, and every game starts a process

        return psutil.Process(parent_id).is_running
    first_parent = os.getppid()
    return lambda: os.getppid() == first_parent  # an orphan is given another


def _follow(parent_lives: Callable[[], bool], longest_request: float | None) -> None:
    """Never outlive a parent that was killed, nor leave anything running."""
    while parent_lives():
        if longest_request and sys.platform != "win32":
            # A stuck built-in function stops this thread too, but not the system's timer.
            signal.setitimer(signal.ITIMER_PROF, 2 * longest_request + 5)
        time.sleep(HEARTBEAT_SECONDS)
    try:
        import psutil

        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                process.kill()
    finally:
        os._exit(1)
