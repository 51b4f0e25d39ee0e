"""How hard the game is, measured with programs as players. It fails if a target is missed.

    python benchmarks/balance.py [--seeds N] [--first S] [shores choices farming drift autopilot]

Each shore is played by itself, with three shells. The game was tuned on seeds below 100.
"""

import argparse
import math
import sys
from collections import Counter
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from tideglass import Game
from tideglass.bots.autopilot import Autopilot
from tideglass.bots.late import EVERYTHING, LatePlayer
from tideglass.game.coast import COAST

LEVELS = range(1, len(COAST) + 1)
TIME_LIMIT = 600
"""Seconds on one shore, after which a game counts as a stalemate."""
CLIFF = 25
"""The most that the share of games won may differ between neighbours, in percentage points."""
PAR_ALLOWANCE = 1.2
"""Par is the late player's median time and a fifth: he never hesitates over a route."""


class Result(NamedTuple):
    cleared: bool
    stalled: bool
    seconds: float
    score: int
    catches: int
    lures: int


def play(game, bot):
    """Play until the shore is cleared or the game is lost. Return a count of its events."""
    events = Counter()
    while game.lives and not game.levels_cleared and game.shore_seconds < TIME_LIMIT:
        game.step(bot(game))
        events.update(game.events)
    return events


def results(seeds, level, mode="coast", **habits):
    for seed in seeds:
        game = Game(mode, level, seed)
        events = play(game, LatePlayer(seed, **habits))
        cleared, seconds = bool(game.levels_cleared), game.shore_seconds
        stalled = bool(game.lives) and not cleared
        yield Result(cleared, stalled, seconds, game.score, events["caught"], events["lured"])


def percent(games):
    return round(100 * mean(game.cleared for game in games))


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
        par = 5 * math.ceil(median(times) * PAR_ALLOWANCE / 5)
        row(stop.name, stop.haste, won[-1], heedless[-1], stalled, round(median(times)), par)
    print(f"\nPlaying each shore until it is cleared takes {seconds / 60:.0f} minutes in all.")
    yield "the late player clears the first shore in 95% of games", won[0] >= 95
    yield "he clears the last in 20% to 60%", 20 <= won[-1] <= 60
    yield "no cliff lies between neighbours", all(abs(a - b) <= CLIFF for a, b in pairwise(won))
    yield "the heedless player clears no later shore in over 10%", max(heedless[2:]) <= 10
    yield "no game is a stalemate", not stalemates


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
    for level in (1, 3, 5, 7, 10):
        games = list(results(seeds[::2], level, "drift"))
        won.append(percent(games))
        row(level, Game("drift", level).haste, won[-1], sum(game.stalled for game in games))
    yield "drift begins gently and ends hard", won[0] >= 80 and won[-1] <= 40


def autopilot(seeds):
    games, lures = [], 0
    for seed in seeds:
        game, bot = Game(seed=seed), Autopilot(seed)
        while game.phase != "over" and game.shore_seconds < TIME_LIMIT:
            game.step(bot(game))
            lures += "lured" in game.events
        games.append(game)
    won = sum(game.levels_cleared == len(COAST) for game in games)
    heading("Autopilot's games", "Whole coast cleared", "Mean score", "Minutes", "Lures")
    score, frames = mean(game.score for game in games), mean(game.frame for game in games)
    row(len(games), won, round(score), f"{frames / 3600:.1f}", f"{lures / len(games):.1f}")
    yield "the autopilot clears the coast in 90% of games", won >= 0.9 * len(games)


def main():
    parts = {part.__name__: part for part in (shores, choices, farming, drift, autopilot)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default, all")
    parser.add_argument("--seeds", type=int, default=100, help="how many seeds to play")
    parser.add_argument("--first", type=int, default=1000, help="the first of them")
    options = parser.parse_args()
    if options.seeds < 1 or not set(options.parts) <= set(parts):
        parser.error(f"play at least one seed, and choose parts from {', '.join(parts)}")
    seeds = range(options.first, options.first + options.seeds)
    verdicts = [verdict for name in options.parts or parts for verdict in parts[name](seeds)]
    print()
    for target, met in verdicts:
        print("met:   " if met else "MISSED:", target)
    return not all(met for _, met in verdicts)


if __name__ == "__main__":
    sys.exit(main())
