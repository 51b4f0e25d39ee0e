"""What can be wrong with a shore."""

from collections.abc import Sequence
from typing import NamedTuple

from tideglass.errors import TideglassError
from tideglass.grid import Tile


class Problem(NamedTuple):
    """One fault. Lines and columns count from 1, as in an editor."""

    line: int
    column: int
    cause: str
    fix: str
    tile: Tile | None = None

    def describe(self, name: str) -> str:
        return f"{name}:{self.line}:{self.column}: {self.cause}; {self.fix}"


class ShoreError(TideglassError):
    """A shore cannot be played. `problems` lists every fault, and `rows` is what could be read."""

    def __init__(self, name: str, problems: Sequence[Problem], rows: Sequence[str] = ()) -> None:
        super().__init__(name, problems, rows)
        self.name = name
        self.problems = sorted(problems, key=lambda problem: (problem.line, problem.column))
        self.rows = tuple(rows)

    def __str__(self) -> str:
        others = len(self.problems) - 1
        more = f" (and {others} more)" if others else ""
        return self.problems[0].describe(self.name) + more
