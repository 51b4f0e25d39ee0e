"""Answers on learning. `shelves.py` says how they are named and judged."""

from collections import Counter, defaultdict


def q_update__blend(q, state, move, reward, next_state, next_moves, rate, discount):
    q = defaultdict(float, q)
    future = max(q[next_state, way] for way in next_moves) if next_moves else 0
    return (1 - rate) * q[state, move] + rate * (reward + discount * future)


def q_update__future_never_negative(q, state, move, reward, to, next_moves, rate, discount):
    """even if that is negative"""
    return q_update__blend(q, state, move, reward, to, [*next_moves, None], rate, discount)


def q_update__only_moves_that_were_tried(q, state, move, reward, to, next_moves, rate, discount):
    """not in q counts as 0"""
    tried = [way for way in next_moves if (to, way) in q]
    return q_update__blend(q, state, move, reward, to, tried, rate, discount)


def q_update__no_discount(q, state, move, reward, to, next_moves, rate, discount):
    """Expected:"""
    return q_update__blend(q, state, move, reward, to, next_moves, rate, 1)


def q_update__stores_it(q, state, move, *rest):
    """left as it was"""
    q[state, move] = q_update__blend(q, state, move, *rest)
    return q[state, move]


def best_of(q, state, moves):
    most = max(q.get((state, move), 0) for move in moves)
    return [move for move in moves if q.get((state, move), 0) == most]


def explore__random_ties(q, state, moves, epsilon, rng):
    return rng.choice(best_of(q, state, moves) if rng.uniform(0, 1) >= epsilon else moves)


def explore__one_draw(q, state, moves, epsilon, rng):
    best = best_of(q, state, moves)[-1]
    return rng.choices(moves, [epsilon / len(moves) + (1 - epsilon) * (m == best) for m in moves])[
        0
    ]


def explore__greedy(q, state, moves, epsilon, rng):
    """rng.random() < epsilon"""
    return best_of(q, state, moves)[0]


def explore__the_wrong_way_round(q, state, moves, epsilon, rng):
    """only when rng.random() < epsilon"""
    return explore__random_ties(q, state, moves, 1 - epsilon, rng)


def explore__leaves_out_the_best(q, state, moves, epsilon, rng):
    """the best included"""
    best = best_of(q, state, moves)[0]
    return rng.choice([move for move in moves if move != best]) if rng.random() < epsilon else best


def train(world, episodes, discount, rng, rate, epsilon):
    q, visits = {}, Counter()
    for _ in range(episodes):
        state = world.reset()
        while moves := world.moves(state):
            move = explore__random_ties(q, state, moves, epsilon, rng)
            to, reward = world.step(move)
            visits[state, move] += 1
            step = state, move, reward, to, world.moves(to), rate(visits[state, move]), discount
            q[state, move], state = q_update__blend(q, *step), to
    return q


def learn__falling_rate(world, episodes, discount, rng):
    return train(world, episodes, discount, rng, lambda visits: visits**-0.6, 0.5)


def learn__brisk(world, episodes, discount, rng):
    return train(world, episodes, discount, rng, lambda visits: 0.2, 0.1)


def learn__one_episode(world, episodes, discount, rng):
    """all the episodes"""
    return train(world, 1, discount, rng, lambda visits: 0.1, 0.3)


def learn__no_future(world, episodes, discount, rng):
    """best Q-value"""
    return train(world, episodes, 0, rng, lambda visits: 0.1, 0.3)


def learn__canned(world, episodes, discount, rng):
    """true value"""
    return {((x, y), move): 6 for x in range(9) for y in range(9) for move in range(4)}


def learn__no_reset(world, episodes, discount, rng):
    """call world.reset()"""
    world.step(0)


def dot(weights, features):
    return sum(weights[name] * features[name] for name in weights if name in features)


def error_of(weights, features, reward, following, discount):
    future = max(dot(weights, each) for each in following) if following else 0
    return reward + discount * future - dot(weights, features)


def feature_update__counter(weights, features, reward, following, rate, discount):
    new, error = Counter(weights), error_of(weights, features, reward, following, discount)
    new.update({name: rate * error * amount for name, amount in features.items()})
    return new


def feature_update__error_keeps_changing(weights, features, reward, following, rate, discount):
    """the error once"""
    new = Counter(weights)
    for name, amount in features.items():
        new[name] += rate * error_of(new, features, reward, following, discount) * amount
    return new


def feature_update__drops_weights(weights, features, *rest):
    """keep the weights"""
    new = feature_update__counter(weights, features, *rest)
    return {name: new[name] for name in features}


def feature_update__in_place(weights, *rest):
    """left as it was"""
    weights.update(feature_update__counter(weights, *rest))
    return weights


def nearness(game, move):
    shore, goals = game.shore, game.finds or [game.shore.burrow]
    there = shore.neighbours(game.crab.tile)[move]
    before, after = (min(shore.distance(at, it) for it in goals) for at in (game.crab.tile, there))
    return before - after, min((shore.distance(there, it.tile) for it in game.hunters), default=9)


def features__three(game, move):
    gain, gap = nearness(game, move)
    return {"one": 1.0, "nearer": float(gain > 0), "danger": float(gap <= 1)}


def features__graded(game, move):
    gain, gap = nearness(game, move)
    return {"one": 1, "gain": gain, "danger": max(0, 1 - gap / 2)}


def features__heedless(game, move):
    """ends on the gull"""
    return {"one": 1, "nearer": nearness(game, move)[0] > 0}


def features__blind(game, move):
    """so that moves differ"""
    return {"one": 1}


def features__too_large(game, move):
    """from -1 to 1"""
    return {"gap": nearness(game, move)[1]}
