"""The `grid` observation: planes of 0 and 1."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final, final

from tideglass.engine.codes import MODES
from tideglass.engine.stage import Stage
from tideglass.engine.state import State
from tideglass.engine.tide import is_turning, wet_grounds
from tideglass.engine.walking import frames_left
from tideglass.env.writer import (
    COAST_KINDS,
    MOST_LOAD,
    SHOWN_AS,
    TIDAL,
    Capacity,
    Gauges,
    Writer,
    gauges_of,
)
from tideglass.grid import BURROW, CHANNEL, CREVICE, OPEN
from tideglass.shores.graph import GLASS, HAVING, PEARL, Graph

if TYPE_CHECKING:
    from mypy_extensions import i64

PLANES: Final[tuple[str, ...]] = (
    *("open", "flat", "channel", "burrow", "cave", "wet", "turning"),
    *("glass", "pearl", "carried", "prints", "crab", "crab_facing"),
    *COAST_KINDS,
    *MODES,
    *("hunter_facing", "paid", "me", "gauges"),
)
GAUGES: Final[tuple[str, ...]] = ("tide", "tide_left", "load", "lives", "haste", "frames_left")
"""The rows of the last plane. Each is a bar from the left, but `frames_left` is a single mark."""

_CRAB: Final[i64] = PLANES.index("crab")
_CRAB_FACING: Final[i64] = PLANES.index("crab_facing")
_KINDS: Final[i64] = PLANES.index(COAST_KINDS[0])
_MODES: Final[i64] = PLANES.index(MODES[0])
_FACING: Final[i64] = PLANES.index("hunter_facing")
_PAID: Final[i64] = PLANES.index("paid")
_PRINTS: Final[i64] = PLANES.index("prints")
_CARRIED: Final[i64] = PLANES.index("carried")
_GAUGES: Final[i64] = PLANES.index("gauges")
_STEP_ROW: Final[i64] = GAUGES.index("frames_left")
_GROUNDS: Final = {"open": OPEN, "flat": TIDAL, "channel": CHANNEL | CREVICE, "burrow": BURROW}
_BARS: Final = [bytearray(b"\1" * size).ljust(MOST_LOAD, b"\0") for size in range(MOST_LOAD + 1)]


@lru_cache(16)
def _places(width: int, height: int, row_length: int) -> list[int]:
    return [y * row_length + x for y in range(height) for x in range(width)]


@final
class GridWriter(Writer):
    def __init__(self, capacity: Capacity) -> None:
        self.width: Final[i64] = capacity.width
        self.area: Final[i64] = capacity.width * capacity.height
        self.buffer: Final = bytearray(len(PLANES) * self.area)
        self.stage: Stage | None = None
        self.places: list[int] = []
        """Where each of the shore's cells is in a plane."""
        self.finds = b""
        self.load: tuple[int, ...] = ()
        self.prints = b""
        self.tide: i64 = -1
        self.gauges: Gauges = 0, 0, 0, 0
        self.marks: list[int] = []
        """The bytes that the walkers set last time."""

    def write(self, state: State) -> None:
        graph = state.stage.graph
        if state.stage is not self.stage:
            self._lay_ground(state)
        if state.tide != self.tide:
            self.tide = state.tide
            self._paint("wet", graph, graph.ground, wet_grounds(state.tide))
            self._paint("turning", graph, graph.ground, TIDAL if is_turning(state.tide) else 0)
        if state.finds is not self.finds:
            self.finds = state.finds
            self._paint("glass", graph, state.finds, GLASS)
            self._paint("pearl", graph, state.finds, PEARL)
        if state.load is not self.load:
            self._fill(_CARRIED, self.load, 0)
            self._fill(_CARRIED, state.load, 1)
            self.load = state.load
        if state.prints is not self.prints:
            self._fill_prints(0)
            self.prints = state.prints
            self._fill_prints(1)
        if (gauges := gauges_of(state)) != self.gauges:
            self.gauges = gauges
            for row, length in enumerate(gauges):
                self._show_bar(row, length)
        self._mark_walkers(state, graph)

    def _lay_ground(self, state: State) -> None:
        self.buffer[:] = bytes(len(self.buffer))
        self.stage, graph = state.stage, state.stage.graph
        self._show_bar(GAUGES.index("haste"), state.stage.haste)
        self.places = _places(graph.width, graph.height, self.width)
        self.finds, self.load, self.prints, self.tide = b"", (), b"", -1
        self.gauges, self.marks = (0, 0, 0, 0), []
        for plane, bits in _GROUNDS.items():
            self._paint(plane, graph, graph.ground, bits)
        caves = tuple([graph.cell(x, y) for x, y in state.stage.shore.caves])
        self._fill(PLANES.index("cave"), caves, 1)

    def _paint(self, plane: str, graph: Graph, codes: bytes, bits: i64) -> None:
        cells, width = codes.translate(HAVING[bits]), int(graph.width)
        if width < self.width:
            rows = [cells[left : left + width] for left in range(0, len(cells), width)]
            cells = bytes(self.width - width).join(rows)
        at = PLANES.index(plane) * self.area
        self.buffer[at : at + len(cells)] = cells

    def _fill(self, plane: i64, cells: tuple[int, ...], value: int) -> None:
        for cell in cells:
            self.buffer[plane * self.area + self.places[cell]] = value

    def _fill_prints(self, value: int) -> None:
        buffer, prints, at = self.buffer, self.prints, _PRINTS * self.area
        for place in range(0, len(prints), 2):
            buffer[at + prints[place] + prints[place + 1] * self.width] = value

    def _show_bar(self, row: i64, length: i64) -> None:
        at = _GAUGES * self.area + row * self.width
        self.buffer[at : at + MOST_LOAD] = _BARS[length]

    def _mark_walkers(self, state: State, graph: Graph) -> None:
        buffer, places, links, crab = self.buffer, self.places, graph.links, state.crab
        area = self.area
        for mark in self.marks:
            buffer[mark] = 0
        marks: list[int] = []
        self.marks = marks
        marks.append(_CRAB * area + places[crab.cell])
        marks.append(_CRAB_FACING * area + places[links[crab.cell][crab.way]])
        marks.append(_GAUGES * area + _STEP_ROW * self.width + frames_left(crab, state.clock))
        for hunter in state.hunters:
            at: i64 = places[hunter.cell]
            marks.append((_KINDS + SHOWN_AS[hunter.kind]) * area + at)
            marks.append((_MODES + hunter.mode) * area + at)
            marks.append(_FACING * area + places[links[hunter.cell][hunter.way]])
            if hunter.paid:
                marks.append(_PAID * area + at)
        for mark in marks:
            buffer[mark] = 1
