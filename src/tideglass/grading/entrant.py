"""One side of one submission: the games that it has played, and how it ranks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Final

from tideglass.engine.rules import FPS
from tideglass.grading.result import GameResult, first_to_differ, never_called
from tideglass.scripts.detect import Side
from tideglass.scripts.source import Source

ERRATIC: Final = (
    "it played one game twice and chose differently, so its results may change from run to run; "
    "look for a set of objects, or a clock"
)


@dataclass(eq=False)
class Entrant:
    name: str
    side: Side
    script: Source | str | None = None
    """A file, the name of one of our bots, or None for our own hunters."""
    problem: str | None = None
    """Why it cannot play at all."""
    games: list[GameResult] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    rank: int = 0

    @property
    def failures(self) -> list[GameResult]:
        return [game for game in self.games if game.of(self.side).error]

    @property
    def note(self) -> str | None:
        has_brains = self.side == "brain" and self.script
        idle = never_called(self.games) if has_brains else None
        return "; ".join([*self.remarks, *([idle] if idle else [])]) or None

    @property
    def shells_a_minute(self) -> float:
        return 60 * sum(game.shells for game in self.games) / (self._seconds or 1)

    @property
    def shells_a_minute_error(self) -> float:
        """The standard error, from how far each game is from the rate.

        The rate was fitted to these games, which hides one game's variance. That one is taken to be
        its mean count, as if catches came at random, so few games or no catches never look certain.
        """
        rate, shells = self.shells_a_minute / 60, sum(game.shells for game in self.games)
        variance = sum((game.shells - rate * game.frames / FPS) ** 2 for game in self.games)
        variance += max(shells / len(self.games), 1)
        return 60 * sqrt(variance) / self._seconds if self._seconds else 0.0

    @property
    def seconds_a_shore(self) -> float:
        """How long a shore held out, counting any that Tuck never cleared."""
        shores = sum(game.levels_cleared + _left_unfinished(game) for game in self.games)
        return self._seconds / (shores or 1)

    @property
    def thinking_seconds(self) -> float:
        return sum(game.of(self.side).seconds for game in self.games) / len(self.games)

    @property
    def standing(self) -> tuple[float, ...]:
        """Lower is better. Failing ends a game early, which must not count for a brain."""
        total, failed = sum(game.score for game in self.games), len(self.failures)
        if self.side == "bot":
            return -total, failed
        return failed, -self.shells_a_minute, -self.seconds_a_shore, total

    def merit_of(self, game: GameResult) -> tuple[float, ...]:
        """Lower is better, as if this were its only game."""
        return *Entrant(self.name, self.side, games=[game]).standing, game.seed

    @property
    def _seconds(self) -> float:
        return sum(game.frames for game in self.games) / FPS


class RepeatCheck:
    """Compares two plays of a game, which may finish in either order."""

    def __init__(self) -> None:
        self._first_plays: dict[int, GameResult] = {}

    def add(self, trial: int, game: GameResult, *entrants: Entrant) -> None:
        earlier = self._first_plays.pop(trial, None)
        if earlier is None:
            self._first_plays[trial] = game
        elif earlier.recording and game.recording:
            side = first_to_differ(earlier.recording, game.recording)
            for entrant in entrants:
                if entrant.side == side and ERRATIC not in entrant.remarks:
                    entrant.remarks.append(ERRATIC)


def _left_unfinished(game: GameResult) -> bool:
    return game.frames > 0 and game.ended_by not in ("win", "levels")


def rank(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Return them from best to worst. Equal standings share a rank."""
    standings = [entrant.standing for entrant in entrants]
    for entrant, own in zip(entrants, standings, strict=True):
        entrant.rank = 1 + sum(standing < own for standing in standings)
    return sorted(entrants, key=lambda entrant: entrant.rank)
