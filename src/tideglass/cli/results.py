"""What a game of `run` or `grade` comes to, and what several of them do."""

import statistics
from collections.abc import Sequence
from typing import Final, NamedTuple

from tideglass.replay.timeline import Recording

FACTS: Final = ("seed", "score", "level", "levels_cleared", "frames", "digest", "ended_by")


class Result(NamedTuple):
    seed: int
    score: int = 0
    level: int = 0
    levels_cleared: int = 0
    frames: int = 0
    digest: str = ""
    ended_by: str = "error"
    error: str | None = None
    bot_seconds: float = 0
    brain_seconds: float = 0
    brain_calls: int = 0
    recording: Recording | None = None

    def facts(self) -> dict[str, object]:
        """Return all that the seed decides."""
        return {name: getattr(self, name) for name in FACTS}


def summary_of(results: Sequence[Result]) -> dict[str, float]:
    scores = [result.score for result in results]
    return {
        "mean_score": statistics.fmean(scores),
        "score_spread": statistics.pstdev(scores),
        "median_score": statistics.median(scores),
        "mean_levels_cleared": statistics.fmean(result.levels_cleared for result in results),
    }


def never_called(results: Sequence[Result]) -> str | None:
    if any(result.brain_calls or result.error for result in results):
        return None
    return (
        "its brains were never called, as no hunter of their kinds went hunting in these games; "
        "try another --level or --shore"
    )
