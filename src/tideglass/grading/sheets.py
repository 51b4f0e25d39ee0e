"""CSV that a spreadsheet opens correctly."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from tideglass.errors import one_line

FORMULA_STARTS: Final = ("=", "+", "-", "@")


def csv_of(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """Excel reads UTF-8 only after a byte-order mark."""
    out = io.StringIO()
    csv.writer(out).writerows([columns, *([_cell(row[name]) for name in columns] for row in rows)])
    return out.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    if not isinstance(value, str):
        return value
    text = one_line(value)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text
