"""The questions on learning."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from typing import Final

from tideglass.course.assignment import Assignment, Attempt, Credit, ProblemCase, WrongAnswerError
from tideglass.course.checks import (
    as_move,
    as_number,
    as_table,
    check_unchanged,
    first_difference,
    is_close,
    names_of,
)
from tideglass.course.decisions.crossing import Crossing, random_crossing
from tideglass.course.decisions.solvers import SETTLED, iterate, move_worths
from tideglass.course.learning import solvers
from tideglass.course.learning.player import trained_for
from tideglass.course.learning.solvers import QTable
from tideglass.course.learning.world import World, greedy_policy, q_drawing
from tideglass.course.real_game import POINTS, real_games
from tideglass.course.rng import Rng
from tideglass.course.slides import GLANCE, LONG_LOOK, Slide, move_values
from tideglass.game.game import Game
from tideglass.grid import Direction, Tile
from tideglass.sketch import Drawing

LEARNING: Final = Assignment("learning", "Learn from reward alone, by a table and by features.")

DRAWS: Final = 2000
SHARE_MARGIN: Final = 0.06
"""Over five standard deviations of a move's share of the draws."""
EPISODES: Final = 600
DISCOUNT: Final = 0.9
VALUE_MARGIN: Final = 1.5
MOVE_MARGIN: Final = 0.75
WEIGHTS: Final = "a dict from names to weights"
FEATURE_NAMES: Final = ("bias", "closer", "danger", "wet")


@LEARNING.question(points=4)
def q_update(attempt: Attempt) -> Credit:
    rng = attempt.rng
    for size in sorted([(3, 1), (3, 2), (4, 2)] * 4):
        _check_update(attempt, random_crossing(rng, size), known=1, low=1, ends=False)
    yield 2, "it moves a Q-value towards the reward plus the discounted best of the next state"
    for size in sorted([(3, 1), (3, 2), (4, 2)] * 12):
        known, ends = rng.choice([1, 0.5]), rng.random() < 0.3
        _check_update(attempt, random_crossing(rng, size), known, low=-9, ends=ends)
    yield 2, "it copes with ends, negative values and moves that have not been tried"


@LEARNING.question(points=3)
def explore(attempt: Attempt) -> Credit:
    for _ in range(30):
        _check_exploring(attempt, 0, draws=5)
    yield 1, "with an epsilon of 0 it takes a best move"
    for epsilon in (1, 0.6, 0.3):
        _check_exploring(attempt, epsilon, DRAWS)
    yield 2, "it takes a random move with the chance epsilon"


@LEARNING.question(points=5)
def learn(attempt: Attempt) -> Credit:
    for size in [(3, 1), (5, 1)]:
        _check_learning(attempt, _worth_crossing(attempt.rng, size))
    yield 2, "it learns the values along a strip of shore"
    for size in [(4, 2), (4, 3), (5, 3)]:
        _check_learning(attempt, _worth_crossing(attempt.rng, size))
    yield 3, "it learns to cross a shore with an eel on it"


@LEARNING.question(points=4)
def feature_update(attempt: Attempt) -> Credit:
    for _ in range(4):
        _check_weights(attempt, FEATURE_NAMES[:1], sparse=False)
    yield 1, "it updates a single weight"
    for count in (2, 2, 2, 3, 3, 4):
        _check_weights(attempt, FEATURE_NAMES[:count], sparse=False)
    yield 2, "it updates several by the same error"
    for count in sorted([2, 3, 4] * 10):
        _check_weights(attempt, FEATURE_NAMES[:count], sparse=True)
    _check_weights(attempt, FEATURE_NAMES, sparse=False)  # a demonstration shows the last case
    yield 1, "it copes with ends, and with weights and features that are missing"


@LEARNING.question(points=POINTS)
def features(attempt: Attempt) -> Credit:
    learner = trained_for(attempt, solvers.feature_update)
    yield from real_games(
        attempt,
        lambda game: learner.choose,
        hunters="G",
        if_lost="Describe where the move leads, so that moves differ. One feature should say "
        "whether it takes him nearer to the nearest find, or to home when none is left.",
        if_stalled="He may have learnt only to keep away. Ask about the gull only within two "
        "steps, and have a feature that is always 1.",
        if_caught="Add features that say whether the move ends on the gull, beside it, or two "
        "steps from it, so that each can have a weight of its own.",
        slides=learner.slides,
    )


def _table(rng: Rng, mdp: Crossing, known: float, low: int) -> QTable:
    pairs = [(state, move) for state in mdp.states for move in mdp.moves(state)]
    return {pair: rng.randint(low, low + 8) * 1.0 for pair in pairs if rng.random() < known}


def _row(q: QTable, state: Tile, moves: list[Direction]) -> str:
    values = ", ".join(f"{move.name} {q.get((state, move), 'not in q')}" for move in moves)
    return f"At {state}, " + (f"q has {values}." if moves else "there are no moves.")


def _check_update(attempt: Attempt, mdp: Crossing, known: float, low: int, ends: bool) -> None:
    rng = attempt.rng
    q = _table(rng, mdp, known, low)
    steps = [
        (state, move, reward, to)
        for state in mdp.states
        for move in mdp.moves(state)
        for _, to, reward in mdp.transitions(state, move)
    ]
    state, move, reward, to = rng.choice([s for s in steps if (s[3] in mdp.ends) == ends] or steps)
    rate, discount, moves = rng.choice([0.1, 0.25, 0.75]), rng.choice([0.5, 0.8]), mdp.moves(to)
    task = (
        f"{move.name} from {state} led to {to}, and paid {reward}. The rate is {rate}, and the "
        f"discount {discount}. {_row(q, state, [move])} {_row(q, to, moves)}"
    )
    after = dict(q)

    def slides() -> Iterator[Slide]:
        for table, caption in ((q, "before"), (after, "after your update")):
            caption += f": {move.name} from {state} paid {reward}"
            yield Slide(mdp.game, q_drawing(mdp, table, {state: move}), caption, LONG_LOOK)

    attempt.case, given = ProblemCase(mdp.game, task, slides), dict(q)
    got = as_number(attempt.answer(given, state, move, reward, to, list(moves), rate, discount))
    after[state, move] = got
    check_unchanged("q", given, q)
    old, best = q.get((state, move), 0), max([q.get((to, it), 0) for it in moves], default=0)
    if not is_close(got, expected := old + rate * (reward + discount * best - old)):
        raise WrongAnswerError(
            f"{old:g} + {rate} * ({reward:g} + {discount} * {best:g} - {old:g}) = {expected:.6g}",
            f"{got:.6g}",
            "The future is the greatest Q-value among next_moves, even if that is negative. A "
            "move that is not in q counts as 0, and so does having no moves.",
        )


def _check_exploring(attempt: Attempt, epsilon: float, draws: int) -> None:
    rng = attempt.rng
    mdp = random_crossing(rng, (4, 2))
    state = max(mdp.states, key=lambda state: len(mdp.moves(state)))
    moves = mdp.moves(state)
    q = _table(rng, mdp, rng.choice([1, 0.6]), rng.choice([-9, -4]))
    if epsilon:  # one move is made the best, so that ties do not come into it
        q[state, rng.choice(moves)] = 9.0
    taken: Counter[Direction] = Counter()

    def slides() -> Iterator[Slide]:
        drawing = move_values(state, {move: 100 * taken[move] / draws for move in moves})
        caption = f"how often in 100 you took each move, with an epsilon of {epsilon}"
        yield Slide(mdp.game, drawing, caption, LONG_LOOK)

    task = f"{_row(q, state, moves)} Epsilon is {epsilon}."
    attempt.case, given, luck = ProblemCase(mdp.game, task, slides), dict(q), rng.fork()
    taken.update(
        as_move(attempt.answer(given, state, list(moves), epsilon, luck)) for _ in range(draws)
    )
    check_unchanged("q", given, q)
    most = max(q.get((state, move), 0) for move in moves)
    best = [move for move in moves if q.get((state, move), 0) == most]
    if strays := [move for move in taken if move not in (moves if epsilon else best)]:
        advice = (
            "Choose among the moves given, and at random only when rng.random() < epsilon. "
            "Otherwise take the greatest Q-value: a move that is not in q counts as 0."
        )
        raise WrongAnswerError(
            f"one of {names_of(moves if epsilon else best)}", strays[0].name, advice
        )
    for move in moves if epsilon else ():
        share = epsilon / len(moves) + (1 - epsilon) * (move in best)
        if abs(taken[move] / draws - share) > SHARE_MARGIN:
            raise WrongAnswerError(
                f"{move.name} in about {share:.0%} of {draws:,} calls",
                f"{taken[move] / draws:.0%}",
                "Explore when rng.random() < epsilon, and then choose evenly among all the moves, "
                "the best included.",
            )


def _check_learning(attempt: Attempt, mdp: Crossing) -> None:
    seed = attempt.rng.randrange(1_000_000)

    def ask(episodes: int) -> QTable:
        world = World(mdp, Rng(seed, "world"))
        answer = attempt.answer(world, episodes, DISCOUNT, Rng(seed, "student"))
        return as_table(answer, "a dict from (state, move) to numbers")

    def slides() -> Iterator[Slide]:
        curve = []
        for episodes in (1, 2, 4, 8, 16, 32, 64, 128, 256, EPISODES):
            policy = greedy_policy(mdp, q := ask(episodes))
            curve.append(sum(iterate(mdp, DISCOUNT, SETTLED, policy).values()) / len(policy))
            yield Slide(
                mdp.game,
                q_drawing(mdp, q, policy),
                f"your Q-values after episode {episodes}",
                LONG_LOOK if episodes == EPISODES else 2 * GLANCE,
                tuple(curve),
                "what the arrows earn",
            )

    task = f"{mdp} The discount is {DISCOUNT}, and there are {EPISODES} episodes."
    attempt.case = ProblemCase(mdp.game, task, slides)
    q = ask(EPISODES)
    policy, best = greedy_policy(mdp, q), iterate(mdp, DISCOUNT, SETTLED)
    learnt = {state: q.get((state, move), 0.0) for state, move in policy.items()}
    earned = {s: move_worths(mdp, best, DISCOUNT, s)[move] for s, move in policy.items()}
    for values, what, margin in (
        (learnt, "best Q-value", VALUE_MARGIN),
        (earned, "true worth of the move that you favour", MOVE_MARGIN),
    ):
        gaps = {state: abs(values[state] - best[state]) for state in policy}
        worst, mean_gap = max(gaps, key=gaps.__getitem__), sum(gaps.values()) / len(gaps)
        if mean_gap > margin:
            raise WrongAnswerError(
                f"the {what} to be within {margin} of a tile's true value, on average",
                f"{mean_gap:.2f} away; at {worst} it is {values[worst]:.2f}, not {best[worst]:.2f}",
                "Keep one table through all the episodes, store each update under (state, move), "
                "and move on to the next state. Try a rate of 0.1 and an epsilon of 0.3.",
            )


def _worth_crossing(rng: Rng, size: tuple[int, int]) -> Crossing:
    """Return one with no tile so badly placed that every move from it is about as bad."""
    while True:
        mdp = random_crossing(rng, size)
        if min(iterate(mdp, DISCOUNT, sum(size) * 2).values()) >= 0:
            return mdp


def _check_weights(attempt: Attempt, names: tuple[str, ...], sparse: bool) -> None:
    rng = attempt.rng

    def some(choices: list[float]) -> dict[str, float]:
        return {name: rng.choice(choices) for name in names if not sparse or rng.random() < 0.6}

    weights, amounts = some([-3.0, -2.0, 1.0, 2.0]), [0.25, 0.5, 1.0]
    following = [some(amounts) for _ in range(rng.randint(0, 2) if sparse else 2)]
    rate, discount = rng.choice([0.1, 0.25]), rng.choice([0.5, 0.8])
    arguments = weights, some(amounts), rng.choice([-10, 1, 2]), following, rate, discount

    def slides() -> Iterator[Slide]:
        now, curve = weights, [solvers.worth(weights, arguments[1])]
        for times in range(1, 13):
            now = as_table(attempt.answer(dict(now), *deepcopy(arguments[1:])), WEIGHTS)
            curve.append(solvers.worth(now, arguments[1]))
            shown = ", ".join(f"{name} {weight:.2f}" for name, weight in now.items())
            caption = f"your weights after update {times}, by the same move: {shown}"
            yield Slide(Game("paddle"), Drawing(), caption, GLANCE, tuple(curve), "its Q-value")

    attempt.case = ProblemCase(None, f"feature_update{arguments}", slides)
    given = deepcopy(arguments)
    got = as_table(attempt.answer(*given), WEIGHTS)
    check_unchanged("weights", given[0], weights)
    check_unchanged("features", given[1], arguments[1])
    expected = solvers.feature_update(*arguments)
    if name := first_difference(got, expected):
        raise WrongAnswerError(
            f"{expected.get(name, 0):.6g} for {name!r}",
            f"{got.get(name, 0):.6g}",
            "Work out the error once, from the old weights. Then add rate * error * feature to "
            "each weight, and keep the weights of features that this move does not have.",
        )
