"""The reference solvers, against which answers are marked."""

from math import fsum
from typing import Final

from tideglass.course.decisions.crossing import Crossing, Policy, Values
from tideglass.grid import Direction, Tile

SETTLED: Final = 150
"""Rounds after which values hardly change, for discounts up to 0.9."""


def move_worths(
    mdp: Crossing, values: Values, discount: float, state: Tile
) -> dict[Direction, float]:
    return {
        move: fsum(
            p * (reward + discount * values[to]) for p, to, reward in mdp.transitions(state, move)
        )
        for move in mdp.moves(state)
    }


def best_move(mdp: Crossing, values: Values, discount: float, state: Tile) -> Direction:
    worths = move_worths(mdp, values, discount, state)
    return max(worths, key=worths.__getitem__)


def best_policy(mdp: Crossing, values: Values, discount: float) -> Policy:
    return {s: best_move(mdp, values, discount, s) for s in mdp.states if mdp.moves(s)}


def iterate(
    mdp: Crossing,
    discount: float,
    rounds: int,
    policy: Policy | None = None,
    in_place: bool = False,
) -> Values:
    """Return the values of the best moves, or of a policy's. `in_place` is the usual mistake."""
    choices = [
        (state, [mdp.transitions(state, move) for move in ([policy[state]] if policy else moves)])
        for state in mdp.states
        if (moves := mdp.moves(state))
    ]
    values = dict.fromkeys(mdp.states, 0.0)
    for _ in range(rounds):
        old = values if in_place else values.copy()
        for state, moves_outcomes in choices:
            best = float("-inf")
            for outcomes in moves_outcomes:  # plain loops, since the real game spends its time here
                worth = 0.0
                for chance, to, reward in outcomes:
                    worth += chance * (reward + discount * old[to])
                if worth > best:
                    best = worth
            values[state] = best
    return values
