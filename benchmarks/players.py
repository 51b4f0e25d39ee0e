"""Programs that stand in for people, for `balance.py`.

They try no move on a copy of the game, and know no hunter's brain: only its ground and its pace.
They know where their own steering has taken Tuck, but see the hunters and the tide 250 ms late.
"""

import random
from collections import Counter, deque
from functools import cache, lru_cache

from tideglass.bots.errands import bait
from tideglass.kinds import DRY, KINDS, WET

LATE = 15
"""Frames: a quarter of a second."""
ATTENTION = 6
"""A hunter is taken to threaten no tile that is more steps from it than this."""
FORESIGHT = 10
"""How many steps of a route the player has in mind."""
WARINESS = 5
"""For how many of those he makes sure that there is a way on."""
OWN_PACE = 8
"""Frames a step. He always thinks himself a little quicker than he is."""
CAUTION = 36
"""He wants to reach each tile this many frames before any hunter could."""
PATIENCE = 240
"""After so many frames without a find, he tries somewhere else."""
SLIPS = 1 / 50
"""How often he overshoots a turn by a tile."""
WAIT = 6
TIME_LIMIT = 600
"""Seconds on one shore, after which a game counts as a stalemate."""

FAR = EVERYTHING = 1000
ANYWHERE = ("sand", "flat", "channel")
KIND_NAMED = {kind.name: kind for kind in KINDS}


@lru_cache(4)
def ways_of(shore):
    tiles = [(x, y) for y in range(shore.height) for x in range(shore.width)]
    return {tile: list(shore.neighbours(tile).items()) for tile in tiles}


@lru_cache(4096)
def steps_from(shore, starts, grounds=ANYWHERE, limit=None):
    steps, ways = dict.fromkeys(starts, 0), ways_of(shore)
    queue = list(starts)
    for tile in queue:
        for _, beside in ways[tile] if steps[tile] != limit else ():
            if beside not in steps and (grounds is ANYWHERE or shore.ground(beside) in grounds):
                steps[beside] = steps[tile] + 1
                queue.append(beside)
    return steps


def grounds_of(kind, tide):
    """While the tide turns, the flats may be anybody's."""
    if kind.ground == DRY:
        return ("sand",) if tide == "high" else ("sand", "flat")
    if kind.ground == WET:
        return ("channel",) if tide == "low" else ("channel", "flat")
    return ANYWHERE


def threats(seen):
    """Return in how many frames some hunter could be on each tile, at a guess."""
    soonest = {}
    for hunter in seen.hunters:
        if hunter.mode == "stranded" and not hunter.stirring:
            continue
        kind, (x, y) = KIND_NAMED[hunter.name], hunter.heading_for
        pace, grounds = kind.step_frames - seen.haste, grounds_of(kind, seen.tide)
        reach = steps_from(seen.shore, (hunter.tile, (x, y)), grounds, ATTENTION)
        for tile, steps in reach.items():
            frames = steps * pace
            if kind.dash_frames:  # it need only walk into line with him
                walk = min(abs(tile[0] - x), abs(tile[1] - y), steps)
                frames = walk * pace + (steps - walk) * kind.dash_frames
            if frames < soonest.get(tile, FAR):
                soonest[tile] = frames
    soonest.pop(seen.shore.burrow, None)
    return soonest


def dodge(game, soonest, wanted):
    """Return a move towards the safe tile that is nearest to one that he wants."""
    start, ways = game.crab.tile, ways_of(game.shore)

    @cache
    def lead(tile, steps):
        """By how many frames he would beat any hunter to a tile, and along the best way on."""
        if tile not in soonest:
            return FAR
        here = soonest[tile] - steps * OWN_PACE
        if steps >= WARINESS:
            return here
        return min(here, max([lead(beside, steps + 1) for _, beside in ways[tile]]))

    remaining = steps_from(game.shore, wanted)
    first_moves = {start: None} if lead(start, 2) >= CAUTION else {}
    queue = [(start, None, 1)]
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
        return first_moves[min(first_moves, key=remaining.get)]
    return max([*ways[start], (None, start)], key=lambda way: lead(way[1], 1))[0]


class Player:
    """Makes for the nearest find that he can safely reach, and goes home with a full `load`."""

    def __init__(self, seed, load=10, dodges=True, lures=False):
        self.random = random.Random(seed)
        self.load, self.dodges, self.lures = load, dodges, lures
        self.since, self.detour, self.last_move = 0, None, None

    def play(self, game):
        """Play until the shore is cleared or the game is lost. Return a count of its events."""
        events, past = Counter(), deque(maxlen=LATE // WAIT + 1)
        while game.lives and not game.levels_cleared and game.shore_seconds < TIME_LIMIT:
            if game.phase != "playing":
                game.step(None)
                past.clear()
                # People set off in different directions.
                self.since, self.detour = game.frame, self.random.choice(game.shore.glass)
                continue
            move = self.move(game, as_seen(game, past))
            past.append((game.copy(), move))
            game.step(move, WAIT if move is None else 1)
            happened = game.events
            if game.phase == "playing":
                game.step(None, game.crab.frames_left)
                happened += game.events
            if happened:
                events.update(happened)
                if {"glass", "pearl", "banked"}.intersection(happened):
                    self.since, self.detour = game.frame, None
        return events

    def move(self, game, seen):
        spot = self.lures and bait(seen)
        wanted = (spot,) if spot else self.wanted(game)
        soonest = threats(seen) if self.dodges else {}
        if self.load == EVERYTHING and game.crab.load and game.finds_left:
            soonest[game.shore.burrow] = -FAR  # a hoarder keeps out of it, as that would bank
        move = dodge(game, soonest, wanted)
        if self.random.random() >= SLIPS or self.last_move not in game.legal_moves:
            self.last_move = move
        return self.last_move

    def wanted(self, game):
        shore = game.shore
        if game.crab.load >= self.load or not game.finds_left:
            return (shore.burrow,)
        if game.frame - self.since > PATIENCE:
            places = shore.glass if self.load == EVERYTHING else (shore.burrow, *shore.glass)
            self.since, self.detour = game.frame, self.random.choice(places)
        if self.detour == game.crab.tile:
            self.since, self.detour = game.frame, None
        return (self.detour,) if self.detour else tuple(game.finds)


def as_seen(game, past):
    """Return the game as it was LATE frames ago, or at the start of this life."""
    for earlier, move in reversed(past):
        if earlier.frame <= game.frame - LATE:
            seen = earlier.copy()
            seen.step(move, game.frame - LATE - earlier.frame)
            return seen
    return past[0][0] if past else game
