"""Try a student's gull in staged games, and say what is not right yet."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Final, NamedTuple

from tideglass.app.learn.scripted_game import ScriptedGame
from tideglass.engine.codes import NEVER
from tideglass.engine.rules import WAKING_FRAMES
from tideglass.engine.sight import Brain, Sight
from tideglass.errors import TideglassError
from tideglass.game.game import Game
from tideglass.grid import Tile
from tideglass.hunters import gull
from tideglass.scripts.loader import BrainFile, Loader, Source
from tideglass.shores.shore import Shore

KIND: Final = "gull"
SHORES: Final = (
    """
    ###############
    #.    #     G.#
    #  P     .    #
    # ##  .    ## #
    #.  ,,,,;,,  .#
    #,;,,~~~~,,;,,#
    #~~~~~*~~~~~~~#
    ###############
    """,
    """
    #############
    #~~,,  .   .#
    #*~,;  ##   #
    #~~,,   G  .#
    #~,;, #     #
    #~,,. #  P .#
    #############
    """,
)


class Verdict(NamedTuple):
    passed: bool
    message: str


class Answer(NamedTuple):
    sight: Sight
    target: Tile


def compare(source: Source, model: str, hint: Callable[[Sight], str]) -> Verdict:
    """Pass a gull that chooses just as the model does."""
    count = 0
    for shore in SHORES:
        theirs = _answers(source, shore)
        for (sight, target), (_, wanted) in zip(
            theirs, _answers(Source("", model), shore), strict=False
        ):
            if target != wanted:
                return Verdict(
                    False,
                    f"Not yet. With the gull at {sight.me.tile} and Tuck at {sight.crab.tile}, "
                    f"yours returned {_named(target, sight)}; it should return "
                    f"{_named(wanted, sight)}. {hint(sight)}",
                )
        count += len(theirs)
    return Verdict(True, f"Right. Your gull made {count} choices on two shores, and all were good.")


def admire(source: Source, model: str) -> Verdict:
    """Pass a gull that is new, changes its mind, and is described."""
    answers = [answer for shore in SHORES for answer in _answers(source, shore)]
    models = [answer for shore in SHORES for answer in _answers(Source("", model), shore)]
    if [each.target for each in answers] == [each.target for each in models]:
        return Verdict(False, "Not yet. It still chooses just as the starter code does.")
    if all(target == gull(sight) for sight, target in answers):
        return Verdict(False, "Not yet. It chooses just as the usual gull does.")
    if len({each.target for each in answers}) == 1:
        return Verdict(False, f"Not yet. It always returns {answers[0].target}; let it watch Tuck.")
    with _loaded(source) as file:
        reason = file.reasons.get(KIND)
    if not reason or f'"""{reason}"""' in model:
        return Verdict(False, "Nearly. Say what it does now in a docstring, under the `def` line.")
    return Verdict(
        True, f"Done. It made {len(answers)} choices of its own. Now see whether it can catch you."
    )


@contextmanager
def _loaded(source: Source) -> Iterator[BrainFile]:
    with closing(Loader().brains(source, 0)) as file:
        if KIND not in file.brains:
            raise TideglassError(f"{source.name}:1: the lesson needs a function called {KIND}")
        yield file


def _answers(source: Source, shore: str) -> list[Answer]:
    """Each game loads the file afresh, so that what a brain remembers starts empty."""
    answers = []
    with _loaded(source) as file:

        def noting(sight: Sight) -> Tile:
            answers.append(Answer(sight, file.brains[KIND](sight)))
            return answers[-1].target

        _play(noting, shore)
    return answers


def _play(brain: Brain, rows: str) -> None:
    """Tuck gathers half of the finds, banks them, and goes out for the rest."""
    shore = Shore.parse(rows)
    finds = shore.glass + shore.pearls
    game = Game(shore=shore, brains={KIND: brain})
    game.assist(invincible=True)
    tiles = (*finds[::2], shore.burrow, *finds[1::2], *finds[::-1])
    ScriptedGame(game, [WAKING_FRAMES, *tiles]).play_until(NEVER)


def _named(tile: Tile, sight: Sight) -> str:
    names = {sight.lair: "its lair", sight.shore.burrow: "the burrow", sight.crab.tile: "his tile"}
    return f"{tile}, {names[tile]}" if tile in names else str(tile)
