"""Several bots, or several brain files, on the same seeds against the same opponent."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final, NamedTuple

from tideglass.bots.built_in import BUILT_IN
from tideglass.errors import TideglassError
from tideglass.grading.entrant import Entrant, RepeatCheck
from tideglass.grading.pool import LostTask
from tideglass.grading.result import GameResult, result_of, summary_of
from tideglass.grading.submissions import BOT, BRAINS, SubmissionFinder, Wanted
from tideglass.grading.trial import Trial
from tideglass.grading.uploads import Upload
from tideglass.scripts.detect import Side, sides_of
from tideglass.scripts.source import Source

WANTED: Final[dict[Side, Wanted]] = {"bot": BOT, "brain": BRAINS}
OTHER_SIDE: Final[dict[Side, Side]] = {"bot": "brain", "brain": "bot"}
COLUMNS: Final = (
    *("file", "rank", "seed", "score", "level", "levels_cleared", "frames", "ended_by"),
    *("thinking_seconds", "error", "note", "shells"),
)


class Fixture(NamedTuple):
    """A game to be played, by its trial's number."""

    trial: int
    seed: int
    is_repeat: bool = False


def play_fixture(trials: Sequence[Trial], repeated_seed: int, fixture: Fixture) -> GameResult:
    """Recording takes time, but is how two plays of a game are compared."""
    trial = trials[fixture.trial]
    trial = trial._replace(recorded=trial.recorded or fixture.seed == repeated_seed)
    return trial.play(fixture.seed, fixture.is_repeat)


def sides_in(finder: SubmissionFinder, submission: Upload) -> list[Side]:
    if _is_ours(submission):
        return ["bot"]
    sides: list[Side] = []
    for side, wanted in WANTED.items():
        try:
            source = finder.find(submission, wanted)
        except TideglassError:
            sides += [side] if finder.holds(submission, wanted) else []
        else:
            sides += [side] if source and side in sides_of(source.text) else []
    return sides


def entrant_of(finder: SubmissionFinder, submission: Upload, side: Side) -> Entrant:
    if side == "bot" and _is_ours(submission):
        return Entrant(submission.name, side, submission.name)
    try:
        source = finder.require(submission, WANTED[side])
    except TideglassError as error:
        return Entrant(submission.name, side, problem=str(error))
    choice = finder.choice_note(submission, WANTED[side])
    return Entrant(submission.name, side, source, remarks=[choice] if choice else [])


def _is_ours(submission: Upload) -> bool:
    return submission.name in BUILT_IN and not submission.is_folder


def with_entrant(trial: Trial, entrant: Entrant) -> Trial:
    if entrant.side == "bot":
        return trial._replace(bot=entrant.script or trial.bot)
    return trial._replace(brain=entrant.script if isinstance(entrant.script, Source) else None)


class Grading:
    """Hand each of `fixtures` to `work`, and its outcome to `add`. Then call `finish`."""

    def __init__(self, entrants: list[Entrant], common: Trial, seeds: range) -> None:
        self.entrants, self.seeds, self.side = entrants, seeds, entrants[0].side
        common = common._replace(replaceable=[OTHER_SIDE[self.side]], capture=True)
        self.trials = {entrant: with_entrant(common, entrant) for entrant in entrants}
        self.best: dict[Entrant, GameResult] = {}
        """Each one's only game whose recording is kept."""
        self.work = partial(play_fixture, list(self.trials.values()), seeds[0])
        self._repeats = RepeatCheck()

    def fixtures(self) -> Iterator[Fixture]:
        for number, entrant in enumerate(self.entrants):
            if isinstance(entrant.script, Source):
                yield Fixture(number, self.seeds[0], is_repeat=True)
            if not entrant.problem:
                yield from (Fixture(number, seed) for seed in self.seeds)

    def add(self, fixture: Fixture, outcome: GameResult | LostTask) -> None:
        entrant, game = self.entrants[fixture.trial], result_of(fixture.seed, outcome)
        if game.seed == self.seeds[0]:
            self._repeats.add(fixture.trial, game, entrant)
        if not fixture.is_repeat:
            self._count(entrant, game)

    def finish(self) -> None:
        for entrant in self.entrants:
            for seed in {*self.seeds} - {game.seed for game in entrant.games}:
                error = entrant.problem or "not played, as grading was stopped"
                self._count(entrant, GameResult(seed, error=error))
            entrant.games.sort(key=lambda game: game.seed)

    def opponents_errors(self) -> list[str]:
        games = (game for entrant in self.entrants for game in entrant.games if game.digest)
        return [error for game in games if (error := game.of(OTHER_SIDE[self.side]).error)]

    def report(self, entrant: Entrant) -> dict[str, object]:
        return {
            "file": entrant.name,
            "rank": entrant.rank,
            **summary_of(entrant.games),
            "shells_a_minute": entrant.shells_a_minute,
            "shells_a_minute_error": entrant.shells_a_minute_error,
            "seconds_a_shore": entrant.seconds_a_shore,
            "failed": len(entrant.failures),
            "best_seed": self.best[entrant].seed,
            "note": entrant.note,
            "games": self._rows(entrant),
        }

    def sheet_rows(self, ranked: Sequence[Entrant]) -> Iterator[dict[str, object]]:
        for entrant in ranked:
            own = {"file": entrant.name, "rank": entrant.rank, "note": entrant.note}
            yield from ({**own, **row} for row in self._rows(entrant))

    def _rows(self, entrant: Entrant) -> list[dict[str, object]]:
        return [
            {
                **game.facts(),
                "shells": game.shells,
                "thinking_seconds": round(game.of(self.side).seconds, 3),
                "error": game.of(self.side).error,
                "output": game.of(self.side).output,
                "opponent_error": game.of(OTHER_SIDE[self.side]).error if game.digest else None,
            }
            for game in entrant.games
        ]

    def _count(self, entrant: Entrant, game: GameResult) -> None:
        self.best[entrant] = min(self.best.get(entrant, game), game, key=entrant.merit_of)
        entrant.games.append(game._replace(recording=None))
