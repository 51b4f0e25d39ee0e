"""A shore by cell numbers, as the engine, the checker and the bots measure it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import TYPE_CHECKING, Any, Final, final

from tideglass.grid import BACK, BURROW, CREVICE, FLAT, OFFSETS, OPEN, Tile
from tideglass.shores.marks import CODES, GLASS_MARKS, PEARL_MARKS
from tideglass.shores.paths import FAR, Links, Region, RingSearch
from tideglass.shores.paths import NOWHERE as NOWHERE

if TYPE_CHECKING:
    from mypy_extensions import i64

GLASS: Final = 1
PEARL: Final = 2

_MARKS: Final = [chr(code) for code in range(256)]
_GROUND_TABLE: Final = bytes([CODES.get(mark, 0) for mark in _MARKS])
_FIND_TABLE: Final = bytes(
    [GLASS if mark in GLASS_MARKS else PEARL if mark in PEARL_MARKS else 0 for mark in _MARKS]
)
HAVING: Final = [bytes([code & bits != 0 for code in range(256)]) for bits in range(OPEN + 1)]
"""For each set of bits, a table that turns a byte into 1 if it has any of them."""
_WAY_SETS: Final = 16


@final
class Lattice:
    """What all the shores of one size have in common."""

    def __init__(self, width: int, height: int) -> None:
        self.tiles: Final[list[Any]] = [(x, y) for y in range(height) for x in range(width)]
        """Compiled code would make a new tuple of each if it knew what they are."""
        self.pairs: Final = [bytes(tile) for tile in self.tiles]
        self.columns: Final = b"".join(self.pairs)[::2]
        self.rows: Final = b"".join(self.pairs)[1::2]
        self.links: Final[Links] = tuple(
            [
                tuple([(y + dy) % height * width + (x + dx) % width for dx, dy in OFFSETS])
                for x, y in self.tiles
            ]
        )
        """With no rock in the way. Opposite edges meet."""
        self._closed: list[tuple[int, ...]] = [()] * (width * height * _WAY_SETS)

    def links_over(self, ground: bytes) -> list[tuple[int, ...]]:
        """Shores share each cell's links, which saves most of the time and memory they take."""
        is_open, known = ground.translate(HAVING[OPEN]), self._closed
        links: list[tuple[int, ...]] = []
        for cell, ways in enumerate(self.links):
            place = cell * _WAY_SETS
            if is_open[cell]:
                place += is_open[ways[0]] + 2 * is_open[ways[1]]
                place += 4 * is_open[ways[2]] + 8 * is_open[ways[3]]
            if not len(known[place]):
                known[place] = tuple([to if is_open[cell] and is_open[to] else cell for to in ways])
            links.append(known[place])
        return links


@lru_cache(4)
def lattice_of(width: int, height: int) -> Lattice:
    return Lattice(width, height)


@final
class Graph:
    def __init__(self, rows: Sequence[str]) -> None:
        marks = "".join(rows).encode()
        self.width: Final[i64] = len(rows[0])
        self.height: Final[i64] = len(rows)
        self.ground: Final = marks.translate(_GROUND_TABLE)
        self.finds: Final = marks.translate(_FIND_TABLE)
        self.find_cells: Final = cells_of(self.finds)
        lattice = lattice_of(len(rows[0]), len(rows))
        self.tiles: Final = lattice.tiles
        self.pairs: Final = lattice.pairs
        """Each cell's x and y as two bytes. Looking them up is quicker than dividing."""
        self.columns: Final = lattice.columns
        self.rows: Final = lattice.rows
        self.burrow: Final[i64] = self.ground.find(BURROW)
        self.links: Final = _with_caves(marks, lattice.links_over(self.ground))
        self._terrains: list[Region | None] = [None] * (OPEN + 1)
        self._refuges = [b""] * (OPEN + 1)
        self._find_pairs: Final = b"".join([self.pairs[cell] for cell in self.find_cells])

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
            passable = self.ground.translate(HAVING[grounds])
            terrain = self._terrains[grounds] = Region(self.links, passable)
        return terrain

    def refuge(self, grounds: i64) -> bytes:
        """Return the field that leads off the flats, or out of a crevice, over these grounds."""
        if not self._refuges[grounds]:
            safe = self.terrain(grounds & ~(CREVICE if grounds & CREVICE else FLAT)).passable
            self._refuges[grounds] = self.terrain(grounds).field_to_any(cells_of(safe))
        return self._refuges[grounds]

    def goal(self, grounds: i64, start: i64, target: i64) -> i64:
        """Of the cells in a hunter's reach, return the one that Tuck would call nearest a target.

        Ties go to the top, then the left.
        """
        terrain = self.terrain(grounds)
        labels = terrain.labels(start)
        if labels[target] == labels[start]:
            return target
        key = labels[start] * len(labels) + int(target)
        goal = terrain.goals.get(key)
        if goal is None:
            goal = terrain.goals[key] = self._nearest_labelled(labels, labels[start], target)
        return goal

    def _nearest_labelled(self, labels: list[int], label: int, target: i64) -> int:
        search = RingSearch(self.links, self.ground, [self.nearest_open(target)])
        while search.ring:
            if within := [cell for cell in search.ring if labels[cell] == label]:
                return min(within)
            search.widen()
        return labels.index(label)

    def nearest_open(self, cell: i64) -> i64:
        """Return the cell itself unless it is rock. Ties go to the top, then the left."""
        if self.ground[cell]:
            return cell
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
        pairs, width = self._find_pairs, self.width
        x: i64 = self.columns[cell]
        y: i64 = self.rows[cell]
        nearest: i64 = NOWHERE
        least: i64 = FAR
        at: i64 = 0
        while at < len(pairs):
            u: i64 = pairs[at]
            v: i64 = pairs[at + 1]
            if v - y >= least:
                break  # they are in rows, so the rest are further still
            gap = (u - x if u > x else x - u) + (v - y if v > y else y - v)
            if gap < least and lying[v * width + u]:
                nearest, least = v * width + u, gap
            at += 2
        return nearest


def cells_of(marked: bytes) -> list[int]:
    return list(compress(range(len(marked)), marked))


def _with_caves(marks: bytes, links: list[tuple[int, ...]]) -> Links:
    """Each cave mouth leads through its rock to the other."""
    if marks.count(b"T") == 2:
        first, second = marks.find(b"T"), marks.rfind(b"T")
        for mouth, other in ((first, second), (second, first)):
            ways = links[mouth]
            closed = [way for way in range(len(OFFSETS)) if ways[way] == mouth]
            inwards = [way for way in closed if way ^ BACK not in closed] or closed
            links[mouth] = tuple([other if way in inwards else to for way, to in enumerate(ways)])
    return tuple(links)
