"""How fast `Position.after` is. It fails if the target is missed.

    python benchmarks/position.py

The moves are those of random play from a shore's first choice, begun again whenever it is over.
`game.copy()` is timed on the same games. Each rate is per CPU-second, and the median of five runs.
"""

import random
import statistics
import sys
import time

from tideglass import COMPILED, Game, Position

MOVES = 10_000
SHORES = ("coast", 1), ("coast", 6), ("coast", 12), ("rockpools", 8), ("drift", 10)
TARGET_RATE = 100_000
TARGET_SHARE = 0.25
"""Of the rate of `game.copy()`. Either target will do."""


def random_play(game):
    dice, start = random.Random(0), Position(game)
    position, turns = start, []
    while len(turns) < MOVES:
        move = dice.choice(position.moves)
        turns.append((position, move))
        position = position.after(move)
        if position.is_over:
            position = start
    return turns


def rate(function, calls):
    start = time.process_time()
    for arguments in calls:
        function(*arguments)
    return len(calls) / (time.process_time() - start)


def main():
    print(
        f"{'compiled' if COMPILED else 'plain':<14}{'hunters':>8}{'after':>12}{'copy':>12}  share"
    )
    is_met = True
    for mode, level in SHORES:
        game = Game(mode, level)
        turns = random_play(game)
        games = [(position.game,) for position, _ in turns]
        runs = [(rate(Position.after, turns), rate(Game.copy, games)) for _ in range(5)]
        after, copy = map(statistics.median, zip(*runs, strict=True))
        name = f"{mode} {level}"
        print(f"{name:<14}{len(game.hunters):>8}{after:>12,.0f}{copy:>12,.0f}{after / copy:>7.2f}")
        is_met &= after >= TARGET_RATE or after / copy >= TARGET_SHARE
    return 0 if is_met else "The target was missed."


if __name__ == "__main__":
    sys.exit(main())
