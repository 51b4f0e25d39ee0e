"""One game as a Gymnasium environment."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, Final

import gymnasium
from gymnasium import spaces

from tideglass.engine.rules import FPS
from tideglass.env.batch import Fleet
from tideglass.env.observer import Array, observe
from tideglass.env.settings import EnvOptions, checked_seed
from tideglass.errors import TideglassError
from tideglass.game.game import Game, game_of

if TYPE_CHECKING:
    from tideglass.env.viewer import Viewer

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
        _berth: tuple[Fleet, int] | None = None,
        **options: Any,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            found = f"{render_mode!r:.40}"
            raise TideglassError(f"render_mode must be 'human', 'rgb_array' or None, not {found}")
        self._fleet, self._index = _berth or (Fleet(1, EnvOptions.of(options)), 0)
        self._viewer: Viewer | None = None
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": FPS / self._fleet.settings.frame_skip}
        self.observation_space = self._fleet.observer.space
        self.action_space = spaces.Discrete(ACTIONS)

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, to look at or to search from."""
        return self._fleet.game(self._index)

    @property
    def game_seed(self) -> int:
        """The seed of this episode's `Game`."""
        return self._fleet.episode(self._index).seed

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Write the episode so far as a file that `tideglass replay` shows and verifies."""
        self._fleet.save_replay(self._index, path)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """`options` may give a `level` and a `shore`, for this episode only."""
        self.begin(self._fleet.settings.for_episode(options), checked_seed(seed))
        return self._observe()

    def begin(self, settings: EnvOptions, seed: int | None = None) -> None:
        """Reset with arguments that have been checked, and make no observation."""
        if seed is not None:
            super().reset(seed=seed)
        self._fleet.begin(self._index, settings, settings.game_seed(seed, self.np_random))

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        arena = self._fleet.arenas[self._index]
        reward = arena.step(checked_action(action))
        observation, info = self._observe()
        return observation, float(reward), arena.terminated, arena.truncated, info

    def _observe(self) -> tuple[Array, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        fleet, index = self._fleet, self._index
        state = fleet.arenas[index].state
        return fleet.observer.one(index, state), {
            "score": state.score,
            "lives": state.lives,
            "level": state.level,
            "load": len(state.load),
        }

    def render(self) -> Any:
        state = self._fleet.arenas[self._index].state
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
        return vars(self) | {"_viewer": None}
