"""Tell the lines of the grid from a title or comments round it.

The grid runs from the first line that is surely a row to the last, and then takes in whatever
touches it and could be a row. A doubtful line is thus reported as a fault, never dropped.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import Final

from tideglass.shores.marks import GROUNDS, SPELLINGS

UNKNOWN: Final = re.compile(f"[^{re.escape(''.join(GROUNDS))}]")
_LETTERS: Final = re.compile(r"[^\W\d_]{3,}|[^\W\0-\x7f]{2}")
_SPACED_WORD: Final = re.compile(r"(?<!\S)[A-Za-z][a-z]+[.,]?(?!\S)")
_CAPITALS: Final = re.compile(r"(?<!\S)[A-Z]{3,}(?!\S)")
_ROOM: Final = re.compile(r"#+[^#].*#")
_RULE: Final = re.compile(r"([-=*_+])\1{2,}")
_CONTENTS: Final = re.compile(r"[.;o*P]")


def grid_lines(text: str) -> dict[int, str]:
    """Return the lines that make the grid, by line number."""
    numbered = list(enumerate(re.split(r"\r\n|\r|\n", text), 1))
    rows = [number for number, line in numbered if _is_row(line)]
    if len(rows) > 2 and all(after - before > 1 for before, after in pairwise(rows)):
        numbered = [(number, line) for number, line in numbered if line.strip()]  # double-spaced
    lines = [line for _, line in numbered]
    places = [place for place, line in enumerate(lines) if _is_row(line)]
    if not places:
        return {}
    widths = Counter(len(lines[place].rstrip()) for place in places)
    width = max(widths, key=lambda width: width * widths[width])
    sure = [place for place in places if _is_surely_row(lines[place], width)] or places
    first = sure[0] - _attached(lines[sure[0] :: -1], width)
    last = sure[-1] + _attached(lines[sure[-1] :], width)
    if first < last and lines[first] == lines[first + 1] and lines[first] in lines[:first]:
        first += 1  # it closes a banner, and the shore's own edge comes next
    return dict(numbered[first : last + 1])


def _spelt(line: str) -> str:
    return line.strip().translate(SPELLINGS)


def _is_prose(line: str) -> bool:
    """Some words, such as `Test`, are made wholly of marks."""
    foreign = (run for run in _LETTERS.findall(line) if UNKNOWN.search(_spelt(run)))
    words = (*foreign, *_SPACED_WORD.findall(line))
    return any(len(set(word.strip(".,").lower())) > 1 for word in words)


def _is_row(line: str) -> bool:
    """A row may have a slip or two in it."""
    marks = _spelt("".join(line.split()))
    return 2 * len(UNKNOWN.findall(marks)) < len(marks) and not _is_prose(line)


def _is_room(line: str) -> bool:
    marks = _spelt(line)
    return bool(_ROOM.fullmatch(marks)) and not UNKNOWN.search(marks) and not _is_prose(line)


def _is_heading(line: str, width: int) -> bool:
    """Such as `# TEST #`, which only its width can tell from a row of hunters."""
    return len(line.rstrip()) != width and bool(_CAPITALS.search(line))


def _is_surely_row(line: str, width: int) -> bool:
    fits = width in (len(line), len(line.rstrip())) and not UNKNOWN.search(_spelt(line))
    telling = _CONTENTS.search(_spelt(line)) and not _RULE.fullmatch(line.strip())
    return bool(telling) and (fits or _is_room(line)) and not _is_heading(line, width)


def _attached(lines: list[str], width: int) -> int:
    """Count the lines after the first, which is a row, that belong to the grid."""
    walled = False
    for count, (inner, line) in enumerate(pairwise(lines)):
        walled = walled or (len(inner.rstrip()) == width and not _spelt(inner).strip("#"))
        if not line.strip() or not _belongs(line.rstrip(), inner, width, walled):
            return count
    return len(lines) - 1


def _belongs(line: str, inner: str, width: int, walled: bool) -> bool:
    """`walled` says whether a whole row of rock already lies between this line and the rest."""
    marks, start = _spelt(line), _spelt(line[:width])
    if " " in line[width:] and start[:1] == start[-1:] == "#" and not UNKNOWN.search(start):
        return True  # a row with a comment after it
    if _RULE.fullmatch(line.strip()) and (walled or ("-" in line and "-" not in inner)):
        return False  # it underlines a title, unless these rows write their sand in the same way
    if _is_prose(line) or (walled and _is_heading(line, width)):
        like_a_row = " " not in marks or marks[0] == marks[-1] == "#"
        return not walled and len(line) == width and like_a_row
    is_titled = " " in marks and bool(UNKNOWN.search(marks)) and marks[-1] != "#"
    if abs(len(line) - width) <= 1:
        return not (walled and is_titled)
    if walled:
        return _is_room(line) or (_is_room(inner) and _is_row(line))
    return _is_row(line) and marks != "#"
