"""What stands between a draft and playing it, in words for someone who paints."""

from functools import lru_cache
from typing import Final, NamedTuple

from tideglass.app.shore_editor.brushes import Rows
from tideglass.grid import Tile
from tideglass.shores.problems import ShoreError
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


@lru_cache(2)
def flaws_in(rows: Rows) -> tuple[Flaw, ...]:
    if not any("P" in row for row in rows):
        return (Flaw("Tuck has no burrow: paint one."),)
    try:
        Shore.of_rows(rows)
    except ShoreError as error:
        return tuple(_flaw(each.cause, each.fix, each.tile) for each in error.problems)
    return ()


@lru_cache(32)
def mistake_in(text: str) -> str:
    """Return the first problem in a shore's text, or "". Some, such as a typo, cannot be drawn."""
    try:
        Shore.parse(text)
    except ShoreError as error:
        first = error.problems[0]
        return f"Line {first.line}: {first.cause}; {first.fix}."
    return ""


def _flaw(cause: str, fix: str, tile: Tile | None) -> Flaw:
    words = f"{cause[0].upper()}{cause[1:]}: {FIXES.get(cause, fix)}."
    return Flaw(words, None if cause == "there is nothing to find" else tile)
