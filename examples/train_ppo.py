"""Train Stable-Baselines3's PPO on a task, from `local` alone. It needs the `learning` extra.

python examples/train_ppo.py Easy --steps 2000000
"""

import argparse
import time

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

from tideglass.env import evaluate

GAMES = 128
PLANES = 8
"""The first planes of `local` are enough for a start, and a third of the work."""
REPORT_STEPS = 250_000


class Games(VecEnv):
    """Tideglass's own vector environment, in the form that Stable-Baselines3 takes."""

    def __init__(self, task, **options):
        name = f"tideglass.env:Tideglass-{task}-v0"
        self.envs = gymnasium.make_vec(name, GAMES, autoreset_mode="SameStep", **options)
        space = gymnasium.spaces.Box(0, 1, (11, 11, PLANES), np.uint8)
        super().__init__(GAMES, space, self.envs.single_action_space)
        self.first_seed = None

    def seed(self, seed=None):
        self.first_seed = seed

    def reset(self):
        return self.envs.reset(seed=self.first_seed)[0][..., :PLANES]

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        seen, rewards, terminated, truncated, info = self.envs.step(self.actions)
        infos = [{} for _ in range(GAMES)]
        for game in np.flatnonzero(truncated & ~terminated):
            last = info["final_obs"][game][..., :PLANES]
            infos[game] = {"TimeLimit.truncated": True, "terminal_observation": last}
        return seen[..., :PLANES].copy(), rewards, terminated | truncated, infos

    def get_attr(self, name, indices=None):
        return self.envs.get_attr(name)

    def close(self):
        self.envs.close()

    set_attr = env_method = env_is_wrapped = None  # PPO calls none of these


def train(task, steps, seed=0, **options):
    """Yield the model from time to time as it learns."""
    torch.set_num_threads(1)
    games = VecNormalize(Games(task, pickup_reward=100, **options), norm_obs=False, gamma=0.95)
    model = PPO(
        "MlpPolicy",
        games,
        learning_rate=0.002,
        n_steps=32,
        batch_size=512,
        n_epochs=2,
        gamma=0.95,
        gae_lambda=0.8,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [64, 64], "activation_fn": torch.nn.ReLU},
        seed=seed,
    )
    for done in range(0, steps, REPORT_STEPS):
        yield model.learn(min(REPORT_STEPS, steps - done), reset_num_timesteps=False)


def policy_of(model):
    return lambda seen: model.predict(seen[..., :PLANES])[0]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["Easy", "Hard", "Pools", "Night"])
    parser.add_argument("--steps", type=int, default=2_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", metavar="FILE", help="keep the latest model, for PPO.load")
    arguments = parser.parse_args()
    for model in train(arguments.task, arguments.steps, arguments.seed):
        result = evaluate(policy_of(model), arguments.task)
        print(
            f"{model.num_timesteps:>9,} steps, {time.process_time():4.0f} CPU-seconds: "
            f"score {result.score:.0f}, normalized {result.normalized:.2f}, "
            f"{result.cleared:.0%} of the test shores cleared",
            flush=True,
        )
        if arguments.save:
            model.save(arguments.save)
