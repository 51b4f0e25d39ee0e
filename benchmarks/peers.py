"""The other simulators that simulation.py times, and the way that every measure is timed.

This imports nothing of ours, since Procgen needs an environment of its own, with NumPy 1.
"""

import itertools
import json
import os
import resource
import sys
import time
from functools import cache, partial

import numpy as np

SECONDS = 0.5
WARM_UP_SECONDS = 4


def rate(call, per_call, seconds):
    calls, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        burst = calls // 20 + 1
        for _ in range(burst):
            call()
        calls += burst
    return calls * per_call / spent


def serve(measures):
    """Answer each name on the input with its rate and this process's peak memory in MB."""
    if hasattr(os, "sched_setaffinity"):  # or JAX would spend CPU time on threads that only wait
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])

    @cache
    def prepared(name):
        call, per_call = measures[name]()
        call()
        rate(call, per_call, WARM_UP_SECONDS if "train" in name else SECONDS)
        return call, per_call

    for line in sys.stdin:
        figure = rate(*prepared(line.strip()), SECONDS)
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(json.dumps([figure, megabytes]), flush=True)


def random_actions(choices, *shape):
    drawn = np.random.default_rng(1).integers(choices, size=(997 if shape else 99_991, *shape))
    return itertools.cycle(drawn)


def single(name, **options):
    import gymnasium

    env = gymnasium.make(name, **options)
    env.reset(seed=1)
    actions = random_actions(env.action_space.n)

    def call():
        _, _, terminated, truncated, _ = env.step(next(actions))
        if terminated or truncated:
            env.reset()

    return call, 1


def atari_clone():
    import gymnasium

    env = gymnasium.make("ale_py:ALE/MsPacman-v5")
    env.reset(seed=1)
    return env.unwrapped.ale.cloneState, 1


def jumanji(size, steps):
    """Some steps of some games inside one compiled call, observations kept."""
    import jax
    from jumanji import make
    from jumanji.wrappers import VmapAutoResetWrapper

    env = VmapAutoResetWrapper(make("PacMan-v1"))
    state, _ = env.reset(jax.random.split(jax.random.PRNGKey(1), size))
    drawn = jax.random.randint(jax.random.PRNGKey(2), (199, steps, size), 0, 5)
    actions = itertools.cycle(list(drawn if steps > 1 else drawn[:, 0]))
    step = jax.jit(partial(jax.lax.scan, env.step) if steps > 1 else env.step)

    def call():
        nonlocal state
        state, timesteps = step(state, next(actions))
        jax.block_until_ready(timesteps)

    return call, size * steps


def chaser(size, difficulty):
    from procgen import ProcgenGym3Env

    env = ProcgenGym3Env(size, "chaser", distribution_mode=difficulty, num_threads=0)
    actions = random_actions(15, size)

    def call():
        env.act(next(actions))
        env.observe()

    return call, size


def minatar(game):
    from minatar import Environment

    env = Environment(game)
    actions = random_actions(env.num_actions())

    def call():
        if env.act(next(actions))[1]:
            env.reset()
        env.state()

    return call, 1


# A ratio is against the fastest of those whose names begin alike.
PEERS = {
    "ALE, RAM": partial(single, "ale_py:ALE/MsPacman-v5", obs_type="ram"),
    "ALE, RGB": partial(single, "ale_py:ALE/MsPacman-v5", obs_type="rgb"),
    "ALE cloneState": atari_clone,
    **{
        f"Jumanji, {size} games, {steps} steps a call": partial(jumanji, size, steps)
        for size, steps in ((32, 32), (64, 16), (128, 8), (256, 1))
    },
    **{f"MinAtar, {game}": partial(minatar, game) for game in ("asterix", "breakout", "seaquest")},
    **{
        f"Procgen, {size} games, {difficulty}": partial(chaser, size, difficulty)
        for size in (16, 64)
        for difficulty in ("easy", "hard")
    },
}

if __name__ == "__main__":
    serve(PEERS)
