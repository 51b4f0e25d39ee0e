"""The lie of the land: what is under each rock and beyond each edge, and how the ground slopes."""

import sys
from array import array
from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import sin
from typing import Final

from tideglass.dice import scramble
from tideglass.grid import Tile
from tideglass.shores.marks import GROUND_OF

BEYOND: Final = 11
"""How many tiles of scenery are worked out beyond each edge. Further out, the last repeat."""
WIDEST_BLUR: Final = 5
MARGIN: Final = BEYOND + WIDEST_BLUR
GROUNDS: Final = ("sand", "flat", "channel")
EDGES: Final = {"sand": "fence", "flat": "groyne", "channel": "buoys"}
ROCKY_TWELFTHS: Final = {"sand": 8, "flat": 3, "channel": 0}
"""How many of a shore's sides, in twelve, are left as cliff or reef where they have each ground."""
FLATS_REACH: Final = 2
"""Further from the shore than this, the flats give way to open sea."""


def tile_hash(x: int, y: int, salt: int = 0) -> int:
    """Return 32 bits that are always the same for a tile."""
    return scramble(x * 73_856_093 + y * 19_349_663 + salt * 83_492_791 + 1)


def swell(x: float, y: float) -> float:
    """Return smooth noise, from -1 to 1, whose humps are a few tiles wide."""
    return (sin(0.9 * x + 1.7 * sin(0.53 * y)) + sin(1.13 * y + 1.9 * sin(0.61 * x + 2))) / 2


class Terrain:
    """Any grid of marks. Its lists hold the shore and its margins, in the order of `index`."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = rows
        self.width, self.height = max(map(len, rows), default=0), len(rows)
        self._stride = self.width + 2 * MARGIN
        self.is_rock = lru_cache(4096)(self._is_rock)
        self.edge = lru_cache(4096)(self._edge)
        self.is_maze = any("x" in row for row in rows)
        """Whether it has crevices. Its rock is then drawn as walls, and not as boulders."""
        self.is_turf = lru_cache(4096)(self._is_turf)

    def mark(self, x: int, y: int) -> str:
        """Whatever lies off the shore counts as rock."""
        return self.rows[y][x] if 0 <= y < self.height and 0 <= x < len(self.rows[y]) else "#"

    def beyond(self, x: int, y: int) -> int:
        """Return how far a tile lies outside the outermost tiles; less than 0 within them."""
        return max(-x, -y, x - self.width + 1, y - self.height + 1)

    def is_open(self, x: int, y: int) -> bool:
        """Whether walkers are seen here: one who leaves by an open edge goes a little beyond."""
        if self.beyond(x, y) != 1:
            return self.mark(x, y) != "#"
        edge = self.nearest(x, y)
        opposite = x % max(self.width, 1), y % max(self.height, 1)
        return (x == edge[0] or y == edge[1]) and "#" not in self.mark(*edge) + self.mark(*opposite)

    @cached_property
    def has_open_edge(self) -> bool:
        sides = [(-1, y) for y in range(self.height)] + [(x, -1) for x in range(self.width)]
        return any(self.is_open(x, y) for x, y in sides)

    def index(self, x: int, y: int) -> int:
        column = min(max(x, -BEYOND), self.width + BEYOND) + MARGIN
        return (min(max(y, -BEYOND), self.height + BEYOND) + MARGIN) * self._stride + column

    def ground(self, x: int, y: int) -> str:
        """Return "sand", "flat" or "channel", even under a rock."""
        return self.grounds[self.index(x, y)]

    def _is_rock(self, x: int, y: int) -> bool:
        """Beyond the border there is cliff on land, and in the sea a ragged reef."""
        beyond = self.beyond(x, y)
        if beyond <= 0:
            return self.mark(x, y) == "#" and not self.edge(x, y)
        if self.is_open(x, y):
            return False
        nearest = self.nearest(x, y)
        if self.ground(x, y) == "sand":
            return not self._has_dunes(x, y) or beyond > 2.4 + 1.5 * swell(0.8 * x, 0.8 * y)
        return beyond == 1 and swell(1.7 * x, 1.7 * y) > 0.12 and self.is_rock(*nearest)

    def _has_dunes(self, x: int, y: int) -> bool:
        """Whether the land on this side of the shore rises in dunes, and not in a cliff."""
        dx, dy = self.outwards(*self.nearest(x, y))
        return not any(self._is_rocky(way, "sand") for way in ((dx, 0), (0, dy)) if any(way))

    def _is_rocky(self, way: Tile, ground: str) -> bool:
        return self.is_maze or tile_hash(*way, self.style) % 12 < ROCKY_TWELFTHS[ground]

    def nearest(self, x: int, y: int) -> Tile:
        """Return the nearest tile that is on the shore."""
        return min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)

    def outwards(self, x: int, y: int) -> Tile:
        """Return the way off the shore from one of its outermost tiles; a corner's is diagonal."""
        return (x == self.width - 1) - (x == 0), (y == self.height - 1) - (y == 0)

    def _edge(self, x: int, y: int) -> str:
        """Return what takes the place of a rock in the border: "buoys", "groyne", "fence" or "".

        It suits the ground there. A thick border stays as rock, and so does a maze's.
        """
        dx, dy = self.outwards(x, y)
        is_wall = self.beyond(x, y) == 0 and self.mark(x, y) == "#"
        if not is_wall or self.mark(x - dx, y - dy) == "#":
            return ""
        if dx and dy:
            return self.edge(x - dx, y) and self.edge(x, y - dy) and EDGES[self.ground(x, y)]
        ground = self.ground(x, y)
        return "" if self._is_rocky((dx, dy), ground) else EDGES[ground]

    @cached_property
    def style(self) -> int:
        """A number that differs between shores, but seldom changes while one is being painted."""
        burrows = (y * self.width + row.find("P") for y, row in enumerate(self.rows) if "P" in row)
        return next(burrows, 0) + self.height

    def _is_turf(self, x: int, y: int) -> bool:
        """Grass grows on the cliffs, and in the middle of any great rock above the tide."""
        if self.ground(x, y) != "sand" or not self.is_rock(x, y):
            return False
        around = (self.mark(x + u, y + v) for u in (-1, 0, 1) for v in (-1, 0, 1))
        is_cliff = self.beyond(x, y) >= (2 if self._has_dunes(x, y) else 0)
        return is_cliff or (self.beyond(x, y) < 0 and all(mark == "#" for mark in around))

    @cached_property
    def grounds(self) -> list[str]:
        side, blank = ["rock"] * MARGIN, ["rock"] * (MARGIN * self._stride)
        known = blank.copy()
        for row in self.rows:
            known += side + [GROUND_OF.get(mark, "sand") for mark in row.ljust(self.width, "#")]
            known += side
        known += blank
        shares = [self._blurred(known, ground, 2) for ground in GROUNDS]
        near = [
            ground if ground != "rock" else GROUNDS[vote.index(max(vote))]
            for ground, vote in zip(known, zip(*shares, strict=True), strict=True)
        ]
        grounds = near.copy()
        for y in range(-MARGIN, self.height + MARGIN):
            columns = range(-MARGIN, self.width + MARGIN)
            outside = [*columns[:MARGIN], *columns[-MARGIN:]] if 0 <= y < self.height else columns
            for x in outside:
                grounds[(y + MARGIN) * self._stride + x + MARGIN] = self._scenery(near, x, y)
        return grounds

    def _scenery(self, near: list[str], x: int, y: int) -> str:
        """Carry the ground at the edge outwards, along a winding line."""
        beyond = self.beyond(x, y)
        wind = round((min(beyond, 6) - 1) * 0.4 * sin(beyond * 0.55 + (x < 0) * 2.5))
        column, row = min(max(x + wind, 0), self.width - 1), min(max(y + wind, 0), self.height - 1)
        ground = near[(row + MARGIN) * self._stride + column + MARGIN]
        return "channel" if ground == "flat" and beyond > FLATS_REACH + wind else ground

    @cached_property
    def near(self) -> dict[str, Sequence[float]]:
        """For sand and for channel, its share of the tiles next to each tile."""
        return {ground: self._blurred(self.grounds, ground, 1) for ground in ("sand", "channel")}

    @cached_property
    def far(self) -> dict[str, Sequence[float]]:
        """The same, for several tiles around."""
        return {ground: self._blurred(self.grounds, ground, WIDEST_BLUR) for ground in self.near}

    @cached_property
    def heights(self) -> Sequence[float]:
        """From -1 far out in a channel to 1 far up the sand."""
        return array("f", map(float.__sub__, self.far["sand"], self.far["channel"]))

    @cached_property
    def flat_heights(self) -> list[float]:
        """The heights of all the flats, from the first that the tide reaches to the last."""
        pairs = zip(self.heights, self.grounds, strict=True)
        return sorted([height for height, ground in pairs if ground == "flat"])

    def _blurred(self, grounds: list[str], wanted: str, radius: int) -> Sequence[float]:
        """The whole grid is one number, with 32 bits to a tile, so a shift moves every tile."""
        cells = array("I", [ground == wanted for ground in grounds])
        number, size = int.from_bytes(cells, sys.byteorder), 4 * len(cells)
        for shift in (32, 32 * self._stride) * 2 * radius:
            number += number << shift
        number = number >> 32 * radius * (self._stride + 1) & (1 << 8 * size) - 1
        whole = 16**radius
        return array(
            "f", [total / whole for total in array("I", number.to_bytes(size, sys.byteorder))]
        )


terrain_of = lru_cache(2)(Terrain)
