"""The problems that students search. Costs are frames, as the engine counts them."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

from tideglass.course.checks import brief, is_tile
from tideglass.course.random_shores import open_tiles
from tideglass.course.real_game import steps_between
from tideglass.engine.crab import step_frames
from tideglass.game.game import Game, state_of
from tideglass.grid import Direction, Tile


class SearchProblem(Protocol):
    @property
    def start(self) -> Any: ...

    def is_goal(self, state: Any) -> bool: ...

    def successors(self, state: Any) -> list[tuple[Direction, Any, int]]: ...


class Walk:
    """From Tuck's tile to any of some goals, never entering a tile in `avoid`. A state is a tile.

    A `current` makes a step out of a wet tile cost twice as much across it, and four times as much
    against it.
    """

    def __init__(
        self,
        game: Game,
        goals: Iterable[Tile],
        avoid: Iterable[Tile] = (),
        current: Direction | None = None,
    ) -> None:
        self.start = game.crab.tile
        self.goals = _tiles("goals", goals)
        self._avoid = frozenset(_tiles("avoid", avoid))
        self._game, self._current = game.copy(), current

    def is_goal(self, state: Tile) -> bool:
        return state in self.goals

    def successors(self, state: Tile) -> list[tuple[Direction, Tile, int]]:
        return [
            (way, tile, _frames_into(self._game, tile) * self._drag(state, way))
            for way, tile in self._game.shore.neighbours(state).items()
            if tile not in self._avoid
        ]

    def _drag(self, tile: Tile, way: Direction) -> int:
        if self._current in (None, way) or not self._game.is_wet(tile):
            return 1
        return 4 if way.opposite == self._current else 2


class Haul(NamedTuple):
    """A state of `Gathering`."""

    tile: Tile
    finds: tuple[Tile, ...]
    """Those that still lie on the shore."""
    load: int


class Gathering:
    """Pick up every find, and end in the burrow. The tide stays as it is."""

    def __init__(self, game: Game) -> None:
        self.shore, self.burrow = game.shore, game.shore.burrow
        self.start = Haul(game.crab.tile, tuple(game.finds), game.crab.load)
        self._game = game.copy()
        self._ways = {tile: self.shore.neighbours(tile).items() for tile in open_tiles(self.shore)}
        self._frames: dict[tuple[Tile, int], int] = {}

    def is_goal(self, state: Haul) -> bool:
        return state.tile == self.burrow and not state.finds

    def successors(self, state: Haul) -> list[tuple[Direction, Haul, int]]:
        return [
            (way, self._entering(state, tile), self._cost(tile, state.load))
            for way, tile in self._ways[state.tile]
        ]

    def steps(self, tile: Tile, other: Tile) -> int:
        """Return the fewest steps between two tiles, by caves and joined edges too."""
        return steps_between(self.shore, tile, other)

    def _entering(self, state: Haul, tile: Tile) -> Haul:
        if tile in state.finds:
            return Haul(tile, tuple(find for find in state.finds if find != tile), state.load + 1)
        return Haul(tile, state.finds, 0 if tile == self.burrow else state.load)

    def _cost(self, tile: Tile, load: int) -> int:
        if (tile, load) not in self._frames:
            state_of(self._game).load = (0,) * load  # only its length sets his pace
            self._frames[tile, load] = _frames_into(self._game, tile)
        return self._frames[tile, load]


def _tiles(name: str, given: Iterable[Tile]) -> tuple[Tile, ...]:
    """One tile alone would otherwise pass for two, which are never reached."""
    tiles = tuple(given)
    if not all(map(is_tile, tiles)):
        raise TypeError(f"{name} must be a list of tiles, such as [(3, 1)], not {brief(given)}")
    return tiles


def _frames_into(game: Game, tile: Tile) -> int:
    state = state_of(game)
    return int(step_frames(state, state.stage.graph.cell(*tile)))
