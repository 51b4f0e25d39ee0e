"""Stable-Baselines3's checks, and the baselines in docs/agents.md.

    python benchmarks/learning.py check
    python benchmarks/learning.py random learner ppo autopilot

`check` and `ppo` need the `learning` extra. Each baseline plays one episode on each of the first
100 training shores and the first 100 test shores.
"""

import argparse
import runpy
import statistics
import time
import warnings
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np

import tideglass
from tideglass.bots.autopilot import Autopilot
from tideglass.env import SEEDS

ID = "tideglass.env:Tideglass-v0"
SHORES = 100
SECONDS = 120
OPTIONS = {"observation": "state", "frame_skip": 9, "end_on_cleared": True, "max_seconds": SECONDS}
POLICIES = {"grid": "Mlp", "state": "Mlp", "pixels": "Cnn", "thumbnail": "Cnn"}
PPO_STEPS = 1_500_000
PPO_OPTIONS = {"learning_rate": 0.002, "n_steps": 128, "batch_size": 512, "n_epochs": 4}


def check():
    """Any warning is a failure. Each default policy must take the environment as it is."""
    from stable_baselines3 import A2C, DQN, PPO
    from stable_baselines3.common.env_checker import check_env

    warnings.simplefilter("error")
    for observation, policy in POLICIES.items():
        env = gymnasium.make(ID, observation=observation)
        check_env(env)
        for algorithm in (partial(PPO, n_steps=64), A2C, partial(DQN, buffer_size=200)):
            model = algorithm(f"{policy}Policy", env, seed=0)
            before = model.policy.parameters_to_vector()
            model.learn(120)
            assert (model.policy.parameters_to_vector() != before).any()
            env.step(model.predict(env.reset()[0])[0])
        print(f"{observation}: no warning, and PPO, A2C and DQN train with {policy}Policy")


def episodes(policy, seeds):
    """Yield each shore's score, and whether it was cleared."""
    env = gymnasium.make(ID, seeds=seeds, **OPTIONS)
    for seed in range(SHORES):
        seen, terminated, truncated = env.reset(seed=seed)[0], False, False
        while not (terminated or truncated):
            seen, _, terminated, truncated, info = env.step(policy(seen))
        yield info["score"], env.unwrapped.game.levels_cleared


def random():
    dice = np.random.default_rng(0)
    return partial(episodes, lambda _: dice.integers(5))


def learner():
    example = runpy.run_path(str(Path(__file__).parents[1] / "examples/learner.py"))
    weights, dice = example["untrained"](), np.random.default_rng(0)
    for number in range(example["LESSONS"]):
        example["lesson"](weights, number)
    features, choose = example["features"], example["choose"]
    return partial(episodes, lambda seen: choose(features(seen[None]) @ weights, 0.1, dice)[0])


def ppo():
    import torch
    from stable_baselines3 import PPO
    from stable_baselines3.common.env_util import make_vec_env
    from stable_baselines3.common.vec_env import VecNormalize

    torch.set_num_threads(1)
    envs = make_vec_env(partial(gymnasium.make, ID, seeds="train", **OPTIONS), 32)
    envs = VecNormalize(envs, norm_obs=False)  # rewards run into the hundreds
    model = PPO("MlpPolicy", envs, seed=0, **PPO_OPTIONS)
    model.learn(PPO_STEPS)
    return partial(episodes, lambda seen: model.predict(seen)[0])


def autopilot():
    """It is a bot, so it plays the same games through the library, a frame at a time."""

    def games(seeds):
        for seed in SEEDS[seeds][:SHORES]:
            game, bot = tideglass.Game(shore="random", seed=seed), Autopilot(seed)
            while game.phase not in ("cleared", "over") and game.frame < SECONDS * game.fps:
                game.step(bot(game) if game.phase == "playing" else None)
            yield game.score, game.levels_cleared

    return games


def report(baseline):
    start = time.process_time()
    play = baseline()
    line = f"{baseline.__name__:<10} trained in {time.process_time() - start:4.0f} CPU-seconds"
    for seeds in SEEDS:
        scores, cleared = zip(*play(seeds), strict=True)
        error = statistics.stdev(scores) / len(scores) ** 0.5
        line += f"; {seeds} {statistics.mean(scores):.0f} ± {error:.0f}, {sum(cleared)} cleared"
    print(line, flush=True)


def main():
    jobs = {job.__name__: partial(report, job) for job in (random, learner, ppo, autopilot)}
    jobs["check"] = check
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="+", choices=jobs)
    for name in parser.parse_args().jobs:
        jobs[name]()


if __name__ == "__main__":
    main()
