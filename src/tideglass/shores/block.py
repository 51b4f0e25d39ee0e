"""Tell the lines of the grid from the titles and comments round it.

The grid runs from the first line that is surely a row to the last, and takes in whatever touches
it and could be a row, so a doubtful line is reported and not dropped. Stored shores depend on
these rules: a text that they read as a sound shore must always give that shore.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import Final

from tideglass.shores.marks import CODES, FIND_MARKS, SPELLINGS

UNKNOWN: Final = re.compile(f"[^{re.escape(''.join(CODES))}]")
# `x` and `Q` are marks, but so common in titles (Q1, 21x17) that only water vouches for them.
_DOUBTFUL: Final = re.compile(f"(?<![~,;])[xQ](?![~,;])|{UNKNOWN.pattern}")
_LETTERS: Final = re.compile(r"[^\W\d_]{3,}|[^\W\0-\x7f]{2}")
_SPACED_WORD: Final = re.compile(r"(?<!\S)[A-Za-z][a-z]+[.,]?(?!\S)")
_CAPITALS: Final = re.compile(r"(?<!\S)[A-Z]{3,}(?!\S)")
_BETWEEN_ROCKS: Final = re.compile(r"#+[^#].*#")
_RULE: Final = re.compile(r"([-=*_+])\1{2,}")
_CONTENTS: Final = frozenset(FIND_MARKS + "P")


def grid_lines(text: str) -> dict[int, str]:
    """Return the lines that make the grid, by line number."""
    numbered = list(enumerate(re.split(r"\r\n|\r|\n", text), 1))
    if _is_bare_grid(text.splitlines()):
        return {number: line for number, line in numbered if line.strip()}
    numbers = [number for number, line in numbered if _is_row(line)]
    if len(numbers) > 2 and all(after - before > 1 for before, after in pairwise(numbers)):
        numbered = [(number, line) for number, line in numbered if line.strip()]  # double-spaced
    lines = [line for _, line in numbered]
    rows = [place for place, line in enumerate(lines) if _is_row(line)]
    if not rows:
        return {}
    widths = Counter(len(lines[place].rstrip()) for place in rows)
    width = max(widths, key=lambda width: width * widths[width])
    sure = [place for place in rows if _is_surely_row(lines[place], width)] or rows
    upwards, downwards = lines[sure[0] :: -1], lines[sure[-1] :]
    above, below = _touching(upwards, width), _touching(downwards, width)
    above = _to_the_edge(upwards, above, downwards[below], width)
    below = _to_the_edge(downwards, below, upwards[above], width)
    first, last = sure[0] - above, sure[-1] + below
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


def _is_bare_grid(lines: list[str]) -> bool:
    """With nothing round it, an oblong of marks is all grid, however many are `x` or `Q`."""
    rows = [line.strip() for line in lines]
    if len(set(map(len, rows))) != 1 or any(map(_RULE.fullmatch, rows)):
        return False
    stocked = "".join(row for row in map(_spelt, rows) if _CONTENTS.intersection(row))
    return ("x" in stocked or "Q" in stocked) and all(map(_is_marks, rows))


def _spelt(line: str) -> str:
    return line.strip().translate(SPELLINGS)


def _rocks(line: str) -> list[int]:
    return [column for column, mark in enumerate(line.translate(SPELLINGS)) if mark == "#"]


def _is_marks(line: str) -> bool:
    return not (UNKNOWN.search(_spelt(line)) or _SPACED_WORD.search(line))


def _is_doubtful(line: str) -> bool:
    return bool(_DOUBTFUL.search(_spelt(line)))


def _is_solid(line: str) -> bool:
    return set(_spelt(line)) == {"#"}


def _has_words(line: str) -> bool:
    """Some words, such as `Test`, are made wholly of marks."""
    foreign = (run for run in _LETTERS.findall(line) if _is_doubtful(run))
    words = (*foreign, *_SPACED_WORD.findall(line))
    return any(len(set(word.strip(".,").lower())) > 1 for word in words)


def _is_heading(line: str, width: int) -> bool:
    """Such as `# TEST #`, which only its width can tell from a row of hunters."""
    return len(line.rstrip()) != width and bool(_CAPITALS.search(line))


def _is_row(line: str) -> bool:
    """A row may have a slip or two in it."""
    marks = _spelt("".join(line.split()))
    return 2 * len(_DOUBTFUL.findall(marks)) < len(marks) and not _has_words(line)


def _is_room(line: str) -> bool:
    """A row with rock at both ends, and something else between."""
    marks = _spelt(line)
    return bool(_BETWEEN_ROCKS.fullmatch(marks)) and not (_is_doubtful(line) or _has_words(line))


def _is_surely_row(line: str, width: int) -> bool:
    fits = width in (len(line), len(line.rstrip())) and not _is_doubtful(line)
    telling = _CONTENTS.intersection(_spelt(line)) and not _RULE.fullmatch(line.strip())
    return bool(telling) and (fits or _is_room(line)) and not _is_heading(line, width)


def _touching(lines: list[str], width: int) -> int:
    """Count the lines after the first, which is a row, that belong to the grid."""
    count, walled = 0, False
    for inner, line in pairwise(lines):
        walled = walled or (_is_solid(inner) and len(inner.rstrip()) == width)
        outside = walled or (_is_solid(inner) and _is_doubtful(line))
        belongs = _belongs_outside_a_wall if outside else _belongs
        if not line.strip() or not belongs(line, inner, width):
            break
        count += 1
    return count - (count > 0 and _is_caption(lines[count], lines[count - 1], width))


def _belongs(line: str, inner: str, width: int) -> bool:
    marks, length = _spelt(line), len(line.rstrip())
    if _RULE.fullmatch(line.strip()) and "-" in line and "-" not in inner:
        return False  # it underlines a title, unless these rows write their sand in the same way
    if _has_words(line):
        like_a_row = _is_marks(line) or " " not in marks or marks[0] == marks[-1] == "#"
        return length == width and like_a_row
    return abs(length - width) <= 1 or (_is_row(line) and marks != "#")


def _belongs_outside_a_wall(line: str, inner: str, width: int) -> bool:
    marks, length = _spelt(line), len(line.rstrip())
    if _RULE.fullmatch(line.strip()) or _has_words(line) or _is_heading(line, width):
        return False
    if abs(length - width) > 1:
        return _is_room(line) or (_is_room(inner) and _is_row(line))
    if _is_doubtful(line) and marks[-1] != "#":
        has_slips = " " not in marks and (_is_row(line) or marks.isalpha())
        if marks[0] == "#":
            return has_slips
        return length == width and (has_slips or _is_marks(line))
    return True


def _is_caption(line: str, wall: str, width: int) -> bool:
    """Such as `### 1 ###`, alone on a wall and out of line with it."""
    if not (_is_solid(wall) and len(wall.rstrip()) == width):
        return False
    starts_level = _spelt(line)[-1] == "#" and _rocks(line)[0] == _rocks(wall)[0]
    return len(line.rstrip()) > width or (starts_level and len(line.rstrip()) < width)


def _may_be_title(line: str, width: int) -> bool:
    """A row with a slip in it would be about as wide as the rest."""
    is_short = 2 * len(line.strip()) <= width
    return bool(_RULE.fullmatch(line.strip())) or (is_short and _is_doubtful(line))


def _shuts_in(line: str, inner: str) -> bool:
    """It is bare rock, and where it has a gap, the row inside it has rock or has ended."""
    inside = range(len(inner) - len(inner.lstrip()), len(inner.rstrip()))
    return set(_spelt(line)) <= {"#", " "} and {*_rocks(line), *_rocks(inner)}.issuperset(inside)


def _to_the_edge(lines: list[str], count: int, opposite: str, width: int) -> int:
    """Correct a count of touching lines that ends at an edge which does not match the opposite."""
    rocks = _rocks(opposite)
    is_shut = any(_shuts_in(line, inner) for inner, line in pairwise(lines[: count + 1]))
    if is_shut or _rocks(lines[count]) == rocks:
        return count
    inner = count
    while inner and _may_be_title(lines[inner], width):
        inner -= 1
    if rocks and _rocks(lines[inner]) == rocks:
        return inner  # what lay beyond was a title
    # A word or a blank line cut the grid short. A wall with a slip in it is still half rock.
    furthest = count
    for place, line in enumerate(lines[count:], count):
        found = len(_rocks(line))
        if found >= width - 1:
            return place
        if 2 * found >= len(line.strip()) > width // 2:
            furthest = place
    return furthest
