"""A panel for writing a few letters. Without a keyboard, a finger taps them and a pad walks."""

from math import ceil
from typing import Final

from tideglass.app.input.presses import Press
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.dialog import HEADER, MARGIN, draw_dialog, draw_heading
from tideglass.app.ui.widgets import GAP, TARGET, Control, draw_button
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

LETTERS: Final = tuple("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
ERASE: Final = "Erase"
STEP: Final = TARGET + 2
MOST_COLUMNS: Final = 13


class LetterEntry(Screen):
    """The last of its `labels` finishes."""

    see_through = True
    title = ""
    labels: tuple[str, ...]

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.cursor = 0
        self._columns = MOST_COLUMNS

    def note(self) -> str:
        """Return the words under the title."""
        return ""

    def write(self, label: str) -> None:
        raise NotImplementedError

    def erase(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def draw_field(self, canvas: Canvas, area: Rect) -> None:
        raise NotImplementedError

    def handle(self, press: Press) -> None:
        action, last = press.action, len(self.labels) - 1
        steps = {"left": -1, "right": 1, "up": -self._columns, "down": self._columns}
        if action in steps:
            self.shell.speaker.effect("move")
            self.cursor = min(max(self.cursor + steps[action], 0), last)
        elif action in ("letter", "confirm", "pause"):
            self.cursor = {"letter": press.index, "pause": last}.get(action, self.cursor)
            self._use(self.labels[self.cursor])
        else:
            super().handle(press)

    def _use(self, label: str) -> None:
        self.shell.speaker.effect("choose" if label == self.labels[-1] else "move")
        if label == self.labels[-1]:
            self.finish()
        elif label == ERASE:
            self.erase()
        else:
            self.write(label)

    def draw(self, canvas: Canvas) -> None:
        controls, last = self.shell.controls, len(self.labels) - 1
        width = min(canvas.width - 2.5 * MARGIN, MOST_COLUMNS * STEP)
        self._columns = columns = max(int(width + 2) // STEP, 1)
        rows = ceil(len(self.labels) / columns)
        down = min(max((canvas.height - HEADER - STEP - 2 * GAP) / rows, 10), STEP)
        band, (left, top, _, _) = draw_dialog(canvas, width, STEP + rows * down + GAP)
        draw_heading(canvas, controls, band, self.title, self.note())
        self.draw_field(canvas, (left, top, width, TARGET))
        across = (width + 2) / columns
        lit = self.cursor if controls.device in ("keys", "pad") else last
        for place, label in enumerate(self.labels):
            row, column = divmod(place, columns)
            span = columns - column if place == last else 1
            rect = left + column * across, top + STEP + row * down + 4, span * across - 2, down - 2
            control = Control(label, Press("letter", place), place == lit)
            draw_button(canvas, controls, rect, control, 18 if len(label) <= 4 * span - 3 else 13)
