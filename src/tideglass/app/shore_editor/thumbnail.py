"""A shore's text as a small picture."""

from tideglass.app.shore_editor.shore_text import rows_in
from tideglass.art.colours import INK, MUTED, SAND
from tideglass.art.picture import TILE
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.scene.miniature import miniature


def draw_thumbnail(canvas: Canvas, text: str, area: Rect) -> None:
    """Draw as much of a shore as can be read, as large as fits in the middle of an area."""
    (left, top, width, height), rows = area, rows_in(text)
    if min(width, height) < 20:
        return
    if not rows:
        canvas.box(area, SAND, radius=6)
        canvas.text("No shore yet", left + width / 2, top + height / 2, 14, MUTED, "centre")
        return
    tile = min(width / len(rows[0]), height / len(rows))
    across, down = tile * len(rows[0]), tile * len(rows)
    x, y = left + (width - across) / 2, top + (height - down) / 2
    canvas.box((x - 1, y - 1, across + 2, down + 4), INK, 0.25, 3)
    canvas.sprite(miniature(rows), x, y, tile / TILE)
