"""The library's file that the painter has open."""

from contextlib import suppress
from typing import Final

from tideglass.app.library.library import Library
from tideglass.app.shore_editor.brushes import Rows, blank
from tideglass.app.shore_editor.review import flaws_in, mistake_in
from tideglass.app.shore_editor.shore_text import rows_in, with_rows

EMPTY: Final = blank(15, 11)
"""What is painted on when a file has no grid in it."""


class ShoreFile:
    """A new one joins the library at its first change, so that a mere look leaves nothing."""

    def __init__(self, library: Library, name: str, text: str, is_new: bool = False) -> None:
        self._library, self._is_new = library, is_new
        self.name, self.text = name, text
        self.rows = rows_in(text) or EMPTY
        self.mistake = self._typo()
        """What is wrong with the text, where the rows do not show it."""
        self._stored = text
        """What the library held when we last looked, which after a failed save is not `text`."""
        self._last_saved: str | None = None
        self._failure = ""

    @property
    def failure(self) -> str:
        """Say why the latest change has not been saved, if it has not."""
        if self._library.is_refused(self.name):
            return "this browser's storage is full or blocked"
        return self._failure

    def save(self, rows: Rows) -> None:
        if rows != self.rows:
            self.rows, self.text = rows, with_rows(self.text, rows)
            self.mistake = ""
            self.store()

    def store(self) -> None:
        """See that the library has the text, if it can."""
        try:
            if self._is_new:
                self.name = self._library.add("shore", self.name, self.text, reuse=False)
            elif self.text != self._stored or self._library.read(self.name) is None:
                self._library.save(self.name, self.text, self._last_saved)
            else:
                return
        except OSError as error:
            self._failure = error.strerror or str(error)
        else:
            self._stored = self._last_saved = self.text
            self._is_new, self._failure = False, ""

    def reload(self) -> bool:
        """Take up what a text editor or another window has written, and say if there was any."""
        with suppress(OSError):
            text = None if self._is_new else self._library.read(self.name)
            if text is not None and text != self._stored:
                self.text = self._stored = text
                self.rows = rows_in(text) or self.rows
                self.mistake = self._typo()
                return True
        return False

    def _typo(self) -> str:
        return "" if flaws_in(self.rows) else mistake_in(self.text)
