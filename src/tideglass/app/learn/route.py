"""The way that a decision set a hunter on, read back from the engine's own fields."""

from functools import cached_property, lru_cache
from typing import Final

from tideglass.engine.views import Decision
from tideglass.grid import DIRECTIONS, NO_WAY, OPEN, Direction, Tile
from tideglass.shores.graph import Graph
from tideglass.shores.paths import FAR, Region, number_at, packed
from tideglass.shores.shore import Shore, graph_of

LONGEST_PATH: Final = 120
"""More steps than this would never be on the screen at once."""


class Route:
    def __init__(self, shore: Shore, decision: Decision) -> None:
        self.decision = decision
        self.graph = graph = graph_of(shore)
        self.terrain = graph.terrain(decision.grounds)
        self.start, self.goal = graph.cell(*decision.start), graph.cell(*decision.goal)
        self._links = graph.links[self.start]
        self.searched = decision.mode == "retreating" or self.goal not in (self.start, *self._links)
        """Whether the engine needed the field. It does not, for a goal one step away."""

    @cached_property
    def field(self) -> bytes:
        if self.decision.mode == "retreating":
            return self.graph.refuge(self.decision.grounds)
        return self.terrain.field(self.goal)

    @property
    def steps(self) -> int:
        if self.goal == self.start:
            return 0
        return number_at(self.field, self.start) if self.searched else 1

    @cached_property
    def ways(self) -> list[Direction]:
        """Each way that is as short as any other. The hunter took the first."""
        firsts = [DIRECTIONS[self._links.index(cell)] for cell in dict.fromkeys(self._links)]
        if not self.searched:
            return [way for way in firsts if self._links[way] == self.goal != self.start]
        return [way for way in firsts if number_at(self.field, self._links[way]) < self.steps]

    @cached_property
    def path(self) -> list[Tile]:
        if self.searched:
            return _downhill(self.graph, self.terrain, self.field, self.start)
        return list(dict.fromkeys((self.decision.start, self.decision.goal)))

    @cached_property
    def way_home(self) -> list[Tile]:
        """Tuck's, from where he was at the time."""
        graph, terrain = self.graph, self.graph.terrain(OPEN)
        home = terrain.field(graph.burrow)
        return _downhill(graph, terrain, home, graph.cell(*self.decision.crab))

    @cached_property
    def tied_tile(self) -> Tile | None:
        """A tile in reach that was just as near to the target as the goal, if there was one."""
        graph, target = self.graph, self.graph.cell(*self.decision.target)
        if target == self.goal:
            return None
        field = graph.terrain(OPEN).field(graph.nearest_open(target))
        gap = packed([number_at(field, self.goal)])
        place = 2 * self.goal
        while (place := field.find(gap, place + 1)) >= 0:
            if place % 2 == 0 and self.terrain.joins(self.start, place // 2):
                return graph.tile(place // 2)
        return None

    @property
    def reach(self) -> bytes:
        """A byte for each cell: 1 if the hunter could have walked there."""
        return _reach(self.terrain, self.terrain.region(self.start)[0])

    def distance(self, tile: Tile) -> int | None:
        steps = number_at(self.field, self.graph.cell(*tile))
        return None if steps == FAR else steps


route_of = lru_cache(32)(Route)


def _downhill(graph: Graph, terrain: Region, field: bytes, cell: int) -> list[Tile]:
    tiles = [graph.tile(cell)]
    while len(tiles) <= LONGEST_PATH and (way := terrain.downhill(field, cell)) != NO_WAY:
        cell = graph.links[cell][way]
        tiles.append(graph.tile(cell))
    return tiles


@lru_cache(16)
def _reach(terrain: Region, first: int) -> bytes:
    reach = bytearray(len(terrain.passable))
    for cell in terrain.region(first):
        reach[cell] = 1
    return bytes(reach)
