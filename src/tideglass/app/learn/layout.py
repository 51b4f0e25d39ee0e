"""How a picture and the words about it share a window."""

from tideglass.art.text import SMALLEST_TEXT
from tideglass.draw.draw_list import Rect


def split_area(area: Rect, below: float = 0.38) -> tuple[Rect, Rect, float]:
    """Return the picture's place, the words' place, and the size to write in."""
    left, top, width, height = area
    if width >= max(1.15 * height, 560):
        across = round(max(min(width * 0.36, height * 0.7), 276))
        size = min(max(min(across // 28, height // 42), SMALLEST_TEXT + 1), 26)
        return (left + across, top, width - across, height), (left, top, across, height), size
    down = round(height * below)
    size = min(max(min(width // 34, down // 18), SMALLEST_TEXT), 24)
    return (left, top, width, height - down), (left, top + height - down, width, down), size


def inside(rect: Rect, size: float) -> Rect:
    left, top, width, height = rect
    margin = size if min(width, height) > 300 else 8
    return left + margin, top + margin * 0.7, width - 2 * margin, height - margin
