"""How a student's `features` learns the real game, and then plays it."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import Any, Final

from tideglass.bots.search import played
from tideglass.course.assignment import Attempt, ProblemCase, WrongAnswerError
from tideglass.course.checks import as_table, brief
from tideglass.course.learning.solvers import Features, worth
from tideglass.course.real_game import Choice, Pilot, Playthrough, goals_of, new_game, steps_between
from tideglass.course.rng import Rng
from tideglass.course.slides import Slide, move_values
from tideglass.game.game import Game
from tideglass.grid import Direction

TRAINING_MOVES: Final = 4000
MOVES_A_POINT: Final = 100
MOVES_A_GAME: Final = 100
RATE: Final = 0.05
DISCOUNT: Final = 0.6
EXPLORING: Final = 0.2
FIND_REWARD: Final = 2
PROGRESS_REWARD: Final = 0.25
"""Without it, a few early catches can teach him that going for finds does not pay."""
CATCH_REWARD: Final = -10
MOST_FEATURES: Final = 20


class Learner:
    """Q-learning with a weight for each feature."""

    def __init__(
        self, features: Callable[[Game, Direction], Any], update: Callable[..., Any]
    ) -> None:
        self._features, self._update = features, update
        self.weights: Features = {}
        self.curve: list[float] = []
        """The mean reward of the moves so far, as training went on."""
        self.game: Game | None = None

    def train(self, rng: Rng) -> "Learner":
        turns, total = self._turns(rng), 0.0
        for done in range(1, TRAINING_MOVES + 1):
            features, reward, following = next(turns)
            rate = RATE * (1 - done / TRAINING_MOVES)
            self.weights = self._update(self.weights, features, reward, following, rate, DISCOUNT)
            total += reward
            if done % MOVES_A_POINT == 0:
                self.curve.append(total / done)
        return self

    def _turns(self, rng: Rng) -> Iterator[tuple[Features, float, list[Features]]]:
        while True:
            game = new_game(rng, "G")
            options = self._options(game)
            for _ in range(MOVES_A_GAME):
                moves = rng.sample(list(options), len(options))
                if rng.random() >= EXPLORING:
                    moves.sort(key=lambda move: -worth(self.weights, options[move]))
                before, game, features = game, played(game, moves[0]), options[moves[0]]
                if game.phase != "playing":
                    yield features, CATCH_REWARD if game.phase == "caught" else FIND_REWARD, []
                    break
                options = self._options(game)
                yield features, _reward(before, game), list(options.values())

    def _options(self, game: Game) -> dict[Direction, Features]:
        self.game = game
        return {move: _checked(self._features(game.copy(), move)) for move in game.legal_moves}

    def choose(self, game: Game) -> Choice:
        options = self._options(game).items()
        values: dict[Direction | None, float] = {m: worth(self.weights, it) for m, it in options}
        # He goes straight on when moves tie, or he might pace between two tiles.
        best = max(values, key=lambda move: (values[move], move != game.crab.direction.opposite))
        return Choice(best, partial(move_values, game.crab.tile, values, best))

    def slides(self, life: Playthrough) -> Iterator[Slide]:
        largest = sorted(self.weights.items(), key=lambda item: -abs(item[1]))[:4]
        weights = ", ".join(f"{name!s:.20} {weight:+.1f}" for name, weight in largest)
        for slide in life.slides():
            yield slide._replace(
                caption=f"{slide.caption}; weights: {weights}",
                curve=tuple(self.curve),
                curve_label="mean reward in training",
            )


def trained_for(attempt: Attempt, update: Callable[..., Any]) -> Learner:
    learner = Learner(attempt.answer, update)
    try:
        return learner.train(attempt.rng.fork())
    finally:
        if game := learner.game:  # where it had got to, in case it failed
            attempt.case = ProblemCase(game, f"In training, with Tuck at {game.crab.tile}.")


def _reward(before: Game, after: Game) -> float:
    if after.finds_left < before.finds_left:
        return FIND_REWARD
    was, now = (
        min(steps_between(game.shore, game.crab.tile, goal) for goal in goals_of(game))
        for game in (before, after)
    )
    return PROGRESS_REWARD * (was - now)


def _checked(answer: object) -> Features:
    features = as_table(answer, "a dict from names to numbers")
    if len(features) > MOST_FEATURES or not all(-1 <= it <= 1 for it in features.values()):
        raise WrongAnswerError(
            f"at most {MOST_FEATURES} features, each from -1 to 1",
            brief(features),
            "Large features make the weights swing ever wider. Scale them down, or ask a "
            "question whose answer is 0 or 1.",
        )
    return features


def bot(names: Mapping[str, Any]) -> Pilot:
    """Return a `move` function that trains once, with the functions among these names."""
    learner = cache(lambda: Learner(names["features"], names["feature_update"]).train(Rng(0)))
    return Pilot(lambda game: learner().choose)
