"""Letters on the screen, for those who have no keyboard. A finger taps them, and a pad walks."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from tideglass.app.input.controls import Controls
from tideglass.app.input.presses import Press
from tideglass.app.ui.widgets import TARGET, Control, draw_button
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

LETTERS: Final = tuple("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
STEP: Final = TARGET + 2
MOST_COLUMNS: Final = 13


class LetterGrid:
    def __init__(self, labels: Sequence[str] = LETTERS) -> None:
        self.labels = labels
        self.place = 0
        self._columns = MOST_COLUMNS

    def handle(self, press: Press) -> str | None:
        """Return the label that was chosen, "" if the cursor moved, or None for another press."""
        steps = {"left": -1, "right": 1, "up": -self._columns, "down": self._columns}
        if press.action in steps:
            self.place = min(max(self.place + steps[press.action], 0), len(self.labels) - 1)
            return ""
        if press.action == "letter":
            self.place = press.index
        return self.labels[self.place] if press.action in ("letter", "confirm") else None

    def height(self, width: float) -> float:
        return ceil(len(self.labels) / _columns_in(width)) * STEP

    def draw(self, canvas: Canvas, controls: Controls, area: Rect, lit: bool = True) -> None:
        left, top, width, _ = area
        self._columns = _columns_in(width)
        across = (width + 2) / self._columns
        for place, label in enumerate(self.labels):
            row, column = divmod(place, self._columns)
            control = Control(label, Press("letter", place), lit and place == self.place)
            rect = left + column * across, top + row * STEP, across - 2, TARGET
            draw_button(canvas, controls, rect, control, 18 if len(label) == 1 else 13)


def _columns_in(width: float) -> int:
    return min(max(int(width + 2) // STEP, 1), MOST_COLUMNS)
