"""Observations as arrays: their spaces, and `observe`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from threading import get_ident
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tideglass.engine.state import State
from tideglass.env.grid import PLANES, GridWriter
from tideglass.env.state_vector import FIRST_HUNTER, HUNTER_SIZE, ReadingsWriter, fields_of
from tideglass.env.writer import Room, Writer, room_for
from tideglass.errors import TideglassError
from tideglass.game.arguments import checked_hunter
from tideglass.game.game import Game, state_of

Array = NDArray[Any]


class Observer(ABC):
    """One kind of observation, for some games side by side. Each array that it returns is new."""

    space: spaces.Space[Array]

    def __init__(self, writer: type[Writer], room: Room, count: int) -> None:
        self._parts: list[bytes | bytearray] = []
        self.writers = [writer(room, self._parts) for _ in range(count)]

    @abstractmethod
    def one(self, index: int, state: State) -> Array:
        """Return the observation of the state that `writers[index]` was last given."""

    @abstractmethod
    def all(self, states: Iterable[State]) -> Array: ...

    @abstractmethod
    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        """Return Tuck's observation as a hunter has it."""


class GridObserver(Observer):
    def __init__(self, room: Room, count: int) -> None:
        super().__init__(GridWriter, room, count)
        self._shape = len(PLANES), room.height, room.width
        # Learning libraries take any Box of three dimensions for a picture, and divide it by 255.
        self.space = spaces.MultiBinary(self._shape)
        self._grids = [np.frombuffer(part, np.int8).reshape(self._shape) for part in self._parts]

    def one(self, index: int, state: State) -> Array:
        return self._grids[index].copy()

    def all(self, states: Iterable[State]) -> Array:
        return np.frombuffer(bytearray().join(self._parts), np.int8).reshape(-1, *self._shape)

    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        x, y = state.stage.graph.tile(state.hunters[number].cell)
        seen = seen.copy()
        seen[PLANES.index("me"), y, x] = 1
        return seen


class StateObserver(Observer):
    def __init__(self, room: Room, count: int) -> None:
        super().__init__(ReadingsWriter, room, count)
        fields = fields_of(room)
        self.space = spaces.Box(0, 1, (len(fields),), np.float32)
        self._is_hunter = list(fields).index("is_hunter")
        self._scales = 1 / np.array([list(fields.values())] * count, np.float32)
        self._parts_each = len(self._parts) // count

    def one(self, index: int, state: State) -> Array:
        parts = self._parts[index * self._parts_each : (index + 1) * self._parts_each]
        return _scaled(parts, self._scales[index])

    def all(self, states: Iterable[State]) -> Array:
        return _scaled(self._parts, self._scales)

    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        seen = seen.copy()
        seen[self._is_hunter] = 1
        hunters = seen[FIRST_HUNTER:][: len(state.hunters) * HUNTER_SIZE].reshape(-1, HUNTER_SIZE)
        hunters[[0, number]] = hunters[[number, 0]]
        return seen


def _scaled(parts: list[bytes | bytearray], scales: Array) -> Array:
    numbers = np.ndarray(scales.shape, np.uint8, b"".join(parts)).astype(np.float32)
    numbers *= scales
    return numbers


class PictureObserver(Observer):
    def __init__(self, tile_pixels: int, room: Room, count: int) -> None:
        from tideglass.env.pictures import PictureMaker

        super().__init__(Writer, room, count)
        self._easels = [PictureMaker(room, tile_pixels) for _ in range(count)]
        self.space = spaces.Box(0, 255, self._easels[0].shape, np.uint8)

    def one(self, index: int, state: State) -> Array:
        return self._easels[index].picture(state)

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
def _observer(name: str, room: Room, _thread: int) -> Observer:
    """An observer is written to, so each thread needs its own."""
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
    return observer.for_hunter(seen, state, checked_hunter(hunter, len(state.hunters)))
