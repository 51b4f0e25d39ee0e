"""How a student's `plan` plays the real game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from tideglass.course.checks import as_move, wrong_kind
from tideglass.course.real_game import Choice, Chooser, Pilot
from tideglass.course.slides import CORAL
from tideglass.game.game import Game
from tideglass.grid import Direction, Tile
from tideglass.sketch import Drawing


def as_moves(value: object) -> list[Direction]:
    if not isinstance(value, Sequence) or isinstance(value, str):
        raise wrong_kind("a list of moves", value)
    return [as_move(move, "a list that holds only moves, such as Direction.UP") for move in value]


def tiles_along(game: Game, moves: Iterable[Direction]) -> tuple[Tile, ...]:
    """Return where some moves take Tuck, as far as the first rock."""
    tiles = [game.crab.tile]
    for move in moves:
        if (tile := game.shore.neighbours(tiles[-1]).get(move)) is None:
            break
        tiles.append(tile)
    return tuple(tiles)


def planner(plan: Callable[[Game], Any]) -> Chooser:
    def choose(game: Game) -> Choice:
        answer = plan(game.copy())
        moves = [] if answer is None else as_moves(answer)
        return Choice(
            moves[0] if moves else None,
            lambda: Drawing(paths=((tiles_along(game, moves), CORAL),)),
        )

    return choose


def bot(names: Mapping[str, Any]) -> Pilot:
    """Return a `move` function that plays with the `plan` among these names."""
    return Pilot(lambda game: planner(names["plan"]))
