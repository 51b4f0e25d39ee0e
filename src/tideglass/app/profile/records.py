"""What a profile holds, and how two of them become one without losing anything."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, NamedTuple, TypeVar

from tideglass.app.profile.settings import UNSIGNED

TABLE_SIZE: Final = 10
STARS: Final = ("cleared", "never caught", "under par")

NOTHING: Final[Mapping[str, Any]] = {}

Value = TypeVar("Value")


class Score(NamedTuple):
    id: str
    """Saving a score again replaces the row with its id. It also names its replay."""
    initials: str
    score: int
    level: int
    date: str


class ShoreRecord(NamedTuple):
    best: int = 0
    stars: tuple[str, ...] = ()


Tables = Mapping[str, list[Score]]


class Records(NamedTuple):
    settings: Mapping[str, Any] = NOTHING
    """As they were stored, with any that this release does not know."""
    scores: Tables = NOTHING
    earlier: Tables = NOTHING
    """The scores of release 1.0's games."""
    shores: Mapping[str, ShoreRecord] = NOTHING
    days: Mapping[str, int] = NOTHING
    """The best score in each day's drift."""
    kept: frozenset[str] = frozenset()
    """The ids of scores that stay below the top ten, where opening a backup put them."""
    continued: Mapping[str, int] = NOTHING
    """By id, the score from which a game went on under another id, whose row now counts it."""

    @property
    def ids(self) -> set[str]:
        return {row.id for table in self.scores.values() for row in table}

    def merged(self, newer: Records) -> Records:
        kept = self.kept | newer.kept
        kept_games = set(map(origin_of, kept))
        continued = _joined(self.continued, newer.continued, max)

        def table(old: list[Score], new: list[Score]) -> list[Score]:
            rows = _standing([*old, *new], continued)
            below = (row for row in rows[TABLE_SIZE:] if origin_of(row.id) in kept_games)
            return [*rows[:TABLE_SIZE], *below]

        scores = _joined(self.scores, newer.scores, table)
        games = {origin_of(row.id) for rows in scores.values() for row in rows}
        return Records(
            {**self.settings, **newer.settings},
            scores,
            _joined(self.earlier, newer.earlier, lambda a, b: ranked([*a, *b])),
            _joined(self.shores, newer.shores, _better),
            _joined(self.days, newer.days, max),
            kept,
            {game_id: at for game_id, at in continued.items() if origin_of(game_id) in games},
        )

    def making_room_for(self, other: Records) -> Records:
        """Return the other records, marked so that merging them with these drops no score."""
        continued = _joined(self.continued, other.continued, max)
        tables = _joined(self.scores, other.scores, lambda a, b: _standing([*a, *b], continued))
        below = {row.id for table in tables.values() for row in table[TABLE_SIZE:]}
        return other._replace(scores=tables, kept=other.kept | below)


def is_id(name: object) -> bool:
    """An id becomes part of a file's name, so a stored one is not trusted."""
    return isinstance(name, str) and re.fullmatch(r"[\w-]{1,60}", name, re.ASCII) is not None


def origin_of(game_id: str) -> str:
    return game_id.partition("_")[0]


def branch_of(game_id: str, number: int) -> str:
    """Return another id for a game, with the same origin."""
    return f"{origin_of(game_id)[:40]}_{number:x}"


def ranked(scores: Iterable[Score]) -> list[Score]:
    """Of rows with one id the furthest on stands, and of equal scores the earlier ranks higher."""
    by_id: dict[str, Score] = {}
    for score in scores:
        if known := by_id.get(score.id):
            behind, score = sorted((known, score), key=_progress)
            if score.initials == UNSIGNED:
                score = score._replace(initials=behind.initials)
        by_id[score.id] = score
    return sorted(by_id.values(), key=lambda score: -score.score)


def _standing(scores: Iterable[Score], continued: Mapping[str, int]) -> list[Score]:
    """Rank them, without those that a later row counts. Their initials pass to that one."""
    rows, signers = [], {}
    for row in ranked(scores):
        if row.score > continued.get(row.id, -1):
            rows.append(row)
        elif row.initials != UNSIGNED:
            signers[origin_of(row.id)] = row.initials
    for place, row in enumerate(rows):
        if row.initials == UNSIGNED and (initials := signers.get(origin_of(row.id))):
            rows[place] = row._replace(initials=initials)
    return rows


def _progress(score: Score) -> tuple[int, int]:
    return score.score, score.level


def _better(one: ShoreRecord, other: ShoreRecord) -> ShoreRecord:
    stars = tuple(star for star in STARS if star in one.stars + other.stars)
    return ShoreRecord(max(one.best, other.best), stars)


def _joined(
    old: Mapping[str, Value], new: Mapping[str, Value], join: Callable[[Value, Value], Value]
) -> dict[str, Value]:
    return {**old, **{key: join(old[key], new[key]) if key in old else new[key] for key in new}}
