"""What the `local` observation is cut from: a map of each game, with a margin all round."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from tideglass.engine.codes import STRANDED
from tideglass.engine.stage import Stage
from tideglass.engine.state import State
from tideglass.engine.tide import wet_grounds
from tideglass.engine.walking import frames_left
from tideglass.env.writer import TIDAL, WAYS, Capacity, Writer, gauges_of
from tideglass.kinds import NAMES
from tideglass.shores.graph import PEARL, Graph
from tideglass.shores.marks import GROUND_UNDER

if TYPE_CHECKING:
    from mypy_extensions import i64

RADIUS: Final = 5
SIDE: Final = 2 * RADIUS + 1
LOCAL_PLANES: Final[tuple[str, ...]] = (
    *("gauges", "rock", "wet", "crevice", "burrow", "find", "prints", "hunter"),
    *("sand", "flat", "cave", "pearl", "stranded", "crab"),
    *WAYS,
    *("hopper", "eel", "gull", "heron", "cuttlefish", "mink", "octopus"),
)
LOCAL_GAUGES: Final = ("tide", "tide_left", "load", "lives", "finds_left", "frames_left")
"""The first rows of the first plane. Each is a bar from the left."""
READING_SIZE: Final = 8
"""A game's reading is the length of each bar, and then Tuck's x and y."""

DEPTH: Final[i64] = len(LOCAL_PLANES)
_WET: Final[i64] = LOCAL_PLANES.index("wet")
_FIND: Final[i64] = LOCAL_PLANES.index("find")
_PEARL: Final[i64] = LOCAL_PLANES.index("pearl")
_PRINTS: Final[i64] = LOCAL_PLANES.index("prints")
_HUNTER: Final[i64] = LOCAL_PLANES.index("hunter")
_STRANDED: Final[i64] = LOCAL_PLANES.index("stranded")
_CRAB: Final[i64] = LOCAL_PLANES.index("crab")
_WAYS: Final[i64] = LOCAL_PLANES.index(WAYS[0])
_KINDS: Final = bytes([LOCAL_PLANES.index(n if n in LOCAL_PLANES else "hunter") for n in NAMES])
_WALKER_SIZE: Final[i64] = 5
_ALSO: Final = {"P": "burrow", "T": "cave"}


def _ground_planes(mark: str) -> bytes:
    ground = GROUND_UNDER[mark].name if mark in GROUND_UNDER else None
    shown = "wet" if ground == "channel" else ground, _ALSO.get(mark)
    return bytes([plane in shown for plane in LOCAL_PLANES])


_GROUNDS: Final = [_ground_planes(chr(code)) for code in range(128)]


def map_shape(capacity: Capacity) -> tuple[int, int, int]:
    return capacity.height + 2 * RADIUS, capacity.width + 2 * RADIUS, len(LOCAL_PLANES)


@final
class LocalWriter(Writer):
    """Keeps one game's share of `maps` and of `readings`, which a whole batch has in common."""

    def __init__(self, capacity: Capacity, maps: bytearray, readings: bytearray, index: i64):
        height, width, depth = map_shape(capacity)
        self.maps: Final = maps
        self.readings: Final = readings
        self.reading: Final[i64] = index * READING_SIZE
        self.row_size: Final[i64] = width * depth
        self.size: Final[i64] = height * self.row_size
        self.start: Final[i64] = index * self.size
        self.corner: Final[i64] = self.start + RADIUS * (self.row_size + DEPTH)
        self.stage: Stage | None = None
        self.flooded = False
        self.finds = b""
        self.prints = b""
        self.walkers = bytearray()
        """The x, the y and the three planes of each walker, as they were last marked."""

    def write(self, state: State) -> None:
        graph = state.stage.graph
        if state.stage is not self.stage:
            self._lay_ground(state.stage)
        if self.flooded != (wet_grounds(state.tide) & TIDAL != 0):
            self._turn_tide(graph)
        if state.finds is not self.finds:
            self._write_finds(state.finds, graph)
        if state.prints is not self.prints:
            self._fill_prints(0)
            self.prints = state.prints
            self._fill_prints(1)
        self._mark_walkers(state, graph)
        self._write_reading(state, graph)

    def _place(self, graph: Graph, cell: i64) -> i64:
        x: i64 = graph.columns[cell]
        y: i64 = graph.rows[cell]
        return self.corner + y * self.row_size + x * DEPTH

    def _lay_ground(self, stage: Stage) -> None:
        self.stage, self.flooded, self.finds, self.prints = stage, False, b"", b""
        self.walkers = bytearray(_WALKER_SIZE * (1 + len(stage.lairs)))
        self.maps[self.start : self.start + self.size] = bytes(self.size)
        at = self.corner
        for row in stage.shore.rows:
            planes = b"".join([_GROUNDS[mark] for mark in row.encode()])
            self.maps[at : at + len(planes)] = planes
            at += self.row_size

    def _turn_tide(self, graph: Graph) -> None:
        self.flooded = not self.flooded
        for cell in range(len(graph.ground)):
            if graph.ground[cell] & TIDAL:
                self.maps[self._place(graph, cell) + _WET] = self.flooded

    def _write_finds(self, finds: bytes, graph: Graph) -> None:
        self.finds = finds
        for cell in graph.find_cells:
            at = self._place(graph, cell)
            self.maps[at + _FIND] = finds[cell] != 0
            self.maps[at + _PEARL] = finds[cell] == PEARL

    def _fill_prints(self, value: i64) -> None:
        maps, prints, corner = self.maps, self.prints, self.corner + _PRINTS
        place: i64 = 0
        while place < len(prints):
            x: i64 = prints[place]
            y: i64 = prints[place + 1]
            maps[corner + y * self.row_size + x * DEPTH] = value
            place += 2

    def _mark_walkers(self, state: State, graph: Graph) -> None:
        """Rub them all out before any is marked, since several may share a tile."""
        self._fill_walkers(0)
        walkers, crab = self.walkers, state.crab
        walkers[0], walkers[1] = graph.columns[crab.cell], graph.rows[crab.cell]
        walkers[2], walkers[3], walkers[4] = _CRAB, _CRAB, _WAYS + crab.way
        at = _WALKER_SIZE
        for hunter in state.hunters:
            walkers[at], walkers[at + 1] = graph.columns[hunter.cell], graph.rows[hunter.cell]
            walkers[at + 2] = _STRANDED if hunter.mode == STRANDED else _HUNTER
            walkers[at + 3], walkers[at + 4] = _KINDS[hunter.kind], _WAYS + hunter.way
            at += _WALKER_SIZE
        self._fill_walkers(1)

    def _fill_walkers(self, value: i64) -> None:
        maps, walkers = self.maps, self.walkers
        at: i64 = 0
        while at < len(walkers):
            tile = self.corner + self.row_size * walkers[at + 1] + DEPTH * walkers[at]
            maps[tile + walkers[at + 2]] = value
            maps[tile + walkers[at + 3]] = value
            maps[tile + walkers[at + 4]] = value
            at += _WALKER_SIZE

    def _write_reading(self, state: State, graph: Graph) -> None:
        readings, at, crab = self.readings, self.reading, state.crab
        tide, tide_left, load, lives = gauges_of(state)
        readings[at] = tide
        readings[at + 1] = (tide_left + 1) // 2
        readings[at + 2] = load
        readings[at + 3] = lives
        readings[at + 4] = state.finds_left if state.finds_left < SIDE else SIDE
        readings[at + 5] = frames_left(crab, state.clock)
        readings[at + 6] = graph.columns[crab.cell]
        readings[at + 7] = graph.rows[crab.cell]
