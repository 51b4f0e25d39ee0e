"""A shore by cell numbers, as the engine, the checker and the bots measure it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Final, final

from tideglass.grid import BACK, BURROW, CREVICE, FLAT, OFFSETS, OPEN, Tile
from tideglass.shores.marks import CODES, GLASS_MARKS, PEARL_MARKS
from tideglass.shores.paths import CACHE, FAR, Links, Region, number_at, packed

if TYPE_CHECKING:
    from mypy_extensions import i64

GLASS: Final = 1
PEARL: Final = 2
NOWHERE: Final = -1

_MARKS: Final = [chr(code) for code in range(256)]
_GROUND_TABLE: Final = bytes([CODES.get(mark, 0) for mark in _MARKS])
_FIND_TABLE: Final = bytes(
    [GLASS if mark in GLASS_MARKS else PEARL if mark in PEARL_MARKS else 0 for mark in _MARKS]
)


@final
class Graph:
    def __init__(self, rows: Sequence[str]) -> None:
        marks = "".join(rows).encode()
        self.width: Final[i64] = len(rows[0])
        self.height: Final[i64] = len(rows)
        self.ground: Final = marks.translate(_GROUND_TABLE)
        self.finds: Final = marks.translate(_FIND_TABLE)
        self.find_cells: Final = cells_of(self.finds)
        self.pairs: Final = _pairs(len(rows[0]), len(rows))
        """Each cell's x and y as two bytes. Looking them up is quicker than dividing."""
        self.columns: Final = b"".join(self.pairs)[::2]
        self.rows: Final = b"".join(self.pairs)[1::2]
        self.burrow: Final[i64] = self.ground.find(BURROW)
        self.links: Final = _link(marks, self.ground, len(rows[0]))
        self._terrains: list[Region | None] = [None] * (OPEN + 1)
        self._refuges = [b""] * (OPEN + 1)
        self._finds_by_nearness = [b""] * len(marks)

    def tile(self, cell: i64) -> Tile:
        return self.columns[cell], self.rows[cell]

    def cell(self, x: i64, y: i64) -> i64:
        """Return a tile's cell, or the nearest one if it is off the shore."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            x, y = max(0, min(x, self.width - 1)), max(0, min(y, self.height - 1))
        return y * self.width + x

    def near(self, cell: i64, other: i64) -> i64:
        """Return the columns plus the rows between two cells."""
        columns: i64 = self.columns[cell] - self.columns[other]
        rows: i64 = self.rows[cell] - self.rows[other]
        return (-columns if columns < 0 else columns) + (-rows if rows < 0 else rows)

    def in_line(self, cell: i64, other: i64, reach: i64) -> bool:
        """Say whether two cells share a row or a column, within reach and with no rock between.

        Nobody sees into a crevice, out of one or through one.
        """
        if self.columns[cell] == self.columns[other]:
            stride = self.width
        elif self.rows[cell] == self.rows[other]:
            stride = 1
        else:
            return False
        if cell > other:
            cell, other = other, cell
        if other - cell > reach * stride:
            return False
        while cell < other and self.ground[cell] & ~CREVICE:
            cell += stride
        return cell == other and self.ground[cell] != CREVICE

    def terrain(self, grounds: i64) -> Region:
        terrain = self._terrains[grounds]
        if terrain is None:
            passable = self.ground.translate(bytes([code & int(grounds) for code in range(256)]))
            terrain = self._terrains[grounds] = Region(self.links, passable)
        return terrain

    def refuge(self, grounds: i64) -> bytes:
        """Return the field that leads off the flats, or out of a crevice, over these grounds."""
        if not self._refuges[grounds]:
            safe = self.terrain(grounds & ~(CREVICE if grounds & CREVICE else FLAT)).passable
            cells = [cell for cell in range(len(safe)) if safe[cell]]
            self._refuges[grounds] = self.terrain(grounds).field_to_any(cells)
        return self._refuges[grounds]

    def goal(self, grounds: i64, start: i64, target: i64) -> i64:
        """Of the cells in a hunter's reach, return the one that Tuck would call nearest a target.

        Ties go to the top, then the left.
        """
        terrain = self.terrain(grounds)
        goals = terrain.goals(start)
        goal: i64 = goals[target]
        if goal == FAR:
            goal = goals[target] = self._nearest_in(terrain.region(start), target)
        return goal

    def _nearest_in(self, region: tuple[int, ...], target: i64) -> i64:
        field = self.terrain(OPEN).field(self.nearest_open(target))
        steps = [number_at(field, cell) for cell in region]
        return region[steps.index(min(steps))]

    def nearest_open(self, cell: i64) -> i64:
        """Return the cell itself unless it is rock. Ties go to the top, then the left."""
        x, y = self.tile(cell)
        for gap in range(int(self.width + self.height)):
            for row in range(max(y - gap, 0), min(y + gap + 1, int(self.height))):
                across = gap - abs(row - y)
                for column in (x - across, x + across):
                    if 0 <= column < self.width and self.ground[self.cell(column, row)]:
                        return self.cell(column, row)
        return cell

    def nearest_find(self, cell: i64, lying: bytes) -> i64:
        """Return the nearest cell where a find lies, or NOWHERE. Ties: top, then left."""
        order = self._finds_by_nearness[cell]
        if not len(order):
            order = self._finds_by_nearness[cell] = self._sorted_finds(cell)
            CACHE.keep(self._finds_by_nearness, cell)
        place: i64 = 0
        while 2 * place < len(order):
            if lying[number_at(order, place)]:
                return number_at(order, place)
            place += 1
        return NOWHERE

    def _sorted_finds(self, cell: i64) -> bytes:
        return packed(sorted(self.find_cells, key=lambda find: self.near(cell, find)))


def cells_of(marked: bytes) -> list[int]:
    return [cell for cell, mark in enumerate(marked) if mark]


@lru_cache(4)
def _pairs(width: int, height: int) -> list[bytes]:
    return [bytes((x, y)) for y in range(height) for x in range(width)]


def _link(marks: bytes, ground: bytes, width: int) -> Links:
    """Opposite edges meet, and each cave mouth leads through its rock to the other."""
    size = len(marks)
    links: list[tuple[int, ...]] = []
    for cell in range(size):
        start = cell - cell % width
        up, left = (cell - width) % size, start + (cell - 1) % width
        down, right = (cell + width) % size, start + (cell + 1) % width
        if not ground[cell]:
            up = left = down = right = cell
        links.append(
            (
                up if ground[up] else cell,
                left if ground[left] else cell,
                down if ground[down] else cell,
                right if ground[right] else cell,
            )
        )
    if marks.count(b"T") == 2:
        first, second = marks.find(b"T"), marks.rfind(b"T")
        for mouth, other in ((first, second), (second, first)):
            ways = links[mouth]
            closed = [way for way in range(len(OFFSETS)) if ways[way] == mouth]
            inwards = [way for way in closed if way ^ BACK not in closed] or closed
            links[mouth] = tuple([other if way in inwards else to for way, to in enumerate(ways)])
    return tuple(links)
