"""Tell the lines of the grid from the titles and comments round it.

The shore is every line from the first row that holds a find to the last, and the rows that touch
those. If that leaves an edge open, it goes on to the next wall, whatever lies between.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import Final

from tideglass.shores.marks import CODES, FIND_MARKS, SPELLINGS

UNKNOWN: Final = re.compile(f"[^{re.escape(''.join(CODES))}]")
_LETTERS: Final = re.compile(r"[^\W_]{3,}|[^\W\0-\x7f]{2}")
_SPACED_WORD: Final = re.compile(r"(?<!\S)[A-Za-z][a-z]+[.,]?(?!\S)")
_CAPITALS: Final = re.compile(r"(?<!\S)[A-Z]{3,}(?!\S)")
_UNDERLINE: Final = re.compile(r"\s*([-*])\1{2,}\s*")
_CONTENTS: Final = frozenset(FIND_MARKS + "P")


def grid_lines(text: str) -> dict[int, str]:
    """Return the lines that make the grid, by line number."""
    numbered = list(enumerate(re.split(r"\r\n|\r|\n", text), 1))
    numbers = [number for number, line in numbered if _is_row(line)]
    if len(numbers) > 2 and all(after - before > 1 for before, after in pairwise(numbers)):
        numbered = [(number, line) for number, line in numbered if line.strip()]  # double-spaced
    lines = [line for _, line in numbered]
    rows = [place for place, line in enumerate(lines) if _is_row(line)]
    if not rows:
        return {}
    widths = Counter(len(lines[place].rstrip()) for place in rows)
    width = max(widths, key=lambda width: width * widths[width])
    stocked = [place for place in rows if _holds_a_find(lines[place], width)] or rows
    first = stocked[0] - _touching(lines[stocked[0] :: -1], width)
    last = stocked[-1] + _touching(lines[stocked[-1] :], width)
    if _rocks(lines[first]) != _rocks(lines[last]):  # or else each gap leads to the one opposite
        first -= _to_the_wall(lines[first::-1], width)
        last += _to_the_wall(lines[last:], width)
    if first < last and lines[first] == lines[first + 1] and lines[first] in lines[:first]:
        first += 1  # it closes a banner, and the shore's own wall comes next
    return dict(numbered[first : last + 1])


def is_shore(text: str) -> bool:
    """Say whether a text is meant as a shore, sound or not, and is not just some other file."""
    rows = list(grid_lines(text.removeprefix("\ufeff")).values())
    written = "".join("".join(rows).split())
    # The digits that stand for hunters would make marks of a table of numbers.
    marks = UNKNOWN.sub("", _spelt(re.sub(r"\d", "", written)))
    if 4 * len(marks) < 3 * len(written):
        return False
    if not any(_is_row(row) and _CONTENTS.intersection(_spelt(row)) for row in rows):
        return False
    if len(rows) < 3:  # such as "..." or "P.S." in a letter
        return "P" in marks and written == "".join(text.removeprefix("\ufeff").split())
    return "P" in marks or "#" in marks


def _spelt(line: str) -> str:
    return line.strip().translate(SPELLINGS)


def _rocks(line: str) -> list[int]:
    return [column for column, mark in enumerate(line.translate(SPELLINGS)) if mark == "#"]


def _is_solid(line: str) -> bool:
    return set(_spelt(line)) == {"#"}


def _has_words(line: str) -> bool:
    """Some words, such as `Test`, are made wholly of marks."""
    foreign = (run for run in _LETTERS.findall(line) if UNKNOWN.search(_spelt(run)))
    words = (*foreign, *_SPACED_WORD.findall(line))
    return any(len(set(word.strip(".,").lower())) > 1 for word in words)


def _is_heading(line: str, width: int) -> bool:
    """Such as `# TEST #`, which only its width can tell from a row of hunters."""
    return width not in (len(line), len(line.rstrip())) and bool(_CAPITALS.search(line))


def _is_row(line: str) -> bool:
    """It has no words, and is mostly marks or letters that were meant as marks."""
    written = _spelt("".join(line.split()))
    strays = [mark for mark in UNKNOWN.findall(written) if not mark.isalpha()]
    return 2 * len(strays) < len(written) and not _has_words(line)


def _holds_a_find(row: str, width: int) -> bool:
    marks = _spelt(row)
    if UNKNOWN.search(marks) or _UNDERLINE.fullmatch(row) or _is_heading(row, width):
        return False
    fits = width in (len(row), len(row.rstrip())) or marks[0] == marks[-1] == "#"
    return fits and not _CONTENTS.isdisjoint(marks)


def _touching(lines: list[str], width: int) -> int:
    """Count the rows that follow the first line. Outside a wall, they must be as wide as it."""
    walled = False
    for count, (inner, line) in enumerate(pairwise(lines)):
        walled = walled or (_is_solid(inner) and len(inner.rstrip()) >= width)
        # A line of dashes is sand only where the next row writes its sand in the same way.
        underlines = _UNDERLINE.fullmatch(line) and (walled or ("-" in line and "-" not in inner))
        fits = len(line.rstrip()) == width if walled else line.strip() != "#"
        if underlines or not fits or not _is_row(line) or _is_heading(line, width):
            return count
    return len(lines) - 1


def _to_the_wall(lines: list[str], width: int) -> int:
    """Count the lines after the first, up to a wall. One with a slip in it is still half rock."""
    furthest = 0
    for count, line in enumerate(lines):
        rocks = len(_rocks(line))
        if 2 * rocks >= len(line.strip()) > width // 2:
            furthest = count
        if rocks >= width - 1 or (_is_solid(line) and not count):
            return count
    return furthest
