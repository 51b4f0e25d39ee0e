"""A panel of things to choose or adjust. Each menu is little more than its list of items."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Final, NamedTuple, TypeVar

from tideglass.app.input.presses import Press
from tideglass.app.input.targets import Target
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.widgets import (
    GAP,
    LINE_SPACING,
    TARGET,
    Control,
    draw_button,
    draw_glyph_button,
    draw_icon,
    draw_key,
    draw_lines,
    draw_panel,
)
from tideglass.art.colours import INK, MUTED
from tideglass.art.glyphs import glyph
from tideglass.art.picture import Picture
from tideglass.art.text import fitted, measure, squeezed, wrap
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

ROW: Final = TARGET + GAP
MARGIN: Final = 12
HEADER: Final = TARGET + MARGIN + GAP
TEXT_SIZE: Final = 16
HINT_SIZE: Final = 13
COLUMN_WIDTH: Final = 380

Value = TypeVar("Value")


class Item(NamedTuple):
    label: str
    choose: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    """Takes -1 or 1."""
    hint: str = ""
    """It shows under the menu while the item is lit."""
    note: str = ""
    """It stands on the button, under the label."""
    icon: Picture | None = None
    """It stands left of a label with a note."""


def switch(label: str, on: bool, flip: Callable[[], object], hint: str = "") -> Item:
    return Item(label, flip, "On" if on else "Off", hint=hint)


def stepped(values: Sequence[Value], value: Value, step: int) -> Value:
    """Return the next value or the one before, stopping at either end."""
    return values[min(max(values.index(value) + step, 0), len(values) - 1)]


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
        return ". ".join(filter(None, (self.title, *self.text(), item.label, item.value)))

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
        elif action in ("left", "right") and item.choose and item.value in ("On", "Off"):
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
        narrowest = 290 if any(item.value or item.note for item in items) else 150
        for columns in range(1, max(int(canvas.width - 3 * MARGIN) // narrowest, 1) + 1):
            width = min(COLUMN_WIDTH + (columns - 1) * narrowest, canvas.width - 3 * MARGIN)
            lines = [line for text in self.text() for line in wrap(text, width, TEXT_SIZE)]
            hints = max(
                len(wrap(each.hint, width, HINT_SIZE)) if each.hint else 0 for each in items
            )
            words = (len(lines) * TEXT_SIZE + hints * HINT_SIZE) * LINE_SPACING + GAP * bool(lines)
            room = canvas.height - HEADER - words - 2 * MARGIN
            rows = ceil(len(items) / columns)
            if rows * ROW + self.picture_height / 2 <= room:
                break
        rows = max(min(rows, int(room // ROW)), 1)
        picture = max(min(self.picture_height, room - rows * ROW), 0)
        height = HEADER + picture + words + rows * ROW + MARGIN
        left, top = (canvas.width - width) / 2, (canvas.height - height) / 2
        canvas.box((0, 0, canvas.width, canvas.height), INK, 0.3)
        draw_panel(canvas, (left - MARGIN, top, width + 2 * MARGIN, height))
        self.row = min(self.row, len(items) - 1)
        page, pages = self.row // (rows * columns) + 1, ceil(len(items) / (rows * columns))
        paged = f"Page {page} of {pages}" if pages > 1 else ""
        self._draw_header(canvas, left, top + MARGIN, width, paged)
        if picture:
            self.draw_picture(canvas, (left, top + HEADER, width, picture))
        y = draw_lines(canvas, lines, canvas.width / 2, top + HEADER + picture, TEXT_SIZE)
        y += GAP * bool(lines)
        self.draw_items(canvas, items, (left, y, width, rows * ROW), columns)
        hint = wrap(items[self.row].hint, width, HINT_SIZE)
        draw_lines(canvas, hint, canvas.width / 2, y + rows * ROW, HINT_SIZE, MUTED)

    def draw_items(self, canvas: Canvas, items: list[Item], area: Rect, columns: int) -> None:
        left, top, width, height = area
        self.row = min(self.row, len(items) - 1)
        rows = round(height / ROW)
        self._rows, self._columns = rows, columns
        page, across = rows * columns, (width + GAP) / columns
        first = self.row // page * page
        for place, item in enumerate(items[first : first + page]):
            rect = left + place // rows * across, top + place % rows * ROW, across - GAP, TARGET
            self._draw_item(canvas, item, first + place, rect)

    def _draw_header(
        self, canvas: Canvas, left: float, top: float, width: float, paged: str
    ) -> None:
        controls, right = self.shell.controls, left + width
        draw_glyph_button(canvas, controls, left, top, "close", Press("back"))
        if paged:
            draw_glyph_button(canvas, controls, right - TARGET, top, "next", Press("later"))
            draw_glyph_button(canvas, controls, right - TARGET - ROW, top, "back", Press("earlier"))
        room = width - (3 if paged else 2) * ROW
        title, size = squeezed(self.title, room, 24, "bold", smallest=18)
        x, y = left + ROW + room / 2, top + TARGET / 2
        canvas.text(title, x, y - (8 if paged else 0), size, INK, "centre", "bold")
        if paged:
            canvas.text(paged, x, y + 14, HINT_SIZE, MUTED, "centre")

    def _draw_item(self, canvas: Canvas, item: Item, index: int, rect: Rect) -> None:
        controls, press, lit = self.shell.controls, Press("item", index), index == self.row
        if not (item.value or item.note):
            draw_button(canvas, controls, rect, Control(item.label, press, lit))
            return
        left, top, width, _ = rect
        y, colour = draw_key(canvas, rect, lit, controls.is_pressed(press))
        controls.targets.append(Target(rect, press))
        if item.note:
            x = left + (TARGET + GAP if item.icon else 14)
            room = left + width - x - GAP
            if item.icon:
                draw_icon(canvas, item.icon, left + TARGET / 2 + 4, y, TARGET - 10)
            canvas.text(fitted(item.label, room, 17, "bold"), x, y - 8, 17, colour, face="bold")
            note, size = squeezed(item.note, room, HINT_SIZE, "text")
            canvas.text(note, x, y + 9, size, colour)
            return
        value = fitted(item.value, width * 0.6, 15)
        span = max(measure(value, 15), 40)
        right = left + width - (TARGET if item.adjust else 14)
        canvas.text(value, right - span / 2, y, 15, colour, "centre")
        if item.adjust:
            for action, name, x in (
                ("less", "back", right - span - TARGET),
                ("more", "next", right),
            ):
                canvas.sprite(glyph(name, colour), x + TARGET / 2, y, 0.55)
                controls.targets.append(Target((x, top, TARGET, TARGET), Press(action, index)))
        room = right - span - (TARGET if item.adjust else GAP) - left - 14
        canvas.text(fitted(item.label, room, 17, "bold"), left + 14, y, 17, colour, face="bold")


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
