"""Picking finds up, banking them, and what that is worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tideglass.engine.codes import BANKED, TOOK_GLASS, TOOK_PEARL
from tideglass.engine.rules import FIND_POINTS, MOST_FIND_POINTS, PEARL_POINTS
from tideglass.engine.state import State
from tideglass.grid import Tile
from tideglass.shores.graph import PEARL, cells_of

if TYPE_CHECKING:
    from mypy_extensions import i64


def finds_of(state: State) -> list[Tile]:
    """Return the tiles where finds lie, row by row."""
    return [state.stage.graph.tile(cell) for cell in cells_of(state.finds)]


def pick_up(state: State, cell: i64) -> None:
    state.events |= TOOK_PEARL if state.finds[cell] == PEARL else TOOK_GLASS
    finds = bytearray(state.finds)
    finds[cell] = 0
    state.finds = bytes(finds)
    state.finds_left -= 1
    state.load += (cell,)


def drop_load(state: State) -> None:
    """Put each find back where it lay."""
    finds = bytearray(state.finds)
    for cell in state.load:
        finds[cell] = state.stage.graph.finds[cell]
    state.finds = bytes(finds)
    state.finds_left += len(state.load)
    state.load = ()


def load_value(state: State) -> i64:
    total: i64 = 0
    worth: i64 = 0
    for cell in state.load:
        if worth < MOST_FIND_POINTS:
            worth += FIND_POINTS
        total += worth + PEARL_POINTS if state.stage.graph.finds[cell] == PEARL else worth
    return total


def bank(state: State) -> None:
    award(state, load_value(state), state.crab.cell)
    state.load = ()
    state.events |= BANKED


def award(state: State, points: i64, cell: i64) -> None:
    """Points that are won in one frame show as one sum."""
    state.score += points
    earlier, _, frame = state.award
    if frame == state.frame:
        points += earlier
    state.award = points, cell, state.frame
