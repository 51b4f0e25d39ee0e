"""Lay a `Drawing`, a bot's or a demonstration's, on the shore."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from tideglass.art.colours import INK, WHITE
from tideglass.art.picture import TILE, Picture, Point, stroke
from tideglass.art.text import measure
from tideglass.draw.canvas import Canvas
from tideglass.grid import Direction, Tile, near
from tideglass.scene.layout import Layout
from tideglass.sketch import Drawing

STRONGEST_TINT: Final = 0.72
"""The ground still shows through."""
SMALLEST_LABEL: Final = 7
"""In points. A text that would be smaller is left out."""


def shows(layout: Layout, tile: Tile) -> bool:
    """Lines and texts cannot be clipped, so a tile counts only if nearly all of it shows."""
    left, top, width, height = layout.rect
    if max(map(abs, tile)) > 1 << 20:
        return False
    (x, y), half = layout.point(*tile), layout.tile_size * 0.45
    return left + half <= x <= left + width - half and top + half <= y <= top + height - half


def visible_runs(layout: Layout, tiles: Iterable[Tile]) -> list[list[Point]]:
    """Break a path where it leaves the picture, or goes through an edge or a cave."""
    runs: list[list[Point]] = []
    last = None
    for tile in tiles:
        if shows(layout, tile):
            if last is None or near(tile, last) > 1:
                runs.append([])
            runs[-1].append(layout.point(*tile))
            last = tile
    return [run for run in runs if len(run) > 1]


def draw_path(
    canvas: Canvas, layout: Layout, tiles: Iterable[Tile], colour: int, share: float
) -> None:
    """`share` is its width, in tiles. A white edge keeps it clear on any ground."""
    width = layout.tile_size * share
    for run in visible_runs(layout, tiles):
        canvas.line(run, width + max(layout.tile_size * 0.08, 2), WHITE)
        canvas.line(run, width, colour)


def draw_beneath(canvas: Canvas, layout: Layout, drawing: Drawing) -> None:
    """Draw the part that lies on the ground, under the finds and the animals."""
    size = layout.tile_size
    side = size - (2 if size >= 16 else 0)
    # A faint square shows which tile the numbers at its edges belong to.
    squares = [(tile, "#26343f", 0.16) for tile in {tile for tile, _, _ in drawing.side_labels}]
    for tile, colour, strength in (*squares, *drawing.tints):
        if strength > 0 and shows(layout, tile):
            x, y = layout.point(*tile)
            rect = x - side / 2, y - side / 2, side, side
            canvas.box(rect, _number(colour), STRONGEST_TINT * strength, size / 6)
    # Each path is thinner than the one before, so that both show where they share a tile.
    for place, (tiles, colour) in enumerate(drawing.paths):
        draw_path(canvas, layout, tiles, _number(colour), 0.09 if place else 0.15)


def draw_above(canvas: Canvas, layout: Layout, drawing: Drawing) -> None:
    size = layout.tile_size
    labelled = {tile for tile, _ in drawing.labels}
    sided = {tile for tile, _, _ in drawing.side_labels}
    pointed_at = {(tile, way) for tile, way, _ in drawing.arrows}
    for tile, way, colour in drawing.arrows:
        if shows(layout, tile):
            (x, y), (dx, dy) = layout.point(*tile), way.offset
            out, scale = (0.38, 0.4) if tile in labelled else (0, 0.28 if tile in sided else 0.8)
            at = x + dx * out * size, y + dy * out * size
            canvas.sprite(_arrow(_number(colour), way), *at, scale * size / TILE)
    for tile, text in drawing.labels:
        if shows(layout, tile):
            _write(canvas, text, layout.point(*tile), max(size * 0.3, min(11, size * 0.5)), size)
    for tile, way, text in drawing.side_labels:
        if shows(layout, tile):
            (x, y), (dx, dy) = layout.point(*tile), way.offset
            at = x + dx * size * 0.28, y + dy * size * 0.33
            room = size * (0.46 if dx else 0.9)
            _write(canvas, text, at, max(size * 0.2, 10), room, (tile, way) in pointed_at)


def _write(
    canvas: Canvas, text: str, middle: Point, size: float, room: float, dark: bool = False
) -> None:
    if not text.strip():
        return
    size = int(min(size, size * room * 0.88 / measure(text, size, "bold")))
    if size >= SMALLEST_LABEL:
        (x, y), width = middle, measure(text, size, "bold") + size * 0.3
        paper, ink = (INK, WHITE) if dark else (WHITE, INK)
        canvas.box((x - width / 2, y - size * 0.56, width, size * 1.12), paper, 0.85, size / 3)
        canvas.text(text, x, y, size, ink, "centre", "bold")


@lru_cache(64)
def _arrow(colour: int, way: Direction) -> Picture:
    dx, dy = way.offset
    lines = [
        [(along * dx - across * dy, along * dy + across * dx) for along, across in line]
        for line in (((-11, 0), (11, 0)), ((3, -8), (11, 0), (3, 8)))
    ]
    inks = (WHITE, 7), (colour, 4.2)
    return Picture([stroke(ink, width, *line) for ink, width in inks for line in lines])


def _number(colour: str) -> int:
    return int(colour.removeprefix("#"), 16)
