"""How to play, in a few pages."""

from typing import Final

from tideglass.app.input.presses import Press
from tideglass.app.screens.help_pages import PAGES, Entry, entries_of
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.dialog import HEADER, MARGIN, draw_dialog, draw_heading
from tideglass.app.ui.menu import spoken
from tideglass.app.ui.widgets import (
    GAP,
    LINE_SPACING,
    TARGET,
    Control,
    draw_button,
    draw_icon,
    draw_keycap,
    draw_lines,
)
from tideglass.art.colours import FLAT, INK, WHITE
from tideglass.art.picture import Picture
from tideglass.art.text import wrap
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.scene.illustration import Illustration, draw_illustration

LARGEST: Final = 860, 420
TALLEST_ENTRY: Final = 110
NARROW: Final = 500
BUTTON_WIDTH: Final = 104
STEPS: Final = {"left": -1, "up": -1, "right": 1, "down": 1, "confirm": 1}


class Help(Screen):
    """Every page is the same size, so that the buttons stay under the finger."""

    see_through = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.page = 0

    def handle(self, press: Press) -> None:
        action, last = press.action, len(PAGES) - 1
        step = {"scroll": press.notches, "swipe": press.pages, **STEPS}.get(action)
        if step is None:
            super().handle(press)
        elif action == "confirm" and self.page == last:
            super().handle(Press("back"))
        elif 0 <= self.page + step <= last:
            self.page += step
            self.shell.speaker.effect("move")

    def focus(self) -> str:
        page = PAGES[self.page]
        words = page.paragraphs or [entry.spoken for entry in entries_of(page, self.shell)]
        return spoken(page.title, *words, f"{self._number()}.")

    def _number(self) -> str:
        return f"Page {self.page + 1} of {len(PAGES)}"

    def draw(self, canvas: Canvas) -> None:
        page, controls = PAGES[self.page], self.shell.controls
        width = min(canvas.width - 3 * MARGIN, LARGEST[0])
        height = max(min(canvas.height - HEADER - 3 * GAP, LARGEST[1]), 2 * TARGET)
        band, (left, top, _, _) = draw_dialog(canvas, width, height)
        draw_heading(canvas, controls, band, page.title, self._number())
        foot = top + height - TARGET - GAP
        area = left, top, width, foot - top - GAP
        if page.illustration:
            _draw_lesson(canvas, area, page.illustration, page.paragraphs)
        else:
            _draw_entries(canvas, area, entries_of(page, self.shell))
        if self.page:
            back = Control("Back", Press("left"))
            draw_button(canvas, controls, (left, foot, BUTTON_WIDTH, TARGET), back)
        onward = Control("Next" if self.page + 1 < len(PAGES) else "Done", Press("confirm"), True)
        rect = left + width - BUTTON_WIDTH, foot, BUTTON_WIDTH, TARGET
        draw_button(canvas, controls, rect, onward)


def _draw_lesson(
    canvas: Canvas, area: Rect, illustration: Illustration, paragraphs: tuple[str, ...]
) -> None:
    """The words stand beside the picture if the area is wide, and otherwise under it."""
    left, top, width, height = area
    is_wide = width > max(1.5 * height, NARROW)
    room, size = 0.44 * width - MARGIN if is_wide else width, _text_size(area)
    blocks = [wrap(paragraph, room, size) for paragraph in paragraphs]
    depth = sum(len(lines) * size * LINE_SPACING + GAP for lines in blocks)
    across, down = (width - room - MARGIN, height) if is_wide else (width, height - depth - GAP)
    # The picture is cropped to fit, so it must keep near to its own shape.
    shown = min(across, 1.8 * down), min(down, 0.7 * across)
    if min(shown) >= TARGET:
        x, y = left + (across - shown[0]) / 2, top + (down - shown[1]) / 2
        canvas.box((x, y, *shown), FLAT, radius=6)
        draw_illustration(canvas, illustration, (x + 4, y + 4, shown[0] - 8, shown[1] - 8))
    y = top + ((height + GAP - depth) / 2 if is_wide else down + GAP)
    for lines in blocks:
        y = draw_lines(canvas, lines, left + width - room / 2, y, size) + GAP


def _text_size(area: Rect) -> int:
    _, _, width, height = area
    if width > NARROW:
        return 19 if height > 300 else 16
    return 16 if height > 260 else 14


def _draw_entries(canvas: Canvas, area: Rect, entries: list[Entry]) -> None:
    left, top, width, height = area
    pitch = min((height + 4) / len(entries), TALLEST_ENTRY)
    side, size = min(pitch - 14, width / 5), _text_size(area)
    for place, (before, words, after) in enumerate(entries):
        y = top + height / 2 + (place - (len(entries) - 1) / 2) * pitch
        canvas.box((left, y - pitch / 2 + 2, width, pitch - 4), WHITE, radius=12)
        draw_icon(canvas, before, left + GAP + side / 2 + 4, y, side, largest=1.3)
        x, end = left + side + 2 * MARGIN, left + width - GAP
        if isinstance(after, Picture):
            draw_icon(canvas, after, end - 0.4 * side, y, 0.75 * side)
            end -= 0.8 * side
        elif after:
            end -= draw_keycap(canvas, after, end - GAP, y)
        lines = wrap(words, end - x - GAP, size)
        for number, line in enumerate(lines):
            canvas.text(line, x, y + (number - (len(lines) - 1) / 2) * size * 1.2, size, INK)
