"""Answers on search. `shelves.py` says how they are named and judged."""

import heapq
import itertools
import sys
from collections import defaultdict, deque
from dataclasses import dataclass, field
from queue import PriorityQueue

from tideglass import Direction
from tideglass.course.search import Walk


def graph_search(problem, pop, test_on_push=False):
    frontier, closed = deque([(problem.start, ())]), []
    if problem.is_goal(problem.start):
        return ()
    while frontier:
        state, path = pop(frontier)
        if problem.is_goal(state):
            return path
        if state not in closed:
            closed.append(state)
            for move, after, _ in reversed(problem.successors(state)):
                if test_on_push and problem.is_goal(after):
                    return (*path, move)
                frontier.append((after, (*path, move)))
    return None


def best_first(problem, key, test_on_push=False, close_on_push=False, close=True):
    order = itertools.count()
    frontier, closed = [(0, 0, 0, problem.start, [])], set()
    while frontier:
        _, _, cost, state, path = heapq.heappop(frontier)
        if problem.is_goal(state):
            return path
        if close and not close_on_push and state in closed:
            continue
        closed.add(state)
        for move, after, step in problem.successors(state):
            if test_on_push and problem.is_goal(after):
                return [*path, move]
            if close_on_push and after in closed:
                continue
            if close_on_push:
                closed.add(after)
            rank = key(cost + step, step, after)
            heapq.heappush(frontier, (rank, -next(order), cost + step, after, [*path, move]))
    return None


def depth_first__recursive(problem):
    seen = set()

    def visit(state):
        print("visiting", state)
        if problem.is_goal(state):
            return []
        seen.add(state)
        for move, after, _ in problem.successors(state):
            if after not in seen and (rest := visit(after)) is not None:
                return [move, *rest]
        return None

    return visit(problem.start)


def depth_first__expands_again_on_backing_up(problem):
    stack, seen = [(problem.start, None)], {problem.start}
    while stack and not problem.is_goal(stack[-1][0]):
        fresh = [(to, move) for move, to, _ in problem.successors(stack[-1][0]) if to not in seen]
        if fresh:
            seen.add(fresh[0][0])
            stack.append(fresh[0])
        else:
            stack.pop()
    return [int(move) for _, move in stack[1:]] if stack else None


def depth_first__breadth_first(problem):
    """Take the newest"""
    return graph_search(problem, deque.popleft)


def depth_first__expands_as_it_pushes(problem):
    stack, seen = [(problem.start, problem.successors(problem.start), [])], {problem.start}
    while stack:
        state, steps, path = stack.pop()
        if problem.is_goal(state):
            return path
        stack += [(to, problem.successors(to), [*path, m]) for m, to, _ in steps if to not in seen]
        seen.update(to for _, to, _ in steps)
    return None


def depth_first__no_closed_set(problem):
    """keep a set of the states"""
    stack = [(problem.start, [])]
    while not problem.is_goal(stack[-1][0]):
        state, path = stack.pop()
        stack += [(after, [*path, move]) for move, after, _ in problem.successors(state)]
    return stack[-1][1]


SEEN = set()


def depth_first__remembers_earlier_problems(problem):
    """Make a new set"""
    stack = [(problem.start, [])]
    while stack:
        state, path = stack.pop()
        if problem.is_goal(state):
            return path
        if state not in SEEN:
            SEEN.add(state)
            stack += [(after, [*path, move]) for move, after, _ in problem.successors(state)]
    return None


def depth_first__backwards(problem):
    """Got: ["""
    path = graph_search(problem, deque.pop)
    return path and path[::-1]


def depth_first__empty_list_for_no_path(problem):
    """return None"""
    return graph_search(problem, deque.pop) or []


def depth_first__none_at_the_goal(problem):
    """The start may be a goal"""
    return graph_search(problem, deque.pop) or None


def depth_first__states_for_moves(problem):
    """That is a tile"""
    return [problem.start]


def depth_first__canned(problem):
    """a path, such as"""
    return [Direction.RIGHT, Direction.RIGHT]


def depth_first__exits(problem):
    """SystemExit"""
    sys.exit(0)


def breadth_first__tests_early(problem):
    return graph_search(problem, deque.popleft, test_on_push=True)


def breadth_first__by_rings(problem):
    ring, parents = {problem.start}, {problem.start: None}
    while ring:
        for state in filter(problem.is_goal, ring):
            path = deque()
            while parents[state]:
                state, move = parents[state]
                path.appendleft(move)
            return path
        steps = {to: (at, move) for at in ring for move, to, _ in problem.successors(at)}
        ring = steps.keys() - parents
        parents = steps | parents
    return None


def breadth_first__stack(problem):
    """Take the oldest"""
    return graph_search(problem, deque.pop)


def breadth_first__minds_costs(problem):
    """whatever the steps cost"""
    return best_first(problem, lambda cost, step, state: cost)


def uniform_cost__settles_every_state(problem):
    costs, paths = defaultdict(lambda: float("inf"), {problem.start: 0}), {problem.start: []}
    done = []
    while todo := [state for state in paths if state not in done]:
        done.append(state := min(todo, key=lambda state: costs[state]))
        for move, after, step in problem.successors(state):
            if costs[state] + step < costs[after]:
                costs[after], paths[after] = costs[state] + step, [*paths[state], move]
    return next((paths[state] for state in done if problem.is_goal(state)), None)


def uniform_cost__newest_first(problem):
    return best_first(problem, lambda cost, step, state: cost)


def uniform_cost__tests_on_push(problem):
    """only as it comes off"""
    return best_first(problem, lambda cost, step, state: cost, test_on_push=True)


def uniform_cost__closes_on_push(problem):
    """only as it comes off"""
    return best_first(problem, lambda cost, step, state: cost, close_on_push=True)


def uniform_cost__last_step_only(problem):
    """by the cost so far"""
    return best_first(problem, lambda cost, step, state: step)


def uniform_cost__breadth_first(problem):
    """by the cost so far"""
    return graph_search(problem, deque.popleft)


def a_star__passes_the_problem(problem, heuristic):
    """heuristic takes only a state"""
    return heuristic(problem.start, problem)


@dataclass(order=True)
class Node:
    rank: float
    cost: int = field(compare=False)
    state: object = field(compare=False)
    path: tuple = field(compare=False)


def a_star__reopens(problem, heuristic):
    frontier, best = PriorityQueue(), {problem.start: 0}
    frontier.put(Node(heuristic(problem.start), 0, problem.start, ()))
    while not frontier.empty():
        node = frontier.get()
        if problem.is_goal(node.state):
            return node.path
        for move, after, step in problem.successors(node.state):
            if (cost := node.cost + step) < best.get(after, float("inf")):
                best[after] = cost
                frontier.put(Node(cost + heuristic(after), cost, after, (*node.path, move)))
    return None


def a_star__worst_ties(problem, heuristic):
    return best_first(problem, lambda cost, step, state: cost + heuristic(state) + cost / 1e6)


def a_star__tests_on_push(problem, heuristic):
    """only as it comes off"""
    return best_first(problem, lambda cost, step, at: cost + heuristic(at), test_on_push=True)


def a_star__closes_on_push(problem, heuristic):
    """only as it comes off"""
    return best_first(problem, lambda cost, step, at: cost + heuristic(at), close_on_push=True)


def a_star__no_closed_set(problem, heuristic):
    """keep a set of the states"""
    return best_first(problem, lambda cost, step, state: cost + heuristic(state), close=False)


def a_star__greedy(problem, heuristic):
    """the cost so far plus"""
    return best_first(problem, lambda cost, step, state: heuristic(state))


def a_star__ignores_the_heuristic(problem, heuristic):
    """no expansion of"""
    return best_first(problem, lambda cost, step, state: cost)


def a_star__never_ends(problem, heuristic):
    """a loop that never ends"""
    while True:
        pass


def tree(problem, tiles):
    """Kruskal's."""
    groups, total = {tile: {tile} for tile in tiles}, 0
    for a, b in sorted(itertools.combinations(tiles, 2), key=lambda pair: problem.steps(*pair)):
        if groups[a] is not groups[b]:
            total += problem.steps(a, b)
            groups |= dict.fromkeys(joined := groups[a] | groups[b], joined)
    return total


def gathering_heuristic__kruskal(state, problem):
    tile, finds, _ = state
    nearest = min(problem.steps(tile, end) for end in finds or [problem.burrow])
    return 9.0 * (nearest + tree(problem, [*finds, problem.burrow]))


TOURS = {}


def gathering_heuristic__whole_tour(state, problem):
    def tour(tile, finds):
        if (key := (problem, tile, finds)) not in TOURS:
            rests = [problem.steps(tile, find) + tour(find, finds - {find}) for find in finds]
            TOURS[key] = min(rests, default=problem.steps(tile, problem.burrow))
        return TOURS[key]

    return 9 * tour(state.tile, frozenset(state.finds))


def gathering_heuristic__zero(state, problem):
    """the farthest find"""
    return 0


def gathering_heuristic__farthest(state, problem):
    """A larger estimate"""
    return 9 * max(problem.steps(state.tile, end) for end in state.finds or [problem.burrow])


def gathering_heuristic__sums(state, problem):
    """The heuristic is not"""
    return 9 * sum(problem.steps(state.tile, find) for find in state.finds)


def gathering_heuristic__always_wades(state, problem):
    """not admissible"""
    return gathering_heuristic__kruskal(state, problem) * 11 / 9


def gathering_heuristic__columns_and_rows(state, problem):
    """The heuristic is not"""
    x, y = state.tile
    return 9 * max(abs(x - u) + abs(y - v) for u, v in state.finds or [problem.burrow])


def gathering_heuristic__jumps(state, problem):
    """not consistent"""
    return gathering_heuristic__kruskal(state, problem) * (sum(state.tile) % 2)


def gathering_heuristic__constant(state, problem):
    """at the goal"""
    return 1


def walk(game, avoid=()):
    problem = Walk(game, game.finds or [game.shore.burrow], avoid)
    return graph_search(problem, deque.popleft)


def plan__wide_berth(game):
    if not game.hunters:
        return walk(game)
    shore, gull = game.shore, game.hunters[0].tile
    tiles = itertools.product(range(shore.width), range(shore.height))
    avoid = [tile for tile in tiles if shore.is_open(tile) and shore.distance(tile, gull) <= 2]
    ways = shore.neighbours(game.crab.tile)
    return walk(game, avoid) or [max(ways, key=lambda way: shore.distance(ways[way], gull))]


def plan__heedless(game):
    """Avoid the tiles"""
    return walk(game)


def plan__never_goes_home(game):
    """then for the burrow"""
    return walk(game) if game.finds else None


def plan__one_tile_for_goals(game):
    """goals must be a list of tiles"""
    return graph_search(Walk(game, game.finds[0]), deque.popleft)


def plan__paces(game):
    """going to and fro between"""
    return [min(game.legal_moves, key=game.shore.neighbours(game.crab.tile).get)]


def plan__walks_into_rock(game):
    """That way is rock"""
    return [Direction.UP]
