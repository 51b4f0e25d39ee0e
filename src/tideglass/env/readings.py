"""The `state` observation: a short list of whole numbers, each with its highest value."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from tideglass.engine import rules
from tideglass.engine.codes import MODES, TIDES
from tideglass.engine.stage import Stage
from tideglass.engine.state import State, Walker
from tideglass.engine.walking import frames_left
from tideglass.env.writer import MOST_LOAD, TIDE_STEPS, USUAL_ROOM, Room, Writer, tide_step
from tideglass.grid import OPEN
from tideglass.kinds import KINDS
from tideglass.shores.chart import NOWHERE, PEARL, Chart
from tideglass.shores.paths import number_at

if TYPE_CHECKING:
    from mypy_extensions import i64

LONGEST_CRAB_STEP: Final = rules.STEP_FRAMES + rules.MOST_LOAD_FRAMES + rules.WADING_FRAMES
LONGEST_HUNTER_STEP: Final = max(kind.step_frames for kind in KINDS)
WAYS: Final = ("up", "left", "down", "right")


def fields_of(room: Room = USUAL_ROOM) -> dict[str, int]:
    """Return the name of each number in `state`, in order, with what it has been divided by."""
    fields = {"tide": len(TIDES) - 1, "tide_left": TIDE_STEPS, "load": MOST_LOAD}
    fields |= {"lives": rules.SHELLS, "haste": rules.MOST_HASTE, "is_hunter": 1}
    place = {"x": room.width - 1, "y": room.height - 1}
    parts = {
        "burrow": place,
        **{sign: dict.fromkeys(WAYS, 1) for sign in ("open", "home", "find")},
        "crab": {**place, "direction": 3, "frames_left": LONGEST_CRAB_STEP},
    }
    hunter = {**place, "direction": 3, "frames_left": LONGEST_HUNTER_STEP}
    hunter |= {"kind": len(KINDS), "mode": len(MODES) - 1, "paid": 1}
    parts |= {f"hunter_{number}": hunter for number in range(room.hunters)}
    parts |= {"prints": {"count": rules.PRINTS}}
    parts |= {f"print_{age}": place for age in range(rules.PRINTS)}
    fields |= {f"{part}.{name}": most for part in parts for name, most in parts[part].items()}
    return fields | {f"find_{number}": PEARL for number in range(room.finds)}


_NAMES: Final = list(fields_of())
IS_HUNTER: Final = _NAMES.index("is_hunter")
FIRST_HUNTER: Final[i64] = _NAMES.index("hunter_0.x")
HUNTER_SIZE: Final[i64] = _NAMES.index("hunter_1.x") - FIRST_HUNTER
_BURROW: Final[i64] = _NAMES.index("burrow.x")
_SIGNS: Final[i64] = _NAMES.index("open.up")
_CRAB: Final[i64] = _NAMES.index("crab.x")


@final
class ReadingsWriter(Writer):
    def __init__(self, room: Room, buffer: bytearray, start: i64) -> None:
        super().__init__(room, buffer, start)
        self.prints_start: Final[i64] = start + FIRST_HUNTER + room.hunters * HUNTER_SIZE
        self.finds_start: Final[i64] = self.prints_start + 1 + 2 * rules.PRINTS
        self.end: Final[i64] = self.finds_start + room.finds
        self.stage: Stage | None = None
        self.home = b""
        self.finds = b""
        self.prints = b""
        self.cell: i64 = NOWHERE
        """Where Tuck was when the signs were written."""

    def write(self, state: State) -> None:
        buffer, at, chart = self.buffer, self.start, state.stage.chart
        if state.stage is not self.stage:
            self._begin(state, chart)
        if state.finds is not self.finds:
            self._write_finds(state.finds, chart)
        if state.prints is not self.prints:
            self._write_prints(state.prints)
        if state.crab.cell != self.cell:
            self._write_signs(state.crab.cell, chart)
        buffer[at] = state.tide
        buffer[at + 1] = tide_step(state)
        buffer[at + 2] = min(len(state.load), MOST_LOAD)
        buffer[at + 3] = state.lives
        _write_walker(buffer, at + _CRAB, state.crab, chart, state.clock)
        at += FIRST_HUNTER
        for hunter in state.hunters:
            _write_walker(buffer, at, hunter, chart, state.clock)
            buffer[at + 5] = hunter.mode
            buffer[at + 6] = hunter.paid
            at += HUNTER_SIZE

    def _begin(self, state: State, chart: Chart) -> None:
        self.stage, self.finds, self.prints = state.stage, b"", b""
        self.home = chart.terrain(OPEN).field(chart.burrow)
        buffer, at = self.buffer, self.start
        buffer[at : self.end] = bytes(self.end - at)
        buffer[at + 4] = state.stage.haste
        buffer[at + _BURROW], buffer[at + _BURROW + 1] = chart.tile(chart.burrow)
        for hunter in state.hunters:
            buffer[at + FIRST_HUNTER + hunter.number * HUNTER_SIZE + 4] = hunter.kind + 1

    def _write_finds(self, finds: bytes, chart: Chart) -> None:
        self.finds, self.cell = finds, NOWHERE
        buffer, at = self.buffer, self.finds_start
        for cell in chart.find_cells:
            buffer[at] = finds[cell]
            at += 1

    def _write_prints(self, prints: bytes) -> None:
        buffer, at = self.buffer, self.prints_start + 1
        end = at + len(self.prints)
        self.prints = prints
        buffer[at - 1] = len(prints) >> 1
        for number in prints:
            buffer[at] = number
            at += 1
        while at < end:
            buffer[at] = 0
            at += 1

    def _write_signs(self, cell: i64, chart: Chart) -> None:
        self.cell = cell
        buffer, at = self.buffer, self.start + _SIGNS
        steps_home = number_at(self.home, cell)
        for beside in chart.links[cell]:
            buffer[at] = cell != beside
            buffer[at + 4] = number_at(self.home, beside) < steps_home
            at += 1
        find = chart.nearest_find(cell, self.finds)
        if find == NOWHERE:
            find = cell
        x, y = chart.tile(cell)
        find_x, find_y = chart.tile(find)
        buffer[at + 4], buffer[at + 5] = find_y < y, find_x < x
        buffer[at + 6], buffer[at + 7] = find_y > y, find_x > x


def _write_walker(buffer: bytearray, at: i64, walker: Walker, chart: Chart, clock: i64) -> None:
    buffer[at] = chart.columns[walker.cell]
    buffer[at + 1] = chart.rows[walker.cell]
    buffer[at + 2] = walker.way
    buffer[at + 3] = frames_left(walker, clock)
