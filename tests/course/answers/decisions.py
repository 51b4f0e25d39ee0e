"""A model answer to the decisions assignment."""

from tideglass.course.decisions import bot


def worth(mdp, values, discount, state, move):
    outcomes = mdp.transitions(state, move)
    return sum(chance * (reward + discount * values[to]) for chance, to, reward in outcomes)


def value_iteration(mdp, discount, rounds):
    values = dict.fromkeys(mdp.states, 0)
    for _ in range(rounds):
        old = dict(values)
        for state in mdp.states:
            worths = [worth(mdp, old, discount, state, move) for move in mdp.moves(state)]
            values[state] = max(worths, default=0)
    return values


def best_move(mdp, values, discount, state):
    return max(mdp.moves(state), key=lambda move: worth(mdp, values, discount, state, move))


def evaluate_policy(mdp, policy, discount, rounds):
    totals = dict.fromkeys(mdp.states, 0)
    for _ in range(rounds):
        totals |= {at: worth(mdp, totals, discount, at, move) for at, move in policy.items()}
    return totals


def policy_iteration(mdp, discount):
    policy = {state: mdp.moves(state)[0] for state in mdp.states if mdp.moves(state)}
    improved = True
    while improved:
        values, improved = evaluate_policy(mdp, policy, discount, 100), False
        for state in policy:
            worths = {move: worth(mdp, values, discount, state, move) for move in mdp.moves(state)}
            if max(worths.values()) > worths[policy[state]] + 1e-6:
                policy[state], improved = max(worths, key=worths.get), True
    return policy


def rewards(game):
    shore = game.shore
    table = dict.fromkeys(game.finds or [shore.burrow], 10)
    for hunter in game.hunters:
        table |= dict.fromkeys(shore.neighbours(hunter.tile).values(), -20)
        table[hunter.tile] = -50
    return table


move = bot(globals())
