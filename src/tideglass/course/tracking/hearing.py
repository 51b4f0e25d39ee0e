"""What Tuck knows of a hopper in the dark: how it moves, and how far away it sounds."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from tideglass.course.random_shores import open_tiles
from tideglass.course.real_game import steps_between
from tideglass.course.rng import Rng
from tideglass.course.slides import PURPLE
from tideglass.game.game import Game, game_of, state_of
from tideglass.grid import Direction, Tile
from tideglass.sketch import Drawing

Belief = dict[Tile, float]

ERRORS: Final = {-2: 0.05, -1: 0.2, 0: 0.5, 1: 0.2, 2: 0.05}
"""The chance of each error in a reading."""
CLEAR_RANGE: Final = 2
"""Within so many steps there is no error."""
DOWNWIND: Final = 6
"""In a wind, a hop that way is this many times as likely as one that goes any other."""


class Hearing:
    """The model that students are given. A reading is the steps from Tuck, give or take."""

    def __init__(self, game: Game, wind: Direction | None = None) -> None:
        self._shore, self._wind = game.shore, wind
        dry = [tile for tile in open_tiles(game.shore) if not game.is_wet(tile)]
        self._steps = {
            tile: steps_between(game.shore, game.crab.tile, tile)
            for tile in dry
            if tile != game.shore.burrow
        }

    @property
    def tiles(self) -> list[Tile]:
        return list(self._steps)

    def likelihood(self, reading: int, tile: Tile) -> float:
        """Return the chance of this reading if the hopper is on this tile."""
        if tile not in self._steps:
            raise ValueError(f"likelihood takes a reading and one of model.tiles, not {tile!r:.40}")
        return self._errors(tile).get(reading - self._steps[tile], 0.0)

    def moves(self, tile: Tile) -> Belief:
        """Return the chance of each tile on which a hop from this one may end."""
        weights: Counter[Tile] = Counter()
        for way, to in self._shore.neighbours(tile).items():
            if to in self._steps:
                weights[to] += DOWNWIND if way == self._wind else 1
        total = weights.total()
        return {to: weight / total for to, weight in weights.items()} or {tile: 1.0}

    def reading(self, tile: Tile, rng: Rng) -> int:
        errors = self._errors(tile)
        return self._steps[tile] + rng.choices(list(errors), errors.values())[0]

    def _errors(self, tile: Tile) -> dict[int, float]:
        return ERRORS if self._steps[tile] > CLEAR_RANGE else {0: 1.0}


def without_hoppers(game: Game) -> Game:
    state = state_of(game.copy())
    state.hunters = [state.hunters[it.number] for it in game.hunters if it.name != "hopper"]
    for number, hunter in enumerate(state.hunters):
        hunter.number = number
    return game_of(state)


def belief_drawing(belief: Mapping[Tile, float]) -> Drawing:
    """Numbers are chances in a hundred."""
    likely = {tile: chance for tile, chance in belief.items() if chance >= 0.005}
    most = max(likely.values(), default=1)
    return Drawing(
        tints=tuple((tile, PURPLE, 0.1 + 0.7 * chance / most) for tile, chance in likely.items()),
        labels=tuple((tile, f"{100 * chance:.0f}") for tile, chance in likely.items()),
    )
