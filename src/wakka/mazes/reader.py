"""Find the grid in a text file, however it was typed or saved."""

import re
from collections import Counter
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
        """Short rows may have lost trailing spaces, but a lone odd row between walls is a slip."""
        usual = Counter(map(len, rows)).most_common(1)[0][0]
        for y, row in enumerate(rows):
            beside = {len(other) for other in rows[max(y - 1, 0) : y] + rows[y + 1 : y + 2]}
            if not row and not typed_in_full[y]:
                self.report((0, y), "a blank line splits the maze", "delete it, or put a dot on it")
            elif (
                row[:1] == row[-1:] == "#" and usual in beside and len(row) not in {usual, *beside}
            ):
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


def _is_row(line: str) -> bool:
    """Tell a row of the grid, even one with a slip in it, from a title or a comment."""
    marks = "".join(line.split()).translate(_SPELLINGS)
    if not _UNKNOWN.search(marks):
        return len(marks) > 1 and ("." in marks or marks[-1] == "#")
    has_prose = any(_UNKNOWN.search(word.translate(_SPELLINGS)) for word in _WORD.findall(line))
    return not has_prose and 2 * (marks.count("#") + marks.count(".")) > len(marks)


def _grid_lines(text: str) -> dict[int, str]:
    """Return the lines that make the grid, by line number."""
    lines = re.split(r"\r\n|\r|\n", text)
    rows = [index for index, line in enumerate(lines) if _is_row(line)]
    if not rows:
        return {}
    # A rule of # signs with a comment under it is a banner and not the top wall.
    while len(rows) > 1 and _is_banner(lines, rows[0], rows[1]):
        del rows[0]
    grid = {index + 1: lines[index] for index in range(rows[0], rows[-1] + 1)}
    filled = {number: line for number, line in grid.items() if line.strip()}
    double_spaced = len(filled) > 2 and not any(number + 1 in filled for number in filled)
    return filled if double_spaced else grid


def _is_banner(lines: list[str], first: int, second: int) -> bool:
    """Say whether a solid line is cut off from the next solid line by prose or a gap."""
    solid = not (lines[first] + lines[second]).strip("#% \t")
    between = lines[first + 1 : second]
    return solid and bool(between) and all(_WORD.search(line) or not line for line in between)
