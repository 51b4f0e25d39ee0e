"""How a policy is measured on a task, and the players that its score is read against."""

import math
from collections.abc import Callable
from statistics import fmean
from typing import Any, Final, NamedTuple

import numpy as np

from tideglass.env.local import LOCAL_GAUGES, LOCAL_PLANES, RADIUS, SIDE
from tideglass.env.observer import Array
from tideglass.env.options import EnvOptions, checked_count
from tideglass.env.tasks import checked_task
from tideglass.env.vector import TideglassVectorEnv
from tideglass.errors import TideglassError
from tideglass.grid import OFFSETS

Policy = Callable[[Array], Any]
"""Given an observation for each game, it returns an action for each."""

MOST_EPISODES: Final = 20_000
"""They are played side by side, and each needs memory of its own."""
GAME_OPTIONS: Final = (
    *("size", "hunters", "haste", "brains"),
    *("max_seconds", "max_episode_steps", "end_on_life_lost"),
)
"""Those that change what can be scored. The others change only how an agent sees and acts."""


class References(NamedTuple):
    """Mean scores on the test shores, from `benchmarks/references.py`."""

    random: int
    rule: int
    autopilot: int


REFERENCES: Final = {
    "Tideglass-Easy-v0": References(17, 1181, 1342),
    "Tideglass-Hard-v0": References(44, 1478, 3138),
    "Tideglass-Pools-v0": References(28, 936, 1598),
    "Tideglass-Night-v0": References(53, 1603, 2565),
}


class Evaluation(NamedTuple):
    score: float
    """The mean over the episodes."""
    cleared: float
    """The share of them that cleared the shore."""
    normalized: float
    """NaN if the options made another game than the one that the references played."""
    scores: list[int]

    def __repr__(self) -> str:
        return (
            f"<Evaluation of {len(self.scores):,} episodes: score {self.score:,.1f}, "
            f"cleared {self.cleared:.1%}, normalized {self.normalized:.3f}>"
        )


def normalized_score(task: str, score: float) -> float:
    """Return 0 for random play's mean score on a task, and 1 for the autopilot's."""
    random, _, autopilot = REFERENCES[checked_task(task)]
    return (score - random) / (autopilot - random)


def evaluate(
    policy: Policy, task: str, seeds: Any = "test", episodes: int | None = None, **options: Any
) -> Evaluation:
    """Play the shores of a set side by side: each once, or in turn for a number of episodes.

    A game that has ended keeps its row, unchanged, so a policy with a memory needs no resetting.
    """
    options |= {"task": checked_task(task), "seeds": seeds}
    played, usual = EnvOptions.of(options), EnvOptions.of({"task": task})
    if played.seeds is None:
        raise TideglassError("evaluate needs seeds: 'train', 'test' or a list of numbers")
    count = len(played.seeds) if episodes is None else checked_count(episodes, "episodes")
    if count > MOST_EPISODES:
        limit = f"up to {MOST_EPISODES:,} games, not {count:,}"
        raise TideglassError(f"evaluate plays {limit}; ask for fewer with episodes=")
    envs = TideglassVectorEnv(count, **options)
    observations, _ = envs.reset(seed=0)
    is_over = False
    while not is_over:
        observations, is_over = envs.step_unfinished(policy(observations))
    games = envs.get_attr("game")
    scores = [game.score for game in games]
    score, cleared = fmean(scores), fmean(game.levels_cleared for game in games)
    is_usual = all(getattr(played, name) == getattr(usual, name) for name in GAME_OPTIONS)
    normalized = normalized_score(task, score) if is_usual else math.nan
    return Evaluation(score, cleared, normalized, scores)


def random_policy(seed: int = 0) -> Policy:
    generator = np.random.default_rng(seed)
    return lambda observations: generator.integers(5, size=len(observations))


def rule_policy(seed: int = 0) -> Policy:
    """Head for the nearest find in view, or else the burrow, and keep clear of hunters.

    It reads `local`, of one game or of many. It plans no path, and its only memory is the prints.
    """
    generator = np.random.default_rng(seed)
    y, x = np.indices((SIDE, SIDE)) - RADIUS
    gaps = np.array([abs(x - dx) + abs(y - dy) for dx, dy in OFFSETS], np.int8)

    def nearest(plane: Array) -> Array:
        """Return how far it would be, after a step each way, to the nearest marked tile."""
        steps: Array = np.where(plane[:, None], gaps, 2 * SIDE).min(axis=(2, 3))
        return steps

    def policy(observations: Array) -> Array:
        if observations.shape[-3:] != (SIDE, SIDE, len(LOCAL_PLANES)):
            found = f"an observation of shape {observations.shape}"
            raise TideglassError(f"the rule reads local as it comes, not {found}")
        if observations.ndim == 3:
            return policy(observations[None]).squeeze()
        planes = dict(zip(LOCAL_PLANES, np.moveaxis(observations, -1, 0), strict=True))
        has_load = planes["gauges"][:, LOCAL_GAUGES.index("load"), 0]
        goes_home = has_load & ~planes["find"].any(axis=(1, 2))
        goals = np.where(goes_home[:, None, None], planes["burrow"], planes["find"])
        cost = nearest(goals) + 100 * (nearest(planes["rock"]) == 0)
        cost += 10 * np.maximum(2 - nearest(planes["hunter"]), 0)
        cost += nearest(planes["prints"]) == 0
        actions: Array = (cost + generator.gumbel(0, 0.5, cost.shape)).argmin(axis=1)
        return actions

    return policy
