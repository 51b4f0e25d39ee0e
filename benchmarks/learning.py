"""The baselines in docs/tasks.md, and Stable-Baselines3's checks. They need the `learning` extra.

    python benchmarks/learning.py train [TASK...]   add the runs that baselines.csv lacks
    python benchmarks/learning.py report            print the tables, and draw docs/baselines.png
    python benchmarks/learning.py check

A run is examples/train_ppo.py as it stands, on one thread. Its CPU time leaves out the testing.
"""

import argparse
import csv
import runpy
import time
import warnings
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np

from tideglass.env import REFERENCES, SEEDS, evaluate, normalized_score

ROOT = Path(__file__).parents[1]
RESULTS = ROOT / "benchmarks/baselines.csv"
COLUMNS = ["task", "train_shores", "seed", "steps", "cpu_seconds", "set", "score", "cleared"]
NAMES = ["Easy", "Hard", "Pools", "Night"]
STEPS = {"Easy": 2_000_000, "Hard": 1_000_000, "Pools": 1_000_000, "Night": 1_000_000}
GAP_STEPS, RUN_SEEDS = 500_000, range(3)
USUAL_SHORES, GAP_SHORES = len(SEEDS["train"]), (10, 100, 1000)
POLICIES = {"grid": "Mlp", "state": "Mlp", "local": "Mlp", "pixels": "Cnn", "thumbnail": "Cnn"}


def results(**wanted):
    with RESULTS.open() as file:
        rows = list(csv.DictReader(file))
    return [row for row in rows if all(row[name] == str(wanted[name]) for name in wanted)]


def run(task, shores, seed):
    """Yield a row for each test and then, to measure a gap, one for the training shores."""
    script = runpy.run_path(str(ROOT / "examples/train_ppo.py"))
    steps = GAP_STEPS if shores in GAP_SHORES else STEPS[task]
    spent, start = 0, time.process_time()
    for model in script["train"](task, steps, seed, train_shores=shores):
        spent += time.process_time() - start
        row = [task, shores, seed, model.num_timesteps, round(spent)]
        policy = script["policy_of"](model)
        yield [*row, "test", *evaluate(policy, task)[:2]]
        start = time.process_time()
    if shores in GAP_SHORES:
        episodes = len(SEEDS["test"])
        yield [*row, "train", *evaluate(policy, task, "train", episodes, train_shores=shores)[:2]]


def train(tasks):
    if not RESULTS.exists():
        RESULTS.write_text(",".join(COLUMNS) + "\n")
    runs = [(task, USUAL_SHORES, seed) for task in tasks for seed in RUN_SEEDS]
    if "Easy" in tasks:
        runs += [("Easy", shores, seed) for seed in RUN_SEEDS for shores in GAP_SHORES]
    for task, shores, seed in runs:
        if not results(task=task, train_shores=shores, seed=seed):
            rows = list(run(task, shores, seed))
            with RESULTS.open("a", newline="") as file:
                csv.writer(file, lineterminator="\n").writerows(rows)
            print(*rows[-1], flush=True)


def figures(column, task, shores=USUAL_SHORES, which="test"):
    """Return a row for each seed, with a figure for each time that it was measured."""
    runs = [results(task=task, train_shores=shores, seed=seed, set=which) for seed in RUN_SEEDS]
    return np.array([[float(row[column]) for row in rows] for rows in runs])


def summary(values, style):
    return f"{values.mean():{style}} ({values.min():{style}} to {values.max():{style}})"


def report():
    for task in NAMES:
        scores, cleared = figures("score", task)[:, -1], figures("cleared", task)[:, -1]
        cells = summary(scores, ",.0f"), summary(normalized_score(task, scores), ".2f")
        seconds = f"{figures('cpu_seconds', task)[:, -1].mean():.0f}"
        print("", task, *cells, summary(cleared, ".0%"), seconds, "", sep=" | ")
    for shores in GAP_SHORES:
        seen, unseen = (
            normalized_score("Easy", figures("score", "Easy", shores, which)[:, -1])
            for which in SEEDS
        )
        cells = (summary(values, ".2f") for values in (seen, unseen, seen - unseen))
        cleared = (
            f"{figures('cleared', 'Easy', shores, which)[:, -1].mean():.0%}" for which in SEEDS
        )
        print("", f"{shores:,}", *cells, ", ".join(cleared), "", sep=" | ")
    draw_curves()


def draw_curves():
    from matplotlib.figure import Figure

    figure = Figure((11, 3), layout="constrained")
    panels = figure.subplots(1, len(NAMES), sharey=True)
    for task, panel in zip(NAMES, panels, strict=True):
        millions = figures("steps", task)[0] / 1e6
        curves = normalized_score(task, figures("score", task))
        panel.plot(millions, curves.T, color="teal", alpha=0.35, linewidth=1)
        panel.plot(millions, curves.mean(axis=0), color="teal", label="PPO: 3 seeds and their mean")
        rule = normalized_score(task, REFERENCES[f"Tideglass-{task}-v0"].rule)
        panel.axhline(1, color="dimgrey", linestyle=":", label="autopilot")
        panel.axhline(rule, color="coral", linestyle="--", label="scripted rule")
        panel.set(title=task, xlabel="million steps", xlim=(0, None), ylim=(0, 1.05))
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("normalized score on test shores")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    figure.savefig(ROOT / "docs/baselines.png", dpi=100)


def check():
    """Any warning is a failure. Each default policy must take the environment as it is."""
    from stable_baselines3 import A2C, DQN, PPO
    from stable_baselines3.common.env_checker import check_env

    warnings.simplefilter("error")
    for observation, policy in POLICIES.items():
        env = gymnasium.make("Tideglass-Easy-v0", observation=observation)
        # The checker takes any Box of three dimensions for a picture.
        check_env(gymnasium.wrappers.FlattenObservation(env) if observation == "local" else env)
        for algorithm in (partial(PPO, n_steps=64), A2C, partial(DQN, buffer_size=200)):
            model = algorithm(f"{policy}Policy", env, seed=0)
            before = model.policy.parameters_to_vector()
            model.learn(120)
            assert (model.policy.parameters_to_vector() != before).any()
            env.step(model.predict(env.reset()[0])[0])
        print(f"{observation}: no warning, and PPO, A2C and DQN train with {policy}Policy")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["train", "report", "check"])
    parser.add_argument("tasks", nargs="*", default=NAMES)
    arguments = parser.parse_args()
    {"train": partial(train, arguments.tasks), "report": report, "check": check}[arguments.job]()
