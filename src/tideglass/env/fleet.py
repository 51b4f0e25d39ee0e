"""What the single and the vector environment share: their options, spaces and buffers."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import partial
from math import prod
from typing import TYPE_CHECKING, Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tideglass.arguments import MazeChoice, whole_number
from tideglass.engine.rules import Brain, Rules
from tideglass.engine.state import State
from tideglass.env import observations
from tideglass.env.arena import CHANCE_SIDES, Arena, Options
from tideglass.errors import TideglassError
from tideglass.game import Game
from tideglass.mazes.maze import Maze

if TYPE_CHECKING:
    from tideglass.desktop.camera import Camera

Observation = NDArray[np.uint8]

ACTIONS: Final = 5
PROGRESS: Final = ("action", "steps", "terminated", "truncated")
WRITERS: Final = {
    "grid": observations.GridWriter,
    "state": observations.StateWriter,
    "pixels": observations.Writer,
}


def _new_game(seed: int, **options: Any) -> State:
    return Game(seed=seed, **options).state


class Fleet:
    """Some games with the same options, whose observations lie side by side in one array."""

    _made_with: tuple[int, dict[str, Any]]

    @classmethod
    def of(cls, count: int, options: dict[str, Any]) -> Fleet:
        fleet = cls(count, **options)
        fleet._made_with = count, options
        return fleet

    def __reduce__(self) -> tuple[Any, ...]:
        """Arrays that view a buffer do not survive copying, so a copy is built anew."""
        progress = [
            (
                self.game(index),
                arena.dice.counter,
                {name: getattr(arena, name) for name in PROGRESS},
            )
            for index, arena in enumerate(self.arenas)
        ]
        return Fleet.of, self._made_with, progress

    def __setstate__(self, progress: list[tuple[Game, int, dict[str, Any]]]) -> None:
        for arena, (game, counter, fields) in zip(self.arenas, progress, strict=True):
            arena.resume(game.copy().state)
            arena.dice.counter = counter
            for name, value in fields.items():
                setattr(arena, name, value)

    def __init__(
        self,
        count: int,
        *,
        observation: str = "grid",
        rules: str | Rules = "arcade",
        level: int = 1,
        maze: MazeChoice = None,
        brains: Mapping[str, Brain] | None = None,
        frame_skip: int = 4,
        sticky_actions: float = 0,
        end_on_life_lost: bool = False,
        max_seconds: float = 1800,
        max_episode_steps: int | None = None,
    ) -> None:
        if observation not in WRITERS:
            raise TideglassError(
                f"observation must be one of {', '.join(WRITERS)}, not {observation!r}"
            )
        self.frame_skip = whole_number(frame_skip, "frame_skip")
        if self.frame_skip < 1 or count < 1:
            raise TideglassError("frame_skip and num_envs must be at least 1")
        if not 0 <= sticky_actions <= 1:
            raise TideglassError(f"sticky_actions is a chance from 0 to 1, not {sticky_actions!r}")
        if not isinstance(max_seconds, int | float | np.number) or not max_seconds > 0:
            raise TideglassError(f"max_seconds must be above 0, or math.inf, not {max_seconds!r}")
        if isinstance(maze, list | tuple):
            raise TideglassError("an environment takes one maze, or 'random'")
        if isinstance(maze, str | os.PathLike) and maze != "random":
            maze = Maze.load(maze)
        new_game = partial(_new_game, rules=rules, level=level, maze=maze, brains=brains)
        sample = Game(_state=new_game(0))
        self.fps = sample.fps
        options = Options(
            new_game,
            self.frame_skip,
            round(sticky_actions * CHANCE_SIDES),
            bool(end_on_life_lost),
            round(min(max_seconds * sample.fps, 2**60)),
            whole_number(max_episode_steps or -1, "max_episode_steps"),
        )
        self.takes_pictures = observation == "pixels"
        self._cameras: dict[int, tuple[Camera, Observation]] = {}
        self._sample = sample
        shape = self._shape(observation, varies=maze == "random")
        self.observation_space = spaces.Box(0, 255, shape, np.uint8)
        size = 0 if self.takes_pictures else prod(shape)
        buffer = bytearray(count * size)
        writers = (WRITERS[observation](buffer, index * size, size) for index in range(count))
        self.arenas = [Arena(options, writer, sample.state) for writer in writers]
        self.observations: Observation = np.frombuffer(buffer, np.uint8).reshape(
            count, *((0,) if self.takes_pictures else shape)
        )

    def _shape(self, observation: str, varies: bool) -> tuple[int, ...]:
        game = self._sample
        width, height = game.maze.width, game.maze.height
        if observation == "grid":
            return observations.PLANES, height, width
        if observation == "state":
            actors = observations.ACTOR_FIELDS * (1 + len(game.ghosts))
            food = width * height // 2 if varies else game.dots_left
            return (observations.GAME_FIELDS + actors + food,)
        return self._camera(0)[1].shape

    def game(self, index: int) -> Game:
        return Game(_state=self.arenas[index].state)

    def picture(self, index: int) -> Observation:
        """Return a game's picture, in an array that the next call will overwrite."""
        camera, pixels = self._camera(index)
        camera.shoot(self.game(index))
        return pixels

    def _camera(self, index: int) -> tuple[Camera, Observation]:
        if index not in self._cameras:
            from tideglass.desktop.camera import Camera, natural_size  # only pictures need pygame

            width, height = natural_size(self._sample)
            camera = Camera((width, height))
            pixels = np.frombuffer(camera.pixels, np.uint8).reshape(height, width, 3)
            self._cameras[index] = camera, pixels
        return self._cameras[index]
