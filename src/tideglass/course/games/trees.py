"""One search of a game tree by a student's function."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final, Self

from tideglass.course.assignment import Attempt, ProblemCase, WrongAnswerError
from tideglass.course.checks import as_number, brief, is_close, name_of
from tideglass.course.games.solvers import Combine, Evaluate, alternating, mean, pruned, value_of
from tideglass.course.slides import LONG_LOOK, Slide, move_values
from tideglass.game.position import Move, Position
from tideglass.scripts.guard import Runaway

MOST_MOVES_TRIED: Final = 200_000


class WatchedPosition(Position):
    """It notes which positions are expanded, here and all through the tree below."""

    ply: int
    """How many moves it is from the root."""
    expanded: list[tuple[Position, int]]

    def after(self, move: Move) -> Self:
        if len(self.expanded) >= MOST_MOVES_TRIED:
            raise Runaway(
                f"{MOST_MOVES_TRIED:,} moves were tried, far more than this tree has; "
                "every move must take 1 from the depth, and the search must stop at 0"
            )
        self.expanded.append((self, self.ply))
        child = super().after(move)
        child.ply, child.expanded = self.ply + 1, self.expanded
        return child


class TreeSearch:
    def __init__(self, position: Position, depth: int, evaluate: Evaluate) -> None:
        self._position, self._depth, self._evaluate = position, depth, evaluate
        self._game = position.game
        self._root = self._watched()
        self._evaluated: set[Position] = set()
        self._chooser = (
            self._game.hunters[position.agent - 1] if position.agent else self._game.crab
        )

    def check(self, attempt: Attempt, hunters: Combine) -> Self:
        attempt.case = ProblemCase(self._game, self._task(), lambda: self._slides(attempt, hunters))
        got = as_number(attempt.answer(self._root, self._depth, self._checked_evaluate))
        if not is_close(got, value := self._value(self._position, self._depth, hunters)):
            expected = f"{value:g}"
            if self._depth and self._position.moves:
                expected += f", since its moves are worth {_words(self._right(hunters))}"
            raise WrongAnswerError(expected, f"{got:g}", self._advice(got, hunters))
        return self

    def cuts(self) -> Counter[str]:
        """Count Tuck's turns, and hunters', at which the checked search left some move out.

        This holds whatever the order of moves, and even if equal positions were searched but once.
        """
        counts: Counter[str] = Counter()
        expanded, level = set(self._root.expanded), {self._position}
        for ply in range(1, self._depth + 1):
            below = set()
            for position in level:
                children = {position.after(move) for move in position.moves}
                leaves = {child for child in children if child.is_over or ply == self._depth}
                searched = {child for child in children - leaves if (child, ply) in expanded}
                if searched | (leaves & self._evaluated) != children:
                    counts["hunters" if position.agent else "Tuck"] += 1
                below |= searched
            level = below
        return counts

    def _watched(self) -> WatchedPosition:
        root = WatchedPosition(self._game)
        root.ply, root.expanded = 0, []
        return root

    def _checked_evaluate(self, position: Any) -> float:
        if not isinstance(position, Position):
            raise TypeError(f"evaluate takes a position, not {brief(position)}")
        self._evaluated.add(position)
        return self._evaluate(position)

    def _value(self, position: Position, depth: int, hunters: Combine) -> float:
        if hunters is min:
            return pruned(position, depth, self._evaluate)
        return value_of(position, depth, self._evaluate, hunters)

    def _right(self, hunters: Combine, depth: int | None = None) -> dict[Move, float]:
        position, below = self._position, (depth or self._depth) - 1
        return {move: self._value(position.after(move), below, hunters) for move in position.moves}

    def _task(self) -> str:
        game = self._game
        places = "".join(f", the {hunter.name} at {hunter.tile}" for hunter in game.hunters)
        turn = f"Agent {self._position.agent} chooses" if self._position.moves else "It is over"
        return f"Tuck is at {game.crab.tile}{places}. {turn}, and the depth is {self._depth}."

    def _advice(self, got: float, hunters: Combine) -> str:
        position, depth, evaluate = self._position, self._depth, self._evaluate
        if not depth or position.is_over or abs(got) == float("inf"):
            return "At depth 0, and wherever position.is_over, the value is evaluate(position)."
        if 0 < sum(ply == 0 for _, ply in self._root.expanded) < len(position.moves):
            return (
                "Not all of the first position's moves were tried. None is a move like the rest, "
                "and so is UP, which equals 0. Pruning may stop only once alpha >= beta."
            )
        slips = [
            (
                alternating(position, depth, evaluate, now, then),
                "Turns do not alternate: Tuck often chooses twice running, and so may hunters. "
                "Ask position.agent at every position.",
            )
            for now, then in ((max, hunters), (hunters, max))
        ]
        other, kind = (mean, "least") if hunters is min else (min, "mean")
        slips += [
            (
                value_of(position, depth, evaluate, other),
                f"Where a hunter chooses, take the {kind} of the values of its moves.",
            ),
            *[
                (
                    value_of(position, wrong, evaluate, hunters),
                    f"That is the value at depth {wrong}. Every single move, whoever makes it, "
                    "takes 1 from the depth, and the search stops at 0.",
                )
                for wrong in (depth - 1, depth + 1)
            ],
        ]
        rule = (
            f"Take the greatest value where position.agent is 0, and the {kind} for any other "
            "agent. Values may be negative, and each move takes 1 from the depth."
        )
        if hunters is min and self.cuts():
            rule += " Only Tuck raises alpha, and only hunters lower beta."
        return next((advice for value, advice in slips if is_close(got, value)), rule)

    def _slides(self, attempt: Attempt, hunters: Combine) -> Iterator[Slide]:
        if not self._depth or self._position.is_over:
            yield Slide(self._game, move_values(self._chooser.tile, {}), self._task(), LONG_LOOK)
            return
        for depth in range(1, self._depth + 1):
            root = self._watched()
            values = {
                move: as_number(attempt.answer(root.after(move), depth - 1, self._evaluate))
                for move in root.moves
            }
            best = (min if root.agent else max)(values, key=values.__getitem__)
            caption = f"depth {depth}, {len(root.expanded):,} moves tried: {_words(values)}"
            right = self._right(hunters, depth)
            if not all(is_close(values[move], right[move]) for move in values):
                caption += f"; expected {_words(right)}"
            drawing = move_values(self._chooser.tile, values, best)
            yield Slide(self._game, drawing, caption, LONG_LOOK // 2)


def _words(values: dict[Move, float]) -> str:
    return ", ".join(f"{name_of(move)} {value:.4g}" for move, value in values.items())
