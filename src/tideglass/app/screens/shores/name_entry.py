"""Asking for a name, which can be typed or picked letter by letter."""

from collections.abc import Callable
from typing import Final

from tideglass.app.input.events import Key
from tideglass.app.library.names import LONGEST_NAME
from tideglass.app.shell import Shell
from tideglass.app.ui.letter_entry import ERASE, LETTERS, LetterEntry
from tideglass.app.ui.widgets import LIT, TARGET
from tideglass.art.colours import FLAT, GOLD, WHITE
from tideglass.art.text import measure, squeezed
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

SPACE: Final = "Space"


class NameEntry(LetterEntry):
    """The old name starts out selected, so that the first letter replaces it."""

    title = "A new name"
    labels = (*LETTERS, SPACE, ERASE, "Done")

    def __init__(self, shell: Shell, name: str, done: Callable[[str], None]) -> None:
        super().__init__(shell)
        self.name, self._done = name, done
        self._is_selected = True
        self.cursor = len(self.labels) - 1 if shell.controls.device == "keys" else 0

    def focus(self) -> str:
        return f"Name: {self.name}"

    def typed(self, key: Key) -> bool:
        if not key.down or key.command:
            return False
        if key.code in ("Enter", "NumpadEnter"):
            self.finish()
        elif key.code == "Backspace":
            self.erase()
        elif key.code == "Space":
            self._add(" ")
        elif key.char.isalnum() or key.char in ("-", "'"):
            self._add(key.char.upper() if key.shift else key.char)
        else:
            return False
        return True

    def write(self, label: str) -> None:
        is_first = self._is_selected or not self.name
        self._add(" " if label == SPACE else label if is_first else label.lower())

    def _add(self, char: str) -> None:
        self.name = (("" if self._is_selected else self.name) + char)[:LONGEST_NAME]
        self._is_selected = False

    def erase(self) -> None:
        self.name, self._is_selected = self.name[:-1], False

    def finish(self) -> None:
        self.shell.pop()
        if self.name.strip():
            self._done(self.name)

    def draw_field(self, canvas: Canvas, area: Rect) -> None:
        left, top, width, _ = area
        canvas.box(area, FLAT, radius=10)
        canvas.box((left + 2, top + 2, width - 4, TARGET - 4), WHITE, radius=8)
        shown, size = squeezed(self.name, width - 22, 20, "text")
        end = measure(shown, size)
        if self._is_selected:
            canvas.box((left + 8, top + 9, end + 4, TARGET - 18), GOLD, 0.45, 4)
        else:
            canvas.box((left + 11 + end, top + 10, 2, TARGET - 20), LIT)
        canvas.text(shown, left + 10, top + TARGET / 2, size)
