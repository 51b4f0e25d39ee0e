"""What is said of each entrant under a table of results."""

from collections.abc import Iterator
from typing import Final

from tideglass.errors import one_line
from tideglass.grading.entrant import Entrant
from tideglass.grading.result import GameResult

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


def last_printed(output: str) -> list[str]:
    lines = output.rstrip().splitlines()[-LAST_LINES:]
    return [f"printed: {one_line(line[-WIDEST_LINE:])}" for line in lines]
