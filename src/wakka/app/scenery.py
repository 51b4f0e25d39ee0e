"""The still part of a game's picture: where the maze lies, its walls, and its dots."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from wakka.app.art.cast import spot
from wakka.app.art.colours import BLACK, WHITE
from wakka.app.art.walls import door, wall, wall_patterns
from wakka.app.canvas import Canvas, View, snapped
from wakka.app.drawing import Box, Op, Rect, Sprite
from wakka.app.looks import Look
from wakka.engine.board import Board
from wakka.engine.codes import DOT, PELLET, TILE
from wakka.engine.state import State
from wakka.mazes.maze import Maze

MOST_BLINKING_PELLETS: Final = 64
_LARGEST_ZOOM: Final = 2
_CHANGED: Final = re.compile(rb"[^\0]")


class Layout(NamedTuple):
    """The maze and the scores round it each have a scale, so a huge maze keeps legible text."""

    maze: View
    maze_rect: Rect
    frame: View
    frame_size: tuple[float, float]


@lru_cache(8)
def lay_out(
    region: Rect, screen: tuple[int, int], margins: tuple[int, ...], columns: int, rows: int
) -> Layout:
    x, y, width, height = region
    left, top, right, bottom = margins
    unit = snapped(min(width / screen[0], height / screen[1]))
    room = width - (left + right) * unit, height - (top + bottom) * unit
    scale = snapped(min(room[0] / (columns * TILE), room[1] / (rows * TILE), unit * _LARGEST_ZOOM))
    across, down = round(columns * TILE * scale), round(rows * TILE * scale)
    frame_width = max(across + (left + right) * unit, screen[0] * unit)
    frame_height = down + (top + bottom) * unit
    frame = View(unit, x + int(width - frame_width) // 2, y + int(height - frame_height) // 2)
    spare = frame_width - (left + right) * unit - across
    maze = View(scale, frame.left + round(left * unit + spare / 2), frame.top + round(top * unit))
    size = frame_width / unit, frame_height / unit
    return Layout(maze, (maze.left, maze.top, across, down), frame, size)


def draw_scenery(canvas: Canvas, state: State, look: Look, lit: bool) -> None:
    """Bring the backdrop up to date, touching only the dots that have changed."""
    board = state.board
    if canvas.use_backdrop((board.maze, look.walls, canvas.view, lit)):
        canvas.add_to_backdrop(_walls(canvas.view, board.maze, look, lit))
        canvas.painted_food = bytes(board.size)
    if canvas.painted_food != state.food:
        changes = int.from_bytes(canvas.painted_food) ^ int.from_bytes(state.food)
        for change in _CHANGED.finditer(changes.to_bytes(board.size)):
            cell = change.start()
            canvas.add_to_backdrop(_food(canvas, board, look, cell, state.food[cell]))
        canvas.painted_food = bytes(state.food)


def rehearse_scenery(canvas: Canvas, maze: Maze, look: Look) -> None:
    """Draw each wall tile once out of sight, so that the host has them ready when play starts."""
    view = lay_out(canvas.window, look.screen, look.margins, maze.width, maze.height).maze
    for pattern in {
        pattern for _, pattern in wall_patterns(maze, look.walls.hollow, look.walls.framed)
    }:
        canvas.add(Sprite(wall(pattern, look.walls), view.scale, -1000, -1000))


def _walls(view: View, maze: Maze, look: Look, lit: bool) -> Iterator[Op]:
    scale, left, top = view
    pitch = round(scale * TILE)
    style = look.walls._replace(line=WHITE) if lit else look.walls
    if look.door is not None and not lit:
        for x, y in maze.doors:
            upright = maze.is_open((x - 1, y)) or maze.is_open((x + 1, y))
            yield Sprite(door(look.door, upright), scale, left + x * pitch, top + y * pitch)
    patterns = wall_patterns(maze, style.hollow, style.framed)
    pictures = {pattern: wall(pattern, style) for pattern in {pattern for _, pattern in patterns}}
    for (x, y), pattern in patterns:
        yield Sprite(pictures[pattern], scale, left + x * pitch, top + y * pitch)


def _food(canvas: Canvas, board: Board, look: Look, cell: int, kind: int) -> list[Op]:
    x, y = (TILE * place for place in board.tile(cell))
    if board.food[cell] == PELLET and len(board.maze.pellets) <= MOST_BLINKING_PELLETS:
        return []
    if not kind:
        return [Box(canvas.rect((x, y, TILE, TILE)), BLACK)]
    colour, radius = look.dot if kind == DOT else look.pellet
    picture = spot(colour, min(radius, 3.5))
    return [Sprite(picture, canvas.view.scale, *canvas.point(x + 4, y + 4))]
