"""The questions on search."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise, repeat
from typing import Any, Final

from tideglass.course.assignment import Assignment, Attempt, Credit, WrongAnswerError
from tideglass.course.checks import counted, is_tile, names_of
from tideglass.course.random_shores import open_tiles, random_shore
from tideglass.course.real_game import POINTS, real_games, steps_between
from tideglass.course.rng import Rng
from tideglass.course.search.heuristics import HeuristicRun
from tideglass.course.search.player import planner
from tideglass.course.search.solvers import YARDSTICKS, best_first, cheapest
from tideglass.course.search.watched import SearchRun
from tideglass.engine.rules import STEP_FRAMES
from tideglass.game.game import Game
from tideglass.game.position import Position
from tideglass.grid import DIRECTIONS, Tile

SEARCH: Final = Assignment("search", "Find paths across the shore, from depth-first search to A*.")

SMALL: Final = [(3, 1), (3, 2), (3, 2), (3, 3), (3, 3), (4, 3), (4, 3), (5, 3), (5, 4), (6, 4)]
LARGE: Final = [(9, 6), (11, 7), (15, 9)]
CORRIDOR: Final = "#################\n#.      P       #\n#################"
MOST_TURNS: Final = 3
"""From one side of the corridor to the other. A search by layers makes at least five."""
LEEWAY: Final = 1.15
"""A heuristic may need this many times the expansions of the yardstick that it is to match."""


@SEARCH.question(points=2)
def depth_first(attempt: Attempt) -> Credit:
    for run in _walks(attempt.rng, SMALL):
        run.ask(attempt)
    yield 1, "its paths reach the goal"
    _check_goes_deep(attempt)
    for run in _odd_walks(attempt.rng):
        run.ask(attempt)
    yield 1, "it goes deep first, and copes with no path, an empty path and large shores"


@SEARCH.question(points=2)
def breadth_first(attempt: Attempt) -> Credit:
    def check(run: SearchRun) -> None:
        best = cheapest(run.walk, count_moves=True)
        if run.ask(attempt) and best and len(run.path.moves) > len(best.moves):
            run.better = best
            raise WrongAnswerError(
                f"{counted(len(best.moves), 'move')}, such as {names_of(best.moves)}",
                f"{len(run.path.moves)} moves: {names_of(run.path.moves)}",
                "Take the oldest state off the frontier, whatever the steps cost, and keep the "
                "first way to each state that you find.",
            )

    for run in _walks(attempt.rng, sorted(SMALL * 4)):
        check(run)
    for run in islice(filter(_has_a_cheap_detour, _walks(attempt.rng, repeat((4, 3)))), 3):
        check(run)
    yield 1, "its paths have the fewest moves"
    for run in _odd_walks(attempt.rng):
        check(run)
    yield 1, "it copes with no path, an empty path and large shores"


@SEARCH.question(points=3)
def uniform_cost(attempt: Attempt) -> Credit:
    for run in _walks(attempt.rng, SMALL):
        run.ask(attempt)
    yield 1, "its paths reach the goal"
    for run in _costly_walks(attempt.rng):
        if run.ask(attempt):
            _check_cheapest(run, "the cost so far")
    yield 2, "they are the cheapest, and it copes with no path and an empty path"


@SEARCH.question(points=4)
def a_star(attempt: Attempt) -> Credit:
    for run in _walks(attempt.rng, SMALL):
        run.ask(attempt, _heuristic_for(run))
    yield 1, "its paths reach the goal"
    for run in _costly_walks(attempt.rng):
        if run.ask(attempt, _heuristic_for(run)):
            _check_cheapest(run, "the cost so far plus the heuristic")
    yield 2, "they are the cheapest, and it copes with no path and an empty path"
    for run in _walks(attempt.rng, SMALL + LARGE):
        run.ask(attempt, _heuristic_for(run))
        _check_cheapest(run, "the cost so far plus the heuristic")
        _check_guided(run)
    yield 1, "it expands only the states that the heuristic allows"


@SEARCH.question(points=5)
def gathering_heuristic(attempt: Attempt) -> Credit:
    rng = attempt.rng
    for finds, size in [(1, (3, 1)), (1, (4, 2)), *[(2, (4, 2))] * 4, *[(3, (5, 3))] * 4]:
        for short_cuts in (False, True)[: size[1]]:
            game = _game(rng, size, finds, short_cuts)
            HeuristicRun(game, attempt.answer).begin(attempt).check_every_state()
    HeuristicRun(_game(rng, (4, 3), 5), attempt.answer).begin(attempt).check_every_state()

    games = [_game(rng, (7, 5), finds, pools=1) for finds in (6, 7, 7)]
    needs = [sum(HeuristicRun(game, h).expansions(10**6) for game in games) for h in YARDSTICKS]
    targets = [round(LEEWAY * max(needs[tier:])) for tier in range(len(needs))]
    limit = targets[0] + 1
    runs = (HeuristicRun(game, attempt.answer).begin(attempt) for game in games)
    expanded = sum(run.expansions(limit) for run in runs)
    yield 1, "it is admissible and consistent"
    hints = [
        "Tuck must at least walk to the farthest find, and each step costs at least 9.",
        "After whichever find he picks up, he must still walk home.",
        "His walk joins up all the finds and the burrow. What is the shortest tree that does?",
    ]
    rivals = ["the farthest find", "the longest errand", "a spanning tree"]
    for points, target, hint, rival in zip((1, 1, 2), targets, hints, rivals, strict=True):
        if expanded > target:
            raise WrongAnswerError(
                f"at most {target:,} expansions, over this shore and two like it",
                f"{expanded:,}{' or more' if expanded >= limit else ''}",
                f"A larger estimate leaves A* less to expand. {hint}",
            )
        yield points, f"it does as well as {rival} ({expanded:,} expansions; {target:,} allowed)"


@SEARCH.question(points=POINTS)
def plan(attempt: Attempt) -> Credit:
    return real_games(
        attempt,
        lambda game: planner(attempt.answer),
        hunters="G",
        if_lost="Head for a find while any is left, then for the burrow. The search that you "
        "call must be right too.",
        if_stalled="If there is no safe path, keep moving away from the gull, which will follow "
        "and leave the way open.",
        if_caught="Avoid the tiles within two steps of the gull. When that leaves no path, step "
        "away from it: do not stand still.",
    )


def _game(
    rng: Rng, size: tuple[int, int], finds: int, short_cuts: bool = False, pools: int = 2
) -> Game:
    rocks = 0.2 if size[1] > 2 else 0
    shore = random_shore(rng, size, finds, rocks=rocks, pools=pools, short_cuts=short_cuts)
    return Position(shore, tide=rng.choice(["low", "high"])).game


def _walks(rng: Rng, sizes: Iterable[tuple[int, int]]) -> Iterator[SearchRun]:
    """A small shore has a current, and perhaps two goals, so that there are more ways to err."""
    for size in sizes:
        if size in LARGE:
            games = [_game(rng, size, 1) for _ in range(5)]
            game = max(games, key=lambda it: steps_between(it.shore, it.crab.tile, it.finds[0]))
            yield SearchRun(game, game.finds)
        else:
            game = _game(rng, size, rng.choice([1, 1, 2]), pools=size[1] + 1)
            yield SearchRun(game, game.finds, rng.choice(DIRECTIONS))


def _odd_walks(rng: Rng) -> Iterator[SearchRun]:
    game = _game(rng, (3, 2), 1)
    yield SearchRun(game, [game.crab.tile])
    yield SearchRun(game, [(0, 0)])
    yield SearchRun(_game(rng, (7, 5), 1, short_cuts=True), [(0, 0)])
    yield from _walks(rng, LARGE)


def _costly_walks(rng: Rng) -> Iterator[SearchRun]:
    """Some slips spoil only one walk in twenty, so there are many."""
    yield from _walks(rng, sorted(SMALL[1:] * 30))
    yield from _odd_walks(rng)


def _has_a_cheap_detour(run: SearchRun) -> bool:
    by_cost, by_moves = cheapest(run.walk), cheapest(run.walk, count_moves=True)
    return bool(by_cost and by_moves and len(by_cost.moves) > len(by_moves.moves))


def _check_goes_deep(attempt: Attempt) -> None:
    """In any order of moves, depth-first search finishes one side of a corridor at a time."""
    game = Position(CORRIDOR).game
    run = SearchRun(game, game.finds)
    run.ask(attempt)
    tiles = [tile for tile in dict.fromkeys(run.expanded) if tile != run.walk.start]
    sides = [tile < run.walk.start for tile in tiles]
    if sum(one != other for one, other in pairwise(sides)) > MOST_TURNS:
        raise WrongAnswerError(
            "one side to be searched to its end before the other",
            f"expansions of {', '.join(map(str, tiles[:6]))}, ...",
            "That spreads out both ways at once. Take the newest state off the frontier, as from "
            "a stack.",
        )


def _heuristic_for(run: SearchRun) -> Callable[..., int]:
    def heuristic(state: Any, *more: object) -> int:
        if more or not is_tile(state):
            raise TypeError(f"heuristic takes only a state, such as {run.walk.start}")
        return _straight_cost(run, state)

    return heuristic


def _straight_cost(run: SearchRun, tile: Tile) -> int:
    """The heuristic that `a_star` is given: the cost if there were no water."""
    return STEP_FRAMES * min(steps_between(run.game.shore, tile, goal) for goal in run.walk.goals)


def _check_cheapest(run: SearchRun, priority: str) -> None:
    best = cheapest(run.walk)
    if best and run.path.cost > best.cost:
        run.better = best
        raise WrongAnswerError(
            f"a cost of {best.cost}, as by {names_of(best.moves)}",
            f"a cost of {run.path.cost}, by {names_of(run.path.moves)}",
            f"Order the frontier by {priority}. The first way found to a state may not be the "
            "cheapest, so test for the goal, and close a state, only as it comes off the frontier.",
        )


def _check_guided(run: SearchRun) -> None:
    """However ties are broken, A* expands no state whose estimated total is above the answer."""
    costs = {node.state: node.cost for node in best_first(run.walk)}
    for tile in open_tiles(run.game.shore):
        if tile in run.expanded and costs[tile] + _straight_cost(run, tile) > run.path.cost:
            raise WrongAnswerError(
                f"no expansion of {tile}, since {costs[tile]} so far plus an estimate of "
                f"{_straight_cost(run, tile)} is more than the path's {run.path.cost}",
                f"{len(run.expanded)} expansions, with {tile} among them",
                "Order the frontier by the cost so far plus heuristic(state), and stop as soon as "
                "a goal comes off it.",
            )
