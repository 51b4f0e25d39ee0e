"""Many games stepped in one call, with the same results as that many single environments."""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from tideglass.env.batch import Batch
from tideglass.env.episode import RECORD, step_all
from tideglass.env.observer import Array
from tideglass.env.options import EnvOptions, checked_count, checked_seed
from tideglass.env.single import ACTIONS, TideglassEnv
from tideglass.errors import TideglassError
from tideglass.game.events import events_in

_SAME_STEP: Final = AutoresetMode.SAME_STEP
_DISABLED: Final = AutoresetMode.DISABLED
_SCORE: Final = RECORD.index("score")
_TERMINATED: Final = RECORD.index("terminated")
_TRUNCATED: Final = RECORD.index("truncated")
_CLEARED: Final = RECORD.index("cleared")
_EVENTS: Final = RECORD.index("events")
_PICKED_UP: Final = RECORD.index("picked_up")


class TideglassVectorEnv(VectorEnv[Array, Array, Array]):
    """`reset(seed=s)` seeds game i with s + i. `envs` are the games as single environments."""

    metadata = {  # noqa: RUF012
        "autoreset_mode": AutoresetMode.NEXT_STEP,
        "render_modes": ["rgb_array"],
    }

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_size: tuple[int, int] | None = None,
        **options: Any,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            found = f"{render_mode!r:.40}"
            raise TideglassError(f"a vector's render_mode is 'rgb_array' or None, not {found}")
        self.num_envs = count = checked_count(num_envs, "num_envs")
        self.autoreset_mode = _checked_autoreset(autoreset_mode)
        self._batch = batch = Batch(count, EnvOptions.of(options))
        self.envs = [
            TideglassEnv(render_mode, render_size=render_size, _slot=(batch, index))
            for index in range(count)
        ]
        self._everyone = np.ones(count, bool)
        self._needs_reset = True
        self.render_mode = render_mode
        self.metadata = self.envs[0].metadata | self.metadata
        self.metadata["autoreset_mode"] = self.autoreset_mode
        self.single_observation_space = self.envs[0].observation_space
        self.single_action_space = self.envs[0].action_space
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)

    def _share_generator(self, generator: np.random.Generator) -> None:
        """Seed each game's own generator from this one."""
        self._np_random, self._np_random_seed = generator, -1
        for env in self.envs:
            env.np_random = np.random.default_rng(generator.integers(1 << 62))

    np_random = property(VectorEnv.np_random.__get__, _share_generator)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """`options` may give a `reset_mask`, and a single environment's options for its games."""
        seeds, mask = self._seeds(seed), self._everyone
        if isinstance(options, dict) and "reset_mask" in options:
            options = options.copy()
            mask = self._checked_mask(options.pop("reset_mask"))
        checked = self._batch.checked_options(options)
        if not isinstance(seed, Sequence | np.ndarray):
            super().reset(seed=seeds[0])
        for index in np.flatnonzero(mask).tolist():
            self.envs[index].begin(*checked, seeds[index])
        self._needs_reset = False
        return self._observe(), self._info(mask)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        batch, records, mode = self._batch, self._batch.records, self.autoreset_mode
        if self._needs_reset:
            raise ResetNeeded("call reset() before step()")
        if mode is _DISABLED and records[_TERMINATED:].any():
            raise ResetNeeded("autoreset is disabled, so reset the games that have ended")
        scores, picked_up = records[_SCORE].copy(), records[_PICKED_UP].copy()
        ended = step_all(batch.episodes, self._checked_actions(actions), batch.record_bytes)
        bonuses = batch.options.pickup_reward * (records[_PICKED_UP] - picked_up)
        rewards = records[_SCORE] - scores + bonuses
        for index in ended:
            self.envs[index].begin(batch.options)
        terminated, truncated = records[_TERMINATED].astype(bool), records[_TRUNCATED].astype(bool)
        finals = self._restart(terminated | truncated) if mode is _SAME_STEP else {}
        return self._observe(), rewards, terminated, truncated, self._info(self._everyone) | finals

    def step_unfinished(self, actions: Array) -> tuple[Array, bool]:
        """Leave each game that has ended as it is. Also say whether all have ended."""
        batch = self._batch
        step_all(batch.episodes, self._checked_actions(actions), batch.record_bytes)
        return self._observe(), bool(batch.records[_TERMINATED:].any(axis=0).all())

    def _restart(self, ended: Array) -> dict[str, Any]:
        """Reset the games that have just ended. Return the info that tells how they did."""
        if not ended.any():
            return {}
        batch, last_seen, info = self._batch, np.full(self.num_envs, None), self._info(ended)
        for index in np.flatnonzero(ended).tolist():
            last_seen[index] = batch.observer.one(index, batch.episodes[index].state)
            self.envs[index].begin(batch.options)
        finals = {"final_obs": last_seen, "final_info": info}
        return finals | {f"_{name}": ended.copy() for name in finals}

    def call(self, name: str, *arguments: Any, **options: Any) -> tuple[Any, ...]:
        """Call a method of each single environment, or get an attribute of each."""
        found = [getattr(env, name) for env in self.envs]
        return tuple(each(*arguments, **options) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Give each single environment its own of a list of values, or all of them one."""
        values = values if isinstance(values, list | tuple) else [values] * self.num_envs
        for env, value in zip(self.envs, self._one_each(values, "values"), strict=True):
            setattr(env, name, value)

    def render(self) -> Any:
        return self.call("render") if self.render_mode else None

    def _observe(self) -> Array:
        return self._batch.observer.all(episode.state for episode in self._batch.episodes)

    def _info(self, present: Array) -> dict[str, Any]:
        records = self._batch.records
        values = records.copy("K") if present is self._everyone else records * present
        info = dict(zip(RECORD[:_CLEARED], values, strict=False))
        info["cleared"] = values[_CLEARED].astype(bool)
        info["events"] = _spelt_out(values[_EVENTS], present)
        info["shore_seed"] = self._batch.shore_seeds * present
        return info | {f"_{name}": present.copy() for name in info}

    def _seeds(self, seed: object) -> list[int | None]:
        if isinstance(seed, Sequence | np.ndarray):
            return [checked_seed(each) for each in self._one_each(list(seed), "seeds")]
        first = checked_seed(seed)
        return [None if first is None else first + index for index in range(self.num_envs)]

    def _one_each(self, values: Sequence[Any], name: str) -> Sequence[Any]:
        if len(values) != self.num_envs:
            raise TideglassError(f"{len(values)} {name} were given for {self.num_envs} games")
        return values

    def _checked_mask(self, mask: object) -> Array:
        if not isinstance(mask, np.ndarray) or (mask.dtype, mask.shape) != (bool, (self.num_envs,)):
            raise TideglassError(f"reset_mask must be a NumPy array of {self.num_envs} booleans")
        if not mask.any():
            raise TideglassError("reset_mask must be true for at least one game")
        if self._needs_reset and not mask.all():
            raise ResetNeeded("the first reset() must be of every game")
        return mask

    def _checked_actions(self, actions: Array) -> bytes:
        actions = np.asarray(actions)
        if actions.shape == (self.num_envs,) and actions.dtype.kind in "iu":
            # As unsigned numbers, negative actions are huge.
            wide = actions.astype(np.uint64)
            if wide[wide.argmax()] < ACTIONS:
                return wide.astype(np.uint8).tobytes()
        raise TideglassError(f"actions must be {self.num_envs} whole numbers from 0 to 4")


def _spelt_out(bits: Array, present: Array) -> Array:
    events = np.empty(len(bits), object)
    events.fill(())
    events[~present] = None
    eventful = bits.nonzero()[0]
    events[eventful] = np.fromiter(map(events_in, bits[eventful].tolist()), object, len(eventful))
    return events


def _checked_autoreset(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        known = ", ".join(mode.value for mode in AutoresetMode)
        raise TideglassError(f"autoreset_mode must be one of {known}, not {mode!r:.40}") from None
