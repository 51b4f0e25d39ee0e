"""Where the autopilot wants to go. Keeping clear of hunters on the way is the search's job."""

from heapq import nsmallest
from typing import Final

from tideglass.dice import Dice
from tideglass.game.game import Game
from tideglass.grid import Tile, near
from tideglass.kinds import DRY, KINDS, WET

FULL_LOAD: Final = 11
"""One more find would slow him as much as any load can."""
FINDS_AHEAD: Final = 3
SHORTLIST: Final = 10
"""Only so many finds, the nearest as the gull flies, are measured as Tuck walks."""
SLOWEST_STEP: Final = 14
PATIENCE: Final = 300
"""An errand that runs this many frames late is taken to be guarded."""

LURE_RANGE: Final = 4
STRANDED_BY: Final = {
    turn: [kind.name for kind in KINDS if kind.ground == ground]
    for turn, ground in (("rising", DRY), ("falling", WET))
}
SAFE_GROUND: Final = {"rising": "channel", "falling": "sand"}
_AROUND: Final = [
    (dx, dy)
    for dy in range(-LURE_RANGE, LURE_RANGE + 1)
    for dx in range(abs(dy) - LURE_RANGE, LURE_RANGE - abs(dy) + 1)
]


class Errands:
    """The next few tiles to visit: finds, nearest first, and the burrow with a full load."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._tiles: list[Tile] = []
        self._progress = (0, 0, 0, 0)
        self._allowed = range(0)
        """The frames in which it expects to reach the first tile."""

    def __call__(self, game: Game) -> list[Tile]:
        progress = game.level, game.shore_catches, game.finds_left, game.crab.load
        if progress != self._progress or self._tiles[0] == game.crab.tile:
            self._tiles = _plan(game)
        elif game.frame not in self._allowed:
            self._tiles = [self._elsewhere(game)]
        else:
            return self._tiles
        steps = game.shore.distance(game.crab.tile, self._tiles[0]) or 0
        self._progress = progress
        self._allowed = range(game.frame, game.frame + steps * SLOWEST_STEP + PATIENCE)
        return self._tiles

    def _elsewhere(self, game: Game) -> Tile:
        """Going away draws a guard after him, and going home sends it to its lair."""
        shore = game.shore
        if game.crab.load and self._tiles[0] != shore.burrow:
            return shore.burrow
        places = [shore.burrow, *shore.glass, *shore.pearls]
        return places[self._dice.roll(len(places))]


def _plan(game: Game) -> list[Tile]:
    shore, start = game.shore, game.crab.tile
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
    turn = game.tide
    if turn not in STRANDED_BY:
        return None
    shore, crab = game.shore, game.crab.tile
    spots = [
        (steps + near(spot, hunter.tile), spot)
        for hunter in game.hunters
        if hunter.name in STRANDED_BY[turn] and not hunter.paid and hunter.mode != "asleep"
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
