"""Keep a painting in the player's store, and never write over a different one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import Final

from tideglass.app.profile.store import Store
from tideglass.app.shore_editor.brushes import Rows
from tideglass.app.shore_editor.shore_text import rows_in, text_of

NAME: Final = "painted-shore.txt"
LONGEST_GAP: Final = 20
"""Earlier paintings are numbered. This many in a row may have been deleted by hand."""


class Autosave:
    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._store, self._notify = store, notify
        self._outcome = ""
        """Of the last attempt to keep something: "kept" or "failed"."""
        self._ours: tuple[int, str] | None = None
        """The number of the painting that the file holds, and its text."""

    @property
    def place(self) -> str:
        return self._store.place(NAME)

    def latest(self) -> Rows:
        """Return the painting that was last worked on, which is number 0, or no rows."""
        with suppress(OSError):
            if rows := rows_in(self._store.read(NAME) or ""):
                self._ours = 0, text_of(rows)
                return rows
        return ()

    def earlier(self) -> list[tuple[int, Rows]]:
        """Return each painting that has been set aside, with its file's number, newest first."""
        with suppress(OSError):
            found = enumerate((rows_in(text or "") for _, text in self._set_aside()), 1)
            return [(number, rows) for number, rows in found if rows][::-1]
        return []

    def keep(self, number: int, rows: Rows) -> None:
        """What the file holds is set aside first, unless it is this painting as we left it."""
        text = text_of(rows)

        def job() -> None:
            stored = self._store.read(NAME)
            if stored and stored != text and self._ours != (number, stored):
                files = dict(self._set_aside())
                if stored not in files.values():
                    free = list(files)[-LONGEST_GAP]
                    self._store.write(free, stored)
            self._store.write(NAME, text)
            self._ours, self._outcome = (number, text), "kept"

        self._store.submit(job, self._failed)

    def say_where(self) -> None:
        if self._outcome == "kept" and self.place:
            self._notify(f"Your shore is saved in {self.place}")

    def _failed(self, error: OSError) -> None:
        if self._outcome != "failed":
            self._notify(f"Your shore cannot be saved ({error.strerror or error}).")
        self._outcome = "failed"

    def _set_aside(self) -> Iterator[tuple[str, str | None]]:
        """Yield numbered names with their texts, ending with LONGEST_GAP that are free."""
        gap = 0
        for number in count(1):
            name = NAME.replace(".", f"-{number}.")
            yield name, (text := self._store.read(name))
            gap = gap + 1 if text is None else 0
            if gap == LONGEST_GAP:
                return
