"""The ground of a generated shore: a sea, creeks that wind inland, islands, flats and rocks.

All its water is joined. Heaps of rocks stand clear of each other and of the edge, so none closes
a way or makes a corridor.
"""

from functools import lru_cache
from typing import Final

from tideglass.dice import Dice
from tideglass.shores.graph import Graph
from tideglass.shores.paths import FAR, Links, spread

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
HEAPS: Final = (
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


@lru_cache(4)
def _links(width: int, height: int) -> Links:
    return Graph([" " * width] * height).links


class GeneratedGround:
    """A mark for each cell, row by row, with the sea at the bottom."""

    def __init__(self, dice: Dice, width: int, height: int) -> None:
        self.roll, self.width, self.height = dice.roll, width, height
        inland = "#" + " " * (width - 2) + "#"
        self.marks = list("#" * width + inland * (height - 2) + "#" * width)
        self._pour_sea()
        creeks = (width + COLUMNS_A_CREEK // 2) // COLUMNS_A_CREEK
        for creek in range(creeks):
            self._cut_creek(width * (2 * creek + 1) // (2 * creeks))
        islands = (len(self.marks) + self.roll(TILES_AN_ISLAND)) // TILES_AN_ISLAND
        self._spread_flats([cell for _ in range(islands) for cell in self._raise_island()])
        self._heap_rocks()

    def cells(self, marks: str) -> list[int]:
        return [cell for cell, mark in enumerate(self.marks) if mark in marks]

    def offsets(self, reach: int) -> list[int]:
        """Return what to add to a cell to get each in the square round it."""
        span = range(-reach, reach + 1)
        return [dy * self.width + dx for dy in span for dx in span]

    def steps_from(self, starts: list[int], over: str) -> list[int]:
        """Return each cell's distance from the nearest start, going over some marks only."""
        steps = [FAR] * len(self.marks)
        passable = bytes([mark in over for mark in self.marks])
        spread(_links(self.width, self.height), passable, starts, steps)
        return steps

    def _wave(self, length: int, low: int, high: int, stride: int) -> list[int]:
        """Return numbers that glide to a new random one in every stride."""
        knots = [low + self.roll(high - low + 1) for _ in range(length // stride + 2)]
        return [
            (knots[knot] * (stride - part) + knots[knot + 1] * part + stride // 2) // stride
            for knot, part in (divmod(place, stride) for place in range(length))
        ]

    def _pour_sea(self) -> None:
        depths = self._wave(self.width, 1, self.height // 4, 4 + self.height // 10)
        for x in range(1, self.width - 1):
            for y in range(self.height - 1 - depths[x], self.height - 1):
                self.marks[y * self.width + x] = "~"

    def _cut_creek(self, middle: int) -> None:
        sway = min(self.width // 2 - 3, COLUMNS_A_CREEK // 2)
        west, east = max(middle - sway, 2), min(middle + sway, self.width - 2)
        bends = self._wave(self.height, west, east, 4 + sway // 4)
        source = 1 + self.roll(self.height // 2)
        for y in range(source, self.height - 1):
            left, right = sorted(bends[y : y + 2])
            for x in range(left - 1, right + 1):
                self.marks[y * self.width + x] = "~"

    def _raise_island(self) -> list[int]:
        """Part the water round a new island. Return the cells of its crown."""
        width, radius = self.width, ISLAND_RADIUS
        sites = range(radius * width, (self.height - radius) * width)
        for _ in range(min(len(sites), ISLAND_TRIES)):
            site = sites[self.roll(len(sites))]
            if self.marks[site] == "~" and radius < site % width < width - 1 - radius:
                break
        else:
            return []
        crown = []
        lean = self.roll(3) - 1
        for dy in range(1 - radius, radius):
            for dx in range(-radius, radius + 1):
                cell, out = site + dy * width + dx, 2 * dx * dx + 3 * dy * dy + lean * dx * dy
                if out <= MOAT:
                    self.marks[cell] = " " if out <= BEACH else "~"
                if out <= CROWN:
                    crown.append(cell)
        return crown

    def _spread_flats(self, crowns: list[int]) -> None:
        steps = self.steps_from(self.cells("~"), " ")
        widest = 2 if min(self.width, self.height) < 15 else 3
        across, down = self._wave(self.width, 1, widest, 4), self._wave(self.height, 0, 1, 3)
        for cell in self.cells(" "):
            if steps[cell] <= across[cell % self.width] + down[cell // self.width]:
                self.marks[cell] = ","
        for cell in crowns:
            if self.marks[cell] == "," and steps[cell] > 1:
                self.marks[cell] = " "

    def _heap_rocks(self) -> None:
        marks, width = self.marks, self.width
        for corner in (width + 1, 2 * width - 2, -2 * width + 1, -width - 2):
            if marks[corner] != "~":
                marks[corner] = "#"
        around = self.offsets(1)
        clearing = self.offsets(2)
        crowded: set[int] = set()
        for _ in range(len(marks) // TILES_A_HEAP):
            site = (3 + self.roll(self.height - 7)) * width + 3 + self.roll(width - 7)
            shape = HEAPS[self.roll(len(HEAPS) if marks[site] == " " else SMALL_HEAPS)]
            heap = [site + dy * width + dx for dx, dy in shape]
            if not crowded.isdisjoint(heap):
                continue
            is_wet = any(marks[cell] == "~" for cell in heap)
            if is_wet and any(marks[cell + step] != "~" for cell in heap for step in around):
                continue  # it might dam a creek
            crowded.update([cell + step for cell in heap for step in clearing])
            for cell in heap:
                marks[cell] = "#"
