"""The panel that menus and questions stand on, and the heading that they share."""

from typing import Final

from tideglass.app.input.controls import Controls
from tideglass.app.input.presses import Press
from tideglass.app.ui.widgets import GAP, PANEL_RADIUS, TARGET, draw_glyph_button, draw_panel
from tideglass.art.colours import WHITE
from tideglass.art.ornaments import sea_band
from tideglass.art.text import squeezed
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

MARGIN: Final = 12
BAND: Final = 66
HEADER: Final = BAND + 3
RIM: Final = 3
INSET: Final = 8
DUSK: Final = 0x0F3550


def draw_dialog(canvas: Canvas, width: float, height: float) -> tuple[Rect, Rect]:
    """Dim the screen, and centre a panel round contents of some size.

    Return the places of its heading and of its contents.
    """
    across, down = round(width + 2 * MARGIN), HEADER + height + GAP
    left, top = round((canvas.width - across) / 2), round(max(canvas.height - down, 0) / 2)
    canvas.box((0, 0, canvas.width, canvas.height), DUSK, 0.45)
    draw_panel(canvas, (left, top, across, down))
    sea = sea_band(across - 2 * RIM, BAND - RIM, PANEL_RADIUS - RIM)
    canvas.sprite(sea, left + RIM, top + RIM)
    return (left, top, across, BAND), (left + MARGIN, top + HEADER, width, height)


def draw_paged_heading(
    canvas: Canvas, controls: Controls, band: Rect, title: str, page: int, pages: int
) -> None:
    """`page` counts from 1. With only one, nothing is said of pages."""
    note = f"Page {page} of {pages}" if pages > 1 else ""
    draw_heading(canvas, controls, band, title, note, paged=pages > 1)


def draw_heading(
    canvas: Canvas, controls: Controls, band: Rect, title: str, note: str = "", paged: bool = False
) -> None:
    """Write a title and a note in a band of sea, with buttons to close and to turn the page."""
    left, top, width, _ = band
    left, right, top, step = left + INSET, left + width - INSET, top + INSET, TARGET + GAP
    draw_glyph_button(canvas, controls, left, top, "close", Press("back"))
    if paged:
        draw_glyph_button(canvas, controls, right - TARGET, top, "next", Press("later"))
        draw_glyph_button(canvas, controls, right - TARGET - step, top, "back", Press("earlier"))
    room = right - left - (3 if paged else 2) * step
    x, y = left + step + room / 2, top + TARGET / 2
    title, size = squeezed(title, room, 22 if note else 24, "bold", smallest=18)
    canvas.text(title, x, y - (9 if note else 0), size, WHITE, "centre", "bold")
    note, size = squeezed(note, room, 14, "text")
    canvas.text(note, x, y + 12, size, WHITE, "centre")
