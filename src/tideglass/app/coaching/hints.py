"""A few words that do not stop the game: what to do next, each shore's idea, and new hunters."""

from functools import cache
from typing import Final

from tideglass.app.ui.callouts import Callout
from tideglass.app.ui.phrases import HUNTER_WORDS, STEERING
from tideglass.game.campaigns import CAMPAIGNS, COAST, POOLS_OPEN_AFTER
from tideglass.game.game import Game
from tideglass.grid import Tile
from tideglass.scene.danger import can_reach
from tideglass.shores.checker import tiles_marked

IDEA_SECONDS: Final = 1.5
INTRODUCTION_SECONDS: Final = 3.5
WORTH_BANKING: Final = 3
CREVICE: Final = "A crevice. You fit through, and they do not."


def beginners_hint(game: Game, device: str) -> Callout | None:
    """Each stays until it has been done."""
    crab, burrow = game.crab, game.shore.burrow
    if not (game.prints or game.score or crab.moving or game.shore_catches):
        return Callout(STEERING[device], burrow)
    if crab.load and not game.finds_left:
        return Callout("That's all of it. Home!", burrow)
    if not game.score and crab.load >= WORTH_BANKING:
        return Callout("Bring it home to score", burrow)
    if not (game.score or crab.load or game.shore_catches):
        return Callout("Gather the sea glass", _nearest(game, game.finds))
    return None


def spikes_hint(game: Game) -> Callout | None:
    threats = (each for each in game.hunters if each.mode == "hunting" and can_reach(game, each))
    return next((Callout("Red spikes: it can reach you", each.position) for each in threats), None)


def lure_hint(game: Game) -> Callout | None:
    tempted = (each for each in game.hunters if each.mode == "tempted" and not each.paid)
    return next((Callout("Lure it onto the flats!", each.position) for each in tempted), None)


def introduction(game: Game) -> Callout | None:
    """Say what one of our own shores is about, and then point out whatever is new on it."""
    if game.shore_seconds < IDEA_SECONDS:
        return Callout(CAMPAIGNS[game.mode][game.level - 1].idea, is_brief=True)
    # A game that an earlier release saved may have other hunters than its shore has now.
    places = {hunter.name: hunter.position for hunter in reversed(game.hunters)}
    names = filter(places.__contains__, _newcomers(game.mode, game.level))
    news = [Callout(HUNTER_WORDS[name], places[name]) for name in names]
    if game.level == 1 and game.shore.has_crevices:
        news.insert(0, Callout(CREVICE, _nearest(game, tiles_marked(list(game.shore.rows), "x"))))
    turn = int((game.shore_seconds - IDEA_SECONDS) // INTRODUCTION_SECONDS)
    return news[turn] if turn < len(news) else None


def _nearest(game: Game, tiles: list[Tile]) -> Tile | None:
    """From the burrow, so that the words do not jump about as Tuck walks."""
    shore = game.shore
    return min(tiles, key=lambda tile: shore.distance(tile, shore.burrow) or 0, default=None)


@cache
def _newcomers(mode: str, level: int) -> list[str]:
    """The rock pools can be reached once the coast has shown its first few shores."""
    stops = CAMPAIGNS[mode]
    before = stops[: level - 1] + (COAST[:POOLS_OPEN_AFTER] if mode != "coast" else ())
    met = {name for stop in before for name in stop.hunters}
    return [name for name in stops[level - 1].hunters if name not in met]
