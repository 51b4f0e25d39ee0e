"""One row of a menu: what it holds, and how it looks."""

from collections.abc import Callable
from typing import Final, NamedTuple

from tideglass.app.input.controls import Controls
from tideglass.app.input.presses import Press
from tideglass.app.input.targets import Target
from tideglass.app.ui.widgets import (
    GAP,
    TARGET,
    Control,
    draw_blank_button,
    draw_button,
    draw_icon,
    draw_keycap,
)
from tideglass.art.colours import CHANNEL, FLAT, INK, WHITE
from tideglass.art.glyphs import glyph
from tideglass.art.picture import Picture, blend
from tideglass.art.text import fitted, measure, squeezed
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

PADDING: Final = 14
VALUE_SIZE: Final = 15
ROOM_FOR_AN_ICON: Final = 190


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
    icon: Picture | str = ""
    """A picture, or the name of a glyph."""
    is_on: bool | None = None
    """Only a switch is on or off."""
    is_key: bool = False
    """Whether the value is the name of a key."""

    @property
    def narrowest(self) -> int:
        return 290 if self.value or self.note else 150


def switch(label: str, icon: str, on: bool, flip: Callable[[], object], hint: str = "") -> Item:
    return Item(label, flip, "On" if on else "Off", hint=hint, icon=icon, is_on=on)


def draw_item(
    canvas: Canvas, controls: Controls, rect: Rect, item: Item, index: int, lit: bool
) -> None:
    press = Press("item", index)
    if not (item.value or item.note or (item.icon and rect[2] >= ROOM_FOR_AN_ICON)):
        draw_button(canvas, controls, rect, Control(item.label, press, lit))
        return
    left, top, width, _ = rect
    y, colour = draw_blank_button(canvas, rect, lit, controls.is_pressed(press))
    controls.targets.append(Target(rect, press))
    if isinstance(item.icon, Picture):
        if lit:
            canvas.box((left + 6, y - 18, 38, 36), WHITE, radius=11)
        draw_icon(canvas, item.icon, left + 25, y, TARGET - 12)
    elif item.icon:
        canvas.sprite(glyph(item.icon, WHITE if lit else CHANNEL), left + TARGET / 2 + 2, y, 0.85)
    x, end = left + (TARGET + GAP if item.icon else PADDING), left + width - PADDING
    value = fitted(item.value, width * 0.5, VALUE_SIZE)
    if item.adjust:
        span = max(measure(value, VALUE_SIZE), 40)
        end = left + width - span - 2 * TARGET
        canvas.text(value, end + TARGET + span / 2, y, VALUE_SIZE, colour, "centre")
        for action, name, at in (("less", "back", end), ("more", "next", end + TARGET + span)):
            canvas.sprite(glyph(name, colour), at + TARGET / 2, y, 0.55)
            controls.targets.append(Target((at, top, TARGET, TARGET), Press(action, index)))
    elif item.is_key:
        end -= draw_keycap(canvas, value, end + GAP, y)
    elif value and item.note:
        canvas.text(value, end, y, 20, colour, "right", "bold")
        end -= measure(value, 20, "bold") + GAP
    elif value:
        if item.is_on is not None:
            end -= _draw_switch(canvas, end, y, item.is_on) + GAP
        canvas.text(value, end, y, VALUE_SIZE, colour, "right")
        end -= measure(value, VALUE_SIZE) + GAP
    label, size = squeezed(item.label, end - x, 17, "bold", smallest=14)
    canvas.text(label, x, y - (8 if item.note else 0), size, colour, face="bold")
    note, size = squeezed(item.note, end - x, 13, "text")
    canvas.text(note, x, y + 9, size, colour)


def _draw_switch(canvas: Canvas, right: float, y: float, is_on: bool) -> float:
    """Return its width."""
    width, left = 42, right - 42
    canvas.box((left - 1.5, y - 13.5, width + 3, 27), WHITE, radius=14)
    canvas.box((left, y - 12, width, 24), CHANNEL if is_on else blend(FLAT, INK, 0.15), radius=12)
    canvas.box((left + (21 if is_on else 3), y - 9, 18, 18), WHITE, radius=9)
    return width
