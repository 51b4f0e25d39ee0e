"""What a ghost is doing, and the tile that it therefore aims at."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wakka.engine.actors import Ghost
from wakka.engine.codes import CHASE, EYES, FRIGHTENED, IN_HOUSE, RETURNING, ROAMING
from wakka.engine.state import State
from wakka.grid import Tile

if TYPE_CHECKING:
    from mypy_extensions import i64


def mode_of(state: State, ghost: Ghost, blue: bool) -> i64:
    if blue:
        return EYES if ghost.place >= RETURNING else FRIGHTENED
    if ghost.place != ROAMING and ghost.place < RETURNING:
        return IN_HOUSE
    return state.forced_mode or state.mode


def uses_brain(state: State, ghost: Ghost, mode: i64) -> bool:
    """Say whether a hunting ghost asks its brain, or else makes for its corner."""
    is_elroy = ghost.index == 0 and state.elroy > 0
    return mode == CHASE or (is_elroy and state.rules.elroy_ignores_scatter)


def home_of(state: State, ghost: Ghost) -> Tile:
    """Return the tile that eyes head for."""
    berth = ghost.post.home
    x, y = berth.landing if state.rules.revive_in_middle else berth.gate
    return x >> 3, y >> 3
