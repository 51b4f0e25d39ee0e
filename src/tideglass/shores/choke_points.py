"""Find the junction that most of Tuck's shortest ways to the finds go through."""

from functools import lru_cache
from typing import Final

from tideglass.grid import BURROW, CREVICE, OPEN
from tideglass.shores.graph import Graph
from tideglass.shores.paths import FAR, spread

JUNCTION_WAYS: Final = 3


@lru_cache(256)  # the autopilot asks the same of each of its copies of a game
def choke_point(graph: Graph, start: int, lying: bytes) -> int:
    """Ties go to the furthest from `start`. With no junction on any way, return `start`.

    With no find lying, the only way that counts is the one home.
    """
    links, steps = graph.links, [FAR] * len(graph.ground)
    nearest_first = spread(links, graph.terrain(OPEN).passable, [start], steps)
    finds_beyond = [1 if find else 0 for find in lying]
    if not any(lying):
        finds_beyond[graph.burrow] = 1
    best, most = start, 0
    for cell in reversed(nearest_first[1:]):
        if count := finds_beyond[cell]:
            if count > most and _is_junction(graph, cell):
                best, most = cell, count
            finds_beyond[min(links[cell], key=steps.__getitem__)] += count
    return best


def _is_junction(graph: Graph, cell: int) -> bool:
    ways = [to for to in graph.links[cell] if to != cell]
    return len(ways) >= JUNCTION_WAYS and not graph.ground[cell] & (BURROW | CREVICE)
