"""Tuck: obeying the stick, and what he finds on each tile."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tideglass.engine.finds import bank, pick_up
from tideglass.engine.phases import clear
from tideglass.engine.rules import (
    FINDS_A_FRAME,
    MOST_LOAD_FRAMES,
    PRINTS,
    STEP_FRAMES,
    WADING_FRAMES,
)
from tideglass.engine.state import State
from tideglass.engine.tide import wet_grounds
from tideglass.engine.walking import set_out, turn_back
from tideglass.grid import BACK, Tile

if TYPE_CHECKING:
    from mypy_extensions import i64


def steer(state: State, way: i64) -> None:
    crab = state.crab
    if crab.origin == crab.ahead:
        ahead: i64 = state.stage.graph.links[crab.cell][way]
        if ahead != crab.cell:
            set_out(crab, way, ahead, state.clock, step_frames(state, ahead))
    elif way == crab.way ^ BACK:
        turn_back(crab, state.clock)


def step_frames(state: State, ahead: i64) -> i64:
    frames: i64 = STEP_FRAMES
    if len(state.load) and not state.stage.gentle:
        frames += min(len(state.load) // FINDS_A_FRAME, MOST_LOAD_FRAMES)
    return frames + WADING_FRAMES if is_wet(state, ahead) else frames


def is_wet(state: State, cell: i64) -> bool:
    return state.stage.graph.ground[cell] & wet_grounds(state.tide) != 0


def is_tile_wet(state: State, tile: Any) -> bool:
    """For users, whose tile may be off the shore, or a list, or hold NumPy's numbers."""
    stage = state.stage
    return stage.shore.is_open(tile) and is_wet(state, stage.graph.cell(int(tile[0]), int(tile[1])))


def enter(state: State, cell: i64) -> None:
    if not is_wet(state, cell):
        state.prints = (state.stage.graph.pairs[cell] + state.prints)[: 2 * PRINTS]
    if state.finds[cell]:
        pick_up(state, cell)
    elif cell == state.stage.graph.burrow and len(state.load):
        bank(state)
        if not state.finds_left:
            clear(state)


def prints_of(state: State) -> list[Tile]:
    """Return the tiles that bear his prints, oldest first."""
    prints, tiles, width = state.prints, state.stage.graph.tiles, state.stage.graph.width
    trail: list[Any] = [
        tiles[prints[at + 1] * width + prints[at]] for at in range(0, len(prints), 2)
    ]
    trail.reverse()
    return trail


def wash_prints(state: State) -> None:
    graph = state.stage.graph
    cells = [graph.cell(x, y) for x, y in reversed(prints_of(state))]
    state.prints = b"".join([graph.pairs[cell] for cell in cells if not is_wet(state, cell)])
