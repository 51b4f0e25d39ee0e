"""What can be wrong with a maze."""

from collections.abc import Sequence
from typing import NamedTuple

from wakka.errors import WakkaError
from wakka.grid import Tile


class Problem(NamedTuple):
    """One fault. Lines and columns count from 1, as in an editor."""

    line: int
    column: int
    cause: str
    fix: str
    tile: Tile | None = None

    def describe(self, name: str) -> str:
        return f"{name}:{self.line}:{self.column}: {self.cause}; {self.fix}"


class MazeError(WakkaError):
    """A maze cannot be played. `problems` lists every fault, and `rows` is what could be read."""

    def __init__(self, name: str, problems: Sequence[Problem], rows: Sequence[str] = ()) -> None:
        super().__init__(name, problems, rows)
        self.name = name
        self.problems = sorted(problems, key=lambda problem: (problem.line, problem.column))
        self.rows = tuple(rows)

    def __str__(self) -> str:
        others = len(self.problems) - 1
        more = f" (and {others} more: `wakka maze check` lists them)" if others else ""
        return self.problems[0].describe(self.name) + more
