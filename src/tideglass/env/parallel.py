"""The PettingZoo form: Tuck and every hunter act at once, on one shore."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

from tideglass.engine.rules import CLEARING_POINTS
from tideglass.env.batch import Batch, first_stage
from tideglass.env.observer import Array, observe
from tideglass.env.options import EnvOptions
from tideglass.env.single import TideglassEnv, checked_action
from tideglass.errors import TideglassError
from tideglass.game.game import Game
from tideglass.kinds import NAMES

CRAB: Final = "crab"
CATCH_REWARD: Final = CLEARING_POINTS

Infos = dict[str, dict[str, Any]]


class TideglassParallelEnv(ParallelEnv):  # type: ignore[misc]
    """The agents are "crab", "hunter_0", "hunter_1" and so on, in the order of `game.hunters`.

    Each has the single environment's actions. Tuck's reward is as it is there. Every hunter loses
    what he scores, and gains CATCH_REWARD when any of them catches him. The next shore would have
    other hunters, so an episode ends when the shore is cleared, if not before.
    """

    metadata = {**TideglassEnv.metadata, "name": "tideglass_v0"}  # noqa: RUF012

    def __init__(
        self,
        render_mode: str | None = None,
        render_size: tuple[int, int] | None = None,
        **options: Any,
    ) -> None:
        checked = EnvOptions.of({"end_on_cleared": True, **options})
        if checked.brains is not None or not checked.end_on_cleared:
            raise TideglassError(
                "here the hunters are agents, so they take no brains, and end_on_cleared is true"
            )
        self._batch = Batch(1, checked)
        self._env = TideglassEnv(render_mode, render_size=render_size, _slot=(self._batch, 0))
        self.render_mode = render_mode
        self.metadata = self.metadata | self._env.metadata
        self.possible_agents = everyone = _agents(len(self.game.hunters))
        self.observation_spaces = {name: deepcopy(self._env.observation_space) for name in everyone}
        self.action_spaces = {name: deepcopy(self._env.action_space) for name in everyone}
        self.state_space = spaces.Box(0, 1, self.state().shape, np.int8)
        self.agents: list[str] = []

    @property
    def game(self) -> Game:
        return self._env.game

    def state(self) -> Array:
        """Return the whole game as `grid` shows it, whatever the agents see."""
        return observe(self.game, "grid")

    def observation_space(self, agent: str) -> spaces.Space[Array]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Array], Infos]:
        if isinstance(options, dict):
            # PettingZoo's API test requires every environment to accept an option of this name.
            options = {name: value for name, value in options.items() if name != "options"}
        if options:
            self._check_hunters(self._batch.checked_options(options)[0])
        seen, info = self._env.reset(seed=seed, options=options)
        self.agents = _agents(len(self._batch.episodes[0].state.hunters))
        return self._share(seen, info)

    def _check_hunters(self, options: EnvOptions) -> None:
        needed, known = len(first_stage(options).lairs), len(self.possible_agents) - 1
        if needed > known:
            raise TideglassError(
                f"that shore has {needed} hunters, but possible_agents has {known}; make the "
                "environment with the level or the shore that has most"
            )

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Array], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        agents, state = self.agents, self._batch.episodes[0].state
        if not agents:
            raise ResetNeeded("call reset() before step(), and after an episode has ended")
        if not isinstance(actions, Mapping) or actions.keys() != set(agents):
            raise TideglassError(f"actions must be a dict with one for each of {', '.join(agents)}")
        action, *sticks = [checked_action(actions[agent]) for agent in agents]
        for hunter, stick in zip(state.hunters, sticks, strict=True):
            hunter.stick = stick
        catches, score = state.catches, state.score
        seen, reward, terminated, truncated, info = self._env.step(action)
        spoils = float((state.catches - catches) * CATCH_REWARD - (state.score - score))
        observations, infos = self._share(seen, info)
        if terminated or truncated:
            self.agents = []
        rewards = dict.fromkeys(agents, spoils) | {CRAB: reward}
        endings = dict.fromkeys(agents, terminated), dict.fromkeys(agents, truncated)
        return observations, rewards, *endings, infos

    def _share(self, seen: Array, info: dict[str, Any]) -> tuple[dict[str, Array], Infos]:
        state = self._batch.episodes[0].state
        observations, infos = {CRAB: seen}, {CRAB: info | {"kind": CRAB}}
        for agent, hunter in zip(self.agents[1:], state.hunters, strict=True):
            observations[agent] = self._batch.observer.for_hunter(seen, state, hunter.number)
            infos[agent] = info | {"kind": NAMES[hunter.kind]}
        return observations, infos

    def render(self) -> Any:
        return self._env.render()

    def close(self) -> None:
        self._env.close()


def _agents(hunters: int) -> list[str]:
    return [CRAB, *(f"hunter_{number}" for number in range(hunters))]
