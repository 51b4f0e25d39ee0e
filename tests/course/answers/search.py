"""A model answer to the search assignment."""

import heapq
from collections import deque

from tideglass.course.search import Walk, bot


def depth_first(problem):
    frontier, expanded = [(problem.start, [])], set()
    while frontier:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if state not in expanded:
            expanded.add(state)
            frontier += [(after, [*path, move]) for move, after, _ in problem.successors(state)]
    return None


def breadth_first(problem):
    frontier, seen = deque([(problem.start, [])]), {problem.start}
    while frontier:
        state, path = frontier.popleft()
        if problem.is_goal(state):
            return path
        for move, after, _ in problem.successors(state):
            if after not in seen:
                seen.add(after)
                frontier.append((after, [*path, move]))
    return None


def best_first(problem, heuristic):
    frontier, closed = [(0, 0, problem.start, [])], set()
    while frontier:
        _, cost, state, path = heapq.heappop(frontier)
        if problem.is_goal(state):
            return path
        if state in closed:
            continue
        closed.add(state)
        for move, after, step in problem.successors(state):
            total = cost + step
            heapq.heappush(frontier, (total + heuristic(after), total, after, [*path, move]))
    return None


def uniform_cost(problem):
    return best_first(problem, lambda state: 0)


def a_star(problem, heuristic):
    return best_first(problem, heuristic)


def gathering_heuristic(state, problem):
    steps = min(problem.steps(state.tile, end) for end in state.finds or [problem.burrow])
    gaps = {find: problem.steps(find, problem.burrow) for find in state.finds}
    while gaps:
        joined = min(gaps, key=gaps.get)
        steps += gaps.pop(joined)
        gaps = {find: min(gap, problem.steps(find, joined)) for find, gap in gaps.items()}
    return 9 * steps


def plan(game):
    shore = game.shore
    hunters = [hunter.tile for hunter in game.hunters if hunter.mode != "stranded"]
    avoid = {tile for hunter in hunters for tile in [hunter, *shore.neighbours(hunter).values()]}
    path = best_first(Walk(game, game.finds or [shore.burrow], avoid), lambda tile: 0)
    if path:
        return path
    ways = shore.neighbours(game.crab.tile)
    return [max(ways, key=lambda way: min(shore.distance(ways[way], at) for at in hunters))]


move = bot(globals())
