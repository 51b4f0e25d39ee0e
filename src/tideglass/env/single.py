"""One game as a Gymnasium environment."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, Final

import gymnasium
import numpy as np
from gymnasium import spaces

from tideglass.engine.rules import FPS, STEP_FRAMES
from tideglass.env.batch import Batch
from tideglass.env.observer import Array, observe
from tideglass.env.options import EnvOptions, checked_render_size, checked_seed
from tideglass.errors import TideglassError
from tideglass.game.events import events_in
from tideglass.game.game import Game, game_of
from tideglass.outputs import REPLAY, OutputFile
from tideglass.replay.timeline import Recording

if TYPE_CHECKING:
    from tideglass.env.viewer import Viewer
    from tideglass.render.camera import Camera

ACTIONS: Final = 5
_ACTIONS: Final = {action: action for action in range(ACTIONS)}


def checked_action(action: Any) -> int:
    try:
        return _ACTIONS[action.__index__()]
    except (KeyError, TypeError, AttributeError):
        found = f"{action!r:.60}"
        raise TideglassError(f"an action is a whole number from 0 to 4, not {found}") from None


class TideglassEnv(gymnasium.Env[Array, Any]):
    """Tuck on the shore. docs/agents.md lists the options and lays out the observations.

    Actions are 0 up, 1 left, 2 down, 3 right and 4 centred, each held for `frame_skip` frames.
    The reward is the score gained. An episode terminates at game over, or sooner with
    `end_on_life_lost` or `end_on_cleared`, and is truncated after `max_seconds` of game time.
    Pauses in which the player can do nothing are skipped.
    """

    metadata = {"render_modes": ["human", "rgb_array"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self,
        render_mode: str | None = None,
        *,
        render_size: tuple[int, int] | None = None,
        _slot: tuple[Batch, int] | None = None,
        **options: Any,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            found = f"{render_mode!r:.40}"
            raise TideglassError(f"render_mode must be 'human', 'rgb_array' or None, not {found}")
        self._batch, self._index = _slot or (Batch(1, EnvOptions.of(options)), 0)
        self._viewer: Viewer | None = None
        self._camera: Camera | None = None
        self._render_size = checked_render_size(render_size, render_mode)
        self.render_mode = render_mode
        skip = self._batch.options.frame_skip
        steps_a_second = FPS / (STEP_FRAMES if isinstance(skip, str) else skip)
        self.metadata = {**self.metadata, "render_fps": steps_a_second}
        self.observation_space = self._batch.observer.space
        self.action_space = spaces.Discrete(ACTIONS)

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, to look at or to search from."""
        return self._batch.game(self._index)

    @property
    def game_seed(self) -> int:
        """The seed of this episode's `Game`, and so of its luck."""
        return self._batch.setup(self._index).luck_seed

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Write the episode so far as a file that `tideglass replay` shows and verifies."""
        OutputFile(os.fspath(path), REPLAY).record(self.recording())

    def recording(self) -> Recording:
        return self._batch.recording(self._index)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """`options` may give a `level`, a `shore` or a `shore_seed`, for this episode only."""
        self.begin(*self._batch.checked_options(options), checked_seed(seed))
        return self._observe()

    def begin(
        self, options: EnvOptions, shore_seed: int | None = None, seed: int | None = None
    ) -> None:
        """Reset with arguments that have been checked, and make no observation."""
        if seed is not None:
            super().reset(seed=seed)
        seeds = options.draw_seeds(seed, shore_seed, self.np_random)
        self._batch.begin(self._index, options, *seeds)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        episode = self._batch.episodes[self._index]
        picked_up = episode.picked_up
        points = int(episode.step(checked_action(action)))
        reward = points + self._batch.options.pickup_reward * int(episode.picked_up - picked_up)
        observation, info = self._observe()
        return observation, reward, episode.terminated, episode.truncated, info

    def _observe(self) -> tuple[Array, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        batch, index = self._batch, self._index
        state = batch.episodes[index].state
        return batch.observer.one(index, state), {
            "score": state.score,
            "lives": state.lives,
            "level": state.level,
            "load": len(state.load),
            "cleared": state.levels_cleared > 0,
            "events": events_in(state.events),
            "shore_seed": batch.shore_seeds.item(index),
        }

    def render(self) -> Any:
        state = self._batch.episodes[self._index].state
        if self._render_size:
            from tideglass.render.camera import Camera  # most environments never need it

            camera = self._camera = self._camera or Camera(self._render_size)
            camera.render_game(game_of(state))
            return np.frombuffer(camera.pixels, np.uint8).reshape(*camera.size[::-1], 3).copy()
        if self.render_mode == "rgb_array":
            return observe(game_of(state), "pixels")
        if self.render_mode == "human":
            from tideglass.env.viewer import Viewer  # most environments never need it

            self._viewer = self._viewer or Viewer()
            self._viewer.show(state, 1 / self.metadata["render_fps"])
        return None

    def close(self) -> None:
        if self._viewer:
            self._viewer.close()
            self._viewer = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_viewer": None, "_camera": None}
