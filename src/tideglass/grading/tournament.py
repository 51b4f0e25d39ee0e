"""Every bot against every set of brains, on the same seeds."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from typing import Final

from tideglass.grading.entrant import Entrant, RepeatCheck, rank
from tideglass.grading.grade import Fixture, entrant_of, play_fixture, sides_in, with_entrant
from tideglass.grading.pool import LostTask
from tideglass.grading.result import GameResult, summary_of
from tideglass.grading.submissions import BOT, BRAINS, SubmissionFinder
from tideglass.grading.trial import SPARRING_BOT, Trial
from tideglass.grading.uploads import WEBSITES_SUFFIX, Upload
from tideglass.replay.file import write_replay
from tideglass.replay.timeline import Credits, Recording
from tideglass.scripts.source import Source

OUR_HUNTERS: Final = "the game's hunters"
LOST: Final = "lost"


@dataclass(eq=False)
class Match:
    bot: Entrant
    brains: Entrant
    games: list[GameResult] = field(default_factory=list)
    """As they were played. The entrants' own lists have the forfeits taken off."""
    replays: dict[int, str] = field(default_factory=dict)
    """By seed."""

    @property
    def mean_score(self) -> float:
        return sum(map(score_for_bot, self.games)) / len(self.games)

    @property
    def shells(self) -> int:
        return sum(map(shells_for_brains, self.games))

    def report(self) -> dict[str, object]:
        games = [
            {
                **game.facts(),
                "score": score_for_bot(game),
                "shells": shells_for_brains(game),
                "bot_error": game.of("bot").error,
                "brain_error": game.of("brain").error,
            }
            for game in self.games
        ]
        return {"bot": self.bot.name, "brains": self.brains.name, "games": games}


def score_for_bot(game: GameResult) -> int:
    return 0 if game.of("bot").error else game.score


def shells_for_brains(game: GameResult) -> int:
    return 0 if game.of("brain").error else game.shells


def entrants_in(finder: SubmissionFinder, submissions: Sequence[Upload]) -> list[Entrant]:
    """One that holds neither side enters as a bot, so that its failure is seen."""
    return [
        entrant_of(finder, submission, side)
        for submission in submissions
        for side in sides_in(finder, submission) or ["bot"]
    ]


class Tournament:
    """Hand each of `fixtures` to `work`, and its outcome to `add`. Then call `finish`."""

    def __init__(
        self, entrants: list[Entrant], common: Trial, seeds: range, keeps_replays: bool
    ) -> None:
        self.seeds, self.mode, self._keeps_replays = seeds, common.mode, keeps_replays
        self.bots = [each for each in entrants if each.side == "bot"]
        self.brains = [each for each in entrants if each.side == "brain"]
        if not _able(self.bots):
            self.bots.append(Entrant(SPARRING_BOT, "bot", SPARRING_BOT))
        if not _able(self.brains):
            self.brains.append(Entrant(OUR_HUNTERS, "brain"))
        self.labels = short_names([each.name for each in (*self.bots, *self.brains)])
        self.matches = [Match(*pair) for pair in product(_able(self.bots), _able(self.brains))]
        common = common._replace(replaceable=("bot", "brain"), capture=True)
        trials = [with_entrant(with_entrant(common, m.bot), m.brains) for m in self.matches]
        self.work = partial(play_fixture, trials, seeds[0])
        self._repeated = self._matches_to_repeat()
        self._repeats = RepeatCheck()

    def fixtures(self) -> Iterator[Fixture]:
        for number in range(len(self.matches)):
            if number in self._repeated:
                yield Fixture(number, self.seeds[0], is_repeat=True)
            yield from (Fixture(number, seed) for seed in self.seeds)

    def add(self, fixture: Fixture, outcome: GameResult | LostTask) -> None:
        match = self.matches[fixture.trial]
        # Nothing tells whose fault a lost game was, so it is nobody's forfeit.
        game = GameResult(fixture.seed, ended_by=LOST) if isinstance(outcome, LostTask) else outcome
        if fixture.trial in self._repeated and game.seed == self.seeds[0]:
            self._repeats.add(fixture.trial, game, match.bot, match.brains)
        if not fixture.is_repeat:
            if self._keeps_replays and game.recording and game.frames:
                match.replays[game.seed] = self._replay_of(match, game.recording)
            match.games.append(game._replace(recording=None))

    def finish(self) -> None:
        """Count the games, and put each side in order."""
        for match in self.matches:
            match.games.sort(key=lambda game: game.seed)
            for game in match.games:
                cleared = 0 if game.of("bot").error else game.levels_cleared
                match.bot.games.append(
                    game._replace(score=score_for_bot(game), levels_cleared=cleared)
                )
                match.brains.games.append(game._replace(shells=shells_for_brains(game)))
        for side, others in ((self.bots, self.brains), (self.brains, self.bots)):
            for entrant in side:
                if lost := sum(game.ended_by == LOST for game in entrant.games):
                    entrant.remarks.append(f"{lost:,} of its games were lost with their process")
                if entrant.problem:
                    forfeits = [GameResult(seed, error=entrant.problem) for seed in self.seeds]
                    entrant.games = forfeits * len(_able(others))
        self.bots, self.brains = rank(self.bots), rank(self.brains)

    def report(self) -> dict[str, object]:
        return {
            "seeds": list(self.seeds),
            "bots": [_standing(each, **summary_of(each.games)) for each in self.bots],
            "brains": [
                _standing(
                    each, shells_a_minute=each.shells_a_minute, seconds_a_shore=each.seconds_a_shore
                )
                for each in self.brains
            ],
            "matches": [match.report() for match in self.matches],
        }

    def _replay_of(self, match: Match, recording: Recording) -> str:
        brains = self.labels[match.brains.name] if match.brains.script else ""
        credits = Credits(self.labels[match.bot.name], brains)
        return write_replay(recording._replace(credits=credits))

    def _matches_to_repeat(self) -> set[int]:
        """Choose a diagonal of the table, which has every entrant in it."""
        rows, columns = len(_able(self.bots)), len(_able(self.brains))
        diagonal = (step % rows * columns + step % columns for step in range(max(rows, columns)))
        return {number for number in diagonal if _has_a_file(self.matches[number])}


def short_names(paths: Sequence[str]) -> dict[str, str]:
    """Return a name to show for each, without the teacher's folders or a website's numbers."""
    names, seen = {}, Counter[str]()
    for path in dict.fromkeys(paths):
        folder, name = os.path.split(os.path.normpath(path))
        if name.lower() in (*BOT.usual_names, *BRAINS.usual_names):
            name = os.path.basename(folder) or name
        name = WEBSITES_SUFFIX.sub("", re.sub(r"\.(py|zip)$", "", name)) or name
        seen[name] += 1
        names[path] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return names


def _able(entrants: list[Entrant]) -> list[Entrant]:
    return [entrant for entrant in entrants if not entrant.problem]


def _has_a_file(match: Match) -> bool:
    return isinstance(match.bot.script, Source) or isinstance(match.brains.script, Source)


def _standing(entrant: Entrant, **figures: float) -> dict[str, object]:
    failures = entrant.failures
    return {
        "file": entrant.name,
        "rank": entrant.rank,
        **figures,
        "games": len(entrant.games),
        "forfeits": len(failures),
        "error": failures[0].of(entrant.side).error if failures else None,
        "note": entrant.note,
    }
