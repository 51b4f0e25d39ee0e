"""Pages of cards, each with a picture and a name, on a beach."""

from math import ceil
from typing import Final

from tideglass.app.input.presses import Press
from tideglass.app.input.targets import Target
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.dialog import BAND, HEADER, MARGIN, draw_paged_heading
from tideglass.app.ui.menu import spoken
from tideglass.app.ui.widgets import LIT
from tideglass.art.colours import INK, PAPER, SAND, WHITE
from tideglass.art.ornaments import sea_band
from tideglass.art.text import squeezed
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

CAPTION: Final = 30
SMALLEST_CARD: Final = 140, 125
MOST_CARDS: Final = 4, 3
WIDEST: Final = 1200


class Gallery(Screen):
    title = ""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.place = 0
        self._columns = self._rows = 1

    def count(self) -> int:
        raise NotImplementedError

    def label(self, place: int) -> str:
        raise NotImplementedError

    def draw_picture(self, canvas: Canvas, place: int, area: Rect) -> None:
        raise NotImplementedError

    def choose(self, place: int) -> None:
        raise NotImplementedError

    def focus(self) -> str:
        return spoken(self.title, self.label(self.place))

    def handle(self, press: Press) -> None:
        action, page, last = press.action, self._columns * self._rows, self.count() - 1
        steps = {"left": -1, "right": 1, "up": -self._columns, "down": self._columns}
        if action in ("item", "confirm"):
            self.place = min(press.index, last) if action == "item" else self.place
            self.shell.speaker.effect("choose")
            self.choose(self.place)
            return
        if action in steps or action == "scroll":
            step = steps.get(action) or press.notches * self._columns
            self.place = min(max(self.place + step, 0), last)
        elif action in ("earlier", "later", "swipe"):
            step = {"earlier": -1, "later": 1}.get(action) or press.pages
            self.place = (self.place // page + step) % (last // page + 1) * page
        else:
            super().handle(press)
            return
        self.shell.speaker.effect("move")

    def draw(self, canvas: Canvas) -> None:
        width, height = min(canvas.width - MARGIN, WIDEST), canvas.height - HEADER - MARGIN / 2
        self._columns = min(max(int(width // (SMALLEST_CARD[0] + MARGIN)), 1), MOST_CARDS[0])
        self._rows = min(max(int(height // (SMALLEST_CARD[1] + MARGIN)), 1), MOST_CARDS[1])
        page, across = self._columns * self._rows, width / self._columns
        down, first = min(height / self._rows, across + CAPTION), self.place // page * page
        canvas.backdrop(("gallery", canvas.window), lambda: _draw_beach(canvas))
        pages, band = ceil(self.count() / page), (0, 0, canvas.width, BAND)
        draw_paged_heading(canvas, self.shell.controls, band, self.title, first // page + 1, pages)
        for place in range(first, min(first + page, self.count())):
            row, column = divmod(place - first, self._columns)
            left = (canvas.width - width + MARGIN) / 2 + column * across
            rect = left, HEADER + MARGIN / 2 + row * down, across - MARGIN, down - MARGIN
            self._draw_card(canvas, place, rect)

    def _draw_card(self, canvas: Canvas, place: int, rect: Rect) -> None:
        (left, top, width, height), is_lit = rect, place == self.place
        canvas.box((left, top + 4, width, height), INK, 0.22, 14)
        canvas.box(rect, LIT if is_lit else WHITE, radius=14)
        canvas.box((left + 4, top + 4, width - 8, height - CAPTION - 4), PAPER, radius=10)
        self.draw_picture(canvas, place, (left + 10, top + 10, width - 20, height - CAPTION - 17))
        label, size = squeezed(self.label(place), width - 14, 16, "bold")
        x, y = left + width / 2, top + height - CAPTION / 2 - 1
        canvas.text(label, x, y, size, WHITE if is_lit else INK, "centre", "bold")
        self.shell.controls.targets.append(Target(rect, Press("item", place)))


def _draw_beach(canvas: Canvas) -> None:
    canvas.box((0, 0, canvas.width, canvas.height), SAND)
    canvas.sprite(sea_band(ceil(canvas.width), BAND, 0), 0, 0)
