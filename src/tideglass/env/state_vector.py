"""The `state` observation: a short list of whole numbers, each with its highest value."""

from __future__ import annotations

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
_PLACE_SIZE: Final[i64] = _NAMES.index("print_0.x") - _NAMES.index("crab.x")
_PRINTS_SIZE: Final[i64] = 2 * rules.PRINTS


@final
class StateWriter(Writer):
    """Keeps one game's share of a buffer that a whole batch has in common."""

    def __init__(self, capacity: Capacity, buffer: bytearray, start: i64) -> None:
        self.buffer: Final = buffer
        self.start: Final = start
        self.finds_start: Final[i64] = start + FIRST_HUNTER + capacity.hunters * HUNTER_SIZE
        self.place_start: Final[i64] = self.finds_start + capacity.finds
        self.stage: Stage | None = None
        self.home = b""
        """The field that leads to the burrow."""
        self.finds = b""
        self.prints = b""
        self.cell: i64 = NOWHERE

    def write(self, state: State) -> None:
        buffer, graph, crab, at = self.buffer, state.stage.graph, state.crab, self.start
        if state.stage is not self.stage:
            self._begin(state, graph)
        if state.finds is not self.finds:
            self._write_finds(state.finds, graph)
        if state.prints is not self.prints:
            self._write_prints(state.prints)
        if crab.cell != self.cell:
            self._write_place(crab.cell, graph)
        buffer[at], buffer[at + 1], buffer[at + 2], buffer[at + 3] = gauges_of(state)
        buffer[at + _DIRECTION] = crab.way
        buffer[at + _FRAMES_LEFT] = frames_left(crab, state.clock)
        at += FIRST_HUNTER
        for hunter in state.hunters:
            left = frames_left(hunter, state.clock)
            buffer[at] = graph.columns[hunter.cell]
            buffer[at + 1] = graph.rows[hunter.cell]
            buffer[at + 2] = hunter.way
            buffer[at + 3] = left if left < LONGEST_HUNTER_STEP else LONGEST_HUNTER_STEP
            buffer[at + 4] = hunter.mode
            buffer[at + 5] = hunter.paid
            at += HUNTER_SIZE

    def _begin(self, state: State, graph: Graph) -> None:
        self.stage, self.finds = state.stage, b""
        self.home = graph.terrain(OPEN).field(graph.burrow)
        buffer, at = self.buffer, self.start
        buffer[at + FIRST_HUNTER : self.place_start] = bytes(self.place_start - at - FIRST_HUNTER)
        buffer[at + _HASTE] = state.stage.haste
        buffer[at + _BURROW], buffer[at + _BURROW + 1] = graph.tile(graph.burrow)
        for hunter in state.hunters:
            buffer[at + _FIRST_KIND + hunter.number * HUNTER_SIZE] = SHOWN_AS[hunter.kind] + 1

    def _write_finds(self, finds: bytes, graph: Graph) -> None:
        self.finds, self.cell = finds, NOWHERE
        buffer, at = self.buffer, self.finds_start
        for cell in graph.find_cells:
            buffer[at] = finds[cell]
            at += 1

    def _write_prints(self, prints: bytes) -> None:
        self.prints = prints
        buffer, at = self.buffer, self.place_start + _PLACE_SIZE
        count: i64 = len(prints)
        buffer[self.start + _PRINTS] = count // 2
        for place in range(_PRINTS_SIZE):
            buffer[at + place] = prints[place] if place < count else 0

    def _write_place(self, cell: i64, graph: Graph) -> None:
        """Write where Tuck is, which ways are open and lead home, and where the nearest find is."""
        self.cell = cell
        buffer, at, columns, rows = self.buffer, self.place_start, graph.columns, graph.rows
        buffer[at], buffer[at + 1] = columns[cell], rows[cell]
        from_home = number_at(self.home, cell)
        for beside in graph.links[cell]:
            buffer[at + 2] = beside != cell
            buffer[at + 6] = number_at(self.home, beside) < from_home
            at += 1
        find, at = graph.nearest_find(cell, self.finds), self.start + _FIND
        if find == NOWHERE:
            find = cell
        buffer[at], buffer[at + 1] = rows[find] < rows[cell], columns[find] < columns[cell]
        buffer[at + 2], buffer[at + 3] = rows[find] > rows[cell], columns[find] > columns[cell]
