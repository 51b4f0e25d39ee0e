"""The shore that is being painted, and every change that led to it."""

from collections import deque
from collections.abc import Callable
from itertools import count
from typing import Final, NamedTuple

from tideglass.app.shore_editor.brushes import Rows

MOST_UNDOS: Final = 1000


class Version(NamedTuple):
    rows: Rows
    painting: int
    """Starting afresh begins a new painting."""


class Draft:
    """`rows` changes freely during a stroke; `finish` makes all that one step to undo.

    `keep` hears of each version of a painting that has been worked on.
    """

    def __init__(self, rows: Rows, keep: Callable[[int, Rows], None]) -> None:
        self.rows = rows
        self._keep = keep
        self._version = Version(rows, 0)
        self._past: deque[Version] = deque(maxlen=MOST_UNDOS)
        self._future: deque[Version] = deque()
        self._numbers = count(1)
        self._worked_on: set[int] = set()

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    def finish(self) -> None:
        if self.rows != self._version.rows:
            self._worked_on.add(self._version.painting)
            self._add(self._version._replace(rows=self.rows))

    def abandon(self) -> None:
        self.rows = self._version.rows

    def start_afresh(self, rows: Rows) -> None:
        self.finish()
        self._add(Version(rows, next(self._numbers)))

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def _travel(self, source: deque[Version], other: deque[Version]) -> bool:
        self.finish()
        if not source:
            return False
        other.append(self._version)
        self._become(source.pop())
        return True

    def _add(self, version: Version) -> None:
        self._past.append(self._version)
        self._future.clear()
        self._become(version)

    def _become(self, version: Version) -> None:
        self._version, self.rows = version, version.rows
        if version.painting in self._worked_on:
            self._keep(version.painting, version.rows)
