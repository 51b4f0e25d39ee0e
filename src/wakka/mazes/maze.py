"""A maze that can be played and won."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import lru_cache, partial
from types import MappingProxyType
from zlib import crc32

from wakka.grid import Direction, Tile
from wakka.mazes.problems import MazeError, Problem
from wakka.mazes.reader import MAX_CHARACTERS, Sheet
from wakka.mazes.survey import House, Survey, spread

_CACHED_DISTANCES = 1_000_000


class Maze:
    """Walls, food and starts. Make one with `load` or `parse`; it never changes afterwards."""

    def __init__(self, sheet: Sheet) -> None:
        survey = Survey(sheet)
        if sheet.problems:
            raise sheet.error()
        self.rows = tuple(sheet.rows)
        self.width, self.height = survey.width, survey.height
        self.dots = tuple(survey.marked["."])
        self.pellets = tuple(survey.marked["o"])
        self.doors = tuple(survey.marked["-"])
        self.houses = survey.houses
        self.portals = MappingProxyType(survey.portals)
        self.reachable = survey.reachable
        self.pacman = survey.pacman
        self.fruit = survey.fruit
        self.ghosts_are_marked = bool(survey.ghosts)
        self.ghosts = tuple(
            survey.ghosts or (_seats(self.houses[0], self.pacman) if self.houses else ())
        )
        self._links = survey.links
        tables = max(4, _CACHED_DISTANCES // len(self._links))
        self._spread = lru_cache(tables)(partial(spread, self._links))
        layout = "\n".join(self.rows).translate(str.maketrans("PFG1234", " " * 7))
        self._meaning = f"{layout}{self.pacman}{self.fruit}{survey.ghosts}"
        self.checksum = crc32(self._meaning.encode())
        self._sealed = True

    @classmethod
    def parse(cls, text: str, name: str = "maze") -> Maze:
        """Read our format or Berkeley's. Raise MazeError, which lists every problem."""
        return cls(Sheet(text, name))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Maze:
        """Read a file, but never more of it than the largest maze could fill."""
        name = os.fspath(path)
        try:
            with open(name, encoding="utf-8-sig", errors="replace") as file:
                return cls.parse(file.read(MAX_CHARACTERS + 1), name)
        except OSError as error:
            cause = f"cannot read this file ({error.strerror})"
            raise MazeError(name, [Problem(1, 1, cause, "check the path")]) from None

    def is_open(self, tile: Tile) -> bool:
        """Say whether a tile is floor: not a wall, a door or off the grid."""
        return tile in self._links

    def neighbours(self, tile: Tile) -> Mapping[Direction, Tile]:
        """Return the open ways out of a tile and where each leads, tunnels included."""
        return MappingProxyType(self._links.get(tile, {}))

    def distance(self, start: Tile, goal: Tile) -> int | None:
        """Return the steps along the shortest walk, or None if there is none.

        An actor that is out of sight in a tunnel counts as being at the tunnel's mouth.
        """
        start, goal = self.clamp(start), self.clamp(goal)
        return self._spread(goal).get(start) if goal in self._links else None

    def clamp(self, tile: Tile) -> Tile:
        """Return the tile of the grid that is nearest to one that may lie outside it."""
        return min(max(tile[0], 0), self.width - 1), min(max(tile[1], 0), self.height - 1)

    def __setattr__(self, name: str, value: object) -> None:
        # Every copy of a game shares its maze, so a bot must not be able to alter it.
        if hasattr(self, "_sealed"):
            raise AttributeError("a Maze cannot be changed; parse a new one")
        super().__setattr__(name, value)

    def __str__(self) -> str:
        return "\n".join(self.rows) + "\n"

    def __repr__(self) -> str:
        return f"<Maze {self.width}x{self.height}, {len(self.dots)} dots>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._meaning == other._meaning

    def __hash__(self) -> int:
        return self.checksum

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Maze.parse, (str(self),)


def _seats(house: House, pacman: Tile) -> tuple[Tile, ...]:
    """One ghost on the doorstep, one in the middle, and one on each side if there is room."""
    x, y = house.middle
    sides = (
        next(tile for gap in (2, 1, 0) if (tile := (x + side * gap, y)) in house.tiles)
        for side in (-1, 1)
    )
    step_x, step_y = house.doorstep
    on_top_of_him = max(abs(step_x - pacman[0]), abs(step_y - pacman[1])) < 2
    return house.middle if on_top_of_him else house.doorstep, house.middle, *sides
