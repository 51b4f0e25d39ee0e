"""What a game sounds like: its piece, its mood, and an effect for each event."""

from collections.abc import Iterator
from typing import Final

from tideglass.game.game import Game
from tideglass.grid import near
from tideglass.sound.effects import EFFECTS, chime, run
from tideglass.sound.music_mixer import Mood
from tideglass.sound.tunes import ALONG_THE_COAST, IN_THE_POOLS

LEVELS_A_PIECE: Final = 3
POOLS_A_PIECE: Final = 4
SAFE_TILES: Final = 7
PERIL_TILES: Final = 2
_HARMLESS: Final = ("asleep", "stranded", "resting")
TUNE_MOODS: Final = {
    "title": Mood(water=0.7),
    "interlude": Mood(water=0.1),
    "ending": Mood(water=1),
}


def piece_for(game: Game) -> str:
    if game.shore.has_crevices:
        return IN_THE_POOLS[(game.level - 1) // POOLS_A_PIECE % len(IN_THE_POOLS)]
    return ALONG_THE_COAST[(game.level - 1) // LEVELS_A_PIECE % len(ALONG_THE_COAST)]


def mood_of(game: Game) -> Mood:
    progress = game.tide_progress
    water = {"low": 0, "rising": progress, "high": 1, "falling": 1 - progress}[game.tide]
    if game.phase != "playing":
        return Mood(water, presence=0.7 if game.phase == "ready" else 0)
    crab = game.crab.tile
    gaps = (
        0 if hunter.dashing else near(hunter.tile, crab)
        for hunter in game.hunters
        if hunter.mode not in _HARMLESS
    )
    gap = min(max(min(gaps, default=SAFE_TILES), PERIL_TILES), SAFE_TILES)
    return Mood(water, danger=(SAFE_TILES - gap) / (SAFE_TILES - PERIL_TILES))


def effects_of(game: Game, load_before: int) -> Iterator[str]:
    """Name the sounds of the frame that a game has just played."""
    for event in game.events:
        if event in ("glass", "pearl"):
            yield chime(game.crab.load or load_before + 1)
        if event == "banked":
            yield run(max(load_before, 1))
        elif event == "tide" and game.tide in ("rising", "falling"):
            yield "flood" if game.tide == "rising" else "ebb"
        elif event == "woke":  # hunters wake in order
            yield from [hunter.name for hunter in game.hunters if hunter.mode != "asleep"][-1:]
        elif event == "tempted":
            yield from (hunter.name for hunter in game.hunters if hunter.mode == "tempted")
        elif event == "sighted":
            yield "heron"
        elif event in EFFECTS:
            yield str(event)
