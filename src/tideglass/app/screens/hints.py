"""A few words in place: each shore's idea, each new hunter, and the first shore's lessons."""

from functools import cache
from typing import Final

from tideglass.app.screens.phrases import HUNTERS, STEERING
from tideglass.app.widgets import draw_bubble
from tideglass.draw.canvas import Canvas
from tideglass.game.coast import COAST
from tideglass.game.game import Game
from tideglass.grid import Tile
from tideglass.scene.game_picture import Layout

IDEA_SECONDS: Final = 1.5
INTRODUCTION_SECONDS: Final = 3.5
FIRST_TIDES_SECONDS: Final = 22

Hint = tuple[str, Tile | None]
"""Words, and the tile that they are about, if any."""


def hint_for(game: Game, device: str, on_coast: bool) -> Hint | None:
    if game.phase not in ("ready", "playing"):
        return None
    teaching = game.mode == "paddle" or (on_coast and game.level == 1)
    if teaching and not (game.prints or game.score or game.crab.moving):
        return STEERING[device], game.shore.burrow
    if on_coast and game.level > 1 and game.shore_seconds < IDEA_SECONDS:
        return COAST[game.level - 1].idea, None
    lesson = _lesson(game) if teaching else None
    return lesson or (_introduction(game) if on_coast else None)


def draw_hint(canvas: Canvas, layout: Layout, hint: Hint, game: Game) -> None:
    """Words stand clear of what they are about, and general ones keep to the half without Tuck."""
    text, tile = hint
    left, top, width, height = layout.rect
    size = min(max(round(layout.tile_size / 2), 14), 26)
    if tile is None:
        above = layout.point(*game.crab.tile)[1] > top + height / 2
        x, y = left + width / 2, top + 1.6 * size if above else top + height - 1.6 * size
    else:
        x, y = layout.point(*tile)
        clear = layout.tile_size * 0.8 + size
        fits_above = y - clear >= max(top - size, 2 * size)
        fits_below = y + clear + 2 * size <= canvas.height
        tuck_is_above = game.crab.tile[1] < tile[1]
        y += -clear if fits_above and not (tuck_is_above and fits_below) else clear
    draw_bubble(canvas, text, x, y, size)


def _lesson(game: Game) -> Hint | None:
    load, early = game.crab.load, game.shore_seconds < FIRST_TIDES_SECONDS
    if game.tide in ("rising", "falling"):
        if any(hunter.mode == "tempted" and not hunter.paid for hunter in game.hunters):
            return "Lure it onto the flats!", None
        if early and game.mode == "coast":
            coming = game.tide == "rising"
            return "The tide is coming in" if coming else "The tide is going out", None
    if load and not game.finds_left:
        return "That's all of it. Home!", game.shore.burrow
    if not game.score and load >= 3:
        return "Bring it home to score", game.shore.burrow
    if not (game.score or load or any(hunter.mode != "asleep" for hunter in game.hunters)):
        return "Gather the sea glass", None
    return None


def _introduction(game: Game) -> Hint | None:
    turn = int((game.shore_seconds - IDEA_SECONDS) // INTRODUCTION_SECONDS)
    newcomers = _newcomers(game.level)
    if not 0 <= turn < len(newcomers):
        return None
    hunter = next((each for each in game.hunters if each.name == newcomers[turn]), None)
    return (HUNTERS[hunter.name], hunter.lair) if hunter else None


@cache
def _newcomers(level: int) -> list[str]:
    met = {name for stop in COAST[: level - 1] for name in stop.hunters}
    return [name for name in COAST[level - 1].hunters if name not in met]
