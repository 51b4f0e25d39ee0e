"""The shore that is being painted, with undo and redo."""

from collections import deque
from collections.abc import Callable
from typing import Final

from tideglass.app.shore_editor.brushes import Rows

MOST_UNDOS: Final = 1000


class Draft:
    """`rows` changes freely during a stroke. `finish` makes that one step to undo, and saves it."""

    def __init__(self, rows: Rows, save: Callable[[Rows], None]) -> None:
        self.rows = self._finished = rows
        self._save = save
        self._past: deque[Rows] = deque(maxlen=MOST_UNDOS)
        self._future: deque[Rows] = deque()

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    def finish(self) -> None:
        if self.rows != self._finished:
            self._past.append(self._finished)
            self._future.clear()
            self._become(self.rows)

    def change(self, rows: Rows) -> None:
        self.rows = rows
        self.finish()

    def abandon(self) -> None:
        self.rows = self._finished

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def _travel(self, source: deque[Rows], other: deque[Rows]) -> bool:
        self.finish()
        if not source:
            return False
        other.append(self._finished)
        self._become(source.pop())
        return True

    def _become(self, rows: Rows) -> None:
        self.rows = self._finished = rows
        self._save(rows)
