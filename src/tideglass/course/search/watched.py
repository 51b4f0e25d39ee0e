"""One search by a student's function: what it expanded and returned, and whether that holds."""

from collections.abc import Iterator
from typing import Any, Final

from tideglass.course.assignment import Attempt, ProblemCase, WrongAnswerError
from tideglass.course.checks import brief, counted, is_tile, names_of
from tideglass.course.random_shores import open_tiles
from tideglass.course.search.player import as_moves, tiles_along
from tideglass.course.search.problems import Walk
from tideglass.course.search.solvers import SearchNode, cheapest
from tideglass.course.slides import CORAL, GREEN, LONG_LOOK, PURPLE, Slide
from tideglass.game.game import Game
from tideglass.grid import Direction, Tile
from tideglass.scripts.guard import Runaway
from tideglass.sketch import Drawing

EXPANSIONS_A_TILE: Final = 6
"""One is enough. The rest allow for styles that look at a state again."""


class WatchedWalk:
    """What the student's function is given. It notes expansions, and stops an endless search."""

    def __init__(self, walk: Walk, expanded: list[Tile], limit: int) -> None:
        self.start = walk.start
        self.is_goal = walk.is_goal
        self._walk, self._expanded, self._limit = walk, expanded, limit

    def successors(self, state: Any) -> list[tuple[Direction, Tile, int]]:
        if not is_tile(state):
            raise TypeError(f"successors takes a state, such as {self.start}, not {brief(state)}")
        if len(self._expanded) >= self._limit:
            raise Runaway(
                f"{self._limit} expansions of only {len(set(self._expanded))} different states; "
                "keep a set of the states that you have expanded, and never expand one again"
            )
        self._expanded.append(state)
        return self._walk.successors(state)


class SearchRun:
    def __init__(self, game: Game, goals: list[Tile], current: Direction | None = None) -> None:
        self.game, self.walk = game, Walk(game, goals, current=current)
        self.task = f"Walk from {self.walk.start} to {' or '.join(map(str, goals))}"
        self.task += f" at {game.tide} tide"
        self.task += "." if current is None else f", with a current that runs {current.name}."
        self.expanded: list[Tile] = []
        self.path = SearchNode(self.walk.start, 0, ())
        self.better: SearchNode | None = None

    def ask(self, attempt: Attempt, *more: object) -> bool:
        """Call the student's function, and check that its answer is a path if there is one."""
        attempt.case = ProblemCase(self.game, self.task, self._slides)
        limit = EXPANSIONS_A_TILE * len(open_tiles(self.game.shore))
        answer = attempt.answer(WatchedWalk(self.walk, self.expanded, limit), *more)
        best = cheapest(self.walk)
        if best is None:
            if answer is not None:
                advice = "When the frontier runs out, no goal can be reached: return None."
                raise WrongAnswerError("None, since the goal is in rock", brief(answer), advice)
            return False
        if answer is None:
            advice = (
                "Return None only when the frontier is empty and no state was a goal. Make a new "
                "set of states for each search: a global, or a default argument, keeps old ones."
            )
            if not best.moves:
                advice = "The start may be a goal itself. The path to it is then the empty list."
            raise WrongAnswerError(f"a path, such as {names_of(best.moves)}", "None", advice)
        self._follow(as_moves(answer), best)
        return True

    def _follow(self, moves: list[Direction], best: SearchNode) -> None:
        state, cost, fault = self.walk.start, 0, ""
        for move in moves:
            steps = {way: (to, frames) for way, to, frames in self.walk.successors(state)}
            if move not in steps:
                fault = f"goes {move.name} from {state} into rock"
                break
            state, cost = steps[move][0], cost + steps[move][1]
        self.path = SearchNode(state, cost, tuple(moves))
        if fault or not self.walk.is_goal(state):
            self.better = best
            advice = "Return the moves from the start to the goal, first to last, and no others."
            if moves[::-1] != moves and tiles_along(self.game, moves[::-1])[-1] in self.walk.goals:
                advice = "These moves are in reverse. A path read back from the goal needs turning."
            raise WrongAnswerError(
                f"a path, such as {names_of(best.moves)}",
                f"{names_of(moves)}, which {fault or f'ends at {state}'}",
                advice,
            )

    def _slides(self) -> Iterator[Slide]:
        first = {tile: n for n, tile in reversed(list(enumerate(self.expanded, 1)))}
        tints: tuple[tuple[Tile, str, float], ...] = ()
        labels: tuple[tuple[Tile, str], ...] = ()
        pace = max(2, min(30, 2 * LONG_LOOK // max(len(self.expanded), 1)))
        for number, tile in enumerate(self.expanded, 1):
            if first[tile] == number:
                tints += ((tile, PURPLE, 0.25 + 0.45 * number / len(self.expanded)),)
                labels += ((tile, str(number)),)
            drawing = Drawing(tints=(*tints, (tile, CORAL, 0.8)), labels=labels)
            yield Slide(self.game, drawing, f"expansion {number}", pace)
        paths = [(tiles_along(self.game, self.path.moves), CORAL)]
        caption = f"{counted(len(self.expanded), 'expansion')}, numbered in order"
        if self.path.moves:
            moves = counted(len(self.path.moves), "move")
            caption += f"; your path has {moves} and costs {self.path.cost}"
        if self.better:
            paths.insert(0, (tiles_along(self.game, self.better.moves), GREEN))
            caption += "; a right one is in green"
        yield Slide(self.game, Drawing(tints, labels, paths=tuple(paths)), caption, LONG_LOOK)
