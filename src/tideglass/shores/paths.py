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
        self._fields: Final[dict[int, bytes]] = {}
        """By goal. One that stops short has a byte more, which tells it from a whole one."""
        self._labels = [0] * len(links)
        self._label_count = 0
        self.goals: Final[dict[int, int]] = {}
        """Where `Graph.goal` keeps its answers for targets that are out of reach."""

    def field(self, goal: i64) -> bytes:
        field = self._fields.get(goal, b"")
        return field if self._is_whole(field) else self._keep(goal, self.field_to_any([goal]))

    def _is_whole(self, field: bytes) -> bool:
        return len(field) == 2 * len(self.links)

    def _keep(self, goal: i64, field: bytes) -> bytes:
        CACHE.keep(self._fields, goal, field)
        return field

    def distance(self, one: i64, other: i64) -> i64:
        """Every way runs both ways, so either cell's field has the answer."""
        if self._is_whole(field := self._fields.get(one, b"")):
            return number_at(field, other)
        if not self._is_whole(self._fields.get(other, b"")):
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
        labels = self.labels(cell)
        return [member for member, label in enumerate(labels) if label == labels[cell]]

    def labels(self, cell: i64) -> list[int]:
        """Return a number for each cell. Those that can be reached from this one share its own."""
        labels = self._labels
        if not labels[cell]:
            self._label_count = label = self._label_count + 1
            labels = labels.copy()  # so that another thread never sees half a region
            search = RingSearch(self.links, self.passable, [cell])
            while search.ring:
                for member in search.ring:
                    labels[member] = label
                search.widen()
            self._labels = labels
        return labels

    def joins(self, cell: i64, other: i64) -> bool:
        labels = self.labels(cell)
        return labels[cell] == labels[other]

    def way_to(self, cell: i64, goal: i64) -> i64:
        """Return the first way along a shortest path, or NO_WAY at the goal."""
        if goal == cell:
            return NO_WAY
        field = self._fields.get(goal)
        if field is None:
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
    """Empties the oldest region's fields, of whichever shore, once all take too much memory."""

    def __init__(self) -> None:
        self._kept: deque[dict[int, bytes]] = deque()
        self._bytes = 0
        self.limit = CACHE_BYTES

    def keep(self, fields: dict[int, bytes], goal: int, field: bytes) -> None:
        if not fields:
            self._kept.append(fields)
        if goal not in fields:
            self._bytes += _size_of(field)
        fields[goal] = field
        while self._bytes > self.limit and self._kept:
            oldest = self._kept.popleft()
            while oldest:
                self._bytes -= _size_of(oldest.popitem()[1])


def _size_of(field: bytes) -> int:
    """A field that stops short counts as much as the whole one that may replace it."""
    return len(field) // 2 * 2 + ENTRY_BYTES


CACHE: Final = FieldCache()
