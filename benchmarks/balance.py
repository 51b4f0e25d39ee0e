"""How hard the game is, measured with programs as players. It fails if a target is missed.

    python benchmarks/balance.py [--seeds N] [--first S] [PART...]

The parts are shores, pools, choices, farming, drift, autopilot and autopilot_in_pools. Each shore
is played by itself, with three shells. The game was tuned on seeds below 1000.
"""

import argparse
import math
import sys
from collections import Counter
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from verdicts import exit_status

from tideglass import Game
from tideglass.bots.autopilot import Autopilot
from tideglass.bots.late import EVERYTHING, LatePlayer
from tideglass.game.campaigns import CAMPAIGNS, COAST, ROCK_POOLS

LEVELS = range(1, len(COAST) + 1)
TIME_LIMIT = 600
"""Seconds on one shore, after which a game counts as a stalemate."""
CLIFF = 25
"""The most that the share of games won may differ between neighbours, in percentage points."""
PAR_ALLOWANCE = 1.2
"""Par is the late player's median time and a fifth: he never hesitates over a route."""
CHASE_STEPS = 3
"""He is being chased while a hunter that is after him is no more steps away than this."""
GLANCE = 30
"""Frames between looks at whether he is."""


class Result(NamedTuple):
    cleared: bool
    stalled: bool
    seconds: float
    score: int
    catches: int
    lures: int
    glances: int
    chased: int


def play(game, bot):
    """Play until the shore is cleared or the game is lost. Return a count of its events."""
    events = Counter()
    while game.lives and not game.levels_cleared and game.shore_seconds < TIME_LIMIT:
        game.step(bot(game))
        events.update(game.events)
        if game.frame % GLANCE == 0 and game.phase == "playing":
            events.update(glances=1, chased=is_chased(game))
    return events


def is_chased(game):
    chasers = [hunter for hunter in game.hunters if hunter.mode in ("hunting", "tempted")]
    steps = [game.shore.distance(game.crab.tile, hunter.tile) for hunter in chasers]
    return any(step <= CHASE_STEPS for step in steps)


def results(seeds, level, mode="coast", **habits):
    for seed in seeds:
        game = Game(mode, level, seed)
        events = play(game, LatePlayer(seed, **habits))
        cleared, seconds = bool(game.levels_cleared), game.shore_seconds
        stalled = bool(game.lives) and not cleared
        counts = (events[name] for name in ("caught", "lured", "glances", "chased"))
        yield Result(cleared, stalled, seconds, game.score, *counts)


def percent(games):
    return round(100 * mean(game.cleared for game in games))


def percent_chased(games):
    return round(100 * sum(game.chased for game in games) / sum(game.glances for game in games))


def median_and_par(games):
    seconds = median([game.seconds for game in games if game.cleared] or [TIME_LIMIT])
    return round(seconds), 5 * math.ceil(seconds * PAR_ALLOWANCE / 5)


def has_no_cliff(won):
    return all(abs(a - b) <= CLIFF for a, b in pairwise(won))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def shores(seeds):
    heading("Shore", "Haste", "Late, %", "Heedless, %", "Stalemates", "Median, s", "Par from it")
    won, heedless, stalemates, seconds = [], [], 0, 0
    for level, stop in enumerate(COAST, 1):
        games = list(results(seeds, level))
        won.append(percent(games))
        heedless.append(percent(results(seeds, level, dodges=False)))
        stalled = sum(game.stalled for game in games)
        times = [game.seconds for game in games if game.cleared] or [TIME_LIMIT]
        stalemates += stalled
        seconds += sum(game.seconds for game in games) / len(times)
        row(stop.name, stop.haste, won[-1], heedless[-1], stalled, *median_and_par(games))
    print(f"\nPlaying each shore until it is cleared takes {seconds / 60:.0f} minutes in all.")
    yield "the late player clears the first shore in 95% of games", won[0] >= 95
    yield "he clears the last in 20% to 60%", 20 <= won[-1] <= 60
    yield "no cliff lies between neighbours", has_no_cliff(won)
    yield "the heedless player clears no later shore in over 10%", max(heedless[2:]) <= 10
    yield "no game is a stalemate", not stalemates


def pools(seeds):
    heading("Pool", "Haste", "Late, %", "Chased, %", "Stalemates", "Median, s", "Par from it")
    won, every_game = [], []
    for level, stop in enumerate(ROCK_POOLS, 1):
        games = list(results(seeds, level, "rockpools"))
        every_game += games
        won.append(percent(games))
        stalled = sum(game.stalled for game in games)
        row(stop.name, stop.haste, won[-1], percent_chased(games), stalled, *median_and_par(games))
    print(f"\nHe is chased for {percent_chased(every_game)}% of his time in the pools.")
    yield "the late player clears the first pool in 90% of games", won[0] >= 90
    yield "he clears the last pool in 25% to 50%", 25 <= won[-1] <= 50
    yield "no cliff lies between neighbouring pools", has_no_cliff(won)
    yield "he is chased for a third of the time", percent_chased(every_game) >= 33
    yield "no game in the pools is a stalemate", not any(game.stalled for game in every_game)


def choices(seeds):
    """A fifth of the seeds on each of twelve shores makes plenty of games."""
    habits = {
        "loads of one": {"load": 1},
        "loads of ten": {},
        "one huge load": {"load": EVERYTHING},
        "loads of ten, and lures": {"lures": True},
    }
    heading("The late player, with", "Mean score", "Cleared, %", "Catches", "Lures")
    scores = []
    for name, habit in habits.items():
        games = [game for level in LEVELS for game in results(seeds[::5], level, **habit)]
        scores.append(round(mean(game.score for game in games)))
        catches, lures = mean(game.catches for game in games), mean(game.lures for game in games)
        row(name, scores[-1], percent(games), f"{catches:.2f}", f"{lures:.2f}")
    one, ten, huge, luring = scores
    yield "loads of ten score more than loads of one, or one huge load", ten > max(one, huge)
    yield "luring is worth the risk", luring > ten


class Farmer(LatePlayer):
    """Roams and lures for as long as he may, and never goes home."""

    def wanted(self, game):
        if self.detour in (None, game.crab.tile):
            self.detour = self.any_of(*game.shore.glass)
        return (self.detour,)


def farming(seeds):
    """Finds run out, so only luring could be farmed. This farmer cannot even be caught."""
    strandings = payments = 0
    once_each = True
    for level in LEVELS:
        game = Game(level=level, seed=seeds[0])
        game.assist(invincible=True)
        events = play(game, Farmer(seeds[0], load=EVERYTHING, dodges=False, lures=True))
        strandings, payments = strandings + events["stranded"], payments + events["lured"]
        once_each &= events["lured"] <= len(game.hunters)
    print(f"\nA farmer stranded hunters at {strandings} turns of the tide; {payments} paid.")
    yield "no shore pays for more strandings than it has hunters", once_each


def drift(seeds):
    heading("Drift level", "Haste", "Late, %", "Stalemates")
    won = []
    for level in range(1, 11):
        games = list(results(seeds, level, "drift"))
        won.append(percent(games))
        row(level, Game("drift", level).haste, won[-1], sum(game.stalled for game in games))
    yield "drift begins gently and ends hard", won[0] >= 90 and 10 <= won[-1] <= 30
    yield "no cliff lies between drift's levels", has_no_cliff(won)


def autopilot(seeds, mode="coast"):
    games, lures = [], 0
    for seed in seeds:
        game, bot = Game(mode, seed=seed), Autopilot(seed)
        while game.phase != "over" and game.shore_seconds < TIME_LIMIT:
            game.step(bot(game))
            lures += "lured" in game.events
        games.append(game)
    won = sum(game.levels_cleared == len(CAMPAIGNS[mode]) for game in games)
    heading(f"Autopilot's games of {mode}", "All cleared", "Mean score", "Minutes", "Lures")
    score, frames = mean(game.score for game in games), mean(game.frame for game in games)
    row(len(games), won, round(score), f"{frames / 3600:.1f}", f"{lures / len(games):.1f}")
    yield f"the autopilot clears all of {mode} in 90% of games", won >= 0.9 * len(games)


def autopilot_in_pools(seeds):
    return autopilot(seeds, "rockpools")


def main():
    every = shores, pools, choices, farming, drift, autopilot, autopilot_in_pools
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default, all")
    parser.add_argument("--seeds", type=int, default=100, help="how many seeds to play")
    parser.add_argument("--first", type=int, default=1000, help="the first of them")
    options = parser.parse_args()
    if options.seeds < 1 or not set(options.parts) <= set(parts):
        parser.error(f"play at least one seed, and choose parts from {', '.join(parts)}")
    seeds = range(options.first, options.first + options.seeds)
    verdicts = [verdict for name in options.parts or parts for verdict in parts[name](seeds)]
    return exit_status(verdicts)


if __name__ == "__main__":
    sys.exit(main())
