"""Look for moves that get on with some errands and are not caught, by trying them on copies."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Final, NamedTuple

from tideglass.bots.errands import near
from tideglass.game.game import Game
from tideglass.grid import Direction, Tile

Move = Direction | None

HORIZON: Final = 12
"""A line of play that lasts this many moves is taken to be safe."""
WAIT_FRAMES: Final = 8
ERRAND_WORTH: Final = 40
CLOSE_SHAVE: Final = 6
"""What it costs, in steps, to pass next to a hunter: real dice will differ from the copy's."""
HOPPER_SHAVE: Final = 30


class Line(NamedTuple):
    """Some moves, and what comes of them."""

    moves: tuple[Move, ...]
    game: Game
    errands_done: int
    cost: int


def played(game: Game, move: Move) -> Game:
    """Return a copy in which Tuck has taken one step, or has waited a moment."""
    after = game.copy()
    after.step(move, WAIT_FRAMES if move is None else 1)
    if after.phase == "playing":
        after.step(None, after.crab.frames_left)
    return after


def search(game: Game, errands: list[Tile]) -> Iterator[tuple[Move, ...]]:
    """A* through places and times. After each move that it tries, yield the longest line so far."""
    shore = game.shore
    order = count()
    frontier: list[tuple[int, int, int, Line, Move, Tile]] = []
    seen: set[tuple[Tile, int, int]] = set()

    def branch(line: Line, tile: Tile) -> None:
        goal = errands[min(line.errands_done, len(errands) - 1)]
        options: list[tuple[Move, Tile]] = [*shore.neighbours(tile).items(), (None, tile)]
        for move, to in options:
            estimate = line.cost + 3 * (shore.distance(to, goal) or 0) // 2
            heappush(frontier, (estimate, -len(line.moves), next(order), line, move, to))

    best: tuple[Move, ...] = ()
    branch(Line((), game, 0, 0), game.crab.tile)
    while frontier and len(best) < HORIZON:
        *_, line, move, tile = heappop(frontier)
        place = tile, len(line.moves), line.errands_done
        if place in seen:
            continue
        after, moves = played(line.game, move), (*line.moves, move)
        if after.phase == "cleared":
            yield moves
            return
        if after.phase == "playing":
            seen.add(place)
            done, cost = line.errands_done, line.cost + 1 + _risk(after, tile)
            if done < len(errands) and tile == errands[done]:
                done, cost = done + 1, cost - ERRAND_WORTH
            branch(Line(moves, after, done, cost), tile)
            best = max(best, moves, key=len)
        yield best


def _risk(game: Game, tile: Tile) -> int:
    risk = 0
    for hunter in game.hunters:
        if near(hunter.heading_for, tile) <= 1 and hunter.mode != "stranded":
            risk += HOPPER_SHAVE if hunter.name == "hopper" else CLOSE_SHAVE
    return risk
