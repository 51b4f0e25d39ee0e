"""A user's Python file as text, and a mistake in it."""

import os
from importlib.util import decode_source
from typing import Final, NamedTuple

from tideglass.errors import TideglassError

MAX_CHARACTERS: Final = 100_000
"""Parsing takes up to a thousand bytes for each."""
LONGEST_CAUSE: Final = 400


class Source(NamedTuple):
    name: str
    text: str
    path: str = ""
    """Where it lies, if `name` might not lead there from whatever folder is current."""

    @property
    def full_path(self) -> str:
        return self.path or os.path.abspath(self.name)


class ScriptError(TideglassError):
    def __init__(self, name: str, line: int, cause: str) -> None:
        self.name, self.line = name, line
        self.cause = " ".join(cause[: 4 * LONGEST_CAUSE].split())[:LONGEST_CAUSE]
        super().__init__(name, line, self.cause)

    def __str__(self) -> str:
        return f"{self.name}:{self.line}: {self.cause}"


def read_source(path: str, name: str | None = None) -> Source:
    """Read a script as Python would, but never more of it than could be allowed."""
    name = name or path
    try:
        with open(path, "rb") as file:
            data = file.read(4 * MAX_CHARACTERS + 4)
        too_long = len(data) > 4 * MAX_CHARACTERS  # and perhaps cut in the middle of a character
        text = data.decode("latin-1") if too_long else decode_source(data)
        return Source(name, text, os.path.abspath(path))
    except OSError as error:
        raise TideglassError(f"{name}: cannot read this file ({error.strerror})") from None
    except (SyntaxError, UnicodeError, LookupError):
        raise ScriptError(name, 1, "this is not UTF-8 text; save it as UTF-8") from None
