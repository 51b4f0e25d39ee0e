"""Seam: how a ghost chooses among the ways that are open to it."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from wakka.engine.actors import Decision, Ghost
from wakka.engine.aim import home_of, uses_brain
from wakka.engine.codes import DOWN, EYES, FRIGHTENED, LEFT, NOWHERE, RIGHT, UP
from wakka.engine.sight import Sight
from wakka.engine.state import State
from wakka.grid import Tile

if TYPE_CHECKING:
    from mypy_extensions import i64


def target_of(state: State, ghost: Ghost, mode: i64, sight: Sight) -> Tile:
    """Return the tile that a ghost in this mode aims at."""
    if mode == EYES:
        return home_of(state, ghost)
    if mode == FRIGHTENED:
        return sight.random_tile_away()
    brain = state.brains[ghost.index % len(state.brains)]
    if brain is not None and uses_brain(state, ghost, mode):
        return brain(sight)
    return ghost.post.corner


def squared_gap(state: State, decision: Decision, way: i64) -> i64:
    """Return the squared straight-line distance to the target, one tile along a way."""
    dx = state.board.column(decision.cell) - decision.target_x
    dy = state.board.row(decision.cell) - decision.target_y
    if way & 1:
        dx += way - 2
    else:
        dy += way - 1
    return dx * dx + dy * dy


def _aim(state: State, ghost: Ghost, decision: Decision) -> None:
    x, y = target_of(state, ghost, decision.mode, Sight(state, ghost))
    decision.aimed = True
    decision.target_x = x
    decision.target_y = y


def _any_of(state: State, ways: i64) -> i64:
    open_ways = [way for way in range(4) if ways >> way & 1]
    return open_ways[state.dice.roll(len(open_ways))]


class Choice:
    def __init__(self, summary: str, aims: bool, ignores_walls: bool = False) -> None:
        self.summary = summary
        """What the part does, as learn mode words it."""
        self.aims = aims
        self.ignores_walls = ignores_walls

    def choose(self, state: State, ghost: Ghost, decision: Decision) -> i64:
        """Pick one of `decision.ways`, and note any target in the decision."""
        raise NotImplementedError


@final
class Nearest(Choice):
    def __init__(self) -> None:
        super().__init__("takes the exit nearest its target", aims=True)

    def choose(self, state: State, ghost: Ghost, decision: Decision) -> i64:
        _aim(state, ghost, decision)
        best: i64 = NOWHERE
        least: i64 = 0
        way: i64
        for way in range(4):  # up, left, down, right: the first of equals wins
            if decision.ways >> way & 1:
                gap = squared_gap(state, decision, way)
                if best == NOWHERE or gap < least:
                    best = way
                    least = gap
        return best


@final
class Sidestep(Choice):
    def __init__(self) -> None:
        super().__init__("turns towards its target if it can, else goes on", aims=True)

    def choose(self, state: State, ghost: Ghost, decision: Decision) -> i64:
        _aim(state, ghost, decision)
        towards: i64
        if ghost.facing & 1:
            gap = decision.target_y - state.board.row(decision.cell)
            towards = DOWN if gap > 0 else UP
        else:
            gap = decision.target_x - state.board.column(decision.cell)
            towards = RIGHT if gap > 0 else LEFT
        if gap and decision.ways >> towards & 1:
            return towards
        if decision.ways >> ghost.facing & 1:
            return ghost.facing
        return _any_of(state, decision.ways)


@final
class RandomClockwise(Choice):
    def __init__(self) -> None:
        super().__init__("draws a way, and turns it clockwise until it fits", aims=False)

    def choose(self, state: State, ghost: Ghost, decision: Decision) -> i64:
        way = state.dice.roll(4)
        while not decision.ways >> way & 1:
            way = (way + 3) & 3
        return way


@final
class RandomExit(Choice):
    def __init__(self) -> None:
        super().__init__("takes any exit, at random", aims=False)

    def choose(self, state: State, ghost: Ghost, decision: Decision) -> i64:
        return _any_of(state, decision.ways)


@final
class Stumble(Choice):
    def __init__(self) -> None:
        super().__init__(
            "rolls a die each step, and a wall costs it the step", aims=False, ignores_walls=True
        )

    def choose(self, state: State, ghost: Ghost, decision: Decision) -> i64:
        decision.ways = state.board.exits[state.board.wrapped(decision.cell)]
        return state.dice.roll(4)
