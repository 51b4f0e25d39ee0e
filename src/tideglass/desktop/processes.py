"""Start clean processes: forked from a server that has run nothing, where the system can."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Final

PRELOADED: Final = [
    __name__,
    "multiprocessing.popen_forkserver",
    "multiprocessing.sharedctypes",
    "tideglass.desktop.isolation.inside",
    "tideglass.shores.generator",
]
"""What the server imports once, so that no game has to."""


@cache
def context() -> Any:
    # The order of a set of strings is part of a bot's play, so it must be the same every time.
    os.environ["PYTHONHASHSEED"] = "0"
    # A student's `random.py` in the current folder must not stand in for Python's own.
    os.environ["PYTHONSAFEPATH"] = "1"
    if sys.platform == "win32":
        return multiprocessing.get_context("spawn")
    from multiprocessing import forkserver, resource_tracker

    forkserver.set_forkserver_preload(PRELOADED)
    resource_tracker.ensure_running()
    # The server inherits this mask, so a Ctrl-C while it starts gives no traceback.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        forkserver.ensure_running()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    return multiprocessing.get_context("forkserver")


def start(work: Callable[..., None], *arguments: object) -> tuple[BaseProcess, Connection]:
    """Call `work(pipe, *arguments)` in a new process. Return that, and our end of the pipe."""
    ours, theirs = context().Pipe()
    process = context().Process(target=_run, args=(work, theirs, *arguments), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _run(work: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # our parent hears Ctrl-C, and ends us
    multiprocessing.current_process().daemon = False  # a daemon may not start processes
    os.environ.pop("PYTHONSAFEPATH", None)  # it would confuse any Python that a script starts
    work(*arguments)
