"""One game as a Gymnasium environment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

import gymnasium
from gymnasium import spaces

from tideglass.env.fleet import ACTIONS, Fleet, Observation
from tideglass.errors import TideglassError
from tideglass.game import Game

if TYPE_CHECKING:
    from tideglass.desktop.viewer import Viewer

_ACTIONS: Final = {action: action for action in range(ACTIONS)}


class TideglassEnv(gymnasium.Env[Observation, Any]):
    """Pac-Man, with the options of `Fleet`.

    Actions are 0 up, 1 left, 2 down, 3 right and 4 centred, each held for `frame_skip` frames.
    The reward is the score gained. An episode terminates at game over, or at the first lost life
    with `end_on_life_lost`, and is truncated after `max_seconds` of game time. Pauses in which
    the player can do nothing are skipped. docs/agents.md lays out the observations.
    """

    metadata = {"render_modes": ["human", "rgb_array"], "render_fps": 15}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise TideglassError(f"render_mode must be 'human', 'rgb_array' or None: {render_mode!r}")
        self._fleet = fleet = Fleet.of(1, options)
        self._viewer: Viewer | None = None
        self._seeded = False
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": fleet.fps / fleet.frame_skip}
        self.observation_space = fleet.observation_space
        self.action_space = spaces.Discrete(ACTIONS)

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, to look at or to search from."""
        return self._fleet.game(0).copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None and not self._seeded:
            seed = int(self.np_random.integers(1 << 62))
        self._seeded = True
        self._fleet.arenas[0].reset(seed)
        return self._observe()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        arena = self._fleet.arenas[0]
        try:
            stick = _ACTIONS[action.__index__()]
        except (KeyError, TypeError, AttributeError):
            raise TideglassError(f"an action is a whole number from 0 to 4, not {action!r}") from None
        reward = arena.step(stick)
        observation, info = self._observe()
        return observation, float(reward), arena.terminated, arena.truncated, info

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        fleet = self._fleet
        state = fleet.arenas[0].state
        seen = fleet.picture(0) if fleet.takes_pictures else fleet.observations[0]
        return seen.copy(), {"score": state.score, "lives": state.lives, "level": state.level}

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            return self._fleet.picture(0).copy()
        if self.render_mode == "human":
            from tideglass.desktop.viewer import Viewer  # only pictures need pygame

            game = self._fleet.game(0)
            self._viewer = self._viewer or Viewer(game)
            self._viewer.show(game, self.metadata["render_fps"])
        return None

    def close(self) -> None:
        if self._viewer:
            self._viewer.close()
            self._viewer = None
