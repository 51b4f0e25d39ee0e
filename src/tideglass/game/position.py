"""`tideglass.Position`: the engine as a game tree."""

from __future__ import annotations

from typing import Any, Final, Self

from tideglass.engine import turns
from tideglass.engine.codes import PLAYING, TIDES, UNSTEERED
from tideglass.engine.state import State
from tideglass.errors import TideglassError
from tideglass.game.game import Game, game_of, state_of
from tideglass.grid import DIRECTIONS, NO_WAY, Direction, Tile
from tideglass.shores.shore import Shore

Move = Direction | None

_STEPS: Final[list[tuple[Move, ...]]] = [
    tuple(way for way in DIRECTIONS if ways >> way & 1) for ways in range(1 << len(DIRECTIONS))
]
_STEPS_OR_WAIT: Final = [(*steps, None) for steps in _STEPS]


class Position:
    """A game at a moment when somebody must choose. It never changes, and can be a dict's key.

    `start` is a `Game`, which is copied. Or it is a `Shore` or a shore's text: then the hunters
    stand awake on their lairs, Tuck stands on `crab` or else in his burrow, and `tide` is just
    beginning.
    """

    __slots__ = ("_agent", "_moves", "_outlook", "_state")

    def __init__(
        self, start: Game | Shore | str, crab: Tile | None = None, tide: str | None = None
    ) -> None:
        if not isinstance(start, Game):
            state = _arranged(start, crab, "low" if tide is None else tide)
        elif crab is None and tide is None:
            state = state_of(start).copy()
        else:
            raise TideglassError("a game has its own crab and tide; give a shore to set those")
        self._state = state
        self._agent: int = turns.begin_turns(state)
        self._moves: tuple[Move, ...] | None = None
        self._outlook: tuple[Any, ...] | None = None

    @property
    def agent(self) -> int:
        """Who chooses: 0 is Tuck, and any other is `game.hunters[agent - 1]`."""
        return self._agent

    @property
    def moves(self) -> tuple[Move, ...]:
        """The open ways, and for Tuck also None, to wait. There are none once it is over."""
        if self._moves is None:
            table = _STEPS if self._agent else _STEPS_OR_WAIT
            self._moves = () if self.is_over else table[turns.open_ways(self._state, self._agent)]
        return self._moves

    @property
    def is_over(self) -> bool:
        """Whether Tuck has been caught or has cleared the shore."""
        return self._state.phase != PLAYING

    @property
    def game(self) -> Game:
        """A new copy of the game as it stands, with the hunters left to their brains."""
        state = self._state.copy()
        for hunter in state.hunters:
            hunter.stick = UNSTEERED
        return game_of(state)

    def after(self, move: Move) -> Self:
        """Return the position when this move has been made and somebody must choose again."""
        if move not in (self._moves or self.moves):
            names = ", ".join("None" if way is None else way.name for way in self.moves)
            choice = f"choose from {names}" if names else "this position is over"
            raise TideglassError(f"{move!r:.60} is not one of position.moves; {choice}")
        child = object.__new__(type(self))
        child._state = state = self._state.copy()
        child._agent = turns.take_turn(state, self._agent, NO_WAY if move is None else int(move))
        child._moves = child._outlook = None
        return child

    def _key(self) -> tuple[Any, ...]:
        if self._outlook is None:
            self._outlook = self._agent, turns.outlook(self._state)
        return self._outlook

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        game = self.game
        if self.is_over:
            return f"<Position: {game.phase}, score {game.score}>"
        chooser = game.hunters[self._agent - 1] if self._agent else game.crab
        return f"<Position: {repr(chooser)[1:-1]}, to move>"


def _arranged(start: Shore | str, crab: Any, tide: str) -> State:
    if not isinstance(start, Shore | str):
        raise TideglassError(f"a position is made from a Game, a Shore or text, not {start!r:.60}")
    shore = start if isinstance(start, Shore) else Shore.parse(start)
    if tide not in TIDES:
        raise TideglassError(f"the tide is one of {', '.join(TIDES)}, not {tide!r:.40}")
    try:
        x, y = map(int, shore.burrow if crab is None else crab)
    except (TypeError, ValueError):
        raise TideglassError(f"crab must be a tile, such as (3, 1), not {crab!r:.60}") from None
    if not shore.is_open((x, y)):
        raise TideglassError(f"Tuck cannot stand at {(x, y)}: it is rock, or off the shore")
    if (x, y) in (*shore.glass, *shore.pearls, *(lair for _, lair in shore.lairs)):
        raise TideglassError(f"Tuck cannot start at {(x, y)}: a find or a hunter is there")
    state = state_of(Game(shore=shore))
    turns.arrange(state, state.stage.graph.cell(x, y), TIDES.index(tide))
    return state
