"""Answers on decisions. `shelves.py` says how they are named and judged."""

from collections import defaultdict
from functools import cache


def worth(mdp, values, discount, state, move):
    return sum(p * (pay + discount * values[to]) for p, to, pay in mdp.transitions(state, move))


def sweep(mdp, discount, rounds, moves, in_place=False, floor=()):
    values = defaultdict(float)
    for _ in range(rounds):
        new = values if in_place else defaultdict(float)
        for state in filter(mdp.moves, reversed(mdp.states)):
            new[state] = max(
                [*floor, *(worth(mdp, values, discount, state, m) for m in moves(state))]
            )
        values = new
    return values


def value_iteration__omits_zeros(mdp, discount, rounds):
    return {at: value for at, value in sweep(mdp, discount, rounds, mdp.moves).items() if value}


def value_iteration__recursive(mdp, discount, rounds):
    @cache
    def value(state, left):
        outcomes = [mdp.transitions(state, move) for move in mdp.moves(state) if left]
        worths = [
            sum(p * r + p * discount * value(to, left - 1) for p, to, r in it) for it in outcomes
        ]
        return max(worths, default=0)

    return {state: value(state, rounds) for state in mdp.states}


def value_iteration__in_place(mdp, discount, rounds):
    """only the values of the round before"""
    return sweep(mdp, discount, rounds, mdp.moves, in_place=True)


def value_iteration__extra_round(mdp, discount, rounds):
    """Expected:"""
    return sweep(mdp, discount, rounds + 1, mdp.moves)


def value_iteration__no_discount(mdp, discount, rounds):
    """by the discount"""
    return sweep(mdp, 1, rounds, mdp.moves)


def value_iteration__never_negative(mdp, discount, rounds):
    """may be negative"""
    return sweep(mdp, discount, rounds, mdp.moves, floor=[0])


def value_iteration__canned(mdp, discount, rounds):
    """Expected:"""
    return {}


def best_move__last_of_ties(mdp, values, discount, state):
    return max((worth(mdp, values, discount, state, move), move) for move in mdp.moves(state))[1]


def best_move__first_of_ties(mdp, values, discount, state):
    worths = {move: worth(mdp, values, discount, state, move) for move in mdp.moves(state)}
    return next(move for move in worths if worths[move] >= max(worths.values()) - 1e-9)


def best_move__ignores_rewards(mdp, values, discount, state):
    """reward + discount"""

    def future(move):
        return sum(chance * values[to] for chance, to, _ in mdp.transitions(state, move))

    return max(mdp.moves(state), key=future)


def best_move__no_discount(mdp, values, discount, state):
    """reward + discount"""
    return best_move__last_of_ties(mdp, values, 1, state)


def best_move__likeliest_outcome(mdp, values, discount, state):
    """all its transitions"""

    def hope(move):
        _, to, reward = max(mdp.transitions(state, move))
        return reward + discount * values[to]

    return max(mdp.moves(state), key=hope)


def best_move__changes_the_values(mdp, values, discount, state):
    """left as it was"""
    move = best_move__last_of_ties(mdp, values, discount, state)
    values[state] = None
    return move


def evaluate_policy__default_dict(mdp, policy, discount, rounds):
    return sweep(mdp, discount, rounds, lambda state: [policy[state]])


def evaluate_policy__in_place(mdp, policy, discount, rounds):
    """only the values of the round before"""
    return sweep(mdp, discount, rounds, lambda state: [policy[state]], in_place=True)


def evaluate_policy__best_moves(mdp, policy, discount, rounds):
    """the policy's move"""
    return sweep(mdp, discount, rounds, mdp.moves)


def improve(mdp, discount, times, rounds):
    policy = {state: (mdp.moves(state) or [None])[-1] for state in mdp.states}
    for _ in range(times):
        values, old = evaluate_policy__default_dict(mdp, policy, discount, rounds), dict(policy)
        for state in filter(mdp.moves, mdp.states):
            policy[state] = best_move__first_of_ties(mdp, values, discount, state)
        if policy == old:
            break
    return policy


def policy_iteration__slow_and_sure(mdp, discount):
    return improve(mdp, discount, times=50, rounds=500)


def policy_iteration__improves_once(mdp, discount):
    """until no state's move changes"""
    return improve(mdp, discount, times=1, rounds=100)


def policy_iteration__hardly_evaluates(mdp, discount):
    """enough rounds"""
    return improve(mdp, discount, times=50, rounds=1)


def rewards__two_rings(game):
    shore, table = game.shore, dict.fromkeys(game.finds or [game.shore.burrow], 1)
    for gull in game.hunters:
        for tile in shore.neighbours(gull.tile).values():
            table |= dict.fromkeys(shore.neighbours(tile).values(), -1)
        table |= dict.fromkeys(shore.neighbours(gull.tile).values(), -5) | {gull.tile: -9}
    return table


def rewards__heedless(game):
    """Give a penalty"""
    return dict.fromkeys(game.finds or [game.shore.burrow], 1)


def rewards__always_home(game):
    """the burrow only when"""
    return dict.fromkeys([*game.finds, game.shore.burrow], 1)
