"""One slide of a course's demonstration: the shore, what is drawn on it, a caption and a curve."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Final

from tideglass.app.ui.widgets import GAP, LINE_SPACING, draw_lines
from tideglass.art.colours import CORAL, FLAT, MUTED, PAPER, WHITE
from tideglass.art.text import SMALLEST_TEXT, measure, wrap
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.scene.game_picture import Extras, draw_game
from tideglass.scene.layout import fitting_tile
from tideglass.sketch import Drawing

if TYPE_CHECKING:  # the page loads the course only when it is asked for
    from tideglass.course import Slide

CAPTION_LINES: Final = 2
CURVE_SHARE: Final = 0.36
ROOM_FOR_FOUR_LABELS: Final = 72
"""A tile's side, in points."""


def draw_slide(canvas: Canvas, slide: Slide, area: Rect, calm: bool = False) -> None:
    left, top, width, height = area
    size = min(max(min(width // 40, height // 26), SMALLEST_TEXT + 2), 22)
    caption_height = round((CAPTION_LINES * LINE_SPACING + 0.6) * size)
    shore, chart = _split((left, top, width, max(height - caption_height, 1)), bool(slide.curve))
    tile = fitting_tile((slide.game.shore.width, slide.game.shore.height), shore)
    drawing = slide.drawing if tile >= ROOM_FOR_FOUR_LABELS else _uncrowded(slide.drawing)
    draw_game(canvas, slide.game, shore, Extras(calm=calm, hud=False, drawing=drawing))
    if slide.curve:
        canvas.reuse((chart, slide.curve), lambda: _draw_curve(canvas, chart, slide, size - 2))
    # A long caption grows over the shore, which would be slow to draw again at another size.
    lines = wrap(slide.caption, min(width - 4 * GAP, 60 * size), size)
    words = len(lines) * LINE_SPACING * size
    caption_height = max(caption_height, round(words + 0.6 * size))
    canvas.box((left, top + height - caption_height, width, caption_height), PAPER)
    draw_lines(canvas, lines, left + width / 2, top + height - (caption_height + words) / 2, size)


def _uncrowded(drawing: Drawing) -> Drawing:
    """On a tile with an arrow, keep only the label on that side, and write it in the middle."""
    ways = {tile: way for tile, way, _ in drawing.arrows}
    chosen = [(tile, text) for tile, way, text in drawing.side_labels if ways.get(tile) == way]
    others = tuple(label for label in drawing.side_labels if label[0] not in ways)
    return replace(drawing, labels=(*drawing.labels, *chosen), side_labels=others)


def _split(area: Rect, has_curve: bool) -> tuple[Rect, Rect]:
    """Return the shore's place and the curve's. The top right corner may have a button on it."""
    left, top, width, height = area
    share = CURVE_SHARE if has_curve else 0
    if width > 1.25 * height:
        across = round(width * share)
        return (left + across, top, width - across, height), (left, top, across, height)
    down = round(height * (1 - share))
    return (left, top, width, down), (left, top + down, width, height - down)


def _draw_curve(canvas: Canvas, rect: Rect, slide: Slide, size: float) -> None:
    canvas.box(rect, PAPER)
    left, top, width, height = rect
    top, height = top + max(height - width, 0) / 2, min(height, width)
    low, high = min(slide.curve), max(slide.curve)
    margin = max(measure(f"{each:.3g}", size) for each in (low, high)) + 3 * GAP
    title = wrap(slide.curve_label, width - 2 * GAP, size)
    x, y = left + margin, draw_lines(canvas, title, left + width / 2, top + GAP, size, MUTED) + GAP
    across, down = width - margin - 2 * GAP, top + height - y - size
    plot = x, y, across, down
    canvas.box(plot, WHITE)
    for value in {low, high, *([0.0] if low < 0 < high else [])}:
        level = y + down * (1 - _share(value, low, high))
        canvas.box((x, level, across, 1), FLAT)
        if value in (low, high) or y + size < level < y + down - size:
            canvas.text(f"{value:.3g}", x - GAP, level, size, MUTED, "right")
    canvas.line(_points(slide.curve, plot), 2.5, CORAL)


def _points(curve: Sequence[float], plot: Rect) -> list[tuple[float, float]]:
    left, top, width, height = plot
    low, high, step = min(curve), max(curve), width / max(len(curve) - 1, 1)
    return [
        (left + place * step, top + height * (1 - _share(value, low, high)))
        for place, value in enumerate(curve)
    ]


def _share(value: float, low: float, high: float) -> float:
    """A student's numbers may be infinite, or not numbers at all."""
    share = (value - low) / (high - low) if high > low else 0.5
    return share if 0 <= share <= 1 else 0.5
