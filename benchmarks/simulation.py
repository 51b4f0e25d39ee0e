"""Steps per CPU-second, ours beside the Atari emulator's and Jumanji's.

    python benchmarks/simulation.py --compiled OTHER_VENV/bin/python

Run it with a plain build that has the `env` and `bench` extras. Each figure is the median of five
runs, taken in turn with all the others. Actions are random and drawn in advance; resets are
counted; set-up, a warm-up run and JIT compilation are not. The games differ, so this compares
throughput only.
"""

import argparse
import itertools
import json
import resource
import statistics
import subprocess
import sys
import time
from functools import cache, partial

import gymnasium
import numpy as np

import tideglass
from tideglass.kinds import KINDS
from tideglass.shores.generator import generate

ID = "tideglass.env:Tideglass-v0"
SECONDS = 0.5
RUNS = 5
BATCH = 256


def rate(call, per_call):
    calls, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        burst = calls // 20 + 1
        for _ in range(burst):
            call()
        calls += burst
    return calls * per_call / spent


def single(name, **options):
    env = gymnasium.make(name, **options)
    env.reset(seed=1)
    actions = itertools.cycle(np.random.default_rng(1).integers(env.action_space.n, size=99_991))

    def call():
        _, _, terminated, truncated, _ = env.step(next(actions))
        if terminated or truncated:
            env.reset()

    return call, 1


def atari_clone():
    env = gymnasium.make("ale_py:ALE/MsPacman-v5")
    env.reset(seed=1)
    return env.unwrapped.ale.cloneState, 1


def jumanji_steps(size, steps):
    """Some steps of some games inside one compiled call, observations kept."""
    import jax
    import jumanji
    from jumanji.wrappers import VmapAutoResetWrapper

    env = VmapAutoResetWrapper(jumanji.make("PacMan-v1"))
    state, _ = env.reset(jax.random.split(jax.random.PRNGKey(1), size))
    drawn = jax.random.randint(jax.random.PRNGKey(2), (199, steps, size), 0, 5)
    actions = itertools.cycle(list(drawn if steps > 1 else drawn[:, 0]))
    step = jax.jit(partial(jax.lax.scan, env.step) if steps > 1 else env.step)

    def call():
        nonlocal state
        state, timesteps = step(state, next(actions))
        jax.block_until_ready(timesteps)

    return call, size * steps


def copying():
    game = tideglass.Game()
    game.step(tideglass.Direction.LEFT, 600)
    return game.copy, 1


def batch(observation="state", **options):
    envs = gymnasium.make_vec(ID, BATCH, observation=observation, frame_skip=9, **options)
    envs.reset(seed=1)
    actions = itertools.cycle(np.random.default_rng(1).integers(5, size=(997, BATCH)))
    return lambda: envs.step(next(actions)), BATCH


def four_of(kind):
    """A generated shore on which four hunters of one kind have the run of the place."""
    text = str(generate(1))
    for other in KINDS:
        text = text.replace(other.mark, "~" if other.mark in "EC" else " ")
    marks = list(text)
    sites = [at for at, mark in enumerate(marks) if mark == ("~" if kind.mark in "EC" else " ")]
    for at in sites[:: len(sites) // 4][:4]:
        marks[at] = kind.mark
    return single(ID, shore=tideglass.Shore.parse("".join(marks)))


def resetting():
    env = gymnasium.make(ID, mode="drift")
    env.reset(seed=1)
    return env.reset, 1


def huge():
    """Frames on 200x200 with all 64 hunters awake, and a crab who roams and cannot be caught."""
    game = tideglass.Game("drift", shore=generate(1, (200, 200)))
    game.assist(invincible=True)
    game.step(None, 140 * game.fps)
    ways = itertools.cycle(np.random.default_rng(1).integers(4, size=9973).tolist())
    return lambda: game.step(next(ways), game.fps), game.fps


PEERS = {
    "ALE, RAM": partial(single, "ale_py:ALE/MsPacman-v5", obs_type="ram"),
    "ALE, RGB": partial(single, "ale_py:ALE/MsPacman-v5", obs_type="rgb"),
    "ALE cloneState": atari_clone,
    "Jumanji, 256 a call": partial(jumanji_steps, BATCH, 1),
    "Jumanji, 64 in a scan": partial(jumanji_steps, 64, 20),
}
OURS = {
    "grid": partial(single, ID),
    "pixels": partial(single, ID, observation="pixels"),
    "copy": copying,
    "batch": batch,
    "thumbnail": partial(single, ID, observation="thumbnail"),
    "grid, level 12": partial(single, ID, level=12),
    "grid, fresh shores": partial(single, ID, mode="drift"),
    "batch, level 12": partial(batch, level=12),
    "batch, fresh shores": partial(batch, mode="drift"),
    "batch, grid": partial(batch, "grid"),
    **{f"grid, 4 x {kind.name}": partial(four_of, kind) for kind in KINDS},
    "resets on fresh shores": resetting,
    "frames on 200x200": huge,
}
# Build, our measure, the peer (the fastest whose name begins so), and the target.
TABLE = [
    ("plain", "grid", "ALE, RAM", 20),
    ("plain", "pixels", "ALE, RGB", 4),
    ("plain", "copy", "ALE cloneState", 5),
    ("compiled", "batch", "Jumanji", 6),
    ("compiled", "grid", "ALE, RAM", None),
    ("compiled", "pixels", "ALE, RGB", None),
    ("compiled", "copy", "ALE cloneState", None),
    ("plain", "thumbnail", "ALE, RGB", None),
    *(("compiled", name, "Jumanji", None) for name in OURS if name.startswith("batch,")),
    *(
        (build, name, "ALE, RAM" if name.startswith("grid") else None, None)
        for build in ("plain", "compiled")
        for name in OURS
        if name.startswith(("grid,", "resets", "frames"))
    ),
]


def serve(build):
    """Answer each name on the input with its rate and this process's peak memory in MB."""
    assert build == ("compiled" if tideglass.COMPILED else "plain"), f"this build is not {build}"

    @cache
    def prepared(name):
        call, per_call = (PEERS | OURS)[name]()
        rate(call, per_call)
        return call, per_call

    for line in sys.stdin:
        figure = rate(*prepared(line.strip()))
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(json.dumps([figure, megabytes]), flush=True)


@cache
def worker(python, build, group):
    """Peers have a process of their own, and so does the measure whose memory is reported."""
    command = [python, __file__, "--serve", build]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def measure(python, build, name):
    process = worker(python, build, name.split()[0] if name in PEERS else OURS[name] is huge)
    print(name, file=process.stdin, flush=True)
    for line in process.stdout:
        if line.startswith("["):  # libraries print greetings
            return json.loads(line)
    sys.exit(f"{build} {name} failed")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compiled", metavar="PYTHON", help="a Python with the compiled build")
    parser.add_argument("--targets", action="store_true", help="measure only what has a target")
    parser.add_argument("--serve", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.serve:
        serve(arguments.serve)
        return
    pythons = {"plain": sys.executable, "compiled": arguments.compiled}
    rows = [row for row in TABLE if pythons[row[0]] and (row[3] or not arguments.targets)]
    runs = {key: [] for key in [*(("plain", name) for name in PEERS), *(row[:2] for row in rows)]}
    for _ in range(RUNS):
        for (build, name), figures in runs.items():
            figures.append(measure(pythons[build], build, name))
    median = {key: statistics.median(run[0] for run in figures) for key, figures in runs.items()}
    for name in PEERS:
        print(f"{name:<32}{median['plain', name]:>12,.0f}")
    for build, name, peer, target in rows:
        line = f"{build + ' ' + name:<32}{median[build, name]:>12,.0f}"
        if peer:
            best = max(median["plain", other] for other in PEERS if other.startswith(peer))
            line += f"{median[build, name] / best:>7.1f}x {peer}"
        if OURS[name] is huge:
            line += f"  at most {runs[build, name][-1][1]:.0f} MB"
        print(line + (f" (target {target}x)" if target else ""))


if __name__ == "__main__":
    main()
