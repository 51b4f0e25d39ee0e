"""The options that every form of the environment takes, and their checks."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from numbers import Real
from typing import Any, Final, Self

import numpy as np

from tideglass.engine.codes import NEVER
from tideglass.engine.rules import FPS, MOST_HASTE
from tideglass.env.episode import CHANCE_SIDES, ONE_TILE, StepRules
from tideglass.env.observer import checked_observation
from tideglass.env.tasks import TASKS, checked_task
from tideglass.env.writer import USUAL_CAPACITY
from tideglass.errors import TideglassError
from tideglass.game import arguments
from tideglass.game.arguments import whole_number
from tideglass.game.game import MAX_FRAMES
from tideglass.scripts.source import read_source
from tideglass.shores.generator import MIN_SIDE
from tideglass.shores.reader import MAX_SIDE

SEEDS: Final = {"train": range(500), "test": range(1_000_000, 1_000_200)}
OTHER_SEEDS: Final = range(2_000_000, 1 << 32)
"""What episodes draw from by default, which has no shore of either set."""

RENDER_SIDES: Final = 240, 4096
ONLY_FOR_TASKS: Final = ("size", "hunters", "haste")
NOT_FOR_TASKS: Final = ("mode", "level", "shore")


@dataclass
class EnvOptions:
    observation: str = "grid"
    mode: str = "coast"
    level: int = 1
    shore: Any = None
    task: str | None = None
    size: Any = None
    hunters: Any = None
    haste: int = 0
    view_range: int | None = None
    seeds: Any = None
    train_shores: int | None = None
    brains: Any = None
    frame_skip: int | str = 4
    sticky_actions: float = 0
    pickup_reward: float = 0
    end_on_life_lost: bool = False
    end_on_cleared: bool = False
    max_seconds: float = 1800
    max_episode_steps: int | None = None

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Self:
        given = dict(given)
        of_id = given.pop("task_of_id", None)  # Gymnasium would let a user's `task` replace ours
        _check_names(given, [field.name for field in fields(cls)], "option")
        task = of_id if given.get("task") is None else checked_task(given["task"])
        if of_id not in (None, task):
            raise TideglassError(f"{of_id} is a task already, so it cannot be {task}")
        _check_suits(task, given)
        options = cls(**{**(TASKS[task].options if task else {}), **given, "task": task})
        options._check_shores()
        options._check_seeds()
        options._check_steps()
        checked_observation(options.observation, options.view_range)
        if isinstance(options.brains, str | os.PathLike):
            options.brains = read_source(os.fspath(options.brains))
        return options

    def _check_shores(self) -> None:
        self.mode = arguments.checked_mode(self.mode)
        self.level = arguments.checked_level(self.level, self.mode)
        self.shore = arguments.checked_shore(self.shore)
        if self.seeds is not None and self.shore not in (None, "random"):
            raise TideglassError("seeds chooses generated shores, so it cannot go with a shore")
        if self.seeds is not None and self.mode == "rockpools":
            raise TideglassError("seeds chooses open beaches; for mazes, use Tideglass-Pools-v0")
        if self.seeds is not None:
            self.shore = "random"
        if self.task:
            self.size = _checked_size(self.size, "size", MIN_SIDE, MAX_SIDE)
            self.hunters = _checked_hunters(self.hunters)
            self.haste = _checked_number(self.haste, "haste", 0, MOST_HASTE)
            width, height, *_ = USUAL_CAPACITY
            if self.observation == "state" and self.size[0] * self.size[1] > width * height:
                raise TideglassError(f"state has room for the finds of {width}x{height} tiles")

    def _check_seeds(self) -> None:
        name = self.seeds if isinstance(self.seeds, str) else None
        self.seeds = None if self.seeds is None else _checked_seeds(self.seeds)
        if self.train_shores is None:
            return
        if name is None:
            raise TideglassError("train_shores needs seeds to be 'train' or 'test'")
        count = _checked_number(self.train_shores, "train_shores", 1, SEEDS["test"].start)
        if name == "train":
            self.seeds = range(count)

    def _check_steps(self) -> None:
        if self.frame_skip != "tile":
            self.frame_skip = checked_count(self.frame_skip, "frame_skip, if it is not 'tile',")
        if self.max_episode_steps in (None, -1):  # Gymnasium says "no limit" in both ways
            self.max_episode_steps = None
        else:
            self.max_episode_steps = checked_count(self.max_episode_steps, "max_episode_steps")
        if not isinstance(self.sticky_actions, Real) or not 0 <= self.sticky_actions <= 1:
            found = f"{self.sticky_actions!r:.40}"
            raise TideglassError(f"sticky_actions is a chance from 0 to 1, not {found}")
        if not isinstance(self.pickup_reward, Real) or not math.isfinite(self.pickup_reward):
            raise TideglassError(f"pickup_reward must be a number, not {self.pickup_reward!r:.40}")
        self.pickup_reward = float(self.pickup_reward)
        if not isinstance(self.max_seconds, Real) or not self.max_seconds > 0:
            found = f"{self.max_seconds!r:.40}"
            raise TideglassError(f"max_seconds must be above 0, or math.inf, not {found}")
        for name in ("end_on_life_lost", "end_on_cleared"):
            if (value := getattr(self, name)) not in (True, False):
                raise TideglassError(f"{name} must be True or False, not {value!r:.40}")
        if self.task and not self.end_on_cleared:
            raise TideglassError("a task's episode is one shore, so end_on_cleared must be True")

    @property
    def step_rules(self) -> StepRules:
        return StepRules(
            ONE_TILE if isinstance(self.frame_skip, str) else self.frame_skip,
            round(self.sticky_actions * CHANCE_SIDES),
            bool(self.end_on_life_lost),
            bool(self.end_on_cleared),
            round(min(self.max_seconds * FPS, NEVER)),
            self.max_episode_steps or NEVER,
        )

    def for_episode(self, given: Mapping[str, Any] | None) -> EnvOptions:
        """Apply the options of `reset`."""
        if given is None:
            return self
        _check_names(given, ["level", "shore", "shore_seed"], "option of reset")
        _check_suits(self.task, given)
        changed = replace(self, **{name: given[name] for name in given if name != "shore_seed"})
        changed._check_shores()
        return changed

    def draw_seeds(
        self, seed: int | None, shore_seed: int | None, generator: np.random.Generator
    ) -> tuple[int, int]:
        """Return an episode's seeds for its shore and for its luck."""
        if shore_seed is not None:
            return shore_seed, _drawn(OTHER_SEEDS, generator) if seed is None else seed
        if seed is None:
            shore_seed = _drawn(self.seeds or OTHER_SEEDS, generator)
        elif self.seeds or self.task:
            shores = self.seeds or OTHER_SEEDS
            shore_seed = shores[seed % len(shores)]
        else:
            shore_seed = seed
        if not self.task:
            return shore_seed, shore_seed  # as in Game(seed=...)
        return self.draw_seeds(seed, shore_seed, generator)

    def checked_shore_seed(self, given: Mapping[str, Any] | None) -> int | None:
        """Return the one among the options of `reset`, if any."""
        if not given or given.get("shore_seed") is None:
            return None
        if not self.task and self.shore != "random":
            raise TideglassError("shore_seed needs a task, seeds or shore='random'")
        return whole_number(given["shore_seed"], "shore_seed")


def checked_seed(seed: object) -> int | None:
    if seed is None:
        return None
    if (number := whole_number(seed, "seed")) < 0:
        raise TideglassError(f"an environment's seed must be 0 or more, not {number}")
    return number


def checked_render_size(size: object, render_mode: str | None) -> tuple[int, int] | None:
    if size is None:
        return None
    if render_mode != "rgb_array":
        raise TideglassError("render_size needs render_mode='rgb_array'")
    return _checked_size(size, "render_size", *RENDER_SIDES)


def checked_count(value: object, name: str) -> int:
    return _checked_number(value, name, 1, MAX_FRAMES)


def _drawn(seeds: Sequence[int], generator: np.random.Generator) -> int:
    return seeds[int(generator.random() * len(seeds))]


def _check_names(options: object, known: list[str], what: str) -> None:
    if not isinstance(options, Mapping):
        raise TideglassError(f"options must be a dict, not {options!r:.60}")
    for name in options:
        if name not in known:
            choice = ", ".join(known)
            raise TideglassError(f"there is no {what} called {name!r:.40}; choose from {choice}")


def _check_suits(task: str | None, given: Mapping[str, Any]) -> None:
    for name in given:
        if task and name in NOT_FOR_TASKS:
            raise TideglassError(f"{task} makes its own shores; for {name}, use Tideglass-v0")
        if not task and name in ONLY_FOR_TASKS:
            raise TideglassError(f"{name} is an option of the tasks, such as {next(iter(TASKS))}")


def _checked_number(value: object, name: str, least: int, most: int) -> int:
    if not least <= (number := whole_number(value, name)) <= most:
        raise TideglassError(f"{name} must be from {least} to {most:,}, not {number}")
    return number


def _checked_seeds(seeds: object) -> Sequence[int]:
    if isinstance(seeds, str) and seeds in SEEDS:
        return SEEDS[seeds]
    if isinstance(seeds, range) and seeds:
        return seeds
    if isinstance(seeds, list | tuple | np.ndarray) and len(seeds):
        return tuple(whole_number(seed, "each of seeds") for seed in seeds)
    raise TideglassError(f"seeds must be 'train', 'test' or a list of numbers, not {seeds!r:.60}")


def _checked_size(size: object, name: str, least: int, most: int) -> tuple[int, int]:
    if not isinstance(size, list | tuple) or len(size) != 2:
        raise TideglassError(f"{name} must be a width and a height, not {size!r:.60}")
    width, height = (_checked_number(side, f"each side of {name}", least, most) for side in size)
    return width, height


def _checked_hunters(hunters: object) -> tuple[str, ...]:
    """The generator checks the names themselves."""
    if not isinstance(hunters, list | tuple) or not all(isinstance(name, str) for name in hunters):
        found = f"{hunters!r:.60}"
        raise TideglassError(f"hunters must be a list such as ['gull', 'eel'], not {found}")
    return tuple(hunters)
