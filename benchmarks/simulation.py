"""Steps per CPU-second, ours beside other simulators', each at the best of several settings.

    python benchmarks/simulation.py --compiled A_VENV/bin/python --procgen ANOTHER/bin/python

Run it with a plain build that has the `env` and `bench` extras. Procgen is `procgen-mirror`, with
NumPy 1. Each figure is the median of five runs on one core, taken in turn with all the others.
Actions are random and drawn in advance. Resets are counted, and so is making new shores. Set-up,
JIT compilation and a warm-up are not: on a training set that is four seconds, which makes its
shores. The games differ, so this compares throughput only.
"""

import argparse
import itertools
import json
import statistics
import subprocess
import sys
from functools import cache, partial

import gymnasium
import numpy as np
import peers
from peers import PEERS, random_actions, single

import tideglass
from tideglass.shores.generator import generate

ID = "tideglass.env:Tideglass-v0"
RUNS = 5


def copying():
    game = tideglass.Game()
    game.step(tideglass.Direction.LEFT, 600)
    return game.copy, 1


def batch(name=ID, games=64, **options):
    envs = gymnasium.make_vec(name, games, **options)
    envs.reset(seed=1)
    actions = random_actions(5, games)
    return lambda: envs.step(next(actions)), games


def huge():
    """Frames on 200x200 with all 64 hunters awake, and a crab who roams and cannot be caught."""
    game = tideglass.Game("drift", shore=generate(1, (200, 200)))
    game.assist(invincible=True)
    game.step(None, 140 * game.fps)
    ways = itertools.cycle(np.random.default_rng(1).integers(4, size=9973).tolist())
    return lambda: game.step(next(ways), game.fps), game.fps


SHORES = {
    "training set": {"seeds": "train"},
    "new shores": {"shore": "random"},
    "first shore": {"games": 256},
}
TASK_BATCHES = {
    f"batch, {task}, training set": partial(batch, f"tideglass.env:Tideglass-{task}-v0")
    for task in ("Easy", "Hard", "Pools", "Night")
}
OURS = {
    **{
        f"batch, {seen}, {name}": partial(batch, observation=seen, frame_skip=9, **options)
        for name, options in SHORES.items()
        for seen in ("state", "local")
    },
    "batch, thumbnail, new shores": partial(
        batch, observation="thumbnail", frame_skip=9, shore="random"
    ),
    **TASK_BATCHES,
    "grid": partial(single, ID),
    "pixels": partial(single, ID, observation="pixels"),
    "copy": copying,
    "grid, new shores": partial(single, ID, shore="random"),
    "frames on 200x200": huge,
}
# Build, our measure, the peer, and the target.
TABLE = [
    ("compiled", "batch, state, training set", "Jumanji", 2),
    ("compiled", "batch, local, training set", "Jumanji", 2),
    ("compiled", "batch, state, new shores", "Jumanji", 1),
    ("compiled", "batch, local, new shores", "Jumanji", 1),
    ("compiled", "batch, thumbnail, new shores", "Procgen", 2),
    ("compiled", "batch, state, first shore", "Jumanji", 6),
    ("plain", "grid", "ALE, RAM", 20),
    ("plain", "pixels", "ALE, RGB", 4),
    ("plain", "copy", "ALE cloneState", 5),
    *(("compiled", name, "Jumanji", None) for name in TASK_BATCHES),
    *(
        (build, name, "MinAtar", None)
        for name in ("grid", "grid, new shores")
        for build in ("plain", "compiled")
    ),
    *((build, "frames on 200x200", None, None) for build in ("plain", "compiled")),
]


@cache
def worker(python, build, group):
    command = [peers.__file__] if build == "peer" else [__file__, "--serve", build]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([python, *command], text=True, **pipes)


def measure(python, build, name):
    """Each of our measures has a process, so that none empties another's caches."""
    process = worker(python, build, name.split()[0] if build == "peer" else name)
    print(name, file=process.stdin, flush=True)
    for line in process.stdout:
        if line.startswith("["):  # libraries print greetings
            return json.loads(line)
    sys.exit(f"{build} {name} failed")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compiled", metavar="PYTHON", help="a Python with the compiled build")
    parser.add_argument("--procgen", metavar="PYTHON", help="a Python with Procgen")
    parser.add_argument("--targets", action="store_true", help="measure only what has a target")
    parser.add_argument("--serve", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if build := arguments.serve:
        assert build == ("compiled" if tideglass.COMPILED else "plain"), f"this is not {build}"
        peers.serve(OURS)
        return
    pythons = {"plain": sys.executable, "compiled": arguments.compiled}
    rows = [row for row in TABLE if pythons[row[0]] and (row[3] or not arguments.targets)]
    jobs = {(build, name): pythons[build] for build, name, *_ in rows}
    for name in PEERS:
        python = arguments.procgen if name.startswith("Procgen") else sys.executable
        if python and any(peer and name.startswith(peer) for _, _, peer, _ in rows):
            jobs["peer", name] = python
    runs = [{job: measure(python, *job) for job, python in jobs.items()} for _ in range(RUNS)]
    median = {job: statistics.median(run[job][0] for run in runs) for job in jobs}
    theirs = {name: figure for (build, name), figure in median.items() if build == "peer"}
    for name, figure in theirs.items():
        print(f"{name:<42}{figure:>12,.0f}")
    for build, name, peer, target in rows:
        figure, megabytes = median[build, name], runs[-1][build, name][1]
        line = f"{build + ' ' + name:<42}{figure:>12,.0f}{megabytes:>6.0f} MB"
        if rivals := [theirs[other] for other in theirs if peer and other.startswith(peer)]:
            line += f"{figure / max(rivals):>7.2f}x {peer}"
        print(line + (f" (target {target}x)" if target else ""))


if __name__ == "__main__":
    main()
