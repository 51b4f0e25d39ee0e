"""Try a student's gull in staged games, and say what is not right yet."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cache
from typing import Final, NamedTuple

from tideglass.app.learn.scripted_game import ScriptedGame
from tideglass.app.learn.source import source_of
from tideglass.engine.codes import NEVER
from tideglass.engine.rules import SLACK_FRAMES, TURNING_FRAMES
from tideglass.engine.sight import Brain, Sight
from tideglass.errors import TideglassError
from tideglass.game.game import Game
from tideglass.grid import Tile
from tideglass.hunters import gull
from tideglass.scripts.loader import BrainFile, Loader, Source
from tideglass.shores.shore import Shore

KIND: Final = "gull"
TIDE_FRAMES: Final = 2 * (SLACK_FRAMES + TURNING_FRAMES)


class StagedGame(NamedTuple):
    """Tuck walks a round for a whole tide with an empty shell, and again after each errand."""

    shore: str
    round: tuple[Tile, ...]
    """It passes near the lair and far from it, wet and dry, and over no find."""
    errands: tuple[tuple[Tile, ...], ...]


GAMES: Final = (
    # He carries 2, banks them, carries 2 again, then 3, banks those, and takes all but one.
    StagedGame(
        """
        #################
        #.#       #     #
        #.P     #     G #
        ##  ##        ,~#
        #.#     ,,,,,,~~#
        #.  ,,,,~~~~~~~~#
        #.~~~~~~~~~~#####
        #.......*########
        #################
        """,
        ((13, 1), (15, 3), (12, 5), (3, 6), (3, 1), (7, 4)),
        (
            ((1, 1), (2, 2), (1, 4)),
            ((1, 6), (1, 5), (3, 5), (2, 2)),
            ((1, 6), (1, 7), (7, 7), (7, 6)),
        ),
    ),
    # His third find is a pearl, which he takes in the water and far from the gull.
    StagedGame(
        """
        #############
        #~~,,     G #
        #~~,,  ##   #
        #~~,,       #
        #~#,, #   ###
        #*#..    P#.#
        #########   #
        #############
        """,
        ((11, 3), (6, 1), (2, 1), (4, 3), (8, 4)),
        (((3, 5), (1, 5)), ((9, 5),)),
    ),
)


class Verdict(NamedTuple):
    passed: bool
    message: str


class GullChoice(NamedTuple):
    sight: Sight
    target: Tile


def check_same(source: Source, model: str, hint: Callable[[Sight], str], loader: Loader) -> Verdict:
    """Pass a gull that chooses just as the model does."""
    count = 0
    for staged in GAMES:
        theirs = _choices(source, staged, loader)
        for (sight, target), wanted in zip(theirs, _model_targets(model, staged), strict=False):
            if target != wanted:
                return Verdict(
                    False,
                    f"Not yet. With the gull at {sight.me.tile} and Tuck at {sight.crab.tile}, "
                    f"yours returned {_named(target, sight)}; it should return "
                    f"{_named(wanted, sight)}. {hint(sight)}",
                )
        count += len(theirs)
    return Verdict(True, f"Right. Your gull made {count} choices on two shores, and all were good.")


def check_new(source: Source, known: Mapping[str, str], loader: Loader) -> Verdict:
    """Pass a gull that aims at several tiles, is described, and is none of the `known` files."""
    games = [_choices(source, staged, loader) for staged in GAMES]
    targets = [[choice.target for choice in game] for game in games]
    if all(len(set(each)) == 1 for each in targets):
        only = _named(targets[0][0], games[0][0].sight)
        return Verdict(False, f"Not yet. It always returns {only}; let it watch Tuck.")
    alike = "Not yet. In two games, at every tide, it chose just as {} does."
    for name, text in known.items():
        if targets == [_model_targets(text, staged) for staged in GAMES]:
            return Verdict(False, alike.format(name))
    if all(target == gull(sight) for game in games for sight, target in game):
        return Verdict(False, alike.format("the usual gull"))
    with _loaded(source, loader) as file:
        reason = file.reasons.get(KIND)
    if not reason or any(f'"{reason}"' in text for text in (*known.values(), source_of(gull))):
        return Verdict(False, "Nearly. Say what it does now in a docstring, under the `def` line.")
    count = sum(map(len, games))
    return Verdict(True, f"Done. It made {count} choices. Now see whether it can catch you.")


@contextmanager
def _loaded(source: Source, loader: Loader) -> Iterator[BrainFile]:
    with closing(loader.brains(source, 0)) as file:
        if KIND not in file.brains:
            raise TideglassError(f"{source.name}:1: the lesson needs a function called {KIND}")
        yield file


@cache
def _model_targets(model: str, staged: StagedGame) -> list[Tile]:
    return [choice.target for choice in _choices(Source("", model), staged, Loader())]


def _choices(source: Source, staged: StagedGame, loader: Loader) -> list[GullChoice]:
    """Each game loads the file afresh, so that what a brain remembers starts empty."""
    choices = []
    with _loaded(source, loader) as file:

        def noting(sight: Sight) -> Tile:
            choices.append(GullChoice(sight, file.brains[KIND](sight)))
            return choices[-1].target

        _play(noting, staged)
    return choices


def _play(brain: Brain, staged: StagedGame) -> None:
    game = Game(shore=Shore.parse(staged.shore), brains={KIND: brain})
    game.assist(invincible=True)
    for errand in ((), *staged.errands):
        _walk(game, errand)
        until = game.frame + TIDE_FRAMES
        while game.frame < until:
            _walk(game, staged.round)


def _walk(game: Game, tiles: Sequence[Tile]) -> None:
    ScriptedGame(game, tiles).play_until(NEVER)


def _named(tile: Tile, sight: Sight) -> str:
    names = {sight.lair: "its lair", sight.shore.burrow: "the burrow", sight.crab.tile: "his tile"}
    return f"{tile}, {names[tile]}" if tile in names else str(tile)
