"""What a brain is given."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, final

from tideglass.engine import mypyc_attr
from tideglass.engine.codes import TIDES
from tideglass.engine.crab import is_tile_wet, prints_of
from tideglass.engine.finds import finds_of
from tideglass.engine.modes import sees
from tideglass.engine.state import Hunter, State
from tideglass.engine.tide import footing
from tideglass.engine.views import CrabView, HunterView
from tideglass.grid import OPEN, Tile, moved
from tideglass.kinds import KINDS
from tideglass.shores.choke_points import choke_point
from tideglass.shores.graph import NOWHERE
from tideglass.shores.shore import Shore

if TYPE_CHECKING:
    from mypy_extensions import i64


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Sight:
    """The game, from one hunter's place in it. Asking it questions changes nothing."""

    def __init__(self, state: State, hunter: Hunter) -> None:
        self._state = state
        self._hunter = hunter
        self._rolls: i64 = 0

    @property
    def crab(self) -> CrabView:
        return CrabView(self._state)

    @property
    def me(self) -> HunterView:
        return HunterView(self._state, self._hunter.number)

    @property
    def hunters(self) -> list[HunterView]:
        return [HunterView(self._state, hunter.number) for hunter in self._state.hunters]

    @property
    def lair(self) -> Tile:
        return self._state.stage.graph.tile(self._hunter.lair)

    @property
    def last_seen(self) -> Tile | None:
        return self.me.last_seen

    @property
    def finds(self) -> list[Tile]:
        return finds_of(self._state)

    @property
    def finds_left(self) -> int:
        return self._state.finds_left

    @property
    def prints(self) -> list[Tile]:
        return prints_of(self._state)

    @property
    def tide(self) -> str:
        return TIDES[self._state.tide]

    @property
    def shore(self) -> Shore:
        return self._state.stage.shore

    @property
    def frame(self) -> int:
        return self._state.frame

    def is_wet(self, tile: Any) -> bool:
        return is_tile_wet(self._state, tile)

    def within(self, reach: int, tile: Tile | None = None) -> bool:
        graph = self._state.stage.graph
        if tile is None:
            return graph.near(self._hunter.cell, self._state.crab.cell) <= reach
        x, y = graph.tile(self._hunter.cell)
        return abs(x - tile[0]) + abs(y - tile[1]) <= reach

    def in_line(self, reach: int) -> bool:
        return sees(self._state, self._hunter, reach)

    def nearest_find(self) -> Tile:
        state = self._state
        cell = state.stage.graph.nearest_find(state.crab.cell, state.finds)
        return state.stage.graph.tile(state.stage.graph.burrow if cell == NOWHERE else cell)

    def way_home(self, steps: int) -> Tile:
        graph = self._state.stage.graph
        terrain = graph.terrain(OPEN)
        home = terrain.field(graph.burrow)
        return graph.tile(terrain.follow(home, self._state.crab.cell, max(steps, 0)))

    def choke_point(self) -> Tile:
        graph = self._state.stage.graph
        return graph.tile(choke_point(graph, self._state.crab.cell, self._state.finds))

    def ahead(self, steps: int) -> Tile:
        return moved(self.crab.tile, self._state.crab.way, steps)

    def random_neighbour(self) -> Tile:
        graph, cell = self._state.stage.graph, self._hunter.cell
        grounds = footing(KINDS[self._hunter.kind].ground, self._state.tide)
        choices = [to for to in graph.links[cell] if to != cell and graph.ground[to] & grounds]
        return graph.tile(choices[self._roll(len(choices))] if choices else cell)

    def random_tile(self) -> Tile:
        graph = self._state.stage.graph
        return graph.tile(self._roll(len(graph.ground)))

    def _roll(self, sides: i64) -> i64:
        """Each roll of each hunter in a frame has a number of its own."""
        self._rolls += 1
        return self._state.roll(sides, self._rolls << 8 | self._hunter.number)

    def __reduce__(self) -> tuple[object, tuple[State, int]]:
        return sight_of, (self._state, self._hunter.number)


Brain = Callable[[Sight], Tile]


def state_seen_by(sight: Sight) -> State:
    return sight._state


def sight_of(state: State, number: int) -> Sight:
    return Sight(state, state.hunters[number])


def detached(sight: Sight, brains: tuple[Brain, ...]) -> Sight:
    """Return the same sight of a copy, which leads back neither to the game nor to its brains."""
    state = sight._state.copy()
    state.brains = brains
    return sight_of(state, sight._hunter.number)
