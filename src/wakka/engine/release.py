"""Seam: when a ghost may leave the house. With more than four ghosts, the tables repeat."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from wakka.engine.actors import Ghost
from wakka.engine.codes import LEAVING, WAITING
from wakka.engine.state import NOBODY, State

if TYPE_CHECKING:
    from mypy_extensions import i64


class Release:
    """The plain rule: nobody waits."""

    def begin_life(self, state: State, after_death: bool) -> None:
        pass

    def food_eaten(self, state: State) -> None:
        pass

    def revived(self, state: State, ghost: Ghost) -> None:
        pass

    def recount(self, state: State) -> None:
        """Runs at the end of a tick, if `state.house_stirred` was set."""

    def each_frame(self, state: State) -> None:
        for ghost in state.ghosts:
            if ghost.place == WAITING and self.may_leave(state, ghost):
                ghost.place = LEAVING

    def may_leave(self, state: State, ghost: Ghost) -> bool:
        """Asked of a waiting ghost, and again of one that has reached the inside of the door."""
        return True

    def describe(self, state: State, ghost: Ghost) -> str:
        """Say what a waiting ghost is waiting for."""
        return "free to leave"


@final
class ByDots(Release):
    """Dots eaten let the ghosts out, and so does going too long without eating one.

    `limits` and `patience` have a row for each level, and their last row holds for ever.
    After a death, one shared counter stands in for the ghosts' own.
    """

    def __init__(
        self,
        limits: tuple[tuple[int, ...], ...],
        shared: tuple[int, ...],
        patience: tuple[int, ...],
    ) -> None:
        self.limits = limits
        self.shared = shared
        self.patience = patience
        self.least_patience: i64 = min(patience)

    def begin_life(self, state: State, after_death: bool) -> None:
        state.shared_counter = 0 if after_death else NOBODY
        for ghost in state.ghosts:
            self.revived(state, ghost)

    def revived(self, state: State, ghost: Ghost) -> None:
        state.house_stirred = True
        if ghost.index % 4 == 0 and ghost.place == WAITING:
            ghost.place = LEAVING

    def food_eaten(self, state: State) -> None:
        state.house_stirred = True
        last = state.board.last_housed
        if state.shared_counter != NOBODY:
            state.shared_counter += 1
        elif last != NOBODY and state.ghosts[last].place == WAITING:
            first = _first_waiting(state)
            if first is not None:
                first.counter += 1

    def recount(self, state: State) -> None:
        for ghost in state.ghosts:
            if ghost.place != WAITING:
                continue
            if state.shared_counter == NOBODY:
                if ghost.counter >= self._limit(state, ghost):
                    ghost.place = LEAVING
            elif state.shared_counter == self._shared_limit(state, ghost):
                if ghost.index % 4 == 3:
                    state.shared_counter = NOBODY
                    state.house_stirred = True
                else:
                    ghost.place = LEAVING

    def each_frame(self, state: State) -> None:
        if state.pacman.fresh_dot:
            state.house_clock = 0
            return
        state.house_clock += 1
        if state.house_clock >= self.least_patience and state.house_clock >= self._patience(state):
            state.house_clock = 0
            first = _first_waiting(state)
            if first is not None:
                first.place = LEAVING

    def describe(self, state: State, ghost: Ghost) -> str:
        if state.shared_counter == NOBODY and ghost.counter >= self._limit(state, ghost):
            return super().describe(state, ghost)
        if state.shared_counter == NOBODY:
            count = f"{ghost.counter} of {self._limit(state, ghost)} dots"
        else:
            count = f"{state.shared_counter} of {self._shared_limit(state, ghost)} shared dots"
        if ghost is not _first_waiting(state):
            return count
        idle = int(self._patience(state) - state.house_clock) / state.rules.fps
        return f"{count}, or {idle:.0f} s with none eaten"

    def _limit(self, state: State, ghost: Ghost) -> i64:
        row = self.limits[min(int(state.level), len(self.limits)) - 1]
        return state.board.scaled(row[ghost.index % 4])

    def _shared_limit(self, state: State, ghost: Ghost) -> i64:
        return state.board.scaled(self.shared[ghost.index % 4])

    def _patience(self, state: State) -> i64:
        return self.patience[min(int(state.level), len(self.patience)) - 1]


@final
class ByClock(Release):
    """Each ghost waits a set number of frames, and `again` frames after it revives."""

    def __init__(self, waits: tuple[int, ...], again: i64) -> None:
        self.waits = waits
        self.again = again

    def begin_life(self, state: State, after_death: bool) -> None:
        for ghost in state.ghosts:
            ghost.counter = self.waits[ghost.index % len(self.waits)]

    def revived(self, state: State, ghost: Ghost) -> None:
        ghost.counter = self.again

    def each_frame(self, state: State) -> None:
        if state.housed:
            for ghost in state.ghosts:
                if ghost.counter:
                    ghost.counter -= 1
            super().each_frame(state)

    def may_leave(self, state: State, ghost: Ghost) -> bool:
        return ghost.counter == 0

    def describe(self, state: State, ghost: Ghost) -> str:
        return f"{int(ghost.counter) / state.rules.fps:.1f} s to go"


@final
class ByWindow(Release):
    """A slow counter goes round. A ghost leaves while it is in its window, unless frightened."""

    def __init__(self, windows: tuple[tuple[int, int], ...], per_100_frames: i64, lap: i64) -> None:
        self.windows = windows
        self.per_100_frames = per_100_frames
        self.lap = lap

    def each_frame(self, state: State) -> None:
        state.house_clock += 1
        if state.housed:
            super().each_frame(state)

    def may_leave(self, state: State, ghost: Ghost) -> bool:
        opens, closes = self.windows[ghost.index % len(self.windows)]
        return opens <= self._count(state) <= closes and not ghost.blue

    def describe(self, state: State, ghost: Ghost) -> str:
        opens, closes = self.windows[ghost.index % len(self.windows)]
        return (
            f"the house clock says {self._count(state)}, and its turn is from {opens} to {closes}"
        )

    def _count(self, state: State) -> i64:
        return state.house_clock * self.per_100_frames // 100 % self.lap


def _first_waiting(state: State) -> Ghost | None:
    for ghost in state.ghosts:
        if ghost.place == WAITING:
            return ghost
    return None
