"""Ghosts off the open maze: eyes going home, waiting in the house, and coming out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wakka.engine.actors import Ghost, walk
from wakka.engine.codes import (
    DOWN,
    ENTERING,
    LEAVING,
    LEFT,
    RESTING,
    RETURNING,
    RIGHT,
    ROAMING,
    UP,
    WAITING,
)
from wakka.engine.ghosts import set_gait, set_out, turn_at_centre
from wakka.engine.state import State

if TYPE_CHECKING:
    from mypy_extensions import i64

REST_SECONDS: Final = 2


def send_home(state: State, ghost: Ghost) -> None:
    """Turn an eaten ghost into eyes."""
    state.eyes += 1
    if ghost.place == ROAMING:
        ghost.place = RETURNING
        ghost.berth = ghost.post.home
        _check_arrival(state, ghost)
    else:
        state.housed -= 1
        ghost.place = ENTERING
        if ghost.leg == len(ghost.berth.route) - 1:  # in the doorway, where all routes agree
            ghost.berth = ghost.post.home
            ghost.leg = len(ghost.berth.route) - 1
    set_gait(state, ghost)


def move_eyes(state: State) -> None:
    measure = state.stage.measure
    for ghost in state.ghosts:
        if ghost.place < RETURNING or ghost.index == state.just_eaten:
            continue
        if ghost.place == RESTING:
            ghost.rest -= 1
            if ghost.rest <= 0:
                _revive(state, ghost, ROAMING)
                _come_out(state, ghost)
            continue
        ghost.credit += ghost.speed
        while ghost.credit >= measure and RETURNING <= ghost.place <= ENTERING:
            ghost.credit -= measure
            if ghost.place == RETURNING:
                _step_homewards(state, ghost)
            else:
                _step_inwards(state, ghost)


def move_housed(state: State) -> None:
    """Move everyone in the house one pixel. Their cells go stale until they roam again."""
    for ghost in state.ghosts:
        if ghost.place == WAITING:
            _bob(ghost)
        elif ghost.place == LEAVING:
            _step_outwards(state, ghost)


def _step_homewards(state: State, ghost: Ghost) -> None:
    board = state.board
    if ghost.centred:
        if board.greedy_eyes:
            turn_at_centre(state, ghost)
        else:
            ghost.facing = board.way_home(ghost.berth)[ghost.cell]
            ghost.next_cell = ghost.cell
    walk(ghost, board)
    _check_arrival(state, ghost)


def _check_arrival(state: State, ghost: Ghost) -> None:
    berth = ghost.berth
    if ghost.x != berth.gate[0] or ghost.y != berth.gate[1]:
        return
    if berth.route:
        ghost.place = ENTERING
        ghost.leg = len(berth.route) - 1
    else:
        ghost.place = RESTING
        ghost.rest = round(REST_SECONDS * state.rules.fps * state.rules.ticks_per_frame)


def _step_inwards(state: State, ghost: Ghost) -> None:
    berth = ghost.berth
    x, y = berth.route[ghost.leg - 1] if ghost.leg else berth.landing
    if not _slide(ghost, x, y, sideways_first=False):
        return
    if ghost.leg:
        ghost.leg -= 1
        return
    ghost.facing = DOWN
    ghost.cell = ghost.next_cell = state.board.cell_at(berth.x, berth.y)
    state.housed += 1
    _revive(state, ghost, WAITING)
    state.rules.release.revived(state, ghost)


def _revive(state: State, ghost: Ghost, place: i64) -> None:
    state.eyes -= 1
    ghost.place = place
    ghost.blue = False
    ghost.undecided = False
    ghost.decision = None
    set_gait(state, ghost)


def _bob(ghost: Ghost) -> None:
    berth = ghost.berth
    if ghost.y <= berth.y - berth.bob:
        ghost.facing = DOWN
    elif ghost.y >= berth.y + berth.bob:
        ghost.facing = UP
    ghost.y += ghost.facing - 1


def _step_outwards(state: State, ghost: Ghost) -> None:
    route = ghost.berth.route
    last = len(route) - 1
    at_door = last > 0 and ghost.leg == last and (ghost.x, ghost.y) == route[last - 1]
    if at_door and not state.rules.release.may_leave(state, ghost):
        return
    x, y = route[ghost.leg]
    if not _slide(ghost, x, y, sideways_first=True):
        return
    if ghost.leg < last:
        ghost.leg += 1
        return
    state.housed -= 1
    ghost.place = ROAMING
    _come_out(state, ghost)


def _come_out(state: State, ghost: Ghost) -> None:
    set_out(state, ghost, ghost.facing if ghost.facing & 1 else LEFT)
    state.rules.timing.come_out(ghost)


def _slide(ghost: Ghost, x: i64, y: i64, sideways_first: bool) -> bool:
    """Move one pixel towards a point, along one axis and then the other. Say if it is there."""
    if ghost.x != x and (sideways_first or ghost.y == y):
        ghost.facing = RIGHT if x > ghost.x else LEFT
        ghost.x += ghost.facing - 2
    elif ghost.y != y:
        ghost.facing = DOWN if y > ghost.y else UP
        ghost.y += ghost.facing - 1
    return ghost.x == x and ghost.y == y
