"""Is a round of versus a contest? The late player is Tuck, and a chaser as late steers the hunter.

python benchmarks/versus.py [ROUNDS]
"""

import sys
from collections import deque
from statistics import mean

from tideglass.app.session.seat import Seat
from tideglass.app.session.versus import round_stage
from tideglass.bots.late import LATE, LatePlayer
from tideglass.game.events import Event
from tideglass.replay.timeline import Setup, Timeline, rival_of

SHORES = (("coast", 1), ("coast", 2), ("coast", 4), ("rockpools", 1))


def way_towards(shore, hunter, goal):
    """Return the first step to the tile nearest a goal, of those that the hunter can reach."""
    first_ways, queue = {hunter.heading_for: None}, [hunter.heading_for]
    for tile in queue:
        for way, beside in shore.neighbours(tile).items():
            if beside not in first_ways and hunter.can_enter(beside):
                first_ways[beside] = way if tile == queue[0] else first_ways[tile]
                queue.append(beside)
    return first_ways[min(queue, key=lambda tile: shore.distance(tile, goal) or 0)]


def play_round(mode, level, seed):
    """Return whether Tuck was caught, whether he lost every shell, and his score."""
    setup = Setup(mode, level, seed, versus=True)
    seat = Seat(Timeline(setup, stages=[round_stage(setup)]), "", timed=True)
    game, tuck, seen = seat.timeline.game, LatePlayer(seed), deque(maxlen=LATE)
    caught, situation, way = False, None, None
    while not seat.finished:
        move = None
        if game.phase == "playing":
            move, hunter = tuck(game), game.hunters[rival_of(game)]
            seen.append(game.crab.tile)
            if situation != (situation := (hunter.heading_for, seen[0], game.tide)):
                way = way_towards(game.shore, hunter, seen[0])
        seat.timeline.step(move, rival=way)
        caught |= Event.CAUGHT in game.events
    return caught, not game.lives, game.score


def main(rounds=20):
    print("Shore          Caught   Out of shells   Mean score")
    for mode, level in SHORES:
        games = [play_round(mode, level, seed) for seed in range(rounds)]
        caught, out, score = map(mean, zip(*games, strict=True))
        print(f"{mode:<10}{level:>2}{caught:>9.0%}{out:>16.0%}{score:>13,.0f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
