"""From a draft's rows to a shore file's text, and back."""

import re
from functools import lru_cache

from tideglass.app.shore_editor.brushes import Rows
from tideglass.shores.block import UNKNOWN, grid_lines
from tideglass.shores.marks import SPELLINGS
from tideglass.shores.problems import ShoreError
from tideglass.shores.reader import MAX_SIDE
from tideglass.shores.shore import Shore


def text_of(rows: Rows) -> str:
    """Sand at the end of a row is written as `F`, since a space there is so easily lost."""
    return re.sub(r"(?m)^ +| +$", lambda sand: "F" * len(sand[0]), "\n".join(rows)) + "\n"


@lru_cache(32)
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


def with_rows(text: str, rows: Rows) -> str:
    """Return a shore's text with another grid, and with its title and comments if they can stay."""
    numbers, lines = list(grid_lines(text)), text.split("\n")
    if numbers:
        above, below = lines[: numbers[0] - 1], lines[numbers[-1] :]
        whole = "\n".join([*above, text_of(rows).removesuffix("\n"), *below])
        if (any(above) or any(below)) and rows_in(whole) == rows:
            return whole
    return text_of(rows)
