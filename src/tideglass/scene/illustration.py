"""A still picture of a corner of a shore, as it looks in play. It lies over any backdrop."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from tideglass.art.picture import Point
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import PixelRect, Rect
from tideglass.grid import Direction
from tideglass.scene import actors, danger
from tideglass.scene.landscape import Landscape
from tideglass.scene.layout import Layout
from tideglass.scene.lighting import NOON
from tideglass.scene.terrain import Terrain
from tideglass.shores.marks import FIND_MARKS


class Figure(NamedTuple):
    name: str
    place: Point
    way: Direction
    pose: str = "walking"
    load: int = 0
    is_threat: bool = False


class Illustration(NamedTuple):
    rows: tuple[str, ...]
    """The outermost two tiles never show, so it has no edge."""
    figures: tuple[Figure, ...]
    high_tide: bool = False


def draw_illustration(canvas: Canvas, illustration: Illustration, area: Rect) -> None:
    (rows, figures, high), ops = illustration, canvas.ops
    view = _view(rows, canvas.pixels(area), canvas.density)
    ops += view.plots(high)
    for y, row in enumerate(rows):
        ops += [actors.find_sprite(view, x, y, at) for x, at in enumerate(row) if at in FIND_MARKS]
    for name, place, way, pose, load, is_threat in figures:
        if name == "crab":
            ops.append(view.sprite(danger.spotlight(True), *place))
            ops.append(actors.crab_sprite(view, way, pose, 0, place, load))
        else:
            ops += [actors.spikes_sprite(view, place)] * is_threat
            ops.append(actors.hunter_sprite(view, name, way, pose, 1, place))


@lru_cache(1)
def _view(rows: tuple[str, ...], area: PixelRect, density: float) -> Landscape:
    (x, y, width, height), across, down = area, len(rows[0]), len(rows)
    tile = ceil(max(width / (across - 4), height / (down - 4), 1))
    left, top = x + (width - across * tile) // 2, y + (height - down * tile) // 2
    layout = Layout(tile / density, left / density, top / density, area, scrolls=False)
    return Landscape(Terrain(rows), NOON, layout, area, density)
