"""A model answer to the games assignment."""

from math import inf

from tideglass.course.games import bot


def minimax(position, depth, evaluate):
    if depth == 0 or position.is_over:
        return evaluate(position)
    values = [minimax(position.after(move), depth - 1, evaluate) for move in position.moves]
    return max(values) if position.agent == 0 else min(values)


def alpha_beta(position, depth, evaluate, alpha=-inf, beta=inf):
    if depth == 0 or position.is_over:
        return evaluate(position)
    best = -inf if position.agent == 0 else inf
    for move in position.moves:
        value = alpha_beta(position.after(move), depth - 1, evaluate, alpha, beta)
        if position.agent == 0:
            best = max(best, value)
            alpha = max(alpha, value)
        else:
            best = min(best, value)
            beta = min(beta, value)
        if alpha >= beta:
            break
    return best


def expectimax(position, depth, evaluate):
    if depth == 0 or position.is_over:
        return evaluate(position)
    values = [expectimax(position.after(move), depth - 1, evaluate) for move in position.moves]
    return max(values) if position.agent == 0 else sum(values) / len(values)


def evaluation(position):
    game = position.game
    if position.is_over:
        return 10_000 if game.phase == "cleared" else -10_000
    shore, here = game.shore, game.crab.tile
    to_goal = min(shore.distance(here, goal) for goal in game.finds or [shore.burrow])
    threat = sum(1 / (1 + shore.distance(here, hunter.tile)) for hunter in game.hunters)
    return -100 * game.finds_left - to_goal - 3 * threat


move = bot(globals())
