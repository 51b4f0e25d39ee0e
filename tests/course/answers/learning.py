"""A model answer to the learning assignment."""

from tideglass.course.learning import bot


def q_update(q, state, move, reward, next_state, next_moves, rate, discount):
    future = max((q.get((next_state, way), 0) for way in next_moves), default=0)
    old = q.get((state, move), 0)
    return old + rate * (reward + discount * future - old)


def explore(q, state, moves, epsilon, rng):
    if rng.random() < epsilon:
        return rng.choice(moves)
    return max(moves, key=lambda move: q.get((state, move), 0))


def learn(world, episodes, discount, rng):
    q, rate, epsilon = {}, 0.1, 0.3
    for _ in range(episodes):
        state = world.reset()
        while world.moves(state):
            move = explore(q, state, world.moves(state), epsilon, rng)
            to, reward = world.step(move)
            q[state, move] = q_update(q, state, move, reward, to, world.moves(to), rate, discount)
            state = to
    return q


def q_value(weights, features):
    return sum(weights.get(name, 0) * amount for name, amount in features.items())


def feature_update(weights, features, reward, next_features, rate, discount):
    future = max((q_value(weights, each) for each in next_features), default=0)
    error = reward + discount * future - q_value(weights, features)
    new = dict(weights)
    for name, amount in features.items():
        new[name] = new.get(name, 0) + rate * error * amount
    return new


def features(game, move):
    shore, here = game.shore, game.crab.tile
    there = shore.neighbours(here)[move]
    goal = min(game.finds or [shore.burrow], key=lambda goal: shore.distance(here, goal))
    gap = min((shore.distance(there, hunter.tile) for hunter in game.hunters), default=9)
    return {
        "bias": 1,
        "closer": shore.distance(there, goal) < shore.distance(here, goal),
        "on hunter": gap == 0,
        "beside": gap == 1,
        "two off": gap == 2,
    }


move = bot(globals())
