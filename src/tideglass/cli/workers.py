"""Share games among processes, and watch for a script that is stuck where no step is counted."""

import faulthandler
import multiprocessing
import os
import re
import signal
import sys
import tempfile
import time
from collections.abc import Callable, MutableSequence
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, Final

from tideglass.cli.trial import Result, Trial
from tideglass.errors import TideglassError
from tideglass.scripts.script import ENDLESS

STUCK_SECONDS: Final = 5
LOADING_SECONDS: Final = 60
PROGRESS_EVERY: Final = 0.2


def play_all(
    trial: Trial, seeds: range, jobs: int, progress: Callable[[float], object]
) -> list[Result]:
    """Return the results in order of seed. `progress` hears how many games are done."""
    # Worker i plays every seed i, i + jobs, ... and keeps its seed's place and its share here.
    status = multiprocessing.RawArray("d", 2 * jobs)
    workers: dict[Any, tuple[int, multiprocessing.Process]] = {}
    results: list[Result] = []
    with tempfile.TemporaryDirectory() as folder:
        try:
            for job in range(jobs):
                ours, theirs = multiprocessing.Pipe(duplex=False)
                arguments = (trial, seeds[job::jobs], job, status, theirs, Path(folder, str(job)))
                process = multiprocessing.Process(target=_work, args=arguments)
                process.start()
                theirs.close()
                workers[ours] = job, process
            while workers:
                for pipe in wait(list(workers), PROGRESS_EVERY):
                    job, process = workers[pipe]
                    seed = seeds[job::jobs][int(status[2 * job])]
                    message = _receive(pipe, trial, seed, Path(folder, str(job)))
                    if message is None:
                        workers.pop(pipe)[1].join()
                    else:
                        results.append(message)
                progress(min(len(results) + sum(status[1::2]), len(seeds)))
        finally:
            for _, process in workers.values():
                process.kill()
                process.join()
    return sorted(results)


def _receive(pipe: Any, trial: Trial, seed: int, dump: Path) -> Result | None:
    try:
        message: Result | TideglassError | None = pipe.recv()
    except EOFError:
        places = re.findall(r'File "(.*)", line (\d+)', dump.read_text(errors="replace"))
        own = [f"{name}:{line}: {ENDLESS}" for name, line in places if name in trial.scripts]
        raise trial.failure((own or ["a game's process was killed"])[0], seed) from None
    if isinstance(message, TideglassError):
        raise message
    return message


def _work(
    trial: Trial,
    seeds: range,
    job: int,
    status: MutableSequence[float],
    out: Connection,
    dump: Path,
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and ends us
    os.dup2(2, 1)  # standard output is for the results, whatever a script prints or starts
    sys.stdout = sys.stderr
    parent, due = os.getppid(), 0.0
    with dump.open("w") as file:

        def watch(seconds: float) -> None:
            # This timer needs no help from Python, so it fires even inside a built-in function.
            if trial.scripts:
                faulthandler.dump_traceback_later(seconds, file=file, exit=True)

        def pulse(share: float) -> None:
            nonlocal due
            if not share or time.monotonic() > due:
                due = time.monotonic() + PROGRESS_EVERY
                status[2 * job + 1] = share
                watch(STUCK_SECONDS)
                if os.getppid() != parent:
                    os._exit(1)

        try:
            for place, seed in enumerate(seeds):
                status[2 * job], status[2 * job + 1] = place, 0
                watch(LOADING_SECONDS)
                out.send(trial.play(seed, pulse))
            status[2 * job + 1] = 0
            out.send(None)
        except TideglassError as error:
            out.send(TideglassError(str(error)))
        faulthandler.cancel_dump_traceback_later()
