"""The game as a series of choices, for `Position`.

Every hunter's stick is held at the centre, so each stops at the middle of a tile and is then
told its way. Setting out moves nobody within the frame, so this is the same as if it had been
told beforehand.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from tideglass.engine.codes import ASLEEP, HUNTING, NEVER, PLAYING, READY, RESTING, STRANDED
from tideglass.engine.crab import steer
from tideglass.engine.frame import advance, play
from tideglass.engine.hunting import decide, open_grounds
from tideglass.engine.modes import review
from tideglass.engine.rules import FPS, STEP_FRAMES
from tideglass.engine.state import Hunter, State, Walker
from tideglass.engine.tide import duration, tide_at
from tideglass.grid import CREVICE, FLAT, NO_WAY, OPEN

if TYPE_CHECKING:
    from mypy_extensions import i64

TUCK: Final = 0


def arrange(state: State, cell: i64, tide: i64) -> None:
    """Start a new game at the beginning of a tide, with Tuck on a cell and every hunter awake."""
    state.phase, state.pause_left = PLAYING, 0
    while state.tide != tide:
        state.clock = state.tide_due
        state.tide = tide_at(state.clock)
        state.tide_due += duration(state.tide)
    state.crab.cell = state.crab.origin = state.crab.ahead = cell
    for hunter in state.hunters:
        hunter.mode, hunter.due = HUNTING, state.clock + 1
        review(state, hunter)


def begin_turns(state: State) -> i64:
    """Take the hunters' sticks, and play on until somebody must choose. Return who."""
    for hunter in state.hunters:
        hunter.stick = NO_WAY
    if state.phase == READY:
        advance(state, NO_WAY, state.pause_left)
    return _play_to_a_choice(state)


def take_turn(state: State, agent: i64, way: i64) -> i64:
    """Make a choice, and play on until somebody must make another. Return who."""
    if agent != TUCK:
        hunter = state.hunters[agent - 1]
        hunter.stick = way
        decide(state, hunter)
        hunter.stick = NO_WAY
    elif way == NO_WAY:
        state.crab.due = state.clock + STEP_FRAMES  # as if he had stepped to his own tile
    else:
        steer(state, way)
    return _play_to_a_choice(state)


def open_ways(state: State, agent: i64) -> i64:
    """Return the ways in which an agent can step, with a bit for each."""
    graph = state.stage.graph
    cell: i64 = state.crab.cell
    grounds: i64 = OPEN
    if agent != TUCK:
        hunter = state.hunters[agent - 1]
        cell, grounds = hunter.cell, open_grounds(state, hunter)
    ways: i64 = 0
    bit: i64 = 1
    for to in graph.links[cell]:
        if to != cell and graph.ground[to] & grounds:
            ways |= bit
        bit <<= 1
    return ways


def _play_to_a_choice(state: State) -> i64:
    crab = state.crab
    while state.phase == PLAYING:
        now = state.clock
        soonest = crab.due if crab.origin == crab.ahead else crab.arrives
        for hunter in state.hunters:
            if hunter.origin != hunter.ahead:
                due = hunter.arrives
            elif _is_choosing(state, hunter):
                return hunter.number + 1
            else:
                due = hunter.due
            if due < soonest:
                soonest = due
        if crab.due == NEVER:
            break
        if state.tide_due < soonest:
            soonest = state.tide_due
        play(state, NO_WAY, soonest - now)
    return TUCK


def _is_choosing(state: State, hunter: Hunter) -> bool:
    """Say whether a standing hunter stopped in this frame, and has a way to go."""
    if hunter.due != state.clock + 1 or hunter.mode in (ASLEEP, STRANDED, RESTING):
        return False
    has_stopped = hunter.decision[0] == state.clock and hunter.decision[1] != ASLEEP
    return has_stopped and open_ways(state, hunter.number + 1) != 0


def outlook(state: State) -> tuple[Any, ...]:
    """Return all that decides the choices to come and their results, and nothing else."""
    stage, now = state.stage, state.clock
    setting = stage.shore, stage.haste, stage.gentle, state.invincible
    standing = state.phase, state.score, state.lives, state.catches > 0, state.finds
    if state.phase != PLAYING:
        cells = tuple([hunter.cell for hunter in state.hunters])
        return setting, standing, state.crab.cell, cells
    is_tidal = FLAT in stage.graph.ground or CREVICE in stage.graph.ground
    tide = (state.tide, state.tide_due - now) if is_tidal else None
    under_par = max(stage.par * FPS - state.shore_start[1] - now, 0)
    hunters = [
        (_step(hunter, now), hunter.mode == ASLEEP, hunter.paid, is_tidal and hunter.lured)
        for hunter in state.hunters
    ]
    crab = _step(state.crab, now), tuple(sorted(state.load))
    return setting, standing, tide, under_par, crab, tuple(hunters)


def _step(walker: Walker, now: i64) -> tuple[int, ...]:
    due = NEVER if walker.due == NEVER else walker.due - now
    if walker.origin == walker.ahead:
        return walker.cell, due
    return walker.cell, due, walker.origin, walker.ahead, now - walker.began, walker.arrives - now
