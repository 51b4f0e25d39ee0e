"""A draft as a shore file, and what the shore reader makes of that."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from tideglass.app.shore_editor.brushes import Rows
from tideglass.grid import Tile
from tideglass.shores.block import UNKNOWN
from tideglass.shores.marks import SPELLINGS
from tideglass.shores.problems import ShoreError
from tideglass.shores.reader import MAX_SIDE
from tideglass.shores.shore import Shore

# The reader's own advice is about marks in a text.
FIXES: Final = {
    "there is nothing to find": "paint some glass",
    "this cave mouth has no match": "paint a second one",
    "this cave mouth leads into no rock": "paint a rock beside it",
    "this way off the edge has only one mouth": "open the opposite edge, or close this one",
}


class Flaw(NamedTuple):
    words: str
    tile: Tile | None = None


class Review(NamedTuple):
    shore: Shore | None
    flaws: tuple[Flaw, ...] = ()


def text_of(rows: Rows) -> str:
    """Sand at the end of a row is written as `F`, since a space there is so easily lost."""
    return re.sub(r"(?m)^ +| +$", lambda sand: "F" * len(sand[0]), "\n".join(rows)) + "\n"


def rows_in(text: str) -> Rows:
    """Read a draft, finished or not. A file that was edited by hand gives what can be read."""
    rows = tuple(text.translate(SPELLINGS).splitlines())
    oblong = len(set(map(len, rows))) == 1 and 0 < len(rows[0]) <= MAX_SIDE >= len(rows)
    if oblong and not UNKNOWN.search("".join(rows)):
        return rows
    try:
        return Shore.parse(text).rows
    except ShoreError as error:
        return tuple(UNKNOWN.sub(" ", row) for row in error.rows)


@lru_cache(2)
def review(rows: Rows) -> Review:
    if not any("P" in row for row in rows):
        return Review(None, (Flaw("Tuck has no burrow: paint one."),))
    try:
        return Review(Shore.of_rows(rows))
    except ShoreError as error:
        return Review(None, tuple(_flaw(p.cause, p.fix, p.tile) for p in error.problems))


def _flaw(cause: str, fix: str, tile: Tile | None) -> Flaw:
    words = f"{cause[0].upper()}{cause[1:]}: {FIXES.get(cause, fix)}."
    return Flaw(words, None if cause == "there is nothing to find" else tile)
