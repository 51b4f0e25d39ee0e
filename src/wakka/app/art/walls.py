"""Walls for any grid. A wall tile's picture depends only on which of its neighbours are walls.

The outline runs a little way inside the wall, so a wall one tile thick becomes a double line.
"""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from wakka.app.art.picture import Picture, Point, Shape, arc, fill, stroke
from wakka.grid import OFFSETS, Tile, moved
from wakka.mazes.maze import Maze

# Clockwise from the left, so that corner i lies between sides i - 1 and i + 1.
AROUND: Final = ((-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1))
CELL: Final = (0, 0, 8, 8)


class Walls(NamedTuple):
    line: int
    width: float = 1
    inset: float = 3.1
    """With none, walls are plain squares."""
    body: int | None = None
    hollow: bool = False
    """Whether thick parts of the outer wall are scooped out to leave a double line."""
    framed: bool = True
    """Whether the outer wall has an outer edge."""


@lru_cache(4)
def wall_patterns(maze: Maze, hollow: bool, framed: bool) -> list[tuple[Tile, int]]:
    """Return each wall tile, with a bit for each solid neighbour in the order of AROUND."""
    width, height = maze.width, maze.height
    walls = {(x, y) for y, row in enumerate(maze.rows) for x, mark in enumerate(row) if mark == "#"}
    outside = {(x, y) for x in range(-1, width + 1) for y in (-1, height)}
    outside |= {(x, y) for x in (-1, width) for y in range(height)}
    for mouth in maze.portals:
        for way, beside in maze.neighbours(mouth).items():
            if beside == maze.portals[mouth]:
                walls.discard(moved(mouth, way))
                outside.discard(moved(mouth, way, 2))
    outside = {tile for tile in outside if maze.clamp(tile) in walls}
    if hollow:
        walls -= _buried(walls, outside)
    solid = walls if framed else walls | outside
    return [
        ((x, y), sum(1 << bit for bit, (dx, dy) in enumerate(AROUND) if (x + dx, y + dy) in solid))
        for x, y in sorted(walls)
    ]


def _buried(walls: set[Tile], outside: set[Tile]) -> set[Tile]:
    """Return the wall tiles that touch no floor and that connect to the outside."""
    solid = walls | outside
    buried: set[Tile] = set()
    queue = list(outside)
    for x, y in queue:
        for dx, dy in OFFSETS:
            tile = x + dx, y + dy
            unseen = tile in walls and tile not in buried
            if unseen and all((tile[0] + u, tile[1] + v) in solid for u, v in AROUND):
                buried.add(tile)
                queue.append(tile)
    return buried


@cache
def wall(pattern: int, style: Walls) -> Picture:
    """Return a wall tile, with (0, 0) at its top left."""
    if not style.inset:
        return Picture([fill(style.line, (-1, -1), (9, -1), (9, 9), (-1, 9))], CELL)
    solid = [bool(pattern >> bit & 1) for bit in range(8)]
    corners = [
        _turned(_corner(solid[2 * turn :] + solid[: 2 * turn], style.inset), turn)
        for turn in range(4)
    ]
    shapes: list[Shape] = []
    if style.body is not None:
        shapes.append(fill(style.body, *(point for corner in corners for point in corner)))
    for turn, corner in enumerate(corners):
        side_is_open = not solid[(2 * turn + 2) % 8]
        path = corner + corners[(turn + 1) % 4][:1] if side_is_open else corner
        if len(path) > 1:
            shapes.append(stroke(style.line, style.width, *path))
    return Picture(shapes, CELL)


def _corner(solid: list[bool], inset: float) -> list[Point]:
    """Return the outline's way round the top left corner, clockwise."""
    left, diagonal, top, _, right, far, bottom, _ = solid
    if left and top:
        return [(0, 0)] if diagonal else arc(0, 0, inset, 90, 0)
    if left or top:
        return [(0, inset) if left else (inset, 0)]
    radius = (3.6 if far else 8 - inset) if right and bottom else 4 - inset
    return arc(inset + radius, inset + radius, radius, 180, 270)


def _turned(points: list[Point], turns: int) -> list[Point]:
    for _ in range(turns):
        points = [(8 - y, x) for x, y in points]
    return points


@cache
def door(colour: int, upright: bool) -> Picture:
    corners = ((-3, 3.3), (11, 3.3), (11, 4.7), (-3, 4.7))
    return Picture([fill(colour, *((y, x) if upright else (x, y) for x, y in corners))])
