"""Measure and break text. Hosts fit what they write to these widths, so layouts always hold."""

import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from itertools import accumulate
from typing import Final, Literal

from tideglass.art.widths import WIDTHS

Face = Literal["text", "bold", "code"]

SUBSETS: Final = ("latin", "latin-ext")
"""Each face is shipped as these files, in fonts/."""
ELLIPSIS: Final = "…"
EM: Final = 1000
SMALLEST_TEXT: Final = 12
GUESSED_WIDTH: Final = 600
"""For a character that comes from one of the machine's own fonts."""

_UNWRITABLE: Final = "[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def printable(text: str) -> str:
    """Return one line that any font library will take."""
    if not text.isprintable():
        text = re.sub(_UNWRITABLE, lambda found: " " if found[0].isspace() else "\ufffd", text)
    return unicodedata.normalize("NFC", text)


@cache
def widths_in(file: str) -> dict[str, int]:
    return {char: width for width, chars in WIDTHS[file].items() for char in chars}


@lru_cache(4096)
def _width(char: str, face: Face) -> int:
    for subset in SUBSETS:
        if char in (widths := widths_in(f"{face}-{subset}")):
            return widths[char]
    if char.isspace():
        return _width(" ", face)
    if (plain := unicodedata.normalize("NFD", char)[0]) != char and plain.isascii():
        return _width(plain, face)
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    return EM if unicodedata.east_asian_width(char) in "WF" else GUESSED_WIDTH


def measure(text: str, size: float, face: Face = "text") -> float:
    return sum([_width(char, face) for char in text]) * size / EM


def fitting(text: str, width: float, size: float, face: Face = "text") -> int:
    """Return how many characters from the start of the text fit in a width."""
    ends = list(accumulate([_width(char, face) for char in text[: max(int(width), 0) + 16]]))
    return bisect_right(ends, width * EM / size + 1e-6)


def fitted(text: str, width: float, size: float, face: Face = "text") -> str:
    """Return the text, ending in an ellipsis if it must be cut."""
    if fitting(text, width, size, face) == len(text):
        return text
    room = width - measure(ELLIPSIS, size, face)
    return text[: fitting(text, room, size, face)].rstrip() + ELLIPSIS


def squeezed(
    text: str, width: float, size: float, face: Face, smallest: float = SMALLEST_TEXT
) -> tuple[str, float]:
    """Return text and its size. What is too long shrinks as far as it may, and only then is cut."""
    size = max(min(size, size * width // (measure(text, size, face) or 1)), smallest)
    return fitted(text, width, size, face), size


def wrap(text: str, width: float, size: float, face: Face = "text") -> list[str]:
    """Break text into lines: at a space, which the break replaces, or else within a word."""
    return list(_wrapped(text, width, size, face))


@lru_cache(128)
def _wrapped(text: str, width: float, size: float, face: Face) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        start = 0
        while True:
            rest = paragraph[start : start + max(int(width), 0) + 17]
            count = max(fitting(rest, width, size, face), 1)
            if count >= len(rest):
                break
            space = rest.rfind(" ", len(rest) - len(rest.lstrip()), count + 1)
            lines.append(rest[: space if space > 0 else count])
            start += space + 1 if space > 0 else count
        lines.append(rest)
    return tuple(lines)
