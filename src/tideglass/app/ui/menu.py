"""A panel of things to choose or adjust. Each menu is little more than its list of items."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Final, TypeVar

from tideglass.app.input.presses import Press
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.dialog import HEADER, MARGIN, draw_dialog, draw_paged_heading
from tideglass.app.ui.menu_item import Item, draw_item
from tideglass.app.ui.widgets import GAP, LINE_SPACING, TARGET, draw_lines
from tideglass.art.colours import MUTED
from tideglass.art.text import wrap
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

ROW: Final = TARGET + GAP
TEXT_SIZE: Final = 16
HINT_SIZE: Final = 13
COLUMN_WIDTH: Final = 380

Value = TypeVar("Value")


def stepped(values: Sequence[Value], value: Value, step: int) -> Value:
    """Return the next value or the one before, stopping at either end."""
    return values[min(max(values.index(value) + step, 0), len(values) - 1)]


def spoken(*phrases: str) -> str:
    """Join phrases for a screen reader, with one stop between each and the next."""
    *earlier, last = filter(None, phrases)
    return " ".join((*(each if each[-1] in ".?!" else f"{each}." for each in earlier), last))


class Menu(Screen):
    """It takes as many columns as its height calls for, and then pages."""

    see_through = True
    title = ""
    picture_height = 0.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.row = 0
        self._rows = self._columns = 1

    def items(self) -> list[Item]:
        raise NotImplementedError

    def text(self) -> list[str]:
        """Return the paragraphs that stand above the items."""
        return []

    def draw_picture(self, canvas: Canvas, area: Rect) -> None:
        pass

    def focus(self) -> str:
        items = self.items()
        item = items[min(self.row, len(items) - 1)]
        return spoken(self.title, *self.text(), item.label, item.value, item.note)

    def scroll(self, step: int) -> None:
        """A spun wheel cannot be stopped in time, so it does not go round as the arrows do."""
        self.row = min(max(self.row + step, 0), len(self.items()) - 1)

    def turn_page(self, step: int) -> None:
        """A swipe stops at the first page and at the last."""
        page = self._rows * self._columns
        first = (self.row // page + step) * page
        if 0 <= first < len(self.items()):
            self.row = first

    def handle(self, press: Press) -> None:
        if press.action == "scroll":
            self.scroll(press.notches)
            return
        if press.action == "swipe":
            self.turn_page(press.pages)
            return
        items, action = self.items(), press.action
        touched = action in ("item", "less", "more")
        self.row = min(press.index if touched else self.row, len(items) - 1)
        item = items[self.row]
        step = -1 if action in ("up", "left", "less", "earlier") else 1
        if item.adjust and action in ("left", "right", "less", "more"):
            item.adjust(step)
        elif item.choose and action in ("confirm", "item"):
            self.shell.speaker.effect("choose")
            item.choose()
            return
        elif action in ("up", "down"):
            self.row = (self.row + step) % len(items)
        elif action in ("left", "right") and item.choose and item.is_on is not None:
            if not press.repeated:
                item.choose()
        elif action in ("left", "right") and 0 <= self.row + step * self._rows < len(items):
            self.row += step * self._rows
        elif action in ("earlier", "later"):
            page = self._rows * self._columns
            self.row = (self.row // page + step) % ceil(len(items) / page) * page
        else:
            super().handle(press)
            return
        self.shell.speaker.effect("move")

    def draw(self, canvas: Canvas) -> None:
        items = self.items()
        narrowest = max(item.narrowest for item in items)
        for columns in range(1, max(int(canvas.width - 3 * MARGIN) // narrowest, 1) + 1):
            width = min(COLUMN_WIDTH + (columns - 1) * narrowest, canvas.width - 3 * MARGIN)
            lines = [line for text in self.text() for line in wrap(text, width, TEXT_SIZE)]
            hints = max(
                len(wrap(each.hint, width, HINT_SIZE)) if each.hint else 0 for each in items
            )
            words = (len(lines) * TEXT_SIZE + hints * HINT_SIZE) * LINE_SPACING + GAP * bool(lines)
            room = canvas.height - HEADER - words - 3 * GAP
            rows = ceil(len(items) / columns)
            if rows * ROW + self.picture_height / 2 <= room:
                break
        rows = max(min(rows, int(room // ROW)), 1)
        picture = max(min(self.picture_height, room - rows * ROW), 0)
        band, (left, top, _, _) = draw_dialog(canvas, width, picture + words + rows * ROW)
        self.row = min(self.row, len(items) - 1)
        page, pages = self.row // (rows * columns) + 1, ceil(len(items) / (rows * columns))
        draw_paged_heading(canvas, self.shell.controls, band, self.title, page, pages)
        if picture:
            self.draw_picture(canvas, (left, top, width, picture))
        y = draw_lines(canvas, lines, canvas.width / 2, top + picture, TEXT_SIZE)
        y += GAP * bool(lines)
        self.draw_items(canvas, items, (left, y, width, rows * ROW), columns)
        hint = wrap(items[self.row].hint, width, HINT_SIZE)
        draw_lines(canvas, hint, canvas.width / 2, y + rows * ROW - 2, HINT_SIZE, MUTED)

    def draw_items(self, canvas: Canvas, items: list[Item], area: Rect, columns: int) -> None:
        left, top, width, height = area
        self.row = min(self.row, len(items) - 1)
        rows = round(height / ROW)
        self._rows, self._columns = rows, columns
        page, across = rows * columns, (width + GAP) / columns
        first = self.row // page * page
        for place, item in enumerate(items[first : first + page]):
            rect = left + place // rows * across, top + place % rows * ROW, across - GAP, TARGET
            index = first + place
            draw_item(canvas, self.shell.controls, rect, item, index, lit=index == self.row)


class Choices(Menu):
    """A menu whose words and items never change."""

    def __init__(self, shell: Shell, title: str, items: list[Item], *text: str) -> None:
        super().__init__(shell)
        self.title, self._items, self._text = title, items, list(text)

    def items(self) -> list[Item]:
        return self._items

    def text(self) -> list[str]:
        return self._text


class Ask(Choices):
    """Stands between a slip and the loss of a game. The harmless answer is the one that is lit."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        text: str,
        yes: str,
        go: Callable[[], object],
        no: str = "No, go back",
    ) -> None:
        def agree() -> None:
            shell.pop()
            go()

        super().__init__(shell, title, [Item(no, shell.pop), Item(yes, agree)], text)
