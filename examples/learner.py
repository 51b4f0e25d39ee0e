"""A small agent that learns to play in well under a minute, with NumPy alone.

    python examples/learner.py

For each of the four ways it looks at a window of the grid observation, turned so that this way
points up. One set of weights scores all four, and Q-learning adjusts it, over 64 games at once.
"""

import sys

import gymnasium
import numpy as np

GAMES, REACH = 64, 4
DISCOUNT, LEARNING_RATE = 0.9, 0.02
OPTIONS = {"observation": "grid", "frame_skip": 8, "end_on_life_lost": True, "max_seconds": 120}
ROWS = np.arange(GAMES)
SPAN = np.arange(2 * REACH + 1)


def features(grids):
    """Return what each game looks like from each way: walls, food and dangerous ghosts."""
    layers = np.stack([grids[:, 0], grids[:, 1], grids[:, 3:7].max(axis=1)], axis=-1) > 0
    layers = np.pad(layers, ((0, 0), (REACH, REACH), (REACH, REACH), (0, 0)))
    y, x = np.divmod(grids[:, 2].reshape(GAMES, -1).argmax(axis=1), grids.shape[3])
    window = layers[
        ROWS[:, None, None], (y[:, None] + SPAN)[..., None], (x[:, None] + SPAN)[:, None]
    ]
    turned = [np.rot90(window, -way, (1, 2)).reshape(GAMES, -1) for way in range(4)]
    return np.stack(turned, axis=1).astype(np.float32)


def play(weights, steps, exploring, learning, seed):
    """Play, perhaps learning as it goes. Return the mean score of one life."""
    envs = gymnasium.make_vec("tideglass.env:Tideglass-v0", GAMES, **OPTIONS)
    dice = np.random.default_rng(seed)
    seen = features(envs.reset(seed=seed)[0])
    restarting, scores = np.zeros(GAMES, bool), []
    for _ in range(steps):
        values = seen @ weights
        at_random = dice.random(GAMES) < exploring
        actions = np.where(at_random, dice.integers(4, size=GAMES), values.argmax(axis=1))
        grids, points, caught, timed_out, info = envs.step(actions)
        next_seen = features(grids)
        if learning:
            future = DISCOUNT * (next_seen @ weights).max(axis=1)
            goal = np.where(caught, -10, np.sign(points) + future)
            surprise = (goal - values[ROWS, actions]) * ~restarting
            weights += LEARNING_RATE * surprise @ seen[ROWS, actions] / GAMES
        restarting = caught | timed_out
        scores += list(info["score"][restarting])
        seen = next_seen
    return np.mean(scores)


if __name__ == "__main__":
    weights = np.zeros(3 * len(SPAN) ** 2, np.float32)
    print(f"random play: {play(weights, 500, 1, False, seed=1000):.0f} points a life")
    for lesson in range(int(sys.argv[1]) if sys.argv[1:] else 5):
        print(f"training: {play(weights, 1000, 0.1, True, seed=lesson * GAMES):.0f}")
    print(f"trained: {play(weights, 1000, 0.03, False, seed=1000):.0f} points a life")
