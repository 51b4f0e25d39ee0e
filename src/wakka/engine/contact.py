"""Seam: when a ghost touches Pac-Man."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from wakka.engine.actors import Ghost
from wakka.engine.codes import RETURNING
from wakka.engine.state import State

if TYPE_CHECKING:
    from mypy_extensions import i64


class Contact:
    """By default contact is tested after the moves, and a dangerous ghost outranks a blue one."""

    def __init__(self, before_moves: bool = False) -> None:
        self.before_moves = before_moves

    def find(self, state: State) -> Ghost | None:
        found: Ghost | None = None
        for ghost in state.ghosts:
            if ghost.place < RETURNING and self.touches(state, ghost):
                if not ghost.blue:
                    return ghost
                found = found or ghost
        return found

    def touches(self, state: State, ghost: Ghost) -> bool:
        raise NotImplementedError


@final
class SameTile(Contact):
    """One test a tick, so two actors that swap tiles pass through each other. The last ghost
    in the list counts first. During a fright there is a second, lopsided test at close range.
    """

    def __init__(self) -> None:
        super().__init__(before_moves=True)

    def find(self, state: State) -> Ghost | None:
        found: Ghost | None = None
        cell = state.pacman.cell
        for ghost in state.ghosts:
            if ghost.cell == cell and ghost.place < RETURNING:
                found = ghost
        if state.fright and found is None:
            for ghost in state.ghosts:
                if ghost.place < RETURNING and self.touches(state, ghost):
                    found = ghost
        return found

    def touches(self, state: State, ghost: Ghost) -> bool:
        pacman = state.pacman
        return 0 <= ghost.y - pacman.y < 4 and (pacman.x - ghost.x) % state.board.span_x < 4


@final
class SameTileOrSwap(Contact):
    def touches(self, state: State, ghost: Ghost) -> bool:
        pacman = state.pacman
        swapped = ghost.cell == pacman.previous_cell and ghost.previous_cell == pacman.cell
        return swapped or ghost.cell == pacman.cell


@final
class WithinReach(Contact):
    """The x gap plus the y gap, measured across tunnels too, is under `pixels`."""

    def __init__(self, pixels: i64) -> None:
        super().__init__()
        self.pixels = pixels

    def touches(self, state: State, ghost: Ghost) -> bool:
        dx = _round_gap(ghost.x - state.pacman.x, state.board.span_x)
        if dx >= self.pixels:
            return False
        return dx + _round_gap(ghost.y - state.pacman.y, state.board.span_y) < self.pixels


@final
class WithinBox(Contact):
    """Both gaps are under `pixels`, measured from `shift` pixels to Pac-Man's right."""

    def __init__(self, pixels: i64, shift: i64) -> None:
        super().__init__()
        self.pixels = pixels
        self.shift = shift

    def touches(self, state: State, ghost: Ghost) -> bool:
        pacman = state.pacman
        return (
            -self.pixels < ghost.y - pacman.y < self.pixels
            and -self.pixels < ghost.x - pacman.x - self.shift < self.pixels
        )


def _round_gap(gap: i64, span: i64) -> i64:
    if gap < 0:
        gap = -gap
    return gap if 2 * gap < span else span - gap
