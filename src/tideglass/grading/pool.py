"""Share tasks among worker processes, so that losing one costs at most its task."""

import math
import os
import queue
import threading
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from typing import Any, Final, Generic, NamedTuple, TypeVar

from tideglass.errors import TideglassError
from tideglass.isolation.child import ChildEndedError, ChildProcess

LOOK_SECONDS: Final = 0.1
TRIES: Final = 2
"""A task that ends two workers in a row is taken to be the cause."""

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


class LostTask(NamedTuple):
    cause: str


def core_count() -> int:
    """A cluster's job, or a container, may be allowed far fewer cores than the machine has."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with suppress(OSError, ValueError), open("/sys/fs/cgroup/cpu.max") as limit:
        quota, period = map(int, limit.read().split())
        return min(cores or 1, math.ceil(quota / period))
    return cores or 1


def run_all(
    work: Callable[[Task], Outcome], tasks: Iterable[Task], jobs: int, pulse: Callable[[], bool]
) -> Generator[tuple[Task, Outcome | LostTask], None, None]:
    """Yield each task with its outcome, in any order, for as long as `pulse` says to go on.

    `work` is pickled once for each worker. It must run no user's code in its own process.
    """
    pool = _Pool(work, tasks)
    threads = [threading.Thread(target=pool.feed_a_worker, daemon=True) for _ in range(jobs)]
    try:
        for thread in threads:
            thread.start()
        while pulse() and jobs:
            with suppress(queue.Empty):
                if finished := pool.finished.get(timeout=LOOK_SECONDS):
                    yield finished
                else:
                    jobs -= 1
    finally:
        pool.stopping.set()
        for thread in threads:
            thread.join()
    if pool.fault:
        raise pool.fault


class _Pool(Generic[Task]):
    def __init__(self, work: Callable[[Task], object], tasks: Iterable[Task]) -> None:
        self.finished: queue.Queue[tuple[Task, Any] | None] = queue.Queue()
        """Each thread's last entry is None."""
        self.stopping = threading.Event()
        self.fault: Exception | None = None
        self._work, self._tasks, self._lock = work, iter(tasks), threading.Lock()

    def feed_a_worker(self) -> None:
        worker = _Worker(self._work, self.stopping)
        try:
            while not self.stopping.is_set() and (task := self._next_task()) is not None:
                self.finished.put((task, worker.outcome_of(task)))
        except Exception as error:
            self.fault = error
        finally:
            worker.close()
            self.finished.put(None)

    def _next_task(self) -> Task | None:
        with self._lock:
            return next(self._tasks, None)


class _Worker:
    def __init__(self, work: Callable[[Any], object], stopping: threading.Event) -> None:
        self._work, self._stopping = work, stopping
        self._process: ChildProcess | None = None

    def outcome_of(self, task: object) -> object:
        cause = "the process that was running it was killed"
        for _ in range(TRIES):
            try:
                self._process = self._process or ChildProcess(
                    self._work, pickles_replies=True, stopped=self._stopping.is_set
                )
                return self._process.ask("__call__", task)
            except (ChildEndedError, TideglassError) as error:
                cause = str(error) if isinstance(error, TideglassError) else cause
                self.close()
            if self._stopping.is_set():
                break
        return LostTask(cause)

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None
