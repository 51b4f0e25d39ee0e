"""Observations as arrays: their spaces, and `observe`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from threading import get_ident
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tideglass.engine.state import State
from tideglass.env.darkness import unseen
from tideglass.env.grid import PLANES, GridWriter
from tideglass.env.local import (
    LOCAL_GAUGES,
    LOCAL_PLANES,
    RADIUS,
    READING_SIZE,
    SIDE,
    LocalWriter,
    map_shape,
)
from tideglass.env.state_vector import FIRST_HUNTER, HUNTER_SIZE, StateWriter, fields_of
from tideglass.env.writer import Capacity, Writer, capacity_for
from tideglass.errors import TideglassError
from tideglass.game.arguments import checked_hunter, whole_number
from tideglass.game.game import Game, state_of

Array = NDArray[Any]


class Observer(ABC):
    """One kind of observation, for some games side by side. Each array that it returns is new."""

    space: spaces.Space[Array]
    writers: Sequence[Writer]

    @abstractmethod
    def one(self, index: int, state: State) -> Array:
        """Return the observation of the state that `writers[index]` was last given."""

    @abstractmethod
    def all(self, states: Iterable[State]) -> Array: ...

    @abstractmethod
    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        """Return Tuck's observation of the first game as a hunter has it."""


class GridObserver(Observer):
    def __init__(self, capacity: Capacity, count: int) -> None:
        self.writers = writers = [GridWriter(capacity) for _ in range(count)]
        self._parts = [writer.buffer for writer in writers]
        self._shape = len(PLANES), capacity.height, capacity.width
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
    def __init__(self, capacity: Capacity, count: int) -> None:
        fields = fields_of(capacity)
        buffer = bytearray(count * len(fields))
        self.writers = [
            StateWriter(capacity, buffer, at) for at in range(0, len(buffer), len(fields))
        ]
        self.space = spaces.Box(0, 1, (len(fields),), np.float32)
        self._is_hunter = list(fields).index("is_hunter")
        self._numbers = np.frombuffer(buffer, np.uint8).reshape(count, -1)
        self._scales = 1 / np.array([list(fields.values())] * count, np.float32)

    def one(self, index: int, state: State) -> Array:
        return _scaled(self._numbers[index], self._scales[index])

    def all(self, states: Iterable[State]) -> Array:
        return _scaled(self._numbers, self._scales)

    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        seen = seen.copy()
        seen[self._is_hunter] = 1
        hunters = seen[FIRST_HUNTER:][: len(state.hunters) * HUNTER_SIZE].reshape(-1, HUNTER_SIZE)
        hunters[[0, number]] = hunters[[number, 0]]
        return seen


def _scaled(numbers: Array, scales: Array) -> Array:
    scaled = numbers.astype(np.float32)
    scaled *= scales
    return scaled


class LocalObserver(Observer):
    _ROCK: Final = LOCAL_PLANES.index("rock")
    _BARS: Final = np.tri(256, SIDE, -1, np.uint8)

    def __init__(self, capacity: Capacity, count: int, view_range: int | None = None) -> None:
        shape = count, *map_shape(capacity)
        maps, readings = bytearray(np.zeros(shape, np.uint8)), bytearray(count * READING_SIZE)
        self.writers = [LocalWriter(capacity, maps, readings, index) for index in range(count)]
        self.space = spaces.Box(0, 1, (SIDE, SIDE, len(LOCAL_PLANES)), np.uint8)
        windows = sliding_window_view(np.ndarray(shape, np.uint8, maps), (1, *self.space.shape))
        self._windows = windows[:, :, :, 0, 0]
        """By game, y and x, the window that is centred on that tile."""
        self._readings = np.frombuffer(readings, np.uint8).reshape(count, READING_SIZE)
        self._games = np.arange(count)
        self._view_range = view_range

    def one(self, index: int, state: State) -> Array:
        x, y = state.stage.graph.tile(state.crab.cell)
        seen: Array = self._windows[index, y, x].copy()
        self._finish(seen[None], self._readings[index])
        return seen

    def all(self, states: Iterable[State]) -> Array:
        readings = self._readings
        seen: Array = self._windows[self._games, readings[:, -1], readings[:, -2]]
        self._finish(seen, readings)
        return seen

    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        x, y = state.stage.graph.tile(state.hunters[number].cell)
        own: Array = self._windows[0, y, x].copy()
        own[..., 0] = seen[..., 0]
        return own

    def _finish(self, windows: Array, readings: Array) -> None:
        """Blank what Tuck cannot see, and draw the gauges."""
        if self._view_range is not None:
            windows[unseen(windows[..., self._ROCK], self._view_range)] = 0
        bars = len(LOCAL_GAUGES)
        windows[:, :bars, :, 0] = self._BARS.take(readings[..., :bars], axis=0)


class PictureObserver(Observer):
    def __init__(self, tile_pixels: int, capacity: Capacity, count: int) -> None:
        from tideglass.env.pictures import PictureMaker

        self.writers = [Writer()] * count
        self._maker = PictureMaker(capacity, tile_pixels, count)
        self.space = spaces.Box(0, 255, self._maker.shape, np.uint8)

    def one(self, index: int, state: State) -> Array:
        picture = np.zeros(self._maker.shape, np.uint8)
        self._maker.paint(picture, index, state)
        return picture

    def all(self, states: Iterable[State]) -> Array:
        pictures = np.zeros((len(self.writers), *self._maker.shape), np.uint8)
        for index, state in enumerate(states):
            self._maker.paint(pictures[index], index, state)
        return pictures

    def for_hunter(self, seen: Array, state: State, number: int) -> Array:
        return seen.copy()


OBSERVERS: Final[dict[str, Callable[[Capacity, int], Observer]]] = {
    "grid": GridObserver,
    "state": StateObserver,
    "local": LocalObserver,
    "pixels": partial(PictureObserver, 8),
    "thumbnail": partial(PictureObserver, 4),
}


def checked_observation(name: object, view_range: object) -> None:
    if not isinstance(name, str) or name not in OBSERVERS:
        raise TideglassError(f"observation must be one of {', '.join(OBSERVERS)}, not {name!r:.40}")
    if view_range is None:
        return
    if not 1 <= whole_number(view_range, "view_range") <= RADIUS:
        raise TideglassError(f"view_range must be from 1 to {RADIUS}, or None, not {view_range}")
    if name != "local":
        raise TideglassError(f"{name} shows the whole shore, so it needs view_range=None")


def make_observer(name: str, capacity: Capacity, count: int, view_range: int | None) -> Observer:
    if view_range is None:
        return OBSERVERS[name](capacity, count)
    return LocalObserver(capacity, count, int(view_range))


@lru_cache(8)
def _observer(name: str, capacity: Capacity, view_range: int | None, _thread: int) -> Observer:
    """An observer is written to, so each thread needs its own."""
    return make_observer(name, capacity, 1, view_range)


def observe(
    game: Game, observation: str = "grid", hunter: int | None = None, view_range: int | None = None
) -> Array:
    """Return what an environment would show of a game: to Tuck, or to the hunter of some number."""
    if not isinstance(game, Game):
        raise TideglassError(f"observe takes a Game, not {game!r:.60}")
    state = state_of(game)
    checked_observation(observation, view_range)
    observer = _observer(observation, capacity_for(game.shore), view_range, get_ident())
    observer.writers[0].write(state)
    seen = observer.one(0, state)
    if hunter is None:
        return seen
    return observer.for_hunter(seen, state, checked_hunter(hunter, len(state.hunters)))
