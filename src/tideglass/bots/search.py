"""Look for moves that get on with some errands and are not caught, by trying them on copies."""

from collections import Counter
from heapq import heappop, heappush
from itertools import count
from typing import Final, NamedTuple

from tideglass.game.game import Game
from tideglass.grid import Direction, Tile, near

Move = Direction | None

HORIZON: Final = 12
"""A line of play that lasts this many moves is taken to be safe."""
MAZE_HORIZON: Final = 20
"""In a maze, hunters can close both ends of a gully long before they reach him."""
WAIT_FRAMES: Final = 8

# A move costs 1. Counting each step still to go as 2 makes the search greedy, and so short.
STEP_TO_GO: Final = 2
ERRAND_WORTH: Final = 40
CLOSE_SHAVE: Final = 6
"""The cost of passing next to a hunter, whose real waits will differ a little from the copy's."""
BLAME: Final = 4
"""Each catch adds this to all lines with the same first move, lest a trap use up every try."""
WILD_COSTS: Final = {0: 200, 1: 100, 2: 2}
"""By nearness to where a wild card, such as a hopper, really was. No copy can foresee it."""
WILD_MOVES: Final = 3
"""After this many moves it might be anywhere."""


class Candidate(NamedTuple):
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


class Search:
    """A* through places and times, which can be put down between any two tries."""

    def __init__(self, game: Game, errands: list[Tile], wild_cards: list[Tile]) -> None:
        self._shore, self._errands, self._wild_cards = game.shore, errands, wild_cards
        self._horizon = MAZE_HORIZON if game.shore.has_crevices else HORIZON
        self._order = count()
        self._frontier: list[tuple[int, int, int, int, Candidate, Move, Tile]] = []
        self._seen: set[tuple[Tile, int, int]] = set()
        self._blame: Counter[Move] = Counter()
        self._longest: tuple[Move, ...] = ()
        self._branch(Candidate((), game, 0, 0), game.crab.tile)

    @property
    def move(self) -> Move:
        """The first move of the longest line so far."""
        return self._longest[0] if self._longest else None

    def run(self, tries: int) -> None:
        while tries and self._frontier and len(self._longest) < self._horizon:
            estimate, depth, order, blamed, line, move, tile = heappop(self._frontier)
            blame = self._blame[line.moves[0] if line.moves else move]
            if blame > blamed:
                estimate += blame - blamed
                heappush(self._frontier, (estimate, depth, order, blame, line, move, tile))
            elif (tile, len(line.moves), line.errands_done) not in self._seen:
                self._try(line, move, tile)
                tries -= 1

    def _try(self, line: Candidate, move: Move, tile: Tile) -> None:
        after, moves, done = played(line.game, move), (*line.moves, move), line.errands_done
        if after.phase == "caught":
            self._blame[moves[0]] += BLAME
            return
        if after.phase == "cleared":
            self._longest, self._frontier = moves, []
            return
        self._seen.add((tile, len(line.moves), done))
        self._longest = max(self._longest, moves, key=len)
        cost = line.cost + 1 + CLOSE_SHAVE * _beside(after, tile)
        if len(moves) <= WILD_MOVES:
            cost += sum([WILD_COSTS.get(near(wild, tile), 0) for wild in self._wild_cards])
        if done < len(self._errands) and tile == self._errands[done]:
            done += 1
            cost -= ERRAND_WORTH + self._to_go(tile, done)  # however far off the next one is
        self._branch(Candidate(moves, after, done, cost), tile)

    def _branch(self, line: Candidate, tile: Tile) -> None:
        options: list[tuple[Move, Tile]] = [*self._shore.neighbours(tile).items(), (None, tile)]
        for move, to in options:
            estimate = line.cost + self._to_go(to, line.errands_done)
            entry = estimate, -len(line.moves), next(self._order), 0, line, move, to
            heappush(self._frontier, entry)

    def _to_go(self, tile: Tile, errands_done: int) -> int:
        goal = self._errands[min(errands_done, len(self._errands) - 1)]
        return STEP_TO_GO * (self._shore.distance(tile, goal) or 0)


def _beside(game: Game, tile: Tile) -> int:
    """Count the hunters that are about to be next to a tile."""
    return sum([near(h.heading_for, tile) <= 1 and h.mode != "stranded" for h in game.hunters])
