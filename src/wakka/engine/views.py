"""Read-only windows on the actors, in users' terms. They follow the game as it is stepped."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from wakka.engine.actors import Actor, Ghost
from wakka.engine.aim import home_of, mode_of
from wakka.engine.codes import EYES, FRIGHTENED, IN_HOUSE, MODE_NAMES, NOWHERE
from wakka.engine.state import State
from wakka.grid import DIRECTIONS, Direction, Tile

if TYPE_CHECKING:
    from mypy_extensions import i64

_WAYS: Final[tuple[Direction | None, ...]] = (*DIRECTIONS, None)


class ActorView:
    def __init__(self, state: State) -> None:
        self._state = state

    def _actor(self) -> Actor:
        return self._state.pacman

    @property
    def tile(self) -> Tile:
        """Where it is. In the arcade's tunnel this can be up to two tiles outside the maze."""
        actor = self._actor()
        return actor.x >> 3, actor.y >> 3

    @property
    def pixel(self) -> tuple[int, int]:
        """Where it is exactly, at eight pixels to a tile."""
        actor = self._actor()
        return actor.x, actor.y

    @property
    def direction(self) -> Direction | None:
        return _WAYS[self._actor().facing]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ActorView) and other._actor() is self._actor()

    def __hash__(self) -> int:
        return id(self._state)


@final
class PacmanView(ActorView):
    @property
    def previous_tile(self) -> Tile:
        """The tile that he held before this one."""
        return self._state.board.tile(self._state.pacman.previous_cell)

    @property
    def waiting_turn(self) -> Direction | None:
        """The turn that these rules have remembered for him and that has not yet fitted."""
        pacman = self._state.pacman
        return _WAYS[NOWHERE if pacman.plan == pacman.facing else pacman.plan]

    def __repr__(self) -> str:
        return f"<Pac-Man at {self.tile}>"


@final
class GhostView(ActorView):
    def __init__(self, state: State, index: i64) -> None:
        self._state = state
        self._index = index

    def _actor(self) -> Ghost:
        return self._state.ghosts[self._index]

    @property
    def name(self) -> str:
        names = list(self._state.rules.ghosts)
        return names[self._index % len(names)]

    @property
    def number(self) -> int:
        """Its place in the game's list of ghosts, from 0."""
        return self._index

    @property
    def turning_tile(self) -> Tile:
        """The tile that it is choosing a way out of: one ahead in the arcade, else its own."""
        return self._state.board.tile(self._actor().next_cell)

    @property
    def mode(self) -> str:
        ghost = self._actor()
        return MODE_NAMES[mode_of(self._state, ghost, ghost.blue)]

    @property
    def target(self) -> Tile | None:
        """What it aimed at when it last had a choice of ways."""
        ghost = self._actor()
        mode = mode_of(self._state, ghost, ghost.blue)
        if mode == EYES:
            return home_of(self._state, ghost)
        decision = ghost.decision
        if decision is None or not decision.aimed or mode == IN_HOUSE:
            return None
        if (mode == FRIGHTENED) != (decision.mode == FRIGHTENED):
            return None
        return decision.target_x, decision.target_y

    def __repr__(self) -> str:
        return f"<{self.name} at {self.tile}, {self.mode}>"
