"""A hunter's mode, what it can see, and what the turn of the tide does to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tideglass.engine.codes import (
    ASLEEP,
    HIGH,
    HUNTING,
    LURED,
    NEVER,
    RESTING,
    RETREATING,
    SIGHTED,
    STRANDED,
    TEMPTED,
    WAS_STRANDED,
    WAS_TEMPTED,
)
from tideglass.engine.finds import award
from tideglass.engine.rules import LURE_POINTS, MOST_LURE_POINTS, SIGHT_RANGE, TEMPTING_RANGE
from tideglass.engine.state import Hunter, State
from tideglass.engine.tide import footing, is_losing_flats, is_turning
from tideglass.engine.walking import turn_back
from tideglass.grid import CREVICE, FLAT
from tideglass.kinds import KINDS
from tideglass.shores.graph import NOWHERE

if TYPE_CHECKING:
    from mypy_extensions import i64


def mode_of(state: State, hunter: Hunter) -> i64:
    """Return the first mode that applies to a hunter that is awake."""
    graph = state.stage.graph
    ground = KINDS[hunter.kind].ground
    on_flats = graph.ground[hunter.cell] == FLAT
    is_out = state.crab.cell != graph.burrow
    if on_flats and not footing(ground, state.tide) & FLAT:
        return STRANDED
    if graph.ground[hunter.cell] == CREVICE and state.tide != HIGH:
        return RETREATING
    if is_losing_flats(ground, state.tide):
        if is_out and graph.near(hunter.cell, state.crab.cell) <= TEMPTING_RANGE:
            return TEMPTED
        if on_flats:
            return RETREATING
    # Two hunters could otherwise hold both mouths of his crevice for ever.
    is_out_of_reach = graph.ground[state.crab.cell] & CREVICE & ~ground
    if is_out_of_reach and is_turning(state.tide):
        return RESTING
    return HUNTING if is_out else RESTING


def sees(state: State, hunter: Hunter, reach: i64) -> bool:
    graph = state.stage.graph
    return state.crab.cell != graph.burrow and graph.in_line(hunter.cell, state.crab.cell, reach)


def review(state: State, hunter: Hunter) -> None:
    """Bring a hunter's mode and memory up to date. Call it whenever a tile or the tide changes."""
    if hunter.mode == ASLEEP:
        return
    hunter.mode = mode_of(state, hunter)
    if hunter.mode == TEMPTED and not hunter.lured:
        hunter.lured = True
        state.events |= WAS_TEMPTED
    if sees(state, hunter, SIGHT_RANGE):
        if hunter.last_seen == NOWHERE and KINDS[hunter.kind].dash_frames:
            state.events |= SIGHTED
        hunter.last_seen = state.crab.cell


def feel_turn(state: State, hunter: Hunter) -> None:
    """The flats have just flooded or drained."""
    lost = FLAT & ~footing(KINDS[hunter.kind].ground, state.tide)
    ground = state.stage.graph.ground
    if hunter.cell != hunter.ahead and (ground[hunter.cell] | ground[hunter.ahead]) & lost:
        turn_back(hunter, state.clock)
    if hunter.due == NEVER:
        hunter.due = state.clock
    if hunter.mode == STRANDED:
        state.events |= WAS_STRANDED
        if hunter.lured and not hunter.paid:
            _pay(state, hunter)
    hunter.lured = False


def _pay(state: State, hunter: Hunter) -> None:
    hunter.paid = True
    points: i64 = 0
    for other in state.hunters:
        if other.paid and points < MOST_LURE_POINTS:
            points += LURE_POINTS
    award(state, points, hunter.cell)
    state.events |= LURED
