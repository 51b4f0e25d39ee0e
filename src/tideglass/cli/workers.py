"""Share games among processes, which take the next one whenever they are free."""

import os
import sys
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, Final

from tideglass.cli.results import Result
from tideglass.cli.table import progress_bar
from tideglass.cli.trial import Pulse, StoppedError, Trial
from tideglass.desktop.signals import deferred_signals
from tideglass.errors import TideglassError

LOOK_EVERY: Final = 0.1
MOST_ON_WINDOWS: Final = 60
"""It cannot wait for many more pipes than this at once."""

Report = Callable[[int, Result], bool]
"""Hears of each result, in any order, with its trial's number. Says whether to go on."""


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def job_count(asked: int | None, games: int, system: str = sys.platform) -> int:
    return min(asked or core_count(), games, MOST_ON_WINDOWS if system == "win32" else games)


def play_all(trials: Sequence[Trial], seeds: range, jobs: int | None, report: Report) -> int:
    """Play every trial on every seed. Return the number of the signal that cut this short, or 0."""
    total, done = len(trials) * len(seeds), 0
    with deferred_signals() as signals, progress_bar(total) as progress:

        def pulse() -> None:
            progress(done)
            if signals:
                raise StoppedError

        games = product(range(len(trials)), seeds)
        count = job_count(jobs, total)
        results = (
            ((number, trials[number].play(seed, pulse)) for number, seed in games)
            if count == 1
            else _shared(trials, games, count, pulse)
        )
        with suppress(StoppedError):
            for number, result in results:
                done += 1
                if not report(number, result):
                    break
                pulse()
        results.close()
    return signals[0] if signals else 0


def _shared(
    trials: Sequence[Trial], games: Iterator[tuple[int, int]], count: int, pulse: Pulse
) -> Generator[tuple[int, Result], None, None]:
    from multiprocessing.connection import wait

    from tideglass.desktop.processes import start

    workers = [start(_work, trials) for _ in range(count)]
    busy: dict[Any, tuple[int, int]] = {}

    def hand_out(pipe: Any) -> None:
        if game := next(games, None):
            busy[pipe] = game
            pipe.send(game)

    try:
        for _, pipe in workers:
            hand_out(pipe)
        while busy:
            ready: list[Any] = wait(list(busy), LOOK_EVERY)
            for pipe in ready:
                result, (number, _) = pipe.recv(), busy.pop(pipe)
                hand_out(pipe)
                yield number, result
            pulse()
    except (EOFError, OSError):
        pulse()
        raise TideglassError("a process that was playing games was killed") from None
    finally:
        for _, pipe in workers:
            pipe.close()
        for process, _ in workers:
            process.join()


def _work(pipe: Any, trials: Sequence[Trial]) -> None:
    """A worker ends when its pipe closes, as it does however its parent ends."""
    due = 0.0

    def pulse() -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + LOOK_EVERY
            if pipe.poll():
                raise StoppedError

    with suppress(EOFError, OSError):
        while True:
            number, seed = pipe.recv()
            pipe.send(trials[number].play(seed, pulse))
