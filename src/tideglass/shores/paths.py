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
NOWHERE: Final = -1
CACHE_BYTES: Final = 24_000_000
ENTRY_BYTES: Final = 200
"""What it takes to keep an answer, besides the answer itself."""


@final
class RingSearch:
    """Spreads from some cells a ring at a time, so that its user can stop when it has enough."""

    def __init__(self, links: Links, passable: bytes, starts: list[int]) -> None:
        self._links: Final = links
        self._unreached: Final = bytearray(passable)
        self.ring = starts
        """The cells that are `steps` from the nearest start. It is empty once all are reached."""
        self.steps: i64 = 0
        for cell in starts:
            self._unreached[cell] = 0

    def widen(self) -> None:
        links, unreached = self._links, self._unreached
        ring: list[int] = []
        for cell in self.ring:
            for beside in links[cell]:
                if unreached[beside]:
                    unreached[beside] = 0
                    ring.append(beside)
        self.ring = ring
        self.steps += 1


def spread(links: Links, passable: bytes, starts: list[int], steps: list[int]) -> list[int]:
    """Fill in `steps` for the cells that can be reached, and return them, nearest first."""
    search = RingSearch(links, passable, starts)
    reached: list[int] = []
    while search.ring:
        for cell in search.ring:
            steps[cell] = search.steps
        reached += search.ring
        search.widen()
    return reached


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
        """By goal. One that stops short has a byte more, which tells it from a whole one."""
        self._goals: list[list[int]] = [[]] * len(links)

    def field(self, goal: i64) -> bytes:
        field = self._fields[goal]
        return field if self._is_whole(field) else self._keep(goal, self.field_to_any([goal]))

    def _is_whole(self, field: bytes) -> bool:
        return len(field) == 2 * len(self.links)

    def _keep(self, goal: i64, field: bytes) -> bytes:
        is_new = not len(self._fields[goal])
        self._fields[goal] = field
        if is_new:
            CACHE.keep(self._fields, goal)
        return field

    def distance(self, one: i64, other: i64) -> i64:
        """Every way runs both ways, so either cell's field has the answer."""
        if self._is_whole(self._fields[one]):
            return number_at(self._fields[one], other)
        if not self._is_whole(self._fields[other]):
            self.field(one)  # callers keep one end fixed, and there is no telling which
        return number_at(self.field(other), one)

    def field_to_any(self, goals: list[int], until: i64 = NOWHERE) -> bytes:
        """Cells that are further off than `until`, if it is given, are left FAR."""
        search = RingSearch(self.links, self.passable, goals)
        field = bytearray(b"\xff" * (2 * len(self.links)))
        while search.ring:
            low, high = search.steps & 255, search.steps >> 8
            for cell in search.ring:
                field[2 * cell] = low
                field[2 * cell + 1] = high
            if until != NOWHERE and field[2 * until + 1] != 255:
                return bytes(field) + b"\0"
            search.widen()
        return bytes(field)

    def region(self, cell: i64) -> list[int]:
        """Return the cells that can be reached from one, in order."""
        return [member for member, goal in enumerate(self.goals(cell)) if goal == member]

    def goals(self, cell: i64) -> list[int]:
        """Return the notes that a region shares: for each target its goal, or FAR if not known.

        A cell of the region is its own goal.
        """
        if not len(self._goals[cell]):
            goals = [FAR] * len(self.links)
            members = spread(self.links, self.passable, [cell], goals)
            for member in members:
                goals[member] = member
            for member in members:
                self._goals[member] = goals
        return self._goals[cell]

    def joins(self, cell: i64, other: i64) -> bool:
        return self.goals(cell)[other] == other

    def way_to(self, cell: i64, goal: i64) -> i64:
        """Return the first way along a shortest path, or NO_WAY at the goal."""
        if goal == cell:
            return NO_WAY
        field = self._fields[goal]
        if not len(field):
            if goal in self.links[cell]:
                return self.links[cell].index(goal)  # a hopper never needs a search
            field = self._keep(goal, self.field_to_any([goal], until=cell))
        elif number_at(field, cell) == FAR:
            field = self.field(goal)
        return self.downhill(field, cell)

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
        self.limit = CACHE_BYTES

    def keep(self, answers: list[bytes], place: int) -> None:
        size = len(answers[place]) + ENTRY_BYTES
        self._kept.append((answers, place, size))
        self._bytes += size
        while self._bytes > self.limit:
            answers, place, size = self._kept.popleft()
            answers[place] = b""
            self._bytes -= size


CACHE: Final = FieldCache()
