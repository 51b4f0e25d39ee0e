"""What is said of each entrant under a table of results."""

import os
import sys
from collections.abc import Iterator
from typing import Final

from tideglass.errors import one_line
from tideglass.grading.entrant import Entrant
from tideglass.grading.result import GameResult
from tideglass.grading.submissions import SubmissionFinder

LAST_LINES: Final = 5
WIDEST_LINE: Final = 200


def remarks_on(entrant: Entrant) -> Iterator[str]:
    """Give each failure once, with the games that it ended."""
    if entrant.note:
        yield one_line(f"{entrant.name}: {entrant.note}")
    alike: dict[str, list[GameResult]] = {}
    for game in entrant.failures:
        alike.setdefault(str(game.of(entrant.side).error).partition(" (frame ")[0], []).append(game)
    for first, *others in alike.values():
        report, more = first.of(entrant.side), f" and {len(others):,} more" if others else ""
        yield one_line(f"{entrant.name}, seed {first.seed}{more}: {report.error}")
        yield from (f"    {line}" for line in last_printed(report.output))
        if first.command:
            yield one_line(f"    to repeat it: {first.command}")


def report_on_finding(finder: SubmissionFinder) -> None:
    if finder.passed_over:
        names = ", ".join(finder.passed_over)
        print(one_line(f"Passed over, as they are not Python: {names}"), file=sys.stderr)
    for name in finder.doubtful:
        advice = f"if it is a class's, name its contents: {os.path.join(name, '*')}"
        print(one_line(f"{name} was taken as one student's work; {advice}"), file=sys.stderr)


def last_printed(output: str, count: int = LAST_LINES) -> list[str]:
    lines = output.rstrip().splitlines()[-count:]
    return [f"printed: {one_line(line[-WIDEST_LINE:])}" for line in lines]
