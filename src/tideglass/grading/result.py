"""What a game of `run`, `grade` or `tournament` comes to, and what several of them do."""

import statistics
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from tideglass.grading.pool import LostTask
from tideglass.replay.timeline import Recording
from tideglass.scripts.detect import Side

FACTS: Final = ("seed", "score", "level", "levels_cleared", "frames", "digest", "ended_by")


class ScriptReport(NamedTuple):
    """How the bot file, or the brain file, behaved in one game."""

    seconds: float = 0
    calls: int = 0
    output: str = ""
    error: str | None = None
    failed_at: int = 0
    """The frame of the error."""


class GameResult(NamedTuple):
    seed: int
    score: int = 0
    level: int = 0
    levels_cleared: int = 0
    frames: int = 0
    digest: str = ""
    ended_by: str = "error"
    error: str | None = None
    """What ended the game, if that was a mistake."""
    shells: int = 0
    """How often Tuck was caught."""
    scripts: Mapping[Side, ScriptReport] = {}
    command: str = ""
    """Plays it again."""
    recording: Recording | None = None

    def facts(self) -> dict[str, object]:
        """Return all that the seed decides."""
        return {name: getattr(self, name) for name in FACTS}

    def of(self, side: Side) -> ScriptReport:
        """A game that was never played has failed for both sides."""
        return self.scripts.get(side) or ScriptReport(error=None if self.digest else self.error)


def result_of(seed: int, outcome: GameResult | LostTask) -> GameResult:
    return GameResult(seed, error=outcome.cause) if isinstance(outcome, LostTask) else outcome


def summary_of(results: Sequence[GameResult]) -> dict[str, float]:
    scores = [result.score for result in results]
    return {
        "mean_score": statistics.fmean(scores),
        "score_spread": statistics.pstdev(scores),
        "median_score": statistics.median(scores),
        "mean_levels_cleared": statistics.fmean(result.levels_cleared for result in results),
    }


def never_called(results: Sequence[GameResult]) -> str | None:
    if any(result.of("brain").calls or result.of("brain").error for result in results):
        return None
    return (
        "its brains were never called, as no hunter of their kinds went hunting in these games; "
        "try another --level or --shore"
    )


def first_to_differ(one: Recording, other: Recording) -> Side | None:
    """Of two plays of one game, say which side first chose otherwise, while both lasted."""
    moves = enumerate(zip(one.inputs, other.inputs, strict=False), 1)
    end = min(len(one.inputs), len(other.inputs)) + 1
    move = next((frame for frame, (first, second) in moves if first != second), end)
    shared = one.targets.keys() & other.targets.keys()
    target = min((at[0] for at in shared if one.targets[at] != other.targets[at]), default=end)
    if min(move, target) >= end:
        return None
    return "bot" if move <= target else "brain"
