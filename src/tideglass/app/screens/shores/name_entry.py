"""Asking for a name, which can be typed or picked letter by letter."""

from collections.abc import Callable
from typing import Final

from tideglass.app.input.events import Key
from tideglass.app.input.presses import Press
from tideglass.app.library.names import LONGEST_NAME
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.letter_grid import LETTERS, LetterGrid
from tideglass.app.ui.widgets import (
    GAP,
    LIT,
    TARGET,
    Control,
    draw_button,
    draw_glyph_button,
    draw_panel,
)
from tideglass.art.colours import GOLD, INK, WHITE
from tideglass.art.text import measure, squeezed
from tideglass.draw.canvas import Canvas

SPACE, ERASE, DONE = "Space", "Erase", "Done"
MARGIN: Final = 10
WIDEST: Final = 620


class NameEntry(Screen):
    """The old name starts out selected, so that the first letter replaces it."""

    see_through = True

    def __init__(self, shell: Shell, name: str, done: Callable[[str], None]) -> None:
        super().__init__(shell)
        self.name, self._done = name, done
        self._is_selected = True
        self._grid = LetterGrid((*LETTERS, SPACE, ERASE, DONE))

    def focus(self) -> str:
        return f"Name: {self.name}"

    def typed(self, key: Key) -> bool:
        if not key.down or key.command:
            return False
        if key.code in ("Enter", "NumpadEnter"):
            self._finish()
        elif key.code == "Backspace":
            self._erase()
        elif key.code == "Space":
            self._write(" ")
        elif key.char.isalnum() or key.char in ("-", "'"):
            self._write(key.char.upper() if key.shift else key.char)
        else:
            return False
        return True

    def handle(self, press: Press) -> None:
        label = DONE if press.action == "pause" else self._grid.handle(press)
        if label is None:
            super().handle(press)
            return
        self.shell.speaker.effect("move")
        if label == DONE:
            self._finish()
        elif label == ERASE:
            self._erase()
        elif label == SPACE:
            self._write(" ")
        elif label:
            self._write(label if self._is_selected or not self.name else label.lower())

    def _write(self, char: str) -> None:
        self.name = (("" if self._is_selected else self.name) + char)[:LONGEST_NAME]
        self._is_selected = False

    def _erase(self) -> None:
        self.name, self._is_selected = self.name[:-1], False

    def _finish(self) -> None:
        self.shell.pop()
        if self.name.strip():
            self._done(self.name)

    def draw(self, canvas: Canvas) -> None:
        controls = self.shell.controls
        width = min(canvas.width - 3 * MARGIN, WIDEST)
        letters = self._grid.height(width)
        height: float = TARGET + GAP + 2 * MARGIN
        if height + letters <= canvas.height:
            height += letters
        left, top = (canvas.width - width) / 2, (canvas.height - height) / 2 + MARGIN
        canvas.box((0, 0, canvas.width, canvas.height), INK, 0.3)
        draw_panel(canvas, (left - MARGIN, top - MARGIN, width + 2 * MARGIN, height))
        draw_glyph_button(canvas, controls, left, top, "close", Press("back"))
        button = left + width - 80, top, 80, TARGET
        draw_button(canvas, controls, button, Control("Rename", Press("pause"), True), 15)
        self._draw_name(canvas, left + TARGET + GAP, top, width - TARGET - 80 - 2 * GAP)
        if height > letters:
            area = left, top + TARGET + GAP, width, letters
            self._grid.draw(canvas, controls, area, lit=controls.device == "pad")

    def _draw_name(self, canvas: Canvas, left: float, top: float, width: float) -> None:
        canvas.box((left, top, width, TARGET), INK, 0.35, 10)
        canvas.box((left + 2, top + 2, width - 4, TARGET - 4), WHITE, radius=8)
        shown, size = squeezed(self.name, width - 22, 20, "text")
        end = measure(shown, size)
        if self._is_selected:
            canvas.box((left + 8, top + 9, end + 4, TARGET - 18), GOLD, 0.45, 4)
        else:
            canvas.box((left + 11 + end, top + 10, 2, TARGET - 20), LIT)
        canvas.text(shown, left + 10, top + TARGET / 2, size)
