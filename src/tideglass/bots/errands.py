"""Where the autopilot wants to go. Keeping clear of hunters on the way is the search's job."""

from heapq import nsmallest
from typing import Final

from tideglass.dice import Dice
from tideglass.game.game import Game
from tideglass.grid import Tile

FULL_LOAD: Final = 14
FINDS_AHEAD: Final = 3
SHORTLIST: Final = 10
PATIENCE: Final = 420
"""Frames without a find, after which the nearest one is taken to be guarded."""

LURE_FRAMES: Final = 170
"""How long before the flats flood or drain it sets about luring."""
LURE_RANGE: Final = 4
STEP_FRAMES: Final = 12
HUNTED_AT: Final = {"rising": ("hopper", "gull", "heron"), "falling": ("eel", "cuttlefish")}
SAFE_GROUND: Final = {"rising": "channel", "falling": "sand"}
_AROUND: Final = [
    (dx, dy)
    for dy in range(-LURE_RANGE, LURE_RANGE + 1)
    for dx in range(abs(dy) - LURE_RANGE, LURE_RANGE - abs(dy) + 1)
]


def near(tile: Tile, other: Tile) -> int:
    return abs(tile[0] - other[0]) + abs(tile[1] - other[1])


class Errands:
    """The next few tiles to visit: finds, nearest first, and the burrow with a full load."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._tiles: list[Tile] = []
        self._progress = (0, 0, 0, 0)
        self._since = 0

    def __call__(self, game: Game) -> list[Tile]:
        progress = game.level, game.shore_catches, game.finds_left, game.crab.load
        if progress != self._progress or game.frame < self._since:
            self._progress, self._since = progress, game.frame
            self._tiles = _round(game, game.crab.tile)
        elif game.frame > self._since + PATIENCE and game.crab.load:
            self._since, self._tiles = game.frame, [game.shore.burrow]
        elif game.frame > self._since + PATIENCE:
            self._since, self._tiles = game.frame, [self._elsewhere(game)]
        elif self._tiles == [game.crab.tile]:
            self._since, self._tiles = game.frame, _round(game, game.crab.tile)
        return self._tiles

    def _elsewhere(self, game: Game) -> Tile:
        """Going away draws a guard after him, and going home sends it to its lair."""
        places = [game.shore.burrow, *game.shore.glass, *game.shore.pearls]
        return places[self._dice.roll(len(places))]


def _round(game: Game, start: Tile) -> list[Tile]:
    shore = game.shore
    finds = nsmallest(SHORTLIST, game.finds, key=lambda find: near(find, start))
    tiles = [start]
    for _ in range(FINDS_AHEAD):
        if not finds or game.crab.load + len(tiles) > FULL_LOAD:
            return [*tiles[1:], shore.burrow]
        tiles.append(min(finds, key=lambda find: shore.distance(find, tiles[-1]) or 0))
        finds.remove(tiles[-1])
    return tiles[1:]


def bait(game: Game) -> Tile | None:
    """Return where to wait so that a hunter, which cannot get there, is stranded beside it."""
    turn = "rising" if game.tide in ("low", "rising") else "falling"
    if game.tide != turn:
        return None
    shore, crab = game.shore, game.crab.tile
    spots = [
        (steps + near(spot, hunter.tile), spot)
        for hunter in game.hunters
        if hunter.name in HUNTED_AT[turn] and not hunter.paid and hunter.mode != "asleep"
        if near(crab, hunter.tile) <= 2 * LURE_RANGE
        for spot in _edge_near(game, hunter.tile, SAFE_GROUND[turn])
        if (steps := shore.distance(spot, crab)) is not None
        if steps <= LURE_RANGE
    ]
    return min(spots)[1] if spots else None


def _edge_near(game: Game, tile: Tile, ground: str) -> list[Tile]:
    """Return the tiles of some ground that border the flats, within tempting range of a tile."""
    shore = game.shore
    around = [(tile[0] + dx, tile[1] + dy) for dx, dy in _AROUND]
    return [
        spot
        for spot in around
        if shore.ground(spot) == ground
        and any(shore.ground(beside) == "flat" for beside in shore.neighbours(spot).values())
    ]
