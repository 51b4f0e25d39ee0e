"""How a student's `sneak` plays the real game, with the hoppers hidden."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, Final

from tideglass.course.checks import as_move
from tideglass.course.real_game import Choice, Pilot, Playthrough
from tideglass.course.rng import Rng
from tideglass.course.slides import Slide
from tideglass.course.tracking.hearing import Belief, Hearing, belief_drawing, without_hoppers
from tideglass.engine.rules import FPS
from tideglass.game.game import Game
from tideglass.grid import Tile

DOUBT: Final = 0.002
"""Spread over all tiles at each move, since a real hopper sometimes does what the model denies."""
HIDDEN_SECONDS: Final = 2
"""A demonstration hides the hoppers for so long, and then shows them for one second."""


class Tracker:
    """Keeps a belief about each hopper. Every hop is heard, and each hopper has its own voice.

    The marker's shores have one. Where there are more, `sneak` is given the sum of the beliefs.
    """

    def __init__(
        self,
        sneak: Callable[[Game, Belief], Any],
        observe: Callable[[Belief, int, Hearing], Belief],
        elapse: Callable[[Belief, Hearing], Belief],
        rng: Rng,
    ) -> None:
        self._sneak, self._observe, self._elapse, self._rng = sneak, observe, elapse, rng
        self._tracks: dict[int, tuple[Tile, Belief]] = {}

    def __call__(self, game: Game) -> Choice:
        model = Hearing(game)
        total = dict.fromkeys(model.tiles, 0.0)
        for hopper in game.hunters:
            if hopper.name == "hopper" and hopper.tile in total:
                for tile, chance in self._follow(hopper.number, hopper.tile, model).items():
                    total[tile] += chance
        move = self._sneak(without_hoppers(game), dict(total))
        move = None if move is None else as_move(move, "a Direction or None")
        return Choice(move, partial(belief_drawing, total))

    def _follow(self, number: int, truth: Tile, model: Hearing) -> Belief:
        was, known = self._tracks.get(number, (truth, {}))
        doubt = DOUBT / len(model.tiles)
        belief = {tile: known.get(tile, 0.0) + doubt for tile in model.tiles}
        if truth != was:
            belief = dict.fromkeys(belief, 0.0) | self._elapse(belief, model)
            belief = {tile: chance + doubt for tile, chance in belief.items()}
        belief = self._observe(belief, model.reading(truth, self._rng), model)
        self._tracks[number] = truth, belief
        return belief


def night_slides(life: Playthrough) -> Iterator[Slide]:
    for slide in life.slides():
        is_shown = slide.game.frame // FPS % (HIDDEN_SECONDS + 1) == 0
        if is_shown or slide.game is life.game:
            yield slide._replace(caption=f"{slide.caption}; where the hopper really is")
        else:
            caption = f"{slide.caption}; where Tuck believes it is, as chances in 100"
            yield slide._replace(game=without_hoppers(slide.game), caption=caption)


def bot(names: Mapping[str, Any]) -> Pilot:
    """Return a `move` function that plays with the functions among these names."""
    return Pilot(lambda game: Tracker(names["sneak"], names["observe"], names["elapse"], Rng(0)))
