"""Read the grid in a text file, however it was typed or saved."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Final

from tideglass.grid import Tile
from tideglass.shores.block import UNKNOWN, grid_lines
from tideglass.shores.marks import CODES, SPELLINGS
from tideglass.shores.problems import Problem, ShoreError

MAX_SIDE: Final = 200
MAX_CHARACTERS: Final = 250_000

_USE_MARKS: Final = f"use a space or one of {' '.join(mark for mark in CODES if mark != ' ')}"


class Sheet:
    """The rows of a shore, all one width and in one spelling, and where they stood in the file."""

    def __init__(self, source: str | Sequence[str], name: str) -> None:
        """The source is a file's text, or else rows that are to be taken exactly as they are."""
        self.name = name
        self.problems: list[Problem] = []
        self.rows: list[str] = []
        self._line_numbers = [1]
        self._indent = 0
        if isinstance(source, str):
            self._read(source)
        else:
            self._line_numbers = list(range(1, len(source) + 2))
            self._take(source)
        self._check_characters()

    def _read(self, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise self._refusal(
                f"the file has over {MAX_CHARACTERS:,} characters",
                f"a shore is at most {MAX_SIDE}x{MAX_SIDE} tiles",
            )
        if "\0" in text:
            raise self._refusal("this is not UTF-8 text", "save it as plain text in UTF-8")
        lines = grid_lines(text.removeprefix("\ufeff"))
        if not lines:
            raise self._refusal("there is no shore here", "write rows of marks, such as #P.,;~#")
        self._line_numbers = list(lines)
        self._square(list(lines.values()))

    def _take(self, rows: Sequence[str]) -> None:
        width = max(map(len, rows), default=0)
        if not (0 < width <= MAX_SIDE and len(rows) <= MAX_SIDE):
            raise self._refusal(
                f"this shore is {width}x{len(rows)} tiles", f"the limit is {MAX_SIDE}x{MAX_SIDE}"
            )
        rows = [row.ljust(width) for row in rows]
        if any("-" in row for row in rows):
            rows = _without_blind_doors(rows)
        self.rows = [row.translate(SPELLINGS) for row in rows]

    def report(self, tile: Tile, cause: str, fix: str) -> None:
        x, y = tile
        column = max(self._indent + x + 1, 1)
        self.problems.append(Problem(self._line_numbers[y], column, cause, fix, tile))

    def error(self) -> ShoreError:
        return ShoreError(self.name, self.problems, self.rows)

    def _refusal(self, cause: str, fix: str) -> ShoreError:
        return ShoreError(self.name, [Problem(self._line_numbers[0], 1, cause, fix)])

    def _square(self, lines: list[str]) -> None:
        rows = [line.rstrip() for line in lines]
        self._indent = min(len(row) - len(row.lstrip()) for row in rows if row)
        rows = [row[self._indent :] for row in rows]
        if "%" in rows[0]:
            # Berkeley's loader strips each line and drops what lies past the first one's width.
            rows = [row.lstrip() if row.lstrip().startswith("%") else row for row in rows]
            rows = [row[: len(rows[0])] + row[len(rows[0]) :].rstrip("%") for row in rows]
        self._take(rows)
        for y, line in enumerate(lines):
            if not rows[y] and len(line) - self._indent < len(self.rows[0]):
                self.report((0, y), "a blank line splits the shore", "delete it, or fill it in")
        self._check_ends(rows, len(set(map(len, lines))) == 1)
        if self.problems:
            raise self.error()  # every later complaint would only be an echo of these

    def _check_ends(self, rows: list[str], typed_in_full: bool) -> None:
        """A row may have lost its trailing spaces, but one that is out of line is a slip."""
        spans = [(len(row) - len(row.lstrip()), len(row)) for row in rows]
        walled = [row.lstrip()[:1] in ("#", "%") and row[-1] in "#%" for row in rows]
        counts = Counter(span for span, closed in zip(spans, walled, strict=True) if closed)
        usual, count = (counts or Counter(spans)).most_common(1)[0]
        if count < 2 or (not counts and (typed_in_full or count < len(rows) - 1)):
            return
        left, right = usual
        oblong = spans[0] == spans[-1] == usual
        for y, (start, end) in enumerate(spans):
            beside = spans[max(y - 1, 0) : y] + spans[y + 1 : y + 2]
            lone = usual in beside and (start, end) not in beside
            # Only a way off both edges may stick out, and that has no rock at its ends.
            has_rock_end = rows[y].endswith(("#", "%")) or rows[y].lstrip().startswith(("#", "%"))
            sticks_out = (start < left) + (end > right) in ((1, 2) if has_rock_end else (1,))
            if walled[y] and left - start == end - right:
                continue  # it is centred, as the rows of a round shore are
            falls_short = walled[y] and start == left and end < right
            if not rows[y] or not (sticks_out or falls_short) or not (oblong or lone):
                continue
            if start < left or (start > left and walled[y]):
                fix = "remove the stray space or mark at its start"
                self.report((min(start, left), y), "this row is out of line with the rest", fix)
            else:
                cause = f"this row has {end - left} tiles but most have {right - left}"
                fix = "make the rows the same width, with nothing after them"
                self.report((min(end - 1, right), y), cause, fix)

    def _check_characters(self) -> None:
        if not UNKNOWN.search("".join(self.rows)):
            return
        last = len(self.rows) - 1
        for y, row in enumerate(self.rows):
            for found in UNKNOWN.finditer(row):
                self.report((found.start(), y), f"unknown character {found[0]!r}", _USE_MARKS)
            # Guessing rock at the edge and sand inside keeps these from causing other complaints.
            ends = UNKNOWN.sub("#", row)
            inside = ends if y in (0, last) else UNKNOWN.sub(" ", row)
            self.rows[y] = (ends[0] + inside[1:-1] + ends[-1])[: len(row)]


def _without_blind_doors(rows: list[str]) -> list[str]:
    """In release 1.0 a door could stand in the outer wall, where it was as good as rock."""

    def mended(lines: Iterable[Sequence[str]]) -> list[str]:
        return [re.sub(r"^-(?=.*#$)|(?<=^#)(.*)-$", r"\1#", "".join(line)) for line in lines]

    return mended(zip(*mended(zip(*rows, strict=True)), strict=True))


def text_of(rows: Sequence[str]) -> str:
    """Write rows so that they read back the same. A few need capitals, or sand's other mark."""
    text = "\n".join(rows) + "\n"
    marked = "".join(re.sub("^ | $", "F", row).upper() + "\n" for row in rows)
    with suppress(ShoreError):
        if marked == text or Sheet(text, "").rows == list(rows):
            return text
    return marked
