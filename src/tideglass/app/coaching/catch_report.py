"""What a catch says: who it was, why it could happen, and where the load went."""

from typing import Final, NamedTuple

from tideglass.app.ui.callouts import Callout
from tideglass.app.ui.phrases import HUNTER_WORDS
from tideglass.engine.views import HunterView
from tideglass.game.game import Game
from tideglass.grid import Tile
from tideglass.kinds import DRY, KINDS, WET

GROUNDS: Final = {kind.name: kind.ground for kind in KINDS}


class CatchReport(NamedTuple):
    callout: Callout
    dropped: list[Tile]
    frame: int

    def is_current(self, game: Game) -> bool:
        """It stays until Tuck sets out again, so there is all the time in the world to read it."""
        at_home = game.crab.tile == game.shore.burrow and not game.crab.moving
        return game.frame >= self.frame and (game.phase == "caught" or at_home)


def report_catch(game: Game, dropped: list[Tile]) -> CatchReport:
    """Call this in the frame of the catch, with what he was carrying before it."""
    tile = game.crab.tile
    here = [each for each in game.hunters if each.tile == tile]
    hunter = max(here, key=lambda each: each.can_enter(tile))  # another may lie stranded there
    text = _why(game, hunter)
    if len(dropped) == 1:
        text += " Your find went back to where it lay."
    elif dropped:
        text += f" Your {len(dropped)} finds went back to where they lay."
    return CatchReport(Callout(f"The {hunter.name} caught you", tile, text), dropped, game.frame)


def _why(game: Game, hunter: HunterView) -> str:
    ground, on_flats = GROUNDS[hunter.name], game.shore.ground(hunter.tile) == "flat"
    if hunter.mode == "asleep":
        return "It can, even in its sleep."
    if ground not in (DRY, WET) or hunter.dashing:
        return HUNTER_WORDS[hunter.name]
    if ground == DRY:
        where = "The flats are dry until high tide" if on_flats else "You were on dry ground"
        return f"{where}. Water stops the {hunter.name}."
    where = "The flats are wet until low tide" if on_flats else "You were in the water"
    return f"{where}. Dry ground stops the {hunter.name}."
