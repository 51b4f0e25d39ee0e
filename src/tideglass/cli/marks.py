"""What `grade` has found, as a table, as JSON and as CSV."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from tideglass.cli.results import Result, never_called, summary_of
from tideglass.cli.table import print_table
from tideglass.cli.trial import Trial
from tideglass.errors import one_line
from tideglass.outputs import GAME_FAILED

FORMULA_STARTS: Final = ("=", "+", "-", "@")
COLUMNS: Final = (
    *("file", "rank", "seed", "score", "level", "levels_cleared", "frames", "ended_by"),
    *("thinking_seconds", "error", "note"),
)


@dataclass
class Entry:
    """One graded file. A brain does well by holding the score down."""

    file: str
    kind: str
    trial: Trial
    games: list[Result] = field(default_factory=list)
    best: Result = field(init=False)
    """The only one of its games whose recording is kept."""
    rank: int = 0
    replay: str | None = None

    def add(self, game: Result) -> None:
        self.best = min(self.best, game, key=self._merit) if self.games else game
        self.games.append(game._replace(recording=None))

    @property
    def failures(self) -> list[Result]:
        return [game for game in self.games if game.error]

    @property
    def spoilt(self) -> str:
        return GAME_FAILED if self.best.error else ""

    @property
    def note(self) -> str | None:
        return never_called(self.games) if self.trial.brain else None

    @property
    def standing(self) -> tuple[int, int]:
        """Lower is better. Failing ends a game early, which must not count for a brain."""
        total = sum(game.score for game in self.games)
        return (-total, len(self.failures)) if self.kind == "bot" else (len(self.failures), total)

    def seconds(self, game: Result) -> float:
        return round(game.bot_seconds if self.kind == "bot" else game.brain_seconds, 3)

    def rows(self) -> list[dict[str, object]]:
        return [
            {**game.facts(), "thinking_seconds": self.seconds(game), "error": game.error}
            for game in self.games
        ]

    def _merit(self, game: Result) -> tuple[int, ...]:
        failed = bool(game.error)
        order = (-game.score, failed) if self.kind == "bot" else (failed, game.score)
        return *order, game.seed


def rank(entries: Sequence[Entry]) -> None:
    """Equal standings share a rank."""
    standings = [entry.standing for entry in entries]
    for entry, own in zip(entries, standings, strict=True):
        entry.rank = 1 + sum(standing < own for standing in standings)
        entry.games.sort(key=lambda game: game.seed)


def print_ranking(entries: Sequence[Entry], seeds: range) -> None:
    ranked, first = sorted(entries, key=lambda entry: entry.rank), entries[0]
    played = f"seed {seeds[0]}" if len(seeds) == 1 else f"seeds {seeds[0]} to {seeds[-1]}"
    against = f", against {one_line(first.trial.credits.bot)}: a lower score is better"
    print(f"{first.kind.capitalize()}s on {first.trial.mode}, {played}", end="")
    print(against if first.kind == "brain" else "", end="\n\n")
    headings = "rank", "file", "mean", "spread", "cleared", "best", "best seed", "failed"
    print_table((*headings, "thinking (s)", "replay"), [_summary_row(entry) for entry in ranked])
    if remarks := [remark for entry in ranked for remark in _remarks(entry)]:
        print("", *map(one_line, remarks), sep="\n")


def _summary_row(entry: Entry) -> tuple[object, ...]:
    mean, spread, _, cleared = summary_of(entry.games).values()
    thinking = sum(map(entry.seconds, entry.games)) / len(entry.games)
    best = entry.best.score, entry.best.seed
    failed = len(entry.failures)
    return entry.rank, entry.file, mean, spread, cleared, *best, failed, thinking, entry.replay


def _remarks(entry: Entry) -> list[str]:
    """Give each failure once, with the games that it ended."""
    alike: dict[str, list[Result]] = {}
    for game in entry.failures:
        alike.setdefault(str(game.error).partition(" (frame ")[0], []).append(game)
    remarks = [f"{entry.file}: {entry.note}"] if entry.note else []
    for first, *others in alike.values():
        more = f" and {len(others):,} more" if others else ""
        remarks.append(f"{entry.file}, seed {first.seed}{more}: {first.error}")
        if first.digest:
            remarks.append(f"    to repeat it: {entry.trial.command(first.seed)}")
    return remarks


def json_of(entries: Sequence[Entry]) -> str:
    bots = [
        {
            "file": entry.file,
            "rank": entry.rank,
            **summary_of(entry.games),
            "failed": len(entry.failures),
            "best_seed": entry.best.seed,
            "replay": entry.replay,
            "note": entry.note,
            "games": entry.rows(),
        }
        for entry in entries
    ]
    return json.dumps({"kind": entries[0].kind, "bots": bots})


def csv_of(entries: Sequence[Entry]) -> bytes:
    rows = [
        {"file": entry.file, "rank": entry.rank, **row, "note": entry.note}
        for entry in sorted(entries, key=lambda entry: entry.rank)
        for row in entry.rows()
    ]
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerows([COLUMNS, *([_cell(row[name]) for name in COLUMNS] for row in rows)])
    return out.getvalue().encode()


def _cell(value: object) -> object:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    if not isinstance(value, str):
        return value
    text = one_line(value)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text
