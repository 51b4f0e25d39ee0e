"""A small agent that learns to play shores it has never seen, in a minute, with NumPy alone.

    python examples/learner.py

It describes each of the four ways by what lies along it: a find, the burrow, a hunter. One set of
weights scores all four, and Q-learning adjusts it, over 64 games at once.
"""

import sys

import gymnasium
import numpy as np

from tideglass.env import fields_of

GAMES, LESSONS = 64, 10
DISCOUNT, LEARNING_RATE = 0.9, 0.1
PICKING_UP, BANKING, BEING_CAUGHT = 1, 1, -5
OPTIONS = {"observation": "state", "frame_skip": 9, "end_on_cleared": True, "max_seconds": 120}
NAMES, SCALES = list(fields_of()), np.array(list(fields_of().values()), np.float32)
WAYS = np.array([(0, -1), (-1, 0), (0, 1), (1, 0)])
ROWS = np.arange(GAMES)


def features(states):
    """Return, for each game and each way, some facts that are true or false."""
    numbers = np.rint(states * SCALES)

    def read(first, count=1):
        return numbers[:, NAMES.index(first) :][:, :count]

    hunters = read("hunter_0.x", 8 * 7).reshape(-1, 1, 8, 7)
    is_a_threat = (hunters[..., 6] > 0) & (hunters[..., 4] != 1)  # there, and not stranded
    after_step = read("crab.x", 2)[:, None] + WAYS
    gaps = np.abs(hunters[..., :2] - after_step[:, :, None]).sum(axis=-1)
    room = np.where(is_a_threat, gaps, 99).min(axis=-1)
    is_open, load = read("open.up", 4), read("load")
    to_find, to_home = read("find.up", 4) * is_open, read("home.up", 4)
    loads = [load == 0, (load > 0) & (load < 4), (load >= 4) & (load < 8), load >= 8]
    facts = [is_open, read("crab.direction") == [2, 3, 0, 1], *(room == gap for gap in range(4))]
    facts += [sign * weight for sign in (to_find, to_home, np.ones(4)) for weight in loads]
    return np.stack(facts, axis=-1, dtype=np.float32)


def choose(values, exploring, dice):
    at_random = dice.random(len(values)) < exploring
    return np.where(at_random, dice.integers(4, size=len(values)), values.argmax(axis=1))


def play(weights, steps, seeds, exploring, learning=False, seed=0):
    """Play, perhaps learning as it goes. Return the mean points a minute."""
    envs = gymnasium.make_vec("tideglass.env:Tideglass-v0", GAMES, seeds=seeds, **OPTIONS)
    dice = np.random.default_rng(seed)
    states, info = envs.reset(seed=seed)
    seen, restarting, total = features(states), np.zeros(GAMES, bool), 0
    for _ in range(steps):
        values = seen @ weights
        actions, before = choose(values, exploring, dice), info
        states, points, ended, timed_out, info = envs.step(actions)
        next_seen = features(states)
        if learning:
            # Points come only at the burrow, so picking a find up is praised too.
            gained = info["load"] - before["load"]
            praise = np.where(gained > 0, PICKING_UP, -gained * BANKING * (points > 0))
            future = DISCOUNT * (next_seen @ weights).max(axis=1) * ~ended
            goal = np.where(info["lives"] < before["lives"], BEING_CAUGHT, praise + future)
            surprise = (goal - values[ROWS, actions]) * ~restarting
            weights += LEARNING_RATE * surprise @ seen[ROWS, actions] / GAMES
        seen, restarting, total = next_seen, ended | timed_out, total + points.mean()
    return total / (steps * OPTIONS["frame_skip"] / 3600)


def untrained():
    return np.zeros(features(np.zeros((1, len(NAMES)))).shape[-1], np.float32)


def lesson(weights, number):
    return play(weights, 400, "train", exploring=0.2, learning=True, seed=number * GAMES)


if __name__ == "__main__":
    weights = untrained()
    print(f"random play: {play(weights, 150, 'test', exploring=1):.0f} points a minute")
    for number in range(int(sys.argv[1]) if sys.argv[1:] else LESSONS):
        print(f"training: {lesson(weights, number):.0f}")
    print(f"trained: {play(weights, 150, 'test', exploring=0.1):.0f} points a minute")
