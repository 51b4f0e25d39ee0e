"""Observations as arrays: their spaces, and `observe`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from math import prod
from threading import get_ident
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tideglass.engine.state import State
from tideglass.env.grid import PLANES, GridWriter
from tideglass.env.readings import FIRST_HUNTER, HUNTER_SIZE, IS_HUNTER, ReadingsWriter, fields_of
from tideglass.env.writer import Room, Writer, room_for
from tideglass.errors import TideglassError
from tideglass.game.arguments import whole_number
from tideglass.game.game import Game, state_of

Array = NDArray[Any]


class Observer(ABC):
    """One kind of observation, for some games side by side. Each array that it returns is new."""

    space: spaces.Space[Array]
    writers: list[Writer]

    @abstractmethod
    def one(self, index: int, state: State) -> Array:
        """Return the observation of the state that `writers[index]` was last given."""

    @abstractmethod
    def all(self, states: Iterable[State]) -> Array: ...

    @abstractmethod
    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        """Return Tuck's observation as a hunter has it."""

    def _share(self, writer: type[Writer], room: Room, shape: tuple[int, ...]) -> Array:
        """Give each game a writer, and return the bytes that they write."""
        buffer = bytearray(prod(shape))
        self.writers = [writer(room, buffer, index * prod(shape[1:])) for index in range(shape[0])]
        return np.frombuffer(buffer, np.uint8).reshape(shape)


class GridObserver(Observer):
    def __init__(self, room: Room, count: int) -> None:
        shape = len(PLANES), room.height, room.width
        # Learning libraries take any Box of three dimensions for a picture, and divide it by 255.
        self.space = spaces.MultiBinary(shape)
        self._grids = self._share(GridWriter, room, (count, *shape)).view(np.int8)
        self._each: list[Array] = list(self._grids)

    def one(self, index: int, state: State) -> Array:
        return self._each[index].copy()

    def all(self, states: Iterable[State]) -> Array:
        return self._grids.copy()

    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        x, y = state.stage.chart.tile(state.hunters[number].cell)
        seen = seen.copy()
        seen[PLANES.index("me"), y, x] = 1
        return seen


class StateObserver(Observer):
    def __init__(self, room: Room, count: int) -> None:
        highest = np.array(list(fields_of(room).values()), np.float32)
        self.space = spaces.Box(0, 1, highest.shape, np.float32)
        self._readings = self._share(ReadingsWriter, room, (count, len(highest)))
        self._scales = 1 / highest

    def one(self, index: int, state: State) -> Array:
        return self._scaled(self._readings[index])

    def all(self, states: Iterable[State]) -> Array:
        return self._scaled(self._readings)

    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        seen = seen.copy()
        seen[IS_HUNTER] = 1
        hunters = seen[FIRST_HUNTER:][: len(state.hunters) * HUNTER_SIZE].reshape(-1, HUNTER_SIZE)
        hunters[[0, number]] = hunters[[number, 0]]
        return seen

    def _scaled(self, readings: Array) -> Array:
        numbers = readings.astype(np.float32)
        numbers *= self._scales
        return numbers


class PictureObserver(Observer):
    def __init__(self, tile_pixels: int, room: Room, count: int) -> None:
        from tideglass.env.pictures import Easel  # nothing else needs pygame

        self._easels = [Easel(room, tile_pixels) for _ in range(count)]
        self.space = spaces.Box(0, 255, self._easels[0].shape, np.uint8)
        self._share(Writer, room, (count, 0))

    def one(self, index: int, state: State) -> Array:
        return self._easels[index].picture(state).copy()

    def all(self, states: Iterable[State]) -> Array:
        return np.stack([easel.picture(s) for easel, s in zip(self._easels, states, strict=True)])

    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        return seen.copy()


OBSERVERS: Final[dict[str, Callable[[Room, int], Observer]]] = {
    "grid": GridObserver,
    "state": StateObserver,
    "pixels": partial(PictureObserver, 8),
    "thumbnail": partial(PictureObserver, 4),
}


def checked_observation(name: object) -> str:
    if not isinstance(name, str) or name not in OBSERVERS:
        raise TideglassError(f"observation must be one of {', '.join(OBSERVERS)}, not {name!r:.40}")
    return name


@lru_cache(8)
def _observer(name: str, room: Room, thread: int) -> Observer:
    return OBSERVERS[name](room, 1)


def observe(game: Game, observation: str = "grid", hunter: int | None = None) -> Array:
    """Return what an environment would show of a game: to Tuck, or to the hunter of some number."""
    if not isinstance(game, Game):
        raise TideglassError(f"observe takes a Game, not {game!r:.60}")
    state = state_of(game)
    observer = _observer(checked_observation(observation), room_for(game.shore), get_ident())
    observer.writers[0].write(state)
    seen = observer.one(0, state)
    if hunter is None:
        return seen
    if not 0 <= whole_number(hunter, "hunter") < len(state.hunters):
        raise TideglassError(f"this shore has no hunter number {hunter}")
    return observer.for_hunter(seen, state, hunter)
