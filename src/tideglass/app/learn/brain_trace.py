"""Whose code stands behind a hunter, and what that code looks at."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Final, NamedTuple

from tideglass.app.learn.source import brain_source
from tideglass.engine.rules import SIGHT_RANGE

if TYPE_CHECKING:
    from tideglass.scripts.loader import BrainFile

    Brains = BrainFile | str | None
    """The file that is running, or the name of one whose targets a replay holds."""

LONGEST_QUOTATION: Final = 120


class Mind(NamedTuple):
    origin: str
    """"ours", "theirs", "recorded", or "replaced" for a choice made before the brains changed."""
    source: str = ""
    file: str = ""
    docstring: str = ""


class Senses(NamedTuple):
    """What a brain's source asks of `sight`, of the things that can be drawn."""

    ranges: tuple[int, ...]
    sight_range: int
    prints: bool
    way_home: bool


def mind_of(kind: str, brains: Brains) -> Mind:
    if isinstance(brains, str) and brains:
        return Mind("recorded", file=brains)
    if isinstance(brains, tuple) and kind in brains.brains:
        said = brains.reasons[kind]
        said = said if len(said) <= LONGEST_QUOTATION else f"{said[:LONGEST_QUOTATION]}…"
        return Mind("theirs", brains.text, brains.name, said)
    return Mind("ours", brain_source(kind))


@lru_cache(16)
def senses_of(source: str) -> Senses:
    code = re.sub(r'(?s:""".*?""")|#.*', "", source)
    ranges = re.findall(r"\.within\((\d{1,2})[,)]", code)
    line = re.search(r"\.in_line\((\d{1,3}|SIGHT_RANGE)\)", code)
    return Senses(
        tuple(sorted(set(map(int, ranges)))),
        0 if line is None else int(line[1]) if line[1].isdigit() else SIGHT_RANGE,
        ".prints" in code,
        ".way_home(" in code,
    )
