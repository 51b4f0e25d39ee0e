"""Answers on games. `shelves.py` says how they are named and judged."""

import copy
import statistics
from functools import cache
from math import inf


def search(position, depth, evaluate, hunters):
    if depth == 0 or position.is_over:
        return evaluate(position)
    values = [search(position.after(move), depth - 1, evaluate, hunters) for move in position.moves]
    return hunters(values) if position.agent else max(values)


@cache
def minimax__remembers(position, depth, evaluate):
    if not depth or not position.moves:
        return evaluate(position)
    children = (copy.deepcopy(position).after(move) for move in reversed(position.moves))
    return (min if position.agent else max)(
        minimax__remembers(child, depth - 1, evaluate) for child in children
    )


def minimax__by_levels(position, depth, evaluate):
    levels = [[position]]
    for _ in range(depth):
        levels.append([at.after(move) for at in levels[-1] for move in at.moves])
    values = {at: evaluate(at) for at in levels.pop()}
    for level in reversed(levels):
        below, values = values, {}
        for at in level:
            worths = [below[at.after(move)] for move in at.moves] or [evaluate(at)]
            values[at] = min(worths) if at.agent else max(worths)
    return values[position]


def minimax__alternates(position, depth, evaluate, tuck=True):
    """Turns do not alternate"""
    if depth == 0 or position.is_over:
        return evaluate(position)
    children = map(position.after, position.moves)
    values = [minimax__alternates(child, depth - 1, evaluate, not tuck) for child in children]
    return max(values) if tuck else min(values)


def minimax__one_too_deep(position, depth, evaluate):
    """depth"""
    return search(position, depth + 1, evaluate, min)


def minimax__starts_from_zero(position, depth, evaluate):
    """Expected:"""
    if depth == 0 or position.is_over:
        return evaluate(position)
    children = map(position.after, position.moves)
    values = [minimax__starts_from_zero(child, depth - 1, evaluate) for child in children]
    return min(values) if position.agent else max(0, *values)


def minimax__one_hunter(position, depth, evaluate):
    """Expected:"""
    if depth == 0 or position.is_over:
        return evaluate(position)
    values = [minimax__one_hunter(position.after(m), depth - 1, evaluate) for m in position.moves]
    return min(values) if position.agent == 1 else max(values)


def minimax__plays_on_when_over(position, depth, evaluate):
    """need at least one item"""
    if depth == 0:
        return evaluate(position)
    children = map(position.after, position.moves)
    values = [minimax__plays_on_when_over(child, depth - 1, evaluate) for child in children]
    return min(values) if position.agent else max(values)


def minimax__returns_the_move_too(position, depth, evaluate):
    """Expected: a number"""
    return search(position, depth, evaluate, min), None


def prune(position, depth, evaluate, order, alpha=-inf, beta=inf, cut=lambda a, b, _: a >= b):
    """This one returns a bound itself when it prunes."""
    if depth == 0 or position.is_over:
        return evaluate(position)
    for child in order(position):
        value = prune(child, depth - 1, evaluate, order, alpha, beta, cut)
        alpha, beta = (alpha, min(beta, value)) if position.agent else (max(alpha, value), beta)
        if cut(alpha, beta, position.agent):
            break
    return beta if position.agent else alpha


def forwards(position):
    return map(position.after, position.moves)


def alpha_beta__makes_all_children_first(position, depth, evaluate):
    return prune(position, depth, evaluate, lambda at: list(forwards(at))[::-1])


def alpha_beta__best_first(position, depth, evaluate):
    def order(at):
        return sorted(forwards(at), key=evaluate, reverse=not at.agent)

    return prune(position, depth, evaluate, order)


def alpha_beta__worst_first(position, depth, evaluate):
    def order(at):
        return sorted(forwards(at), key=evaluate, reverse=bool(at.agent))

    return prune(position, depth, evaluate, order)


def alpha_beta__odd_order_and_no_cut_on_ties(position, depth, evaluate):
    def order(at):
        return map(at.after, at.moves[1::2] + at.moves[::2])

    return prune(position, depth, evaluate, order, cut=lambda alpha, beta, _: alpha > beta)


def alpha_beta__never_prunes(position, depth, evaluate):
    """Pass both alpha and beta"""
    return search(position, depth, evaluate, min)


def alpha_beta__remembers_but_never_prunes(position, depth, evaluate):
    """Pass both alpha and beta"""
    return minimax__remembers(position, depth, evaluate)


def alpha_beta__only_hunters_prune(position, depth, evaluate):
    """on both sides"""
    return prune(position, depth, evaluate, forwards, cut=lambda a, b, agent: agent and a >= b)


def alpha_beta__prunes_too_much(position, depth, evaluate):
    """only once alpha >= beta"""
    return prune(position, depth, evaluate, forwards, cut=lambda alpha, beta, _: alpha <= beta)


def expectimax__exact_mean(position, depth, evaluate):
    return search(position, depth, evaluate, statistics.mean)


def expectimax__by_chances(position, depth, evaluate):
    return search(position, depth, evaluate, lambda all: sum(one / len(all) for one in all[::-1]))


def expectimax__minimax(position, depth, evaluate):
    """take the mean"""
    return search(position, depth, evaluate, min)


def expectimax__sums(position, depth, evaluate):
    """the mean"""
    return search(position, depth, evaluate, sum)


def expectimax__rounds_down(position, depth, evaluate):
    """the mean"""
    return search(position, depth, evaluate, lambda values: sum(values) // len(values))


def to_goal(game):
    return min(game.shore.distance(game.crab.tile, at) for at in game.finds or [game.shore.burrow])


def evaluation__reciprocals(position):
    game = position.game
    if game.phase != "playing":
        return inf if game.phase == "cleared" else -inf
    gap = min((game.shore.distance(game.crab.tile, it.tile) for it in game.hunters), default=9)
    return -20 * len(game.finds) - to_goal(game) - 3 / (gap + 0.1)


def evaluation__only_fears_being_caught(position):
    game = position.game
    return -1000 * (game.phase == "caught") - 50 * len(game.finds) - to_goal(game)


def evaluation__score(position):
    """Each step towards"""
    return position.game.score


def evaluation__shies_from_finds(position):
    """Picking a find up must raise it"""
    return -to_goal(position.game)
