"""Observations as bytes. Each writer keeps its part of a buffer in step with one game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from tideglass.engine.actors import Actor
from tideglass.engine.aim import mode_of
from tideglass.engine.board import Board
from tideglass.engine.codes import RETURNING, SCATTER
from tideglass.engine.state import State

if TYPE_CHECKING:
    from mypy_extensions import i64

PLANES: Final = 8
FOOD_PLANE: Final = 1
PACMAN_PLANE: Final = 2
FIRST_GHOST_PLANE: Final = 3
BLUE_PLANE: Final = 7
FRUIT: Final = 3

GAME_FIELDS: Final = 6
ACTOR_FIELDS: Final = 6
TILE_OFFSET: Final = 2


class Writer:
    """This one writes nothing; pictures are taken elsewhere."""

    def __init__(self, buffer: bytearray, start: i64, size: i64) -> None:
        self.buffer = buffer
        self.start = start
        self.size = size

    def begin_level(self, state: State) -> None:
        pass

    def eaten(self, state: State, cell: i64) -> None:
        """The food on a cell has gone."""

    def write(self, state: State) -> None:
        pass


@final
class Layout:
    """A board's part of the observations before anything has moved. Games share one."""

    def __init__(self, board: Board) -> None:
        self.board = board
        maze = board.maze
        marks = "".join(maze.rows)
        walls = bytes([1 if mark == "#" else 2 if mark == "-" else 0 for mark in marks])
        cells = [int(board.cell((x, y))) for y in range(maze.height) for x in range(maze.width)]
        self.planes = walls + bytes([board.food[cell] for cell in cells])
        meals = [cell for cell in cells if board.food[cell]]
        self.food = bytes([board.food[cell] for cell in meals])
        self.slots = {cell: slot for slot, cell in enumerate(meals)}


_LAYOUTS: Final[list[Layout]] = []


def _layout_of(board: Board) -> Layout:
    if not _LAYOUTS or _LAYOUTS[0].board is not board:
        _LAYOUTS[:] = [Layout(board)]
    return _LAYOUTS[0]


def _tenths_of_fright(state: State) -> i64:
    if not state.fright:
        return 0
    ticks_a_second: i64 = int(state.rules.fps * state.rules.ticks_per_frame)
    return _byte(state.fright * 10 // ticks_a_second + 1)


def _byte(value: i64) -> i64:
    return value if value < 255 else 255


@final
class GridWriter(Writer):
    def __init__(self, buffer: bytearray, start: i64, size: i64) -> None:
        Writer.__init__(self, buffer, start, size)
        self.plane: i64 = size // PLANES
        self.marked: list[int] = []
        """The bytes that the actors set last time, which are all that need clearing."""
        self.fruit_marked = False

    def begin_level(self, state: State) -> None:
        planes = _layout_of(state.board).planes
        self.buffer[self.start : self.start + len(planes)] = planes

    def eaten(self, state: State, cell: i64) -> None:
        board = state.board
        self.buffer[self._at(board, FOOD_PLANE, board.column(cell) << 3, board.row(cell) << 3)] = 0

    def write(self, state: State) -> None:
        buffer = self.buffer
        board = state.board
        for index in self.marked:
            buffer[index] = 0
        self.marked = [self._mark(board, PACMAN_PLANE, state.pacman, state.pacman.facing + 1)]
        for ghost in state.ghosts:
            if not ghost.blue:
                plane = FIRST_GHOST_PLANE + (ghost.index & 3)
                self.marked.append(self._mark(board, plane, ghost, ghost.facing + 1))
            elif ghost.place < RETURNING:
                self.marked.append(self._mark(board, BLUE_PLANE, ghost, _tenths_of_fright(state)))
        if state.fruit_left or self.fruit_marked:
            self.fruit_marked = state.fruit_left > 0
            beneath = state.food[board.cell_at(board.fruit_x, board.fruit_y)]
            at = self._at(board, FOOD_PLANE, board.fruit_x, board.fruit_y)
            buffer[at] = FRUIT if self.fruit_marked else beneath

    def _mark(self, board: Board, plane: i64, actor: Actor, value: i64) -> i64:
        at = self._at(board, plane, actor.x, actor.y)
        self.buffer[at] = value
        return at

    def _at(self, board: Board, plane: i64, x: i64, y: i64) -> i64:
        """Whoever is out of sight in a tunnel shows at its mouth."""
        x >>= 3
        y >>= 3
        width = board.width
        x = 0 if x < 0 else x if x < width else width - 1
        y = 0 if y < 0 else y if y < board.height else board.height - 1
        return self.start + plane * self.plane + y * width + x


@final
class StateWriter(Writer):
    def __init__(self, buffer: bytearray, start: i64, size: i64) -> None:
        Writer.__init__(self, buffer, start, size)
        self.slots: dict[int, int] = {}
        self.food_start: i64 = 0

    def begin_level(self, state: State) -> None:
        layout = _layout_of(state.board)
        self.slots = layout.slots
        self.food_start = self.start + GAME_FIELDS + ACTOR_FIELDS * (1 + len(state.ghosts))
        end = self.start + self.size
        self.buffer[self.food_start : end] = layout.food.ljust(end - self.food_start, b"\0")

    def eaten(self, state: State, cell: i64) -> None:
        slot: i64 = self.slots[cell]
        self.buffer[self.food_start + slot] = 0

    def write(self, state: State) -> None:
        buffer = self.buffer
        at = self.start
        buffer[at] = _byte(state.lives)
        buffer[at + 1] = _byte(state.level)
        buffer[at + 2] = 1 if state.mode == SCATTER else 0
        buffer[at + 3] = _tenths_of_fright(state)
        buffer[at + 4] = 1 if state.fruit_left else 0
        buffer[at + 5] = _byte(state.elroy)
        at += GAME_FIELDS
        _write_actor(buffer, at, state.pacman, state.pacman.plan)
        for ghost in state.ghosts:
            at += ACTOR_FIELDS
            _write_actor(buffer, at, ghost, mode_of(state, ghost, ghost.blue))


def _write_actor(buffer: bytearray, at: i64, actor: Actor, extra: i64) -> None:
    x = actor.x
    y = actor.y
    buffer[at] = (x >> 3) + TILE_OFFSET
    buffer[at + 1] = (y >> 3) + TILE_OFFSET
    buffer[at + 2] = x & 7
    buffer[at + 3] = y & 7
    buffer[at + 4] = actor.facing
    buffer[at + 5] = extra
