"""Tuck and the hunters as users see them: read-only, in tiles and words, and always up to date."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, final

from tideglass.engine import mypyc_attr
from tideglass.engine.codes import ASLEEP, MODES, STRANDED, UNSTEERED
from tideglass.engine.rules import STIRRING_FRAMES
from tideglass.engine.state import Hunter, State, Walker
from tideglass.engine.tide import footing, is_turning
from tideglass.engine.walking import frames_left
from tideglass.grid import BACK, DIRECTIONS, OFFSETS, Direction, Tile
from tideglass.kinds import KINDS
from tideglass.shores.graph import NOWHERE

if TYPE_CHECKING:
    from mypy_extensions import i64


class Decision(NamedTuple):
    """What a hunter knew and chose at the centre of its last tile."""

    clock: int
    """Frames of play in this life, then."""
    mode: str
    grounds: int
    """The grounds that it allowed itself, as bits from `grid.py`."""
    start: Tile
    crab: Tile
    target: Tile
    goal: Tile
    """The tile in its reach that came nearest to the target."""


@mypyc_attr(acyclic=True)
class WalkerView:
    def __init__(self, state: State) -> None:
        self._state = state

    def _walker(self) -> Walker:
        return self._state.crab

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, WalkerView):
            return NotImplemented  # so that a proxy for a view can answer
        return self._walker() is other._walker()

    def __hash__(self) -> int:
        walker = self._walker()
        return int(walker.number) + 1 if isinstance(walker, Hunter) else 0

    @property
    def tile(self) -> Tile:
        return self._state.stage.graph.tile(self._walker().cell)

    @property
    def direction(self) -> Direction:
        """The way of its present or last step."""
        return DIRECTIONS[self._walker().way]

    @property
    def moving(self) -> bool:
        walker = self._walker()
        return walker.origin != walker.ahead

    @property
    def heading_for(self) -> Tile:
        """Where its step ends, or where it stands."""
        return self._state.stage.graph.tile(self._walker().ahead)

    @property
    def frames_left(self) -> int:
        """How long until it is at the centre of a tile."""
        return frames_left(self._walker(), self._state.clock)

    @property
    def stride(self) -> float:
        """How much of its step it has taken, from 0 to 1."""
        walker = self._walker()
        if walker.origin == walker.ahead:
            return 0.0
        return int(self._state.clock - walker.began) / int(walker.arrives - walker.began)

    @property
    def position(self) -> tuple[float, float]:
        """Where to draw it. The centre of tile (x, y) is (x, y)."""
        walker, graph, share = self._walker(), self._state.stage.graph, self.stride
        near, far, way = walker.origin, walker.ahead, walker.way
        if share >= 0.5:
            near, far, way, share = far, near, way ^ BACK, 1 - share
        if near != far and graph.links[near][way] != far:  # a cave's mouths may face any way
            way = graph.links[near].index(far)
        dx, dy = OFFSETS[way]
        return graph.columns[near] + dx * share, graph.rows[near] + dy * share


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class CrabView(WalkerView):
    @property
    def load(self) -> int:
        return len(self._state.load)

    @property
    def carried(self) -> list[Tile]:
        """The tiles where the finds in his load lay."""
        return [self._state.stage.graph.tile(cell) for cell in self._state.load]

    def __repr__(self) -> str:
        return f"<Tuck at {self.tile}, carrying {self.load}>"


@final
class HunterView(WalkerView):
    def __init__(self, state: State, number: i64) -> None:
        self._state = state
        self._number = number

    def _walker(self) -> Hunter:
        return self._state.hunters[self._number]

    @property
    def number(self) -> int:
        return self._number

    @property
    def name(self) -> str:
        return KINDS[self._walker().kind].name

    @property
    def lair(self) -> Tile:
        return self._state.stage.graph.tile(self._walker().lair)

    @property
    def mode(self) -> str:
        return MODES[self._walker().mode]

    @property
    def decision(self) -> Decision | None:
        clock, mode, grounds, start, crab, x, y, goal = self._walker().decision
        tile = self._state.stage.graph.tile
        if mode == ASLEEP:
            return None
        return Decision(clock, MODES[mode], grounds, tile(start), tile(crab), (x, y), tile(goal))

    @property
    def target(self) -> Tile | None:
        """What it aimed at when it last chose a way. None until it has woken."""
        decision = self.decision
        return None if decision is None else decision.target

    @property
    def last_seen(self) -> Tile | None:
        cell = self._walker().last_seen
        return None if cell == NOWHERE else self._state.stage.graph.tile(cell)

    @property
    def stirring(self) -> bool:
        """Whether it is stranded, but for less than a second more."""
        state = self._state
        soon = is_turning(state.tide) and state.tide_due - state.clock <= STIRRING_FRAMES
        return soon and self._walker().mode == STRANDED

    @property
    def dashing(self) -> bool:
        hunter = self._walker()
        return self.moving and hunter.arrives - hunter.began == KINDS[hunter.kind].dash_frames

    def can_enter(self, tile: Tile) -> bool:
        """Say whether a tile is its ground at this tide."""
        stage = self._state.stage
        if not stage.shore.is_open(tile):
            return False
        ground = stage.graph.ground[stage.graph.cell(int(tile[0]), int(tile[1]))]
        return ground & footing(KINDS[self._walker().kind].ground, self._state.tide) != 0

    @property
    def steered(self) -> bool:
        return self._walker().stick != UNSTEERED

    @property
    def paid(self) -> bool:
        """Whether stranding it has already scored on this shore."""
        return self._walker().paid

    def __repr__(self) -> str:
        return f"<{self.name} at {self.tile}, {self.mode}>"
