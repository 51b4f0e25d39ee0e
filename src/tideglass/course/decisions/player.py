"""How a student's `rewards` plays the real game."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from tideglass.course.checks import as_table
from tideglass.course.decisions.crossing import Crossing, Values
from tideglass.course.decisions.solvers import best_policy
from tideglass.course.real_game import Choice, Chooser, Pilot, steps_between
from tideglass.game.game import Game
from tideglass.sketch import Drawing

DISCOUNT: Final = 0.9
SPARE_ROUNDS: Final = 8
"""Beyond those that carry the nearest reward to Tuck, for a way round."""


def decider(
    rewards: Callable[[Game], Any],
    value_iteration: Callable[..., Values],
    best_move: Callable[..., Any],
) -> Chooser:
    def choose(game: Game) -> Choice:
        shore, here = game.shore, game.crab.tile
        table = as_table(rewards(game.copy()), "a dict from tiles to numbers", tiles=True)
        ends = {
            tile: it for tile, it in table.items() if it and tile != here and shore.is_open(tile)
        }
        mdp = Crossing(game, ends)
        gaps = [steps_between(shore, here, tile) for tile, reward in ends.items() if reward > 0]
        rounds = min(gaps, default=0) + SPARE_ROUNDS
        values = dict.fromkeys(mdp.states, 0.0) | value_iteration(mdp, DISCOUNT, rounds)

        def draw() -> Drawing:
            return mdp.drawing(values, best_policy(mdp, values, DISCOUNT))

        return Choice(best_move(mdp, values, DISCOUNT, here), draw)

    return choose


def bot(names: Mapping[str, Any]) -> Pilot:
    """Return a `move` function that plays with the functions among these names."""
    return Pilot(
        lambda game: decider(names["rewards"], names["value_iteration"], names["best_move"])
    )
