"""The options that every form of the environment takes, and their checks."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from numbers import Real
from typing import Any, Final, Self

import numpy as np

from tideglass.engine.codes import NEVER
from tideglass.engine.rules import FPS
from tideglass.env.episode import CHANCE_SIDES, Terms
from tideglass.env.observer import checked_observation
from tideglass.env.writer import USUAL_ROOM, Room, room_for
from tideglass.errors import TideglassError
from tideglass.game import arguments
from tideglass.game.arguments import whole_number
from tideglass.game.game import MAX_FRAMES
from tideglass.scripts.source import read_source
from tideglass.shores.shore import Shore

SEEDS: Final = {"train": range(500), "test": range(1_000_000, 1_000_200)}
OTHER_SEEDS: Final = range(2_000_000, 1 << 32)
"""What episodes draw from by default, which keeps the test shores unseen."""


@dataclass
class EnvOptions:
    observation: str = "grid"
    mode: str = "coast"
    level: int = 1
    shore: Any = None
    seeds: Any = None
    brains: Any = None
    frame_skip: int = 4
    sticky_actions: float = 0
    end_on_life_lost: bool = False
    end_on_cleared: bool = False
    max_seconds: float = 1800
    max_episode_steps: int | None = None

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> Self:
        _check_names(options, [field.name for field in fields(cls)], "option")
        return cls(**options)

    def __post_init__(self) -> None:
        checked_observation(self.observation)
        self.mode = arguments.checked_mode(self.mode)
        self.level = arguments.checked_level(self.level, self.mode)
        self.shore = arguments.checked_shore(self.shore)
        if self.seeds is not None:
            self.seeds = _checked_seeds(self.seeds)
            self.shore = self.shore or "random"
        if isinstance(self.brains, str | os.PathLike):
            self.brains = read_source(os.fspath(self.brains))
        self.frame_skip = checked_count(self.frame_skip, "frame_skip")
        if self.max_episode_steps in (None, -1):  # Gymnasium says "no limit" in both ways
            self.max_episode_steps = None
        else:
            self.max_episode_steps = checked_count(self.max_episode_steps, "max_episode_steps")
        if not isinstance(self.sticky_actions, Real) or not 0 <= self.sticky_actions <= 1:
            found = f"{self.sticky_actions!r:.40}"
            raise TideglassError(f"sticky_actions is a chance from 0 to 1, not {found}")
        if not isinstance(self.max_seconds, Real) or not self.max_seconds > 0:
            found = f"{self.max_seconds!r:.40}"
            raise TideglassError(f"max_seconds must be above 0, or math.inf, not {found}")

    @property
    def room(self) -> Room:
        return room_for(self.shore) if isinstance(self.shore, Shore) else USUAL_ROOM

    @property
    def terms(self) -> Terms:
        return Terms(
            self.frame_skip,
            round(self.sticky_actions * CHANCE_SIDES),
            bool(self.end_on_life_lost),
            bool(self.end_on_cleared),
            round(min(self.max_seconds * FPS, NEVER)),
            self.max_episode_steps or NEVER,
        )

    def for_episode(self, options: Mapping[str, Any] | None) -> EnvOptions:
        """Apply the options of `reset`."""
        if options is None:
            return self
        _check_names(options, ["level", "shore"], "option of reset")
        changed = replace(self, **options)
        if changed.room != self.room:
            raise TideglassError(
                f"that shore is shown with room for {changed.room}, but this environment has "
                f"{self.room}; make another environment with it as `shore`"
            )
        return changed

    def game_seed(self, seed: int | None, generator: np.random.Generator) -> int:
        seeds: Sequence[int] = self.seeds or OTHER_SEEDS
        if seed is None:
            return seeds[int(generator.random() * len(seeds))]
        return seed if self.seeds is None else seeds[seed % len(seeds)]


def checked_seed(seed: object) -> int | None:
    if seed is None:
        return None
    if (number := whole_number(seed, "seed")) < 0:
        raise TideglassError(f"an environment's seed must be 0 or more, not {number}")
    return number


def _check_names(options: object, known: list[str], what: str) -> None:
    if not isinstance(options, Mapping):
        raise TideglassError(f"options must be a dict, not {options!r:.60}")
    for name in options:
        if name not in known:
            choice = ", ".join(known)
            raise TideglassError(f"there is no {what} called {name!r:.40}; choose from {choice}")


def _checked_seeds(seeds: object) -> Sequence[int]:
    if isinstance(seeds, str) and seeds in SEEDS:
        return SEEDS[seeds]
    if isinstance(seeds, range) and seeds:
        return seeds
    if isinstance(seeds, list | tuple | np.ndarray) and len(seeds):
        return tuple(whole_number(seed, "each of seeds") for seed in seeds)
    raise TideglassError(f"seeds must be 'train', 'test' or a list of numbers, not {seeds!r:.60}")


def checked_count(value: object, name: str) -> int:
    if not 1 <= (number := whole_number(value, name)) <= MAX_FRAMES:
        raise TideglassError(f"{name} must be from 1 to {MAX_FRAMES:,}, not {number}")
    return number
