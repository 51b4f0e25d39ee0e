"""Ghosts in the open maze: their pace, their steps, Cruise Elroy, and scatter and chase."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wakka.engine.actors import Ghost, put, walk
from wakka.engine.codes import (
    BLUE_GAIT,
    CENTRE_X,
    CHASE,
    ELROY_GAIT,
    EYES_GAIT,
    NORMAL_GAIT,
    RETURNING,
    ROAMING,
    SCATTER,
    TUNNEL,
    TUNNEL_GAIT,
    WAITING,
)
from wakka.engine.state import NEVER, NOBODY, State

if TYPE_CHECKING:
    from mypy_extensions import i64


def move_ghosts(state: State) -> None:
    """Give each roaming ghost its credit for one tick, and the pixels that this buys."""
    measure = state.stage.measure
    board = state.board
    for ghost in state.ghosts:
        if ghost.place == ROAMING:
            credit = ghost.credit + ghost.speed
            entered = False
            while credit >= measure:
                credit -= measure
                if ghost.centred and not turn_at_centre(state, ghost):
                    credit = 0
                elif walk(ghost, board):
                    entered = True
            ghost.credit = credit
            if entered:
                set_gait(state, ghost)


def set_out(state: State, ghost: Ghost, facing: i64) -> None:
    """Start a ghost roaming from the pixel that it stands on."""
    board = state.board
    ghost.next_cell = board.cell_at(ghost.x, ghost.y)
    ghost.plan = board.facing_from(ghost.next_cell, facing)
    ghost.facing = facing
    if ghost.x & 7 == CENTRE_X:
        put(ghost, board, ghost.x, ghost.y)
    else:
        ghost.centred = False


def turn_at_centre(state: State, ghost: Ghost) -> bool:
    """Face a ghost the way it will leave its tile. Say whether that way is open."""
    state.rules.timing.at_centre(state, ghost)
    return bool(state.board.exits[ghost.cell] >> ghost.facing & 1)


def set_gait(state: State, ghost: Ghost) -> None:
    """Pick a ghost's speed. Call this whenever something that it depends on changes."""
    gait: i64 = NORMAL_GAIT
    if ghost.place >= RETURNING:
        gait = EYES_GAIT
    elif state.board.marks[ghost.cell] & TUNNEL:
        gait = TUNNEL_GAIT
    elif ghost.blue:
        gait = BLUE_GAIT
    elif state.elroy and ghost.index == 0:
        gait = ELROY_GAIT
    if gait != ghost.gait:
        ghost.credits[ghost.gait] = ghost.credit
        _take_gait(state, ghost, gait)


def _take_gait(state: State, ghost: Ghost, gait: i64) -> None:
    ghost.gait = gait
    ghost.credit = ghost.credits[gait]
    if gait == ELROY_GAIT:
        ghost.speed = state.stage.level.elroy[state.elroy - 1][1]
    else:
        ghost.speed = state.stage.speeds[gait]


def reset_pace(state: State, ghost: Ghost) -> None:
    ghost.credits = state.stage.credits.copy()
    _take_gait(state, ghost, NORMAL_GAIT)
    set_gait(state, ghost)


def set_elroy(state: State, grade: i64) -> None:
    thresholds = state.stage.elroy_at
    state.elroy = grade
    state.next_elroy_at = thresholds[grade] if grade < len(thresholds) and state.ghosts else -1


def promote_elroy(state: State) -> None:
    """Speed the first ghost up, now that little food is left."""
    blinky = state.ghosts[0]
    last = state.board.last_housed
    held = last != NOBODY and state.ghosts[last].place == WAITING
    if blinky.place != ROAMING or (held and state.rules.elroy_waits_for_house):
        return
    while state.food_left <= state.next_elroy_at:
        set_elroy(state, state.elroy + 1)
    if blinky.gait == ELROY_GAIT:
        blinky.credits[ELROY_GAIT] = blinky.credit
    speed = state.stage.level.elroy[state.elroy - 1][1]
    credit = state.rules.starting_credits.get(speed)
    if credit is not None:  # each grade is a pattern of its own, read from its beginning
        blinky.credits[ELROY_GAIT] = credit
    if blinky.gait == ELROY_GAIT:
        _take_gait(state, blinky, ELROY_GAIT)
    set_gait(state, blinky)


def set_switches(state: State, switches: i64) -> None:
    """Enter the part of the schedule that follows this many swaps of scatter and chase."""
    schedule = state.stage.level.schedule
    state.switches = switches
    state.mode = SCATTER if schedule and switches % 2 == 0 else CHASE
    state.next_switch = schedule[switches] if switches < len(schedule) else NEVER


def reverse_all(state: State) -> None:
    for ghost in state.ghosts:
        ghost.reverse = True
