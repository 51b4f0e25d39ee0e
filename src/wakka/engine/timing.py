"""Seam: when a ghost decides which way to go."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from wakka.engine.actors import Decision, Ghost
from wakka.engine.aim import mode_of
from wakka.engine.board import ONLY_WAY
from wakka.engine.codes import FRIGHTENED, NOWHERE, RED_ZONE
from wakka.engine.state import State

if TYPE_CHECKING:
    from mypy_extensions import i64


class Timing:
    def come_out(self, ghost: Ghost) -> None:
        """A ghost has just left the house."""

    def at_centre(self, state: State, ghost: Ghost) -> None:
        """Face a ghost that stands on a tile's centre the way it will leave."""
        raise NotImplementedError


@final
class OnTheSpot(Timing):
    """It decides at the centre of the tile that it is about to leave."""

    def come_out(self, ghost: Ghost) -> None:
        ghost.reverse = False

    def at_centre(self, state: State, ghost: Ghost) -> None:
        ghost.next_cell = ghost.cell
        if _turns_back(state, ghost):
            ghost.facing ^= 2
        else:
            way = _forced_way(state, ghost)
            ghost.facing = way if way != NOWHERE else _decide(state, ghost, ghost.blue)


@final
class TileAhead(Timing):
    """It follows the plan made a tile ago, and makes the next plan at the end of the frame."""

    def at_centre(self, state: State, ghost: Ghost) -> None:
        board = state.board
        cell = ghost.cell
        if _turns_back(state, ghost):
            ghost.facing ^= 2
        else:
            ghost.facing = board.facing_from(cell, ghost.plan)
            if ghost.facing == NOWHERE:
                return
        ghost.next_cell = board.beside(cell, ghost.facing)
        straight_on = board.marks[cell] & RED_ZONE and not ghost.blue
        if straight_on and board.exits[board.wrapped(ghost.next_cell)] >> ghost.facing & 1:
            ghost.plan = ghost.facing
            return
        ghost.plan = _forced_way(state, ghost)
        if ghost.plan == NOWHERE:
            ghost.undecided = state.undecided = True
            ghost.asked_blue = ghost.blue


def settle_plans(state: State) -> None:
    """Make the decisions that were put off until the end of the frame."""
    state.undecided = False
    for ghost in state.ghosts:
        if ghost.undecided:
            ghost.undecided = False
            ghost.plan = _decide(state, ghost, ghost.asked_blue)


def _turns_back(state: State, ghost: Ghost) -> bool:
    if not ghost.reverse:
        return False
    ghost.reverse = False
    return bool(state.board.exits[ghost.cell] >> (ghost.facing ^ 2) & 1)


def _ways_on(state: State, ghost: Ghost) -> i64:
    """Return the ways out of the ghost's next cell. It turns back only at a dead end."""
    board = state.board
    exits: i64 = board.exits[board.wrapped(ghost.next_cell)]
    return exits & ~(1 << (ghost.facing ^ 2)) or exits


def _forced_way(state: State, ghost: Ghost) -> i64:
    """Return the only way on, or NOWHERE if there is something to decide."""
    if state.rules.hunting.ignores_walls:
        return NOWHERE
    return ONLY_WAY[_ways_on(state, ghost)]


def _decide(state: State, ghost: Ghost, blue: bool) -> i64:
    ways = _ways_on(state, ghost)
    choice = state.rules.hunting
    if not ways and not choice.ignores_walls:
        return NOWHERE
    mode = mode_of(state, ghost, blue)
    if mode == FRIGHTENED:
        choice = state.rules.fleeing
    decision = Decision(state.frame, ghost.next_cell, ways, mode)
    decision.choice = choice.choose(state, ghost, decision)
    ghost.decision = decision
    return decision.choice
