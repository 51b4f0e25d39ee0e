"""The questions on decisions."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final

from tideglass.course.assignment import Assignment, Attempt, Credit, ProblemCase, WrongAnswerError
from tideglass.course.checks import (
    TOLERANCE,
    as_move,
    as_table,
    check_unchanged,
    first_difference,
    names_of,
    wrong_kind,
)
from tideglass.course.decisions import solvers
from tideglass.course.decisions.crossing import Crossing, Policy, Values, random_crossing
from tideglass.course.decisions.player import decider
from tideglass.course.decisions.solvers import SETTLED, best_policy, iterate, move_worths
from tideglass.course.real_game import POINTS, real_games
from tideglass.course.rng import Rng
from tideglass.course.slides import GLANCE, LONG_LOOK, Slide
from tideglass.grid import Direction, Tile

DECISIONS: Final = Assignment(
    "decisions", "Plan a crossing on which the current may push him aside."
)

SIZES: Final = [(2, 1), (3, 1), (3, 2), (3, 2), (4, 3), (5, 3), (7, 4)]
GOOD_ENOUGH: Final = 0.02
"""A policy's move may be worth this much less than the best."""


@DECISIONS.question(points=5)
def value_iteration(attempt: Attempt) -> Credit:
    yield from _rounds(attempt, has_policy=False, points=(2, 3))


@DECISIONS.question(points=4)
def best_move(attempt: Attempt) -> Credit:
    rng = attempt.rng
    for mdp, discount in _crossings(rng, SIZES):
        _check_moves(attempt, mdp, iterate(mdp, discount, 20), discount)
    yield 2, "its moves are the best, given settled values"
    for mdp, discount in _crossings(rng, sorted(SIZES[:-1] * 20)):
        low = rng.choice([-9, -30])
        values = {s: rng.randint(low, low + 18) * 1.0 if mdp.moves(s) else 0.0 for s in mdp.states}
        _check_moves(attempt, mdp, values, discount)
    _check_moves(attempt, mdp, iterate(mdp, 0.9, 20), 0.9)  # a demonstration shows the last case
    yield 2, "they are the best for any values and discount"


@DECISIONS.question(points=3)
def evaluate_policy(attempt: Attempt) -> Credit:
    yield from _rounds(attempt, has_policy=True, points=(1, 2))


@DECISIONS.question(points=4)
def policy_iteration(attempt: Attempt) -> Credit:
    for mdp, discount in _crossings(attempt.rng, SIZES[:4]):
        _check_policy(attempt, mdp, discount)
    yield 1, "its policies are the best on small shores"
    for mdp, _ in _crossings(attempt.rng, [(8, 1), (6, 2), (5, 3), (6, 3), (7, 4)]):
        _check_policy(attempt, mdp, 0.9)
    yield 3, "they are the best on larger ones"


@DECISIONS.question(points=POINTS)
def rewards(attempt: Attempt) -> Credit:
    return real_games(
        attempt,
        lambda game: decider(attempt.answer, iterate, solvers.best_move),
        hunters="G",
        if_lost="Reward the finds while any is left, and the burrow only when none is.",
        if_stalled="Keep the penalties close to the gull, or they will wall him in.",
        if_caught="Give a penalty to the gull's tile and a smaller one to each tile beside it, "
        "even if a find lies there.",
    )


def _crossings(rng: Rng, sizes: list[tuple[int, int]]) -> Iterator[tuple[Crossing, float]]:
    for size in sizes:
        yield random_crossing(rng, size), rng.choice([0.5, 0.7, 0.8, 0.9])


def _rounds(attempt: Attempt, has_policy: bool, points: tuple[int, int]) -> Credit:
    rng = attempt.rng

    def check(mdp: Crossing, discount: float, rounds: int) -> None:
        policy = {s: rng.choice(mdp.moves(s)) for s in mdp.states if has_policy and mdp.moves(s)}
        _check_values(attempt, mdp, policy, discount, rounds)

    for mdp, discount in _crossings(rng, SIZES[:2] * 2):
        check(mdp, discount, 0)
        check(mdp, discount, 1)
    yield points[0], "no rounds, and one"
    for mdp, discount in _crossings(rng, sorted(SIZES * 2)):
        for rounds in (1, 2, 3):
            check(mdp, discount, rounds)
    check(mdp, 1.0, 6)
    check(mdp, 0.9, 16)
    yield points[1], "many rounds, with any discount"


def _check_values(
    attempt: Attempt, mdp: Crossing, policy: Policy, discount: float, rounds: int
) -> None:
    """With a policy this checks `evaluate_policy`, and with an empty one `value_iteration`."""

    def ask(rounds: int) -> Values:
        given = dict(policy)
        problem = (mdp, given) if policy else (mdp,)
        answer = attempt.answer(*problem, discount, rounds)
        check_unchanged("policy", given, policy)
        table = as_table(answer, "a dict from states to numbers")
        return {state: table.get(state, 0.0) for state in mdp.states}

    def slides() -> Iterator[Slide]:
        for done in range(rounds + 1):
            values = ask(done)
            arrows = policy if policy or not done else best_policy(mdp, values, discount)
            drawing = mdp.drawing(values, arrows)
            caption = f"your values after round {done}"
            yield Slide(mdp.game, drawing, caption, LONG_LOOK if done == rounds else GLANCE)

    task = f"{mdp} The discount is {discount:g}, and rounds is {rounds}."
    attempt.case = ProblemCase(mdp.game, task, slides)
    got, expected = ask(rounds), iterate(mdp, discount, rounds, policy)
    if state := first_difference(got, expected):
        move = f", where the policy is {policy[state].name}" if state in policy else ""
        advice = _values_advice(got, mdp, policy, discount, rounds)
        raise WrongAnswerError(
            f"{expected[state]:.6g} at {state}{move}", f"{got[state]:.6g}", advice
        )


def _values_advice(got: Values, mdp: Crossing, policy: Policy, discount: float, rounds: int) -> str:
    """Name the slip that would give these values, if one would."""
    if not rounds:
        return "Start from all zeros, and do exactly as many rounds as you are asked for."
    together = (
        "A round must read only the values of the round before. Write the new ones into a new "
        "dict, and swap it in when the round is done."
    )
    slips = [
        (iterate(mdp, discount, rounds, policy, in_place=True), together),
        (iterate(mdp, discount, rounds - 1, policy), "That is one round too few."),
        (iterate(mdp, 1, rounds, policy), "Multiply the next state's value by the discount."),
        (iterate(mdp, discount, rounds), "Use the policy's move, whether or not it is best."),
    ]
    return next(
        (advice for values, advice in slips if not first_difference(got, values)),
        "A move is worth the sum of probability * (reward + discount * old value of the next "
        f"state). The best may be negative, and a state with no moves stays at 0. {together}",
    )


def _check_moves(attempt: Attempt, mdp: Crossing, values: Values, discount: float) -> None:
    policy: Policy = {}
    task = f"{mdp} The discount is {discount:g}."
    slides = _policy_slide(mdp, values, policy)
    for state in filter(mdp.moves, mdp.states):
        near = {to for move in mdp.moves(state) for _, to, _ in mdp.transitions(state, move)}
        shown = ", ".join(f"{tile}: {values[tile]:.3g}" for tile in sorted(near))
        attempt.case = ProblemCase(mdp.game, f"{task} The values near {state} are {shown}.", slides)
        given = dict(values)
        policy[state] = as_move(attempt.answer(mdp, given, discount, state))
        check_unchanged("values", given, values)
        _check_best(
            move_worths(mdp, values, discount, state),
            state,
            policy[state],
            TOLERANCE,
            "A move is worth the sum of probability * (reward + discount * value of the next "
            "state), over all its transitions. The best may be negative.",
        )


def _check_policy(attempt: Attempt, mdp: Crossing, discount: float) -> None:
    policy: Policy = {}
    values = iterate(mdp, discount, SETTLED)
    task = f"{mdp} The discount is {discount:g}."
    attempt.case = ProblemCase(mdp.game, task, _policy_slide(mdp, values, policy))
    answer: Any = attempt.answer(mdp, discount)
    if not isinstance(answer, Mapping):
        raise wrong_kind("a dict from states to moves", answer)
    for state in filter(mdp.moves, mdp.states):
        if answer.get(state) is None:
            advice = "Give a move for every state that has any. Direction.UP counts as false."
            raise WrongAnswerError(f"a move for {state}", "none", advice)
        policy[state] = as_move(answer[state])
    for state, move in policy.items():
        _check_best(
            move_worths(mdp, values, discount, state),
            state,
            move,
            GOOD_ENOUGH,
            "Evaluate each policy for enough rounds that its values settle (100 will do), and "
            "go on improving it until no state's move changes.",
        )


def _check_best(
    worths: dict[Direction, float], state: Tile, move: Direction, margin: float, advice: str
) -> None:
    most = max(worths.values())
    if move not in worths:
        expected = f"one of {names_of(worths)} at {state}"
        raise WrongAnswerError(expected, move.name, "Choose among mdp.moves(state).")
    if worths[move] < most - margin:
        best = max(worths, key=worths.__getitem__)
        raise WrongAnswerError(
            f"{best.name} at {state}, which is worth {most:.4g}",
            f"{move.name}, which is worth {worths[move]:.4g}",
            advice,
        )


def _policy_slide(mdp: Crossing, values: Values, policy: Policy) -> Callable[[], Iterator[Slide]]:
    """The policy may be filled in later."""
    caption = "your moves, over the marker's values"
    return lambda: iter([Slide(mdp.game, mdp.drawing(values, policy), caption, LONG_LOOK)])
