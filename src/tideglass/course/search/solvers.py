"""The reference solvers, against which answers are marked."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any, Final, NamedTuple

from tideglass.course.search.problems import Gathering, Haul, SearchProblem
from tideglass.engine.rules import STEP_FRAMES
from tideglass.grid import Direction

Heuristic = Callable[[Any], float]


class SearchNode(NamedTuple):
    state: Any
    cost: int
    moves: tuple[Direction, ...]


def best_first(
    problem: SearchProblem, heuristic: Heuristic = lambda state: 0, count_moves: bool = False
) -> Iterator[SearchNode]:
    """Yield each state with the cheapest way to it, in the order in which A* would expand them."""
    order = count()
    frontier = [(0.0, 0, next(order), SearchNode(problem.start, 0, ()))]
    best = {problem.start: 0}
    while frontier:
        node = heappop(frontier)[-1]
        if node.cost > best[node.state]:
            continue
        yield node
        for move, state, step in problem.successors(node.state):
            cost = node.cost + (1 if count_moves else step)
            if state not in best or cost < best[state]:
                best[state] = cost
                child = SearchNode(state, cost, (*node.moves, move))
                heappush(frontier, (cost + heuristic(state), -cost, next(order), child))


def cheapest(problem: SearchProblem, count_moves: bool = False) -> SearchNode | None:
    nodes = best_first(problem, count_moves=count_moves)
    return next((node for node in nodes if problem.is_goal(node.state)), None)


def farthest_find(state: Haul, problem: Gathering) -> int:
    ends = state.finds or [problem.burrow]
    return STEP_FRAMES * max(problem.steps(state.tile, end) for end in ends)


def longest_errand(state: Haul, problem: Gathering) -> int:
    """The walk to one find and then home, for the find that makes it longest."""
    steps, ends = problem.steps, state.finds or [problem.burrow]
    return STEP_FRAMES * max(steps(state.tile, end) + steps(end, problem.burrow) for end in ends)


def spanning_tree(state: Haul, problem: Gathering) -> int:
    """The walk to the nearest find, and the shortest tree that joins the finds and the burrow."""
    steps = problem.steps
    total = min(steps(state.tile, end) for end in state.finds or [problem.burrow])
    gaps = {find: steps(find, problem.burrow) for find in state.finds}
    while gaps:
        joined = min(gaps, key=gaps.__getitem__)
        total += gaps.pop(joined)
        gaps = {find: min(gap, steps(find, joined)) for find, gap in gaps.items()}
    return STEP_FRAMES * total


YARDSTICKS: Final = (farthest_find, longest_errand, spanning_tree)
"""Heuristics for `Gathering`, from the weakest to the strongest."""
