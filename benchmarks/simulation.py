"""Steps per CPU-second, ours beside the Atari emulator's and Jumanji's.

    python benchmarks/simulation.py --compiled OTHER_VENV/bin/python

Run it with a plain build that has the `env` and `bench` extras. Each figure is the median of five
runs, taken in turn with the others, each in a new process. Actions are random and drawn in
advance; resets are counted; set-up and JIT compilation are not.
"""

import argparse
import itertools
import statistics
import subprocess
import sys
import time

import gymnasium
import numpy as np

SECONDS = 1.5
RUNS = 5
BATCH = 256


def rate(call, per_call=1):
    for _ in range(50):
        call()
    calls, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        for _ in range(50):
            call()
        calls += 50
    return calls * per_call / (time.process_time() - start)


def single(env):
    env.reset(seed=1)
    actions = itertools.cycle(np.random.default_rng(1).integers(env.action_space.n, size=99_991))

    def call():
        _, _, terminated, truncated, _ = env.step(next(actions))
        if terminated or truncated:
            env.reset()

    return rate(call)


def atari(kind):
    return gymnasium.make("ale_py:ALE/MsPacman-v5", obs_type=kind)


def atari_clone():
    env = atari("ram")
    env.reset(seed=1)
    return rate(env.unwrapped.ale.cloneState)


def jumanji_batch(size):
    import jax
    import jumanji
    from jumanji.wrappers import VmapAutoResetWrapper

    env = VmapAutoResetWrapper(jumanji.make("PacMan-v1"))
    state, _ = env.reset(jax.random.split(jax.random.PRNGKey(1), size))
    actions = itertools.cycle(list(jax.random.randint(jax.random.PRNGKey(2), (997, size), 0, 5)))
    step = jax.jit(env.step)

    def call():
        nonlocal state
        state, timestep = step(state, next(actions))
        jax.block_until_ready(timestep)

    return rate(call, size)


def jumanji_scan(size, steps=20):
    """Twenty steps inside one compiled call, observations kept."""
    import jax
    import jumanji
    from jumanji.wrappers import VmapAutoResetWrapper

    env = VmapAutoResetWrapper(jumanji.make("PacMan-v1"))
    state, _ = env.reset(jax.random.split(jax.random.PRNGKey(1), size))
    actions = jax.random.randint(jax.random.PRNGKey(2), (steps, size), 0, 5)
    roll = jax.jit(lambda state: jax.lax.scan(env.step, state, actions))

    def call():
        nonlocal state
        state, timesteps = roll(state)
        jax.block_until_ready(timesteps)

    return rate(call, size * steps)


def ours(**options):
    return single(gymnasium.make("tideglass.env:Tideglass-v0", **options))


def ours_copy():
    import tideglass

    game = tideglass.Game()
    for _ in range(600):
        game.step(tideglass.Direction.LEFT)
    return rate(game.copy)


def ours_batch(**options):
    envs = gymnasium.make_vec("tideglass.env:Tideglass-v0", BATCH, observation="state", **options)
    envs.reset(seed=1)
    actions = itertools.cycle(np.random.default_rng(1).integers(5, size=(997, BATCH)))
    return rate(lambda: envs.step(next(actions)), BATCH)


def big_maze():
    from tideglass.mazes.generator import generate

    return generate(1, (100, 100))


PEERS = {
    "ALE, RAM": lambda: single(atari("ram")),
    "ALE, RGB": lambda: single(atari("rgb")),
    "ALE cloneState": atari_clone,
    "Jumanji, 256 a call": lambda: jumanji_batch(BATCH),
    "Jumanji, 64 in a scan": lambda: jumanji_scan(64),
}
OURS = {
    "grid": ours,
    "pixels": lambda: ours(observation="pixels"),
    "copy": ours_copy,
    "batch": lambda: ours_batch(frame_skip=8),
    "tribute grid": lambda: ours(rules="tribute"),
    "dos grid": lambda: ours(rules="dos"),
    "tutorial grid": lambda: ours(rules="tutorial", frame_skip=1),
    "100x100 grid": lambda: ours(maze=big_maze()),
}
JUMANJI = [name for name in PEERS if name.startswith("Jumanji")]
# Build, our measure, the peers (the fastest counts), and the target.
TABLE = [
    ("plain", "grid", ["ALE, RAM"], 10),
    ("plain", "pixels", ["ALE, RGB"], 2),
    ("plain", "copy", ["ALE cloneState"], 2),
    ("compiled", "grid", ["ALE, RAM"], 50),
    ("compiled", "batch", JUMANJI, 2),
    *(
        (build, name, ["ALE, RAM"], None)
        for build in ("plain", "compiled")
        for name in list(OURS)[4:]
    ),
]


def measure(python, name, build):
    command = [python, __file__, "--measure", name, "--build", build]
    return float(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compiled", metavar="PYTHON", help="a Python with the compiled build")
    parser.add_argument("--measure", choices=[*PEERS, *OURS], help="take just one figure")
    parser.add_argument("--build", help="with --measure: fail unless this is the build in use")
    arguments = parser.parse_args()
    if arguments.measure:
        import tideglass

        assert arguments.build in (None, "compiled" if tideglass.COMPILED else "plain")
        print(round((PEERS | OURS)[arguments.measure]()))
        return
    pythons = {"plain": sys.executable, "compiled": arguments.compiled}
    rows = [row for row in TABLE if pythons[row[0]]]
    runs = {key: [] for key in [*(("plain", name) for name in PEERS), *(row[:2] for row in rows)]}
    for _ in range(RUNS):
        for (build, name), figures in runs.items():
            figures.append(measure(pythons[build], name, build))
    median = {key: statistics.median(figures) for key, figures in runs.items()}
    for name in PEERS:
        print(f"{name:<26}{median['plain', name]:>12,.0f}")
    for build, name, peers, target in rows:
        ratio = median[build, name] / max(median["plain", peer] for peer in peers)
        against = f"{ratio:>7.1f}x {peers[0].partition(',')[0] if peers[1:] else peers[0]}"
        print(f"{build + ' ' + name:<26}{median[build, name]:>12,.0f}{against}", end="")
        print(f" (target {target}x)" if target else "")


if __name__ == "__main__":
    main()
