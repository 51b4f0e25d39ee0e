"""What a hunter does at the centre of a tile: find a target, a goal, and the way there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tideglass.engine.codes import HUNTING, NEVER, RESTING, RETREATING, STRANDED, TEMPTED, UNSTEERED
from tideglass.engine.modes import sees
from tideglass.engine.rules import FEW_FINDS, SIGHT_RANGE, SQUEEZE_FRAMES, WAIT_FRAMES, WAIT_JITTER
from tideglass.engine.sight import Sight
from tideglass.engine.state import Hunter, State
from tideglass.engine.tide import footing, is_losing_flats
from tideglass.engine.walking import set_out
from tideglass.grid import CREVICE, NO_WAY
from tideglass.kinds import KINDS
from tideglass.shores.graph import NOWHERE

if TYPE_CHECKING:
    from mypy_extensions import i64


def decide(state: State, hunter: Hunter) -> None:
    mode = hunter.mode
    if mode == STRANDED:
        hunter.due = NEVER
        return
    graph = state.stage.graph
    cell = hunter.cell
    ground = KINDS[hunter.kind].ground
    grounds = open_grounds(state, hunter)
    x: i64
    y: i64
    goal: i64
    if hunter.stick != UNSTEERED and mode != RESTING:
        way = hunter.stick
        is_open = way != NO_WAY and graph.ground[graph.links[cell][way]] & grounds
        goal = graph.links[cell][way] if is_open else int(cell)
        x, y = graph.tile(goal)
    elif mode == RETREATING:
        field = graph.refuge(grounds)
        way = graph.terrain(grounds).downhill(field, cell)
        goal = graph.terrain(grounds).follow(field, cell)
        x, y = graph.tile(goal)
    else:
        if mode != TEMPTED and is_losing_flats(ground, state.tide):
            grounds = ground
        if mode == HUNTING:
            x, y = state.brains[hunter.kind](Sight(state, hunter))
        else:
            x, y = graph.tile(state.crab.cell if mode == TEMPTED else hunter.lair)
        goal = graph.goal(grounds, cell, graph.cell(x, y))
        way = graph.terrain(grounds).way_to(cell, goal)
    hunter.decision = state.clock, mode, grounds, cell, state.crab.cell, x, y, goal
    if goal != cell:
        ahead: i64 = graph.links[cell][way]
        set_out(hunter, way, ahead, state.clock, _step_frames(state, hunter, ahead))
    else:
        _wait(state, hunter)


def open_grounds(state: State, hunter: Hunter) -> i64:
    grounds = footing(KINDS[hunter.kind].ground, state.tide)
    if state.stage.graph.ground[hunter.cell] == CREVICE:
        grounds |= CREVICE  # whatever the tide, it has to get out
    return grounds


def _step_frames(state: State, hunter: Hunter, ahead: i64) -> i64:
    if state.stage.graph.ground[ahead] == CREVICE:
        return SQUEEZE_FRAMES
    kind = KINDS[hunter.kind]
    if kind.dash_frames and sees(state, hunter, SIGHT_RANGE):
        return kind.dash_frames
    haste = state.stage.haste + 1 if state.finds_left <= FEW_FINDS else state.stage.haste
    return kind.step_frames - haste


def _wait(state: State, hunter: Hunter) -> None:
    if hunter.stick != UNSTEERED:
        hunter.due = state.clock + 1  # a player expects an answer at once
        return
    hunter.due = state.clock + WAIT_FRAMES + state.roll(WAIT_JITTER, hunter.number)
    if not sees(state, hunter, SIGHT_RANGE):
        hunter.last_seen = NOWHERE  # it has looked as well as it can, and he has gone
