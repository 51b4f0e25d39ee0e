"""Time. Nothing happens between events, so the clock jumps from each to the next.

Within a frame the tide comes first, then Tuck, then the hunters in order.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tideglass.engine.codes import (
    ASLEEP,
    HIGH,
    HUNTING,
    NEVER,
    OVER,
    PLAYING,
    STRANDED,
    TIDE_CHANGED,
    WOKE,
)
from tideglass.engine.crab import enter, steer, wash_prints
from tideglass.engine.hunting import decide
from tideglass.engine.modes import feel_turn, review
from tideglass.engine.phases import catch, end_pause
from tideglass.engine.state import Hunter, State
from tideglass.engine.tide import duration, is_turning, tide_at
from tideglass.engine.walking import cross
from tideglass.grid import NO_WAY

if TYPE_CHECKING:
    from mypy_extensions import i64


def advance(state: State, stick: i64, frames: i64) -> None:
    """Play some frames with the stick held. What happens is added to `state.events`."""
    while frames > 0 and state.phase != OVER:
        frames -= play(state, stick, frames) if state.phase == PLAYING else rest(state, frames)


def rest(state: State, frames: i64) -> i64:
    """Wait out some of a pause. Return how many frames that took."""
    if frames > state.pause_left:
        frames = state.pause_left
    state.frame += frames
    state.pause_left -= frames
    if not state.pause_left:
        end_pause(state)
    return frames


def play(state: State, stick: i64, frames: i64) -> i64:
    """Play some frames, or up to a pause. Return how many were played."""
    crab, start = state.crab, state.clock
    now, end, others_due = start, start + frames, _others_due(state)
    while now < end and state.phase == PLAYING:
        if stick != NO_WAY:
            steer(state, stick)
        now = crab.due if crab.due < end else end  # `min` is slow, and this loop is the hottest
        if others_due < now:
            now = others_due
        state.frame += now - state.clock
        state.clock = now
        if state.tide_due == now:
            _change_tide(state)
        if crab.due == now and state.phase == PLAYING:
            _move_crab(state)
        if others_due == now:
            for hunter in state.hunters:
                if hunter.due == now and state.phase == PLAYING:
                    _move_hunter(state, hunter)
            others_due = _others_due(state)
    return now - start


def _others_due(state: State) -> i64:
    """Return the clock at the next event that is not Tuck's. Nothing that he does can move it."""
    due = state.tide_due
    for hunter in state.hunters:
        if hunter.due < due:
            due = hunter.due
    return due


def _change_tide(state: State) -> None:
    state.tide = tide_at(state.clock)
    state.tide_due += duration(state.tide)
    state.events |= TIDE_CHANGED
    if state.tide == HIGH:
        wash_prints(state)
    for hunter in state.hunters:
        review(state, hunter)
        if not is_turning(state.tide):
            feel_turn(state, hunter)
    _try_catch(state)


def _move_crab(state: State) -> None:
    crab = state.crab
    if crab.cell == crab.ahead:
        crab.origin = crab.cell
        crab.due = NEVER
        return
    cross(crab)
    if not _try_catch(state):
        enter(state, crab.cell)
        for hunter in state.hunters:
            review(state, hunter)


def _move_hunter(state: State, hunter: Hunter) -> None:
    if hunter.cell != hunter.ahead:
        cross(hunter)
        review(state, hunter)
        if hunter.cell == state.crab.cell:
            _try_catch(state)
        return
    if hunter.mode == ASLEEP:
        hunter.mode = HUNTING
        state.events |= WOKE
        review(state, hunter)
    hunter.origin = hunter.cell
    decide(state, hunter)


def _try_catch(state: State) -> bool:
    for hunter in state.hunters:
        if hunter.cell == state.crab.cell and hunter.mode != STRANDED and not state.invincible:
            catch(state)
            return True
    return False
