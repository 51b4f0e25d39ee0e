"""A user's Python file as text, and a mistake in it."""

from typing import Final, NamedTuple

from tideglass.errors import TideglassError

MAX_CHARACTERS: Final = 100_000
"""Parsing takes up to a thousand bytes for each."""
LONGEST_CAUSE: Final = 400


class Source(NamedTuple):
    name: str
    text: str


class ScriptError(TideglassError):
    def __init__(self, name: str, line: int, cause: str) -> None:
        self.name, self.line = name, line
        self.cause = " ".join(cause[: 4 * LONGEST_CAUSE].split())[:LONGEST_CAUSE]
        super().__init__(name, line, self.cause)

    def __str__(self) -> str:
        return f"{self.name}:{self.line}: {self.cause}"
