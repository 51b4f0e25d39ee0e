"""What each brush does to a grid of marks."""

from collections.abc import Iterable
from typing import Final

from tideglass.grid import OFFSETS, Tile
from tideglass.kinds import KINDS, NAMES
from tideglass.shores.checker import tiles_marked
from tideglass.shores.grounds import GROUND_NAMED, GroundKind
from tideglass.shores.marks import GROUND_UNDER

Rows = tuple[str, ...]

SINGLES: Final = {"burrow": "P", "cave": "T", **{kind.name: kind.mark for kind in KINDS}}
"""These are put down one at a time, and not in a trail."""
BRUSHES: Final = (*GROUND_NAMED, "glass", "pearl", "burrow", "cave", *NAMES)
FILL: Final = "fill"
MOVE: Final = "move"
"""In place of a brush: one finger drags the picture, as two always do."""
MOST: Final = {"P": 1, "T": 2}


def painted(rows: Rows, tiles: Iterable[Tile], brush: str) -> Rows:
    """One burrow or cave mouth too many takes the place of the nearest."""
    grid = list(rows)
    for x, y in tiles:
        if not is_on(rows, (x, y)):
            continue
        mark = _mark(brush, GROUND_UNDER[grid[y][x]])
        if mark in MOST and grid[y][x] != mark:
            others = sorted(tiles_marked(grid, mark), key=lambda t: -abs(t[0] - x) - abs(t[1] - y))
            for other in others[MOST[mark] - 1 :]:
                _put(grid, other, " ")
        _put(grid, (x, y), mark)
    return tuple(grid)


def is_on(rows: Rows, tile: Tile) -> bool:
    return 0 <= tile[0] < len(rows[0]) and 0 <= tile[1] < len(rows)


def between(start: Tile, end: Tile) -> list[Tile]:
    """Return a line of tiles that touch side to side, so that a painted channel can be swum."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = abs(across) + abs(down)
    tiles = [start]
    for step in range(1, steps + 1):
        columns = round(abs(across) * step / steps)
        x = start[0] + (columns if across > 0 else -columns)
        tiles.append((x, start[1] + (step - columns if down > 0 else columns - step)))
    return tiles


def patch(rows: Rows, start: Tile) -> list[Tile]:
    """Return the tiles that are joined to one by the same mark."""
    mark, tiles, seen = rows[start[1]][start[0]], [start], {start}
    for x, y in tiles:
        for dx, dy in OFFSETS:
            tile = x + dx, y + dy
            if tile not in seen and is_on(rows, tile) and rows[y + dy][x + dx] == mark:
                seen.add(tile)
                tiles.append(tile)
    return tiles


def resized(rows: Rows, width: int, height: int) -> Rows:
    """The right and bottom edges move, and the ground beside them is drawn out or cut away."""

    def stretched(row: str) -> str:
        return row[:-1][: width - 1].ljust(width - 1, _bare(row[-2:][0])) + row[-1]

    grid = [stretched(row) for row in rows]
    filler = "".join(map(_bare, grid[-2:][0]))
    return (*grid[:-1][: height - 1], *[filler] * (height - len(grid)), grid[-1])


def blank(width: int, height: int) -> Rows:
    """Return sand with rocks round it, and the least that makes it a shore."""
    rows = ("#" * width, *["#".ljust(width - 1) + "#"] * (height - 2), "#" * width)
    rows = painted(rows, [(width // 4, height // 2)], "burrow")
    return painted(rows, [(width - 1 - width // 4, height // 2)], "glass")


def _mark(brush: str, ground: GroundKind) -> str:
    """No mark stands for glass in a channel or a pearl on a flat, so the ground gives way."""
    is_dry = ground.name in ("rock", "sand")
    if brush == "glass":
        return ground.glass or ("." if is_dry else ";")
    if brush == "pearl":
        return ground.pearl or ("o" if is_dry else "*")
    return SINGLES.get(brush) or GROUND_NAMED[brush].mark


def _bare(mark: str) -> str:
    return GROUND_UNDER[mark].mark


def _put(grid: list[str], tile: Tile, mark: str) -> None:
    x, y = tile
    grid[y] = grid[y][:x] + mark + grid[y][x + 1 :]
