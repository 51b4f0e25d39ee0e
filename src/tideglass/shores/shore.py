"""A shore that can be played and won."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from zlib import crc32

from tideglass.grid import DIRECTIONS, OPEN, Direction, Tile
from tideglass.notebook_hook import notebook_png
from tideglass.shores.checker import checked, tiles_marked
from tideglass.shores.graph import Graph
from tideglass.shores.marks import GLASS_MARKS, GROUND_UNDER, LAIR_MARKS, PEARL_MARKS
from tideglass.shores.paths import FAR
from tideglass.shores.problems import Problem, ShoreError
from tideglass.shores.reader import MAX_CHARACTERS, Sheet, text_of


class Shore:
    """Grounds, finds and lairs. Make one with `load` or `parse`; it never changes afterwards."""

    def __init__(self, sheet: Sheet) -> None:
        self._graph = checked(sheet)
        rows = sheet.rows
        self.rows = tuple(rows)
        self.width, self.height = len(rows[0]), len(rows)
        self.burrow: Tile = self._graph.tile(self._graph.burrow)
        self.glass = tuple(tiles_marked(rows, GLASS_MARKS))
        self.pearls = tuple(tiles_marked(rows, PEARL_MARKS))
        self.caves = tuple(tiles_marked(rows, "T"))
        self.has_crevices = any("x" in row for row in rows)
        lairs = tiles_marked(rows, "".join(LAIR_MARKS))
        self.lairs = tuple((LAIR_MARKS[rows[y][x]], (x, y)) for x, y in lairs)
        """Each hunter's kind and tile, row by row, which is the order that they wake in."""
        self.checksum = crc32("\n".join(rows).encode())

    @classmethod
    def parse(cls, text: str, name: str = "shore") -> Shore:
        """Read our format or Berkeley's. Raise ShoreError, which lists every problem."""
        return cls(Sheet(text, name))

    @classmethod
    def of_rows(cls, rows: Sequence[str], name: str = "shore") -> Shore:
        """Take rows exactly as they are, even where an edge is all spaces."""
        return cls(Sheet(list(rows), name))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Shore:
        """Read a file, but never more of it than the largest shore could fill."""
        name = os.fspath(path)
        try:
            with open(name, encoding="utf-8-sig", errors="replace") as file:
                return cls.parse(file.read(MAX_CHARACTERS + 1), name)
        except OSError as error:
            cause = f"cannot read this file ({error.strerror})"
            raise ShoreError(name, [Problem(1, 1, cause, "check the path")]) from None

    def ground(self, tile: Tile) -> str:
        """Return "rock", "sand", "flat", "channel" or "crevice". Off the shore, all is rock."""
        x, y = int(tile[0]), int(tile[1])
        inside = 0 <= x < self.width and 0 <= y < self.height
        return GROUND_UNDER[self.rows[y][x]].name if inside else "rock"

    def is_open(self, tile: Tile) -> bool:
        return self.ground(tile) != "rock"

    def neighbours(self, tile: Tile) -> Mapping[Direction, Tile]:
        """Return the open ways out of a tile and where each leads, by edges and caves too."""
        if not self.is_open(tile):
            return {}
        graph = self._graph
        cell = graph.cell(int(tile[0]), int(tile[1]))
        return {
            DIRECTIONS[way]: graph.tile(to)
            for way, to in enumerate(graph.links[cell])
            if to != cell
        }

    def distance(self, start: Tile, goal: Tile) -> int | None:
        """Return the steps along Tuck's shortest walk, or None if there is none."""
        if not (self.is_open(start) and self.is_open(goal)):
            return None
        graph = self._graph
        steps = graph.terrain(OPEN).distance(
            graph.cell(int(start[0]), int(start[1])), graph.cell(int(goal[0]), int(goal[1]))
        )
        return None if steps == FAR else steps

    def __setattr__(self, name: str, value: object) -> None:
        # Every game on a shore shares it, so a bot must not be able to alter it.
        if hasattr(self, "checksum"):
            raise AttributeError("a Shore cannot be changed; parse a new one")
        super().__setattr__(name, value)

    def __str__(self) -> str:
        return text_of(self.rows)

    def _repr_png_(self) -> bytes:
        return notebook_png(self)

    def __repr__(self) -> str:
        return f"<Shore {self.width}x{self.height}, {len(self.glass) + len(self.pearls)} finds>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shore) and self.rows == other.rows

    def __hash__(self) -> int:
        return self.checksum

    def __reduce__(self) -> tuple[object, tuple[Sequence[str]]]:
        return Shore.of_rows, (self.rows,)


def graph_of(shore: Shore) -> Graph:
    """For this package's own use: a graph is shared, and is no part of the public interface."""
    return shore._graph
