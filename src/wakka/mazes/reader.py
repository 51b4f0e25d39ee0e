"""Find the grid in a text file, however it was typed or saved."""

import re
from collections import Counter
from itertools import pairwise
from typing import Final

from wakka.grid import Tile
from wakka.mazes.problems import MazeError, Problem

MAX_SIDE: Final = 200
MAX_GHOSTS: Final = 64
MAX_CHARACTERS: Final = 250_000
GHOST_MARKS: Final = "1234G"

_SPELLINGS: Final = str.maketrans("%Opgft\xa0", "#oPGFT ")
_UNKNOWN: Final = re.compile(r"[^#.o \-PGFT1-4]")
_WORD: Final = re.compile(r"[^\W\d_]{3,}")
_LEGEND: Final = "use # wall, . dot, o pellet, - door, P, G, F, T or a space"


class Sheet:
    """The rows of a maze, all one width and in one spelling, and where they stood in the file."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.problems: list[Problem] = []
        self.rows: list[str] = []
        self._line_numbers = [1]
        self._indent = 0
        if len(text) > MAX_CHARACTERS:
            raise self._refusal(
                f"the file has over {MAX_CHARACTERS:,} characters",
                f"a maze is at most {MAX_SIDE}x{MAX_SIDE} tiles",
            )
        if "\0" in text:
            raise self._refusal("this is not UTF-8 text", "save it as plain text in UTF-8")
        lines = _grid_lines(text.removeprefix("\ufeff"))
        if not lines:
            raise self._refusal("there is no maze here", "`wakka maze show arcade` prints one")
        self._line_numbers = list(lines)
        self._square(list(lines.values()))
        self._check_characters()

    def report(self, tile: Tile, cause: str, fix: str) -> None:
        x, y = tile
        self.problems.append(Problem(self._line_numbers[y], self._indent + x + 1, cause, fix, tile))

    def error(self) -> MazeError:
        return MazeError(self.name, self.problems, self.rows)

    def _refusal(self, cause: str, fix: str) -> MazeError:
        return MazeError(self.name, [Problem(self._line_numbers[0], 1, cause, fix)])

    def _square(self, lines: list[str]) -> None:
        self._indent = min(len(line) - len(line.lstrip()) for line in lines if line.strip())
        rows = [line[self._indent :].rstrip() for line in lines]
        if "%" in rows[0]:
            # Berkeley's loader strips each line and drops what lies past the first one's width.
            rows = [row.lstrip() if row.lstrip().startswith("%") else row for row in rows]
            width = len(rows[0])
            rows = [row[:width] + row[width:].rstrip("%") for row in rows]
        width = max(map(len, rows))
        if width > MAX_SIDE or len(rows) > MAX_SIDE:
            raise self._refusal(
                f"this maze is {width}x{len(rows)} tiles", f"the limit is {MAX_SIDE}x{MAX_SIDE}"
            )
        rows = [row.translate(_SPELLINGS) for row in rows]
        self._check_lengths(rows, [len(line) - self._indent >= width for line in lines])
        self.rows = [row.ljust(width) for row in rows]
        if self.problems:
            raise self.error()  # every later complaint would only be an echo of these

    def _check_lengths(self, rows: list[str], typed_in_full: list[bool]) -> None:
        """Short rows may have lost trailing spaces, but an odd row between walls is a slip."""
        usual = Counter(map(len, rows)).most_common(1)[0][0]
        oblong = len(rows[0]) == len(rows[-1]) == usual
        for y, row in enumerate(rows):
            beside = {len(other) for other in rows[max(y - 1, 0) : y] + rows[y + 1 : y + 2]}
            lone = usual in beside and len(row) not in beside
            if not row and not typed_in_full[y]:
                self.report((0, y), "a blank line splits the maze", "delete it, or put a dot on it")
            elif row[:1] == row[-1:] == "#" and len(row) != usual and (oblong or lone):
                self.report(
                    (min(len(row), usual) - 1, y),
                    f"this row has {len(row)} tiles but most have {usual}",
                    "make the rows the same width",
                )

    def _check_characters(self) -> None:
        for y, row in enumerate(self.rows):
            for found in _UNKNOWN.finditer(row):
                self.report((found.start(), y), f"unknown character {found[0]!r}", _LEGEND)
            self.rows[y] = _UNKNOWN.sub("#" if y in (0, len(self.rows) - 1) else " ", row)


def _marks(line: str) -> str:
    return "".join(line.split()).translate(_SPELLINGS)


def _is_row(line: str) -> bool:
    """Tell a row of the grid, even one with a slip in it, from a title or a comment."""
    marks = _marks(line)
    if not _UNKNOWN.search(marks):
        return len(marks) > 1 and ("." in marks or marks[-1] == "#")
    has_prose = any(_UNKNOWN.search(word.translate(_SPELLINGS)) for word in _WORD.findall(line))
    return not has_prose and 2 * (marks.count("#") + marks.count(".")) > len(marks)


def _may_be_row(line: str) -> bool:
    """A line such as `o  G` is a row only if no outer wall shuts it out. `Go` is a title."""
    marks = _marks(line)
    spells_a_word = any(len(set(word)) > 1 for word in re.findall("[a-z]{2,}", line.lower()))
    return bool(marks.strip("#-")) and not _UNKNOWN.search(marks) and not spells_a_word


def _grid_lines(text: str) -> dict[int, str]:
    """Return the lines that make the grid, by line number."""
    lines = re.split(r"\r\n|\r|\n", text)
    filled = [number for number, line in enumerate(lines, 1) if line.strip()]
    widths = Counter(len(line.strip()) for line in lines if _is_row(line))
    if not widths and not any(map(_may_be_row, lines)):
        return {}
    width = max(widths, key=lambda width: width * widths[width], default=0)
    first = _header_length(lines, width) + 1
    last = len(lines) - _header_length(lines[::-1], width)
    filled = [number for number in filled if first <= number <= last]
    double_spaced = len(filled) > 2 and all(b - a > 1 for a, b in pairwise(filled))
    return {n: lines[n - 1] for n in (filled if double_spaced else range(first, last + 1))}


def _header_length(lines: list[str], width: int) -> int:
    """Count the lines above the grid. An outer wall settles it: all above that is a header."""
    walls: list[int] = []
    for index, line in enumerate(lines):
        if len(line.strip()) == width and _is_row(line):
            if not line.strip().strip("#%"):
                walls.append(index)
            elif _marks(line).strip("#-") or "-" not in line:
                break
    else:
        walls = []
    if walls:
        thick = [
            wall for place, wall in enumerate(walls) if walls[-1] - wall == len(walls) - 1 - place
        ]
        # If a rule of # signs opened a banner, the next one closes it.
        return thick[1] if len(walls) > len(thick) > 1 else thick[0]
    rows = (index for index, line in enumerate(lines) if (_is_row if width else _may_be_row)(line))
    first = next(rows)
    while first and _may_be_row(lines[first - 1]):
        first -= 1
    return first
