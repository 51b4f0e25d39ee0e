"""Checks of a heuristic for `Gathering`, which run the reference A* with it."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from tideglass.course.assignment import Attempt, ProblemCase, WrongAnswerError
from tideglass.course.checks import TOLERANCE, as_number
from tideglass.course.search.player import tiles_along
from tideglass.course.search.problems import Gathering, Haul
from tideglass.course.search.solvers import SearchNode, best_first, cheapest
from tideglass.course.slides import CORAL, LONG_LOOK, PURPLE, Slide, label
from tideglass.game.game import Game
from tideglass.sketch import Drawing


class HeuristicRun:
    def __init__(self, game: Game, heuristic: Callable[[Haul, Gathering], Any]) -> None:
        self._game, self._problem = game, Gathering(game)
        theirs = Gathering(game)
        self._estimate = cache(lambda state: as_number(heuristic(state, theirs)))
        self._nodes: list[SearchNode] = []

    def begin(self, attempt: Attempt) -> "HeuristicRun":
        task = f"Gather every find and end in the burrow, at {self._game.tide} tide."
        attempt.case = ProblemCase(self._game, task, self._slides)
        return self

    def expansions(self, limit: int) -> int:
        """Return how many states A* expands, up to a limit. Each of them is checked."""
        for node in best_first(self._problem, self._estimate):
            self._nodes.append(node)
            self._check(node.state)
            if self._problem.is_goal(node.state) or len(self._nodes) >= limit:
                break
        return len(self._nodes)

    def check_every_state(self) -> None:
        """Those with the fewest finds left come first, since they are the easiest to follow."""
        states = [node.state for node in best_first(self._problem)]
        for state in sorted(states, key=lambda state: len(state.finds)):
            self._check(state)

    def _check(self, state: Haul) -> None:
        """What is 0 at the goal and consistent is admissible too."""
        estimate = self._estimate(state)
        if estimate < 0 or (self._problem.is_goal(state) and estimate > TOLERANCE):
            advice = "No cost is left at the goal, and the cost that is left is never negative."
            expected = "0" if self._problem.is_goal(state) else "at least 0"
            raise WrongAnswerError(f"{expected} for {_words(state)}", f"{estimate:g}", advice)
        for move, following, cost in self._problem.successors(state):
            if estimate > cost + self._estimate(following) + TOLERANCE:
                self._check_admissible(state)
                raise WrongAnswerError(
                    f"a fall of at most {cost}, the cost of going {move.name} from {_words(state)}",
                    f"a fall from {estimate:g} to {self._estimate(following):g}",
                    "The heuristic is not consistent: one step lowers it by more than the step "
                    "costs. Look at what happens to it as a find is picked up, or as another "
                    "becomes the nearest.",
                )

    def _check_admissible(self, state: Haul) -> None:
        rest = Gathering(self._game)
        rest.start = state
        best = cheapest(rest)
        if best and self._estimate(state) > best.cost + TOLERANCE:
            raise WrongAnswerError(
                f"at most {best.cost}, the true cost from {_words(state)}",
                f"{self._estimate(state):g}",
                "The heuristic is not admissible: it overestimates. A step can cost as little as "
                "9, one walk can pass several finds, and caves and joined edges can make a walk "
                "shorter than columns plus rows.",
            )

    def _slides(self) -> Iterator[Slide]:
        game, start = self._game, self._problem.start
        tiles = [
            node.state.tile for node in best_first(self._problem) if node.state[1:] == start[1:]
        ]
        labels = tuple((tile, label(self._estimate(start._replace(tile=tile)))) for tile in tiles)
        yield Slide(game, Drawing(labels=labels), "your estimates, before any find", LONG_LOOK)
        visits: Counter[tuple[int, int]] = Counter()
        for number, node in enumerate(self._nodes, 1):
            visits[node.state.tile] += 1
            is_last = number == len(self._nodes)
            if is_last or number % (len(self._nodes) // 60 + 1) == 0:
                most = max(visits.values())
                tints = tuple((tile, PURPLE, 0.7 * count / most) for tile, count in visits.items())
                drawing = Drawing(tints, paths=((tiles_along(game, node.moves), CORAL),))
                caption = f"A* has expanded {number} states; this path costs {node.cost}"
                yield Slide(game, drawing, caption, LONG_LOOK if is_last else 5)


def _words(state: Haul) -> str:
    return f"tile={state.tile}, finds={list(state.finds)}, load={state.load}"
