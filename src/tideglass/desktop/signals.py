"""Being asked to end, by Ctrl-C, `kill` or a closed terminal, at a moment of our choosing."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

ENDINGS: Final = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


@contextmanager
def deferred_signals() -> Iterator[list[int]]:
    """Yield a list to which these signals are added, instead of their ending the program."""
    heard: list[int] = []
    before = {
        number: signal.signal(number, lambda number, _frame: heard.append(number))
        for number in signal.Signals
        if number.name in ENDINGS and signal.getsignal(number) != signal.SIG_IGN  # as by `nohup`
    }
    try:
        yield heard
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
