"""`tideglass scores`: print the high scores and the stars. It only ever reads."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping

from tideglass.app.profile.loading import find
from tideglass.app.profile.records import STARS, Score, ShoreRecord, Tables
from tideglass.app.profile.replays import replay_name
from tideglass.cli.table import print_table
from tideglass.desktop.folder import RELEASE_1, Folder
from tideglass.disk import reported
from tideglass.errors import TideglassError, one_line
from tideglass.game.campaigns import CAMPAIGNS


def main(_arguments: Namespace) -> int:
    folder, warnings = Folder(), list[str]()
    with reported(folder.path, "read the profile"):
        name, _, records, error = find(folder, Folder(RELEASE_1), warnings.append)
    if error:
        raise TideglassError(f"{folder.place(name)}: cannot use this profile: {error}")

    def replay_of(score: Score) -> str:
        path = folder.place(replay_name(score.id))
        return path if os.path.exists(path) else "-"

    if not any(records.scores.values()):
        print("No scores yet.\n")
    _print_scores(records.scores, replay_of)
    _print_stars(records.shores)
    if any(records.earlier.values()):
        print("Earlier games\n")
        _print_scores(records.earlier, None)
    for warning in warnings:
        print(f"tideglass: {one_line(warning)}", file=sys.stderr)
    return 1 if warnings else 0


def _print_scores(tables: Tables, replay_of: Callable[[Score], str] | None) -> None:
    for mode, table in tables.items():
        rows = [
            (
                f"{place:>2}  {row.initials}",
                row.score,
                row.level,
                row.date,
                replay_of and replay_of(row),
            )
            for place, row in enumerate(table, 1)
        ]
        if rows:
            print_table((mode, "score", "level", "date", "replay"), rows)
            print()


def _print_stars(shores: Mapping[str, ShoreRecord]) -> None:
    for mode, stops in CAMPAIGNS.items():
        rows = [
            (f"{level:>2}  {stop.name}", record.best, _stars(record))
            for level, stop in enumerate(stops, 1)
            if (record := shores.get(stop.file_name))
        ]
        if rows:
            print_table((f"{mode} shore", "best", "stars"), rows)
            print()


def _stars(record: ShoreRecord) -> str:
    return ("*" * len(record.stars)).ljust(len(STARS), ".")
