"""The `state` observation: a short list of whole numbers, each with its highest value."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final, final

from tideglass.engine import rules
from tideglass.engine.codes import MODES, TIDES
from tideglass.engine.stage import Stage
from tideglass.engine.state import State
from tideglass.engine.walking import frames_left
from tideglass.env.writer import (
    COAST_KINDS,
    MOST_LOAD,
    SHOWN_AS,
    TIDE_STEPS,
    USUAL_CAPACITY,
    WAYS,
    Capacity,
    Gauges,
    Writer,
    gauges_of,
)
from tideglass.grid import OPEN
from tideglass.shores.graph import NOWHERE, PEARL, Graph
from tideglass.shores.paths import number_at

if TYPE_CHECKING:
    from mypy_extensions import i64

LONGEST_CRAB_STEP: Final = rules.STEP_FRAMES + rules.MOST_LOAD_FRAMES + rules.WADING_FRAMES
LONGEST_HUNTER_STEP: Final = 24
"""The hopper's. Only a squeeze into a crevice takes longer, and is shown as no more."""


def fields_of(capacity: Capacity = USUAL_CAPACITY) -> dict[str, int]:
    """Return the name of each number in `state`, in order, with what it has been divided by."""
    place, signs = {"x": capacity.width - 1, "y": capacity.height - 1}, dict.fromkeys(WAYS, 1)
    hunter = {**place, "direction": 3, "frames_left": LONGEST_HUNTER_STEP}
    hunter |= {"mode": len(MODES) - 1, "paid": 1, "kind": len(COAST_KINDS)}
    groups = [
        ("", {"tide": len(TIDES) - 1, "tide_left": TIDE_STEPS, "load": MOST_LOAD}),
        ("", {"lives": rules.SHELLS, "haste": rules.MOST_HASTE, "prints": rules.PRINTS}),
        ("", {"is_hunter": 1}),
        ("burrow.", place),
        ("find.", signs),
        ("crab.", {"direction": 3, "frames_left": LONGEST_CRAB_STEP}),
        *[(f"hunter_{number}.", hunter) for number in range(capacity.hunters)],
        ("find_", {str(number): PEARL for number in range(capacity.finds)}),
        ("crab.", place),
        ("open.", signs),
        ("home.", signs),
        *[(f"print_{age}.", place) for age in range(rules.PRINTS)],
    ]
    return {prefix + name: most for prefix, group in groups for name, most in group.items()}


_NAMES: Final = list(fields_of())
_HASTE: Final[i64] = _NAMES.index("haste")
_PRINTS: Final[i64] = _NAMES.index("prints")
_BURROW: Final[i64] = _NAMES.index("burrow.x")
_FIND: Final[i64] = _NAMES.index("find.up")
_DIRECTION: Final[i64] = _NAMES.index("crab.direction")
_FRAMES_LEFT: Final[i64] = _NAMES.index("crab.frames_left")
FIRST_HUNTER: Final[i64] = _NAMES.index("hunter_0.x")
HUNTER_SIZE: Final[i64] = _NAMES.index("hunter_1.x") - FIRST_HUNTER
_FIRST_KIND: Final[i64] = _NAMES.index("hunter_0.kind")
_NO_PRINTS: Final = bytes(2 * rules.PRINTS)


@lru_cache(16)
def _cell_fields_of(graph: Graph) -> list[bytes]:
    """Return room for what never changes about each cell, which games on one shore share."""
    return [b""] * len(graph.ground)


@final
class StateWriter(Writer):
    """Its parts are a buffer, the fields of Tuck's cell, and the prints, as in `fields_of`."""

    def __init__(self, capacity: Capacity, parts: list[bytes | bytearray]) -> None:
        self.finds_start: Final[i64] = FIRST_HUNTER + capacity.hunters * HUNTER_SIZE
        self.buffer: Final = bytearray(self.finds_start + capacity.finds)
        self.parts: Final = parts
        self.first: Final = len(parts)
        self.stage: Stage | None = None
        self.cell_fields: list[bytes] = []
        self.finds = b""
        self.prints = b""
        self.cell: i64 = NOWHERE
        self.gauges: Gauges = 0, 0, 0, 0
        parts += [self.buffer, b"", _NO_PRINTS]

    def write(self, state: State) -> None:
        buffer, graph, crab = self.buffer, state.stage.graph, state.crab
        if state.stage is not self.stage:
            self._begin(state, graph)
        if state.finds is not self.finds:
            self._write_finds(state.finds, graph)
        if state.prints is not self.prints:
            self._write_prints(state.prints)
        if crab.cell != self.cell:
            self._write_place(crab.cell, graph)
        if (gauges := gauges_of(state)) != self.gauges:
            self.gauges = gauges
            buffer[0], buffer[1], buffer[2], buffer[3] = gauges
        buffer[_DIRECTION] = crab.way
        buffer[_FRAMES_LEFT] = frames_left(crab, state.clock)
        at = FIRST_HUNTER
        for hunter in state.hunters:
            buffer[at] = graph.columns[hunter.cell]
            buffer[at + 1] = graph.rows[hunter.cell]
            buffer[at + 2] = hunter.way
            left = frames_left(hunter, state.clock)
            buffer[at + 3] = left if left < LONGEST_HUNTER_STEP else LONGEST_HUNTER_STEP
            buffer[at + 4] = hunter.mode
            buffer[at + 5] = hunter.paid
            at += HUNTER_SIZE

    def _begin(self, state: State, graph: Graph) -> None:
        self.stage, self.cell_fields, self.finds = state.stage, _cell_fields_of(graph), b""
        buffer = self.buffer
        buffer[FIRST_HUNTER:] = bytes(len(buffer) - FIRST_HUNTER)
        buffer[_HASTE] = state.stage.haste
        buffer[_BURROW], buffer[_BURROW + 1] = graph.tile(graph.burrow)
        for hunter in state.hunters:
            buffer[_FIRST_KIND + hunter.number * HUNTER_SIZE] = SHOWN_AS[hunter.kind] + 1

    def _write_finds(self, finds: bytes, graph: Graph) -> None:
        self.finds, self.cell = finds, NOWHERE
        buffer, at = self.buffer, self.finds_start
        for cell in graph.find_cells:
            buffer[at] = finds[cell]
            at += 1

    def _write_prints(self, prints: bytes) -> None:
        if len(prints) != len(self.prints):
            self.buffer[_PRINTS] = len(prints) // 2
        self.prints = prints
        is_full = len(prints) == len(_NO_PRINTS)
        self.parts[self.first + 2] = prints if is_full else prints + _NO_PRINTS[len(prints) :]

    def _write_place(self, cell: i64, graph: Graph) -> None:
        self.cell = cell
        if not len(self.cell_fields[cell]):
            self.cell_fields[cell] = _fields_of_cell(cell, graph)
        self.parts[self.first + 1] = self.cell_fields[cell]
        buffer, find = self.buffer, graph.nearest_find(cell, self.finds)
        x, y = graph.tile(cell)
        find_x, find_y = graph.tile(cell if find == NOWHERE else find)
        buffer[_FIND], buffer[_FIND + 1] = find_y < y, find_x < x
        buffer[_FIND + 2], buffer[_FIND + 3] = find_y > y, find_x > x


def _fields_of_cell(cell: i64, graph: Graph) -> bytes:
    """Return a cell's x and y, which ways are open, and which lead nearer to the burrow."""
    home, ways = graph.terrain(OPEN).field(graph.burrow), graph.links[cell]
    nearer = [number_at(home, beside) < number_at(home, cell) for beside in ways]
    return graph.pairs[cell] + bytes([cell != beside for beside in ways] + nearer)
