"""The text beside the maze, or under it in a tall window, and the row of buttons below that."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from wakka.app.art.colours import NAVY, SLATE, TEXT
from wakka.app.art.font import PLAIN
from wakka.app.canvas import Canvas, View, wrap
from wakka.app.drawing import Box, Rect
from wakka.app.widgets import Control, draw_button

COLUMNS: Final = 48
PADDING: Final = 6
WIDTH: Final = COLUMNS * PLAIN.advance + 2 * PADDING
PITCH: Final = 12
BAR: Final = 30


class Row(NamedTuple):
    """A paragraph. Its `lead` is the first words, in their own colour."""

    text: str = ""
    colour: int = TEXT
    lead: str = ""
    lead_colour: int = TEXT
    lit: bool = False
    code: bool = False


class Panel:
    """Splits the window. A tall window gets at least `lines` lines; a wide one gets more."""

    def __init__(self, canvas: Canvas, lines: int) -> None:
        self.canvas = canvas
        _, _, width, height = canvas.window
        self.beside = width > height * 1.3
        needed = (max(lines, 18) if self.beside else lines) * PITCH + BAR + PADDING
        share = 0.45 if lines < 12 else 0.56
        across, down = (width * 0.5, height) if self.beside else (width, height * share)
        scale = min(across / WIDTH, down / needed)
        if self.beside:
            scale = min(scale, max(height / 440, width / 720, 1.5))
        # Letters are a whole number of pixels apart.
        scale = max(int(scale * PLAIN.advance), 1) / PLAIN.advance
        self.rect: Rect
        self.maze_region: Rect
        if self.beside:
            size = round(WIDTH * scale)
            self.rect = (width - size, 0, size, height)
            self.maze_region = (0, 0, max(width - size, 1), height)
        else:
            size = round(needed * scale)
            self.rect = (0, height - size, width, size)
            self.maze_region = (0, 0, width, max(height - size, 1))
        self.view = View(scale, self.rect[0], self.rect[1])
        self.width, self.height = self.rect[2] / scale, self.rect[3] / scale
        self.columns = int((self.width - 2 * PADDING) / PLAIN.advance + 0.1)
        self.lines = int((self.height - BAR - PADDING) / PITCH + 0.1)

    def count(self, rows: Sequence[Row]) -> int:
        return sum(len(self._lines_of(row)) for row in rows)

    def _lines_of(self, row: Row) -> list[str]:
        return [row.text[: self.columns]] if row.code else wrap(row.lead + row.text, self.columns)

    def draw(self, rows: Sequence[Row], controls: Sequence[Control]) -> None:
        canvas = self.canvas
        canvas.view = self.view
        canvas.add(Box(self.rect, NAVY))
        line = 0
        for row in rows:
            if line < self.lines:
                canvas.reuse((row, line, self.rect), partial(self._row, row, line))
                line += len(self._lines_of(row))
        width = (self.width - 4) / max(len(controls), 1)
        for place, (label, action, lit) in enumerate(controls):
            area = (2 + place * width, self.height - BAR, width, BAR - 2)
            draw_button(canvas, area, label, action, lit, 6)

    def _row(self, row: Row, first: int) -> None:
        canvas = self.canvas
        for line, text in enumerate(self._lines_of(row)[: self.lines - first], first):
            y = PADDING + line * PITCH
            if row.lit:
                canvas.box((2, y - 2, self.width - 4, PITCH), SLATE)
            if line == first and row.lead:
                canvas.text(row.lead, PADDING, y, row.lead_colour, align="left", face=PLAIN)
                text = " " * len(row.lead) + text[len(row.lead) :]
            canvas.text(text, PADDING, y, row.colour, align="left", face=PLAIN)
