"""A small shore as a Markov decision process. The learning assignment uses it too."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from tideglass.course.random_shores import open_tiles, random_shore
from tideglass.course.rng import Rng
from tideglass.course.slides import CORAL, GREEN, INK, label
from tideglass.game.game import Game
from tideglass.grid import DIRECTIONS, Direction, Tile
from tideglass.sketch import Drawing

Outcome = tuple[float, Tile, float]
"""A probability, the next state and a reward."""
Values = dict[Tile, float]
Policy = dict[Tile, Direction]

_STRONGEST_TINT: Final = 0.6


class Crossing:
    """A state is a tile. Entering one of the `ends` pays its reward, and finishes the crossing.

    Any other step pays `step_reward`. One that begins in water goes to one side or the other with
    the chance `push`, and leaves him where he was if that side is rock.
    """

    def __init__(
        self, game: Game, ends: Mapping[Tile, float], step_reward: float = 0, push: float = 0
    ) -> None:
        self.game, self.ends, self.step_reward, self.push = game, ends, step_reward, push
        self._outcomes = {tile: self._outcomes_from(tile) for tile in open_tiles(game.shore)}

    @property
    def states(self) -> list[Tile]:
        return list(self._outcomes)

    def moves(self, state: Tile) -> list[Direction]:
        return list(self._outcomes[state])

    def transitions(self, state: Tile, move: Direction) -> list[Outcome]:
        try:
            return self._outcomes[state][move].copy()
        except KeyError:
            raise ValueError(f"{move!r:.40} is not one of mdp.moves({state!r:.40})") from None

    def _outcomes_from(self, tile: Tile) -> dict[Direction, list[Outcome]]:
        ways = {} if tile in self.ends else self.game.shore.neighbours(tile)
        if not (self.push and self.game.is_wet(tile)):
            return {way: [self._outcome(1.0, to)] for way, to in ways.items()}
        outcomes = {}
        for way, to in ways.items():
            sides = Counter(ways.get(DIRECTIONS[(way + turn) % 4], tile) for turn in (1, 3))
            aside = [self._outcome(self.push * count / 2, side) for side, count in sides.items()]
            outcomes[way] = [*aside[:1], self._outcome(1 - self.push, to), *aside[1:]]
        return outcomes

    def _outcome(self, chance: float, to: Tile) -> Outcome:
        return chance, to, self.ends.get(to, self.step_reward)

    def __str__(self) -> str:
        ends = " and ".join(f"{tile} pays {reward:g}" for tile, reward in self.ends.items())
        return (
            f"Entering {ends}; any other step pays {self.step_reward:g}. "
            f"A step from a channel goes aside with the chance {self.push:g}."
        )

    def drawing(self, values: Mapping[Tile, float], policy: Mapping[Tile, Direction]) -> Drawing:
        """An end shows its reward, in place of its value of 0."""
        shown = {**values, **self.ends}
        largest = max(map(abs, shown.values()), default=0) or 1
        return Drawing(
            tints=tuple(
                (tile, GREEN if value > 0 else CORAL, _STRONGEST_TINT * abs(value) / largest)
                for tile, value in shown.items()
                if value
            ),
            labels=tuple((tile, label(value)) for tile, value in shown.items()),
            arrows=tuple((tile, way, INK) for tile, way in policy.items()),
        )


def random_crossing(rng: Rng, size: tuple[int, int]) -> Crossing:
    """Return one that ends well at a find and, if there is room, badly at an eel's lair."""
    eels = "E" if size[1] > 1 else ""
    rocks = 0.15 if size[1] > 2 else 0
    shore = random_shore(rng, size, 1, eels, rocks, pools=size[1], flats=False)
    game = Game(shore=shore)
    ends = {game.finds[0]: rng.randint(6, 9)} | {at: -rng.randint(6, 9) for _, at in shore.lairs}
    return Crossing(game, ends, rng.choice([-0.2, -0.5, -1]), rng.choice([0.2, 0.3, 0.4]))
