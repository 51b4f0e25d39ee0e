"""Notices, which pass by themselves, and mistakes in users' files, which stay until closed."""

from typing import Final

from tideglass.app.input.presses import Press
from tideglass.app.input.targets import Target
from tideglass.app.shell import Shell
from tideglass.app.ui.widgets import (
    GAP,
    LINE_SPACING,
    TARGET,
    draw_bubble,
    draw_glyph_button,
    draw_lines,
    draw_panel,
)
from tideglass.art.colours import CORAL, INK, PAPER
from tideglass.art.picture import blend
from tideglass.art.text import fitted, wrap
from tideglass.draw.canvas import Canvas

SIZE: Final = 14
MOST_LINES: Final = 6
LONGEST: Final = 600
CHARACTERS_A_SECOND: Final = 16
FAULT_COLOUR: Final = blend(PAPER, CORAL, 0.25)


class Messages:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.notice = ""
        self._seconds_left = 0.0

    def pass_time(self, seconds: float) -> bool:
        """Say whether the notice has changed."""
        self._seconds_left -= seconds
        if self._seconds_left > 0 or not (self.notice or self.shell.notices):
            return False
        self.notice = self.shell.notices.popleft()[:LONGEST] if self.shell.notices else ""
        self._seconds_left = 1 + len(self.notice) / CHARACTERS_A_SECOND if self.notice else 0
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.notice:
            # It keeps clear of the HUD and of a row of buttons, and of a fault if there is one.
            y = 0 if self.shell.files.faults else canvas.height - 2 * TARGET
            draw_bubble(canvas, self.notice, canvas.width / 2, y, SIZE)
        if faults := self.shell.files.faults:
            more = f" (and {len(faults) - 1} more)" if faults[1:] else ""
            self._draw_fault(canvas, faults[0][:LONGEST] + more)

    def _draw_fault(self, canvas: Canvas, text: str) -> None:
        width = min(canvas.width - 2 * GAP, 760)
        room = width - TARGET - 4 * GAP
        lines = wrap(text, room, SIZE)
        if len(lines) > MOST_LINES:
            lines = [
                *lines[: MOST_LINES - 1],
                fitted(" ".join(lines[MOST_LINES - 1 :]), room, SIZE),
            ]
        words = len(lines) * SIZE * LINE_SPACING
        height = max(words, TARGET) + 2 * GAP
        left, top = (canvas.width - width) / 2, canvas.height - height - 2 * GAP
        controls, close = self.shell.controls, Press("dismiss")
        draw_panel(canvas, (left, top, width, height), FAULT_COLOUR)
        draw_lines(canvas, lines, left + 2 * GAP + room / 2, top + (height - words) / 2, SIZE, INK)
        controls.targets.append(Target((left, top, width, height), close))
        draw_glyph_button(canvas, controls, left + width - TARGET - GAP, top + GAP, "close", close)
