"""A bot that stands in for a person, and so can be caught.

It tries no move on a copy of the game, and knows no hunter's brain: only its ground and its pace.
It knows where its own steering has taken Tuck, but sees the hunters and the tide 250 ms late.
"""

from collections import deque
from functools import cache, lru_cache
from typing import Final

from tideglass.bots.errands import bait
from tideglass.dice import seeded
from tideglass.game.game import Game
from tideglass.grid import CREVICE, FLAT, Direction, Tile
from tideglass.kinds import DRY, KINDS, WET, Kind
from tideglass.shores.grounds import GROUNDS
from tideglass.shores.shore import Shore

LATE: Final = 15
"""Frames: a quarter of a second."""
ATTENTION: Final = 6
"""A hunter is taken to threaten no tile that is more steps from it than this."""
FORESIGHT: Final = 10
"""How many steps of a route the player has in mind."""
WARINESS: Final = 5
"""For how many of those he makes sure that there is a way on."""
OWN_PACE: Final = 8
"""Frames a step. He always thinks himself a little quicker than he is."""
CAUTION: Final = 36
"""He wants to reach each tile this many frames before any hunter could."""
PATIENCE: Final = 240
"""After so many frames without a find, he tries somewhere else."""
SLIP_ODDS: Final = 50
"""He overshoots one turn in so many by a tile."""
WAIT: Final = 6
"""Having chosen to stand still, he thinks again after so many frames."""

FAR: Final = 1000
EVERYTHING: Final = 1000
"""A load that is never full."""
ANYWHERE: Final = tuple(ground.name for ground in GROUNDS)
KIND_NAMED: Final = {kind.name: kind for kind in KINDS}

Grounds = tuple[str, ...]
Move = Direction | None


@lru_cache(4)
def ways_of(shore: Shore) -> dict[Tile, list[tuple[Direction, Tile]]]:
    tiles = [(x, y) for y in range(shore.height) for x in range(shore.width)]
    return {tile: list(shore.neighbours(tile).items()) for tile in tiles}


def steps_from(
    shore: Shore, starts: tuple[Tile, ...], grounds: Grounds = ANYWHERE, limit: int | None = None
) -> dict[Tile, int]:
    steps, ways = dict.fromkeys(starts, 0), ways_of(shore)
    queue = list(starts)
    for tile in queue:
        for _, beside in ways[tile] if steps[tile] != limit else ():
            if beside not in steps and (grounds is ANYWHERE or shore.ground(beside) in grounds):
                steps[beside] = steps[tile] + 1
                queue.append(beside)
    return steps


_steps_to: Final = lru_cache(8)(steps_from)
"""Each answer covers the whole shore, so few are kept."""
_reach_of: Final = lru_cache(4096)(steps_from)


@cache
def grounds_of(kind: Kind, tide: str) -> Grounds:
    """While the tide turns, the flats may be anybody's."""
    codes = int(kind.ground)
    if (codes, tide) not in ((DRY, "high"), (WET, "low")):
        codes |= FLAT
    if tide == "low":
        codes &= ~CREVICE
    return tuple(ground.name for ground in GROUNDS if ground.code & codes)


def threats(seen: Game) -> dict[Tile, int]:
    """Return in how many frames some hunter could be on each tile, at a guess."""
    soonest: dict[Tile, int] = {}
    for hunter in seen.hunters:
        if hunter.mode == "stranded" and not hunter.stirring:
            continue
        kind, (x, y) = KIND_NAMED[hunter.name], hunter.heading_for
        pace, grounds = kind.step_frames - seen.haste, grounds_of(kind, seen.tide)
        reach = _reach_of(seen.shore, (hunter.tile, (x, y)), grounds, ATTENTION)
        for tile, steps in reach.items():
            frames = steps * pace
            if kind.dash_frames:  # it need only walk into line with him
                walk = min(abs(tile[0] - x), abs(tile[1] - y), steps)
                frames = walk * pace + (steps - walk) * kind.dash_frames
            if frames < soonest.get(tile, FAR):
                soonest[tile] = frames
    soonest.pop(seen.shore.burrow, None)
    return soonest


def dodge(game: Game, soonest: dict[Tile, int], wanted: tuple[Tile, ...]) -> Move:
    """Return a move towards the safe tile that is nearest to one that he wants."""
    start, ways = game.crab.tile, ways_of(game.shore)

    @cache
    def lead(tile: Tile, steps: int) -> int:
        """By how many frames he would beat any hunter to a tile, and along the best way on."""
        if tile not in soonest:
            return FAR
        here = soonest[tile] - steps * OWN_PACE
        if steps >= WARINESS:
            return here
        return min(here, max([lead(beside, steps + 1) for _, beside in ways[tile]]))

    remaining = _steps_to(game.shore, wanted)
    first_moves: dict[Tile, Move] = {start: None} if lead(start, 2) >= CAUTION else {}
    queue: list[tuple[Tile, Move, int]] = [(start, None, 1)]
    for tile, first, steps in queue:
        if tile in first_moves and not remaining[tile]:
            return first
        for way, beside in ways[tile] if steps <= FORESIGHT else ():
            if beside in first_moves or beside == start:
                continue
            if beside not in soonest or lead(beside, steps) >= CAUTION:
                first_moves[beside] = way if first is None else first
                queue.append((beside, first_moves[beside], steps + 1))
    if first_moves:
        return first_moves[min(first_moves, key=remaining.__getitem__)]
    options: list[tuple[Move, Tile]] = [*ways[start], (None, start)]
    return max(options, key=lambda way: lead(way[1], 1))[0]


def _landmarks(shore: Shore) -> tuple[Tile, ...]:
    return shore.glass or shore.pearls


class LatePlayer:
    """Makes for the nearest find that he can safely reach, and goes home with a full `load`.

    Call it in each frame of play.
    """

    def __init__(self, seed: int, load: int = 10, dodges: bool = True, lures: bool = False) -> None:
        self.dice = seeded(~seed)
        self.load, self.dodges, self.lures = load, dodges, lures
        self.detour: Tile | None = None
        self._past: deque[Game] = deque(maxlen=LATE + 1)
        self._last_find = self._waits_until = 0
        self._last_move: Move = None

    def __call__(self, game: Game) -> Move:
        if game.phase != "playing":
            return None
        if not self._past or self._past[-1].frame != game.frame - 1:
            self._set_off(game)
        elif not {"glass", "pearl", "banked"}.isdisjoint(game.events):
            self._last_find, self.detour = game.frame, None
        self._past.append(game.copy())
        if game.crab.frames_left or game.frame < self._waits_until:
            return None
        move = self._choose(game, seen=self._past[0])
        if self.dice.roll(SLIP_ODDS) or self._last_move not in game.legal_moves:
            self._last_move = move
        if self._last_move is None:
            self._waits_until = game.frame + WAIT
        return self._last_move

    def wanted(self, game: Game) -> tuple[Tile, ...]:
        shore = game.shore
        if game.crab.load >= self.load or not game.finds_left:
            return (shore.burrow,)
        if game.frame - self._last_find > PATIENCE:
            home = () if self.load == EVERYTHING else (shore.burrow,)
            self._last_find, self.detour = game.frame, self.any_of(*home, *_landmarks(shore))
        if self.detour == game.crab.tile:
            self._last_find, self.detour = game.frame, None
        return (self.detour,) if self.detour else tuple(game.finds)

    def any_of(self, *tiles: Tile) -> Tile:
        return tiles[self.dice.roll(len(tiles))]

    def _set_off(self, game: Game) -> None:
        """Begin a life. People set off in different directions."""
        self._past.clear()
        self._last_find = self._waits_until = game.frame
        self.detour = self.any_of(*_landmarks(game.shore))

    def _choose(self, game: Game, seen: Game) -> Move:
        spot = bait(seen) if self.lures else None
        wanted = (spot,) if spot else self.wanted(game)
        soonest = threats(seen) if self.dodges else {}
        if self.load == EVERYTHING and game.crab.load and game.finds_left:
            soonest[game.shore.burrow] = -FAR  # a hoarder keeps out of it, as that would bank
        return dodge(game, soonest, wanted)
