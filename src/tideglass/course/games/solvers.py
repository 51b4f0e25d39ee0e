"""The reference solvers, against which answers are marked."""

from collections.abc import Callable
from math import fsum, inf

from tideglass.game.position import Position

Evaluate = Callable[[Position], float]
Combine = Callable[[list[float]], float]
"""What hunters make of the values of their moves."""


def mean(values: list[float]) -> float:
    return fsum(values) / len(values)


def value_of(position: Position, depth: int, evaluate: Evaluate, hunters: Combine) -> float:
    if depth <= 0 or position.is_over:
        return evaluate(position)
    values = [value_of(position.after(m), depth - 1, evaluate, hunters) for m in position.moves]
    return hunters(values) if position.agent else max(values)


def alternating(
    position: Position, depth: int, evaluate: Evaluate, now: Combine, then: Combine
) -> float:
    """The value that one gets by wrongly supposing that the two sides take turns."""
    if depth <= 0 or position.is_over:
        return evaluate(position)
    children = map(position.after, position.moves)
    return now([alternating(child, depth - 1, evaluate, then, now) for child in children])


def pruned(
    position: Position,
    depth: int,
    evaluate: Evaluate,
    alpha: float = -inf,
    beta: float = inf,
) -> float:
    """Minimax with alpha-beta pruning."""
    if depth <= 0 or position.is_over:
        return evaluate(position)
    best = inf if position.agent else -inf
    for move in position.moves:
        value = pruned(position.after(move), depth - 1, evaluate, alpha, beta)
        if position.agent:
            best, beta = min(best, value), min(beta, value)
        else:
            best, alpha = max(best, value), max(alpha, value)
        if alpha >= beta:
            break
    return best
