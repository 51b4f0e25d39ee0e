"""The one breadth-first search, and a cache of its answers.

A cell is a tile's number, `y * width + x`. A field holds each cell's steps to some goal, in two
bytes. Fields never change, so every game on a shore shares them.
"""

from __future__ import annotations

import struct
from collections import deque
from typing import TYPE_CHECKING, Final, final

from tideglass.grid import NO_WAY

if TYPE_CHECKING:
    from mypy_extensions import i64

Links = tuple[tuple[int, ...], ...]
"""For each cell, where each of the four ways leads. A closed way leads to the cell itself."""

FAR: Final = 0xFFFF
CACHE_BYTES: Final = 24_000_000
ENTRY_BYTES: Final = 200
"""What it takes to keep an answer, besides the answer itself."""


def spread(links: Links, passable: bytes, starts: list[int], steps: list[int]) -> list[int]:
    """Fill in `steps` wherever it is FAR. Return the cells that were reached, nearest first."""
    queue = starts.copy()
    for cell in starts:
        steps[cell] = 0
    for cell in queue:
        further = steps[cell] + 1
        for beside in links[cell]:
            if steps[beside] == FAR and passable[beside]:
                steps[beside] = further
                queue.append(beside)
    return queue


def packed(numbers: list[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}H", *numbers)


def number_at(numbers: bytes, place: i64) -> i64:
    low: i64 = numbers[2 * place]
    high: i64 = numbers[2 * place + 1]
    return high << 8 | low


@final
class Region:
    """The part of a shore that some walker may use."""

    def __init__(self, links: Links, passable: bytes) -> None:
        self.links: Final = links
        self.passable: Final = passable
        self._fields = [b""] * len(links)
        self._regions: list[tuple[int, ...]] = [()] * len(links)
        self._goals: list[list[int]] = [[]] * len(links)

    def field(self, goal: i64) -> bytes:
        field = self._fields[goal]
        if not len(field):
            field = self._fields[goal] = self.field_to_any([goal])
            CACHE.keep(self._fields, goal)
        return field

    def distance(self, one: i64, other: i64) -> i64:
        """Every way runs both ways, so either cell's field has the answer."""
        if len(self._fields[one]):
            return number_at(self._fields[one], other)
        if not len(self._fields[other]):
            self.field(one)  # callers keep one end fixed, and there is no telling which
        return number_at(self.field(other), one)

    def field_to_any(self, goals: list[int]) -> bytes:
        steps = [FAR] * len(self.links)
        spread(self.links, self.passable, goals, steps)
        return packed(steps)

    def region(self, cell: i64) -> tuple[int, ...]:
        """Return the cells that can be reached from one, in order. They all give the same tuple."""
        if not len(self._regions[cell]):
            reached = spread(self.links, self.passable, [cell], [FAR] * len(self.links))
            region = tuple(sorted(reached))
            for member in region:
                self._regions[member] = region
        return self._regions[cell]

    def goals(self, cell: i64) -> list[int]:
        """Return the notes that a region shares: for each target its goal, or FAR if not known."""
        if not len(self._goals[cell]):
            goals = [FAR] * len(self.links)
            for member in self.region(cell):
                self._goals[member], goals[member] = goals, member
        return self._goals[cell]

    def joins(self, cell: i64, other: i64) -> bool:
        return self.region(cell) is self._regions[other]

    def way_to(self, cell: i64, goal: i64) -> i64:
        """Return the first way along a shortest path, or NO_WAY at the goal."""
        if goal == cell:
            return NO_WAY
        if not len(self._fields[goal]) and goal in self.links[cell]:
            return self.links[cell].index(goal)  # no search is needed, and a hopper needs no more
        return self.downhill(self.field(goal), cell)

    def downhill(self, field: bytes, cell: i64) -> i64:
        """Return the way that leads nearer to a field's goal. Ties: up, left, down, right."""
        here = number_at(field, cell)
        ways = self.links[cell]
        way: i64 = 0
        while way < NO_WAY and number_at(field, ways[way]) >= here:
            way += 1
        return way

    def follow(self, field: bytes, cell: i64, steps: i64 = FAR) -> i64:
        """Return the cell that is reached by going downhill, for at most so many steps."""
        while steps:
            way = self.downhill(field, cell)
            if way == NO_WAY:
                break
            cell = self.links[cell][way]
            steps -= 1
        return cell


@final
class FieldCache:
    """Forgets the oldest answers, of whichever shore, once they take too much memory."""

    def __init__(self) -> None:
        self._kept: deque[tuple[list[bytes], int, int]] = deque()
        self._bytes = 0

    def keep(self, answers: list[bytes], place: int) -> None:
        size = len(answers[place]) + ENTRY_BYTES
        self._kept.append((answers, place, size))
        self._bytes += size
        while self._bytes > CACHE_BYTES:
            answers, place, size = self._kept.popleft()
            answers[place] = b""
            self._bytes -= size


CACHE: Final = FieldCache()
