"""Run a command's tasks on every core, with a progress bar, until they are done or Ctrl-C."""

from collections.abc import Callable, Iterable
from contextlib import closing

from tideglass.cli.table import progress_bar
from tideglass.desktop.signals import deferred_signals
from tideglass.grading.pool import LostTask, Outcome, Task, core_count, run_all


def run_tasks(
    work: Callable[[Task], Outcome],
    tasks: Iterable[Task],
    jobs: int | None,
    report: Callable[[Task, Outcome | LostTask], bool | None],
) -> int:
    """Return the number of the signal that cut this short, or 0. `report` stops it with True."""
    waiting, done = list(tasks), 0
    with deferred_signals() as signals, progress_bar(len(waiting)) as progress:

        def pulse() -> bool:
            progress(done)
            return not signals

        count = min(jobs or core_count(), len(waiting))
        with closing(run_all(work, waiting, count, pulse)) as finished:
            for task, outcome in finished:
                done += 1
                if report(task, outcome):
                    break
    return signals[0] if signals else 0
