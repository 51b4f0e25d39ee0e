"""The ground of a generated shore: a sea, creeks that wind inland, islands, flats and rocks.

All its water is joined. Heaps of rocks stand clear of each other and of the edge, so none closes
a way or makes a corridor.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from tideglass.dice import Dice
from tideglass.shores.graph import cells_of, lattice_of
from tideglass.shores.paths import RingSearch

if TYPE_CHECKING:
    from mypy_extensions import i64

ROCK: Final[i64] = ord("#")
SAND: Final[i64] = ord(" ")
FLAT: Final[i64] = ord(",")
WATER: Final[i64] = ord("~")

COLUMNS_A_CREEK: Final = 20
TILES_AN_ISLAND: Final = 600
TILES_A_HEAP: Final = 8
"""Most attempts to heap rocks find no room."""
ISLAND_RADIUS: Final = 5
ISLAND_TRIES: Final = 30
# An island is three ovals, one inside another. Each is where 2x² + 3y² is no more than this.
MOAT: Final = 52
BEACH: Final = 22
CROWN: Final = 6
HEAPS: Final[tuple[tuple[tuple[int, int], ...], ...]] = (
    ((0, 0),),
    ((0, 0), (1, 0)),
    ((0, 0), (0, 1)),
    ((0, 0), (1, 0), (0, 1)),
    ((0, 0), (1, 0), (1, 1)),
    ((0, 0), (0, 1), (1, 1)),
    ((0, 0), (1, 0), (0, 1), (1, 1)),
)
SMALL_HEAPS: Final = 3
"""Off the sand, only the first so many shapes are used."""


@final
class GeneratedGround:
    """A mark for each cell, row by row, with the sea at the bottom."""

    def __init__(self, dice: Dice, width: i64, height: i64) -> None:
        self.dice: Final = dice
        self.width: Final = width
        self.height: Final = height
        inland = b"#" + b" " * (width - 2) + b"#"
        self.marks: Final = bytearray(b"#" * width + inland * (height - 2) + b"#" * width)
        self._pour_sea()
        creeks = (width + COLUMNS_A_CREEK // 2) // COLUMNS_A_CREEK
        for creek in range(creeks):
            self._cut_creek(width * (2 * creek + 1) // (2 * creeks))
        islands = (width * height + dice.roll(TILES_AN_ISLAND)) // TILES_AN_ISLAND
        self._spread_flats({cell for _ in range(islands) for cell in self._raise_island()})
        self._heap_rocks()

    def _having(self, marks: bytes) -> bytes:
        table = bytearray(256)
        for mark in marks:
            table[mark] = 1
        return bytes(self.marks.translate(table))

    def cells(self, marks: bytes) -> list[int]:
        return cells_of(self._having(marks))

    def search(self, start: bytes, over: bytes) -> RingSearch:
        """Begin a search from all the cells with some marks, that goes over some others only."""
        links = lattice_of(self.width, self.height).links
        return RingSearch(links, self._having(over), self.cells(start))

    def offsets(self, reach: i64) -> list[int]:
        """Return what to add to a cell to get each in the square round it."""
        return [
            dy * self.width + dx
            for dy in range(-reach, reach + 1)
            for dx in range(-reach, reach + 1)
        ]

    def _wave(self, length: i64, low: i64, high: i64, stride: i64) -> list[int]:
        """Return numbers that glide to a new random one in every stride."""
        knots = [low + self.dice.roll(high - low + 1) for _ in range(length // stride + 2)]
        wave: list[int] = []
        for place in range(length):
            knot, part = place // stride, place % stride
            blend = knots[knot] * (stride - part) + knots[knot + 1] * part
            wave.append((blend + stride // 2) // stride)
        return wave

    def _pour_sea(self) -> None:
        depths = self._wave(self.width, 1, self.height // 4, 4 + self.height // 10)
        for x in range(1, self.width - 1):
            for y in range(self.height - 1 - depths[x], self.height - 1):
                self.marks[y * self.width + x] = WATER

    def _cut_creek(self, middle: i64) -> None:
        sway = min(self.width // 2 - 3, COLUMNS_A_CREEK // 2)
        west, east = max(middle - sway, 2), min(middle + sway, self.width - 2)
        bends = self._wave(self.height, west, east, 4 + sway // 4)
        source = 1 + self.dice.roll(self.height // 2)
        for y in range(source, self.height - 1):
            left, right = min(bends[y], bends[y + 1]), max(bends[y], bends[y + 1])
            for x in range(left - 1, right + 1):
                self.marks[y * self.width + x] = WATER

    def _raise_island(self) -> list[int]:
        """Part the water round a new island. Return the cells of its crown."""
        width, radius = self.width, ISLAND_RADIUS
        sites = (self.height - 2 * radius) * width
        for _ in range(min(sites, ISLAND_TRIES)):
            site = radius * width + self.dice.roll(sites)
            if self.marks[site] == WATER and radius < site % width < width - 1 - radius:
                break
        else:
            return []
        crown: list[int] = []
        lean = self.dice.roll(3) - 1
        for dy in range(1 - radius, radius):
            for dx in range(-radius, radius + 1):
                cell, out = site + dy * width + dx, 2 * dx * dx + 3 * dy * dy + lean * dx * dy
                if out <= MOAT:
                    self.marks[cell] = SAND if out <= BEACH else WATER
                if out <= CROWN:
                    crown.append(cell)
        return crown

    def _spread_flats(self, crowns: set[int]) -> None:
        inland, width = self.search(b"~", over=b" "), self.width
        widest = 2 if min(width, self.height) < 15 else 3
        across, down = self._wave(width, 1, widest, 4), self._wave(self.height, 0, 1, 3)
        while inland.steps <= widest:
            inland.widen()
            for cell in inland.ring:
                is_low = inland.steps <= across[cell % width] + down[cell // width]
                if is_low and (inland.steps == 1 or cell not in crowns):
                    self.marks[cell] = FLAT

    def _heap_rocks(self) -> None:
        marks, width, dice = self.marks, self.width, self.dice
        size = width * self.height
        for corner in (width + 1, 2 * width - 2, size - 2 * width + 1, size - width - 2):
            if marks[corner] != WATER:
                marks[corner] = ROCK
        around, clearing = self.offsets(1), self.offsets(2)
        crowded = bytearray(size)
        for _ in range(size // TILES_A_HEAP):
            site = (3 + dice.roll(self.height - 7)) * width + 3 + dice.roll(width - 7)
            shape = HEAPS[dice.roll(len(HEAPS) if marks[site] == SAND else SMALL_HEAPS)]
            heap = [site + dy * width + dx for dx, dy in shape]
            if any(crowded[cell] for cell in heap):
                continue
            is_wet = any(marks[cell] == WATER for cell in heap)
            if is_wet and any(marks[cell + step] != WATER for cell in heap for step in around):
                continue  # it might dam a creek
            for cell in heap:
                marks[cell] = ROCK
                for step in clearing:
                    crowded[cell + step] = 1
