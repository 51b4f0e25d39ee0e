"""Many games stepped in one call, with the same results as that many single environments."""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tideglass.arguments import whole_number
from tideglass.env.arena import RECORD_FIELDS, RECORD_SIZE, step_all, write_record
from tideglass.env.fleet import ACTIONS, Fleet, Observation
from tideglass.errors import TideglassError

INFO: Final = ("score", "lives", "level")
RECORD: Final = np.dtype([(name, "<i4") for name in RECORD_FIELDS])

Array = NDArray[Any]


class TideglassVectorEnv(VectorEnv[Observation, Array, Array]):
    """`reset(seed=s)` seeds game i with s + i. A game that ends is reset by the next step."""

    metadata = {  # noqa: RUF012
        "autoreset_mode": AutoresetMode.NEXT_STEP,
        "render_modes": ["rgb_array"],
    }

    def __init__(self, num_envs: int = 1, render_mode: str | None = None, **options: Any) -> None:
        if render_mode not in (None, "rgb_array"):
            raise TideglassError(f"a vector's render_mode is 'rgb_array' or None, not {render_mode!r}")
        self.num_envs = whole_number(num_envs, "num_envs")
        self._fleet = fleet = Fleet.of(self.num_envs, options)
        self._records = bytearray(self.num_envs * RECORD_SIZE)
        self._seeded = [False] * self.num_envs
        self._needs_reset = True
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": fleet.fps / fleet.frame_skip}
        self.single_observation_space = fleet.observation_space
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        seeds: Sequence[int | None] = [None] * self.num_envs
        if isinstance(seed, Sequence):
            seeds = seed
        elif seed is not None:
            first = whole_number(seed, "seed")
            super().reset(seed=first)
            seeds = range(first, first + self.num_envs)
        if len(seeds) != self.num_envs:
            raise TideglassError(f"{len(seeds)} seeds were given for {self.num_envs} environments")
        mask = np.array((options or {}).get("reset_mask", np.ones(self.num_envs)), bool)
        for index in map(int, np.flatnonzero(mask)):
            chosen, arena = seeds[index], self._fleet.arenas[index]
            if chosen is None and not self._seeded[index]:
                chosen = int(self.np_random.integers(1 << 62))
            self._seeded[index] = True
            arena.reset(None if chosen is None else whole_number(chosen, "seed"))
            write_record(arena, 0, self._records, index)
        self._needs_reset = not all(self._seeded)
        return self._observe(), self._info(mask)

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        if self._needs_reset:
            raise ResetNeeded("call reset() before step()")
        actions = np.asarray(actions)
        fits = actions.shape == (self.num_envs,) and actions.dtype.kind in "iu"
        # As unsigned numbers, negative actions are huge.
        if not fits or actions.astype(np.uint64).max() >= ACTIONS:
            raise TideglassError(f"actions must be {self.num_envs} whole numbers from 0 to 4")
        step_all(self._fleet.arenas, actions.astype(np.uint8).tobytes(), self._records)
        fields = np.frombuffer(self._records, RECORD)
        return (
            self._observe(),
            fields["reward"].astype(np.float64),
            fields["terminated"].astype(bool),
            fields["truncated"].astype(bool),
            self._info(np.ones(self.num_envs, bool)),
        )

    def render(self) -> Any:
        return tuple(self._pictures()) if self.render_mode else None

    def _pictures(self) -> Observation:
        return np.stack([self._fleet.picture(index) for index in range(self.num_envs)])

    def _observe(self) -> Observation:
        return self._pictures() if self._fleet.takes_pictures else self._fleet.observations.copy()

    def _info(self, present: Array) -> dict[str, Any]:
        fields = np.frombuffer(self._records, RECORD)
        values = {name: fields[name].astype(np.int64) for name in INFO}
        return values | {f"_{name}": present.copy() for name in INFO}
