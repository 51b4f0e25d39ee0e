"""Break source into coloured lines that fit. Nothing is ever dropped unannounced."""

import keyword
import re
from functools import lru_cache
from itertools import groupby
from typing import Final, NamedTuple

from tideglass.art.colours import INK, MUTED
from tideglass.art.text import fitting, measure

MOST_CHARACTERS: Final = 3000
HANG: Final = "    "
_COLOURS: Final = {"comment": MUTED, "string": 0x2F6B3A, "keyword": 0x7A3E9D, "number": 0xB0401E}
_TOKENS: Final = re.compile(
    r"""(?P<comment>#.*)|(?P<string>(?s:\"\"\".*?\"\"\")|".*?"|\B'.*?')"""
    rf"|\b(?P<keyword>{'|'.join(keyword.kwlist)})\b|\b(?P<number>\d+)"
)


class Span(NamedTuple):
    text: str
    x: float
    colour: int


class CodeLine(NamedTuple):
    number: int
    """The line of the source that it comes from, counting from 0."""
    continues: bool
    pieces: list[Span]


@lru_cache(16)
def listing(source: str, width: float, size: float, python: bool) -> list[CodeLine]:
    source = source.expandtabs(4)
    if (extra := len(source) - MOST_CHARACTERS) > 0:
        source = f"{source[:MOST_CHARACTERS]}…\n# and {extra:,} more characters"
    colours = [INK] * len(source)
    for token in _TOKENS.finditer(source) if python else ():
        colours[token.start() : token.end()] = [_COLOURS[str(token.lastgroup)]] * len(token[0])
    lines, start = [], 0
    for number, text in enumerate(source.split("\n")):
        depth = len(text) - len(text.lstrip())
        hang = min(measure(" " * depth + HANG, size, "code"), width / 2)
        place, x = 0, 0.0
        while place < len(text) or not place:
            end = place + _break(text[place:], width - x, size)
            inks = colours[start + place : start + end]
            lines.append(CodeLine(number, place > 0, _pieces(text[place:end], inks, x, size)))
            place, x = end, hang
        start += len(text) + 1
    return lines


def _break(text: str, width: float, size: float) -> int:
    """Return how much of some text goes on one line: up to a space, or else to a joint."""
    count = max(fitting(text, width, size, "code"), 1)
    if count >= len(text):
        return count
    start = len(text) - len(text.lstrip())
    joint = max(text.rfind(mark, start, count) for mark in ".([")
    return text.rfind(" ", start, count + 1) + 1 or joint + 1 or count


def _pieces(text: str, colours: list[int], x: float, size: float) -> list[Span]:
    pieces, place = [], 0
    for colour, run in groupby(colours):
        part = text[place : place + len(list(run))]
        indent = measure(text[: place + len(part) - len(part.lstrip())], size, "code")
        if part.strip():
            pieces.append(Span(part.strip(), x + indent, colour))
        place += len(part)
    return pieces
