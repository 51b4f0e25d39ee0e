"""How a student's `evaluation` plays the real game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final

from tideglass.course.checks import as_number
from tideglass.course.games.solvers import Evaluate
from tideglass.course.real_game import Choice, Chooser, Pilot
from tideglass.course.slides import move_values
from tideglass.game.game import Game
from tideglass.game.position import Position

DEPTH: Final = 3


def lookahead(search: Callable[[Position, int, Evaluate], float], evaluation: Evaluate) -> Chooser:
    def evaluate(position: Position) -> float:
        return as_number(evaluation(position))

    def choose(game: Game) -> Choice:
        position = Position(game)
        while position.agent:  # one has stopped in this very frame, and has yet to show its way
            position = position.after(position.moves[0])
        children = {move: position.after(move) for move in position.moves}
        values = {move: search(child, DEPTH - 1, evaluate) for move, child in children.items()}
        # Without the second test he would put off for ever a find that could as well wait a move.
        best = max(values, key=lambda move: (values[move], evaluate(children[move])))
        return Choice(best, partial(move_values, game.crab.tile, values, best))

    return choose


def bot(names: Mapping[str, Any]) -> Pilot:
    """Return a `move` function that plays with the functions among these names."""
    return Pilot(lambda game: lookahead(names["alpha_beta"], names["evaluation"]))
