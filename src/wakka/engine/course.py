"""What never changes during a game: its rules, and the board and table row of each level."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, final

from wakka.engine.board import Board
from wakka.engine.rules import Rules
from wakka.mazes.maze import Maze

if TYPE_CHECKING:
    from mypy_extensions import i64


@final
class Stage:
    """One level, with its thresholds scaled to the board and its speeds listed by gait."""

    def __init__(self, rules: Rules, board: Board, number: int) -> None:
        level = rules.level(number)
        self.level = level
        self.board = board
        self.measure: i64 = rules.measure
        self.pacman_speed: i64 = level.pacman
        self.energized_speed: i64 = level.energized or level.pacman
        speeds = (level.ghost, level.frightened, level.tunnel, level.eyes, level.ghost)
        self.speeds = [speed or level.ghost for speed in speeds]
        self.credits = [rules.starting_credits.get(speed, 0) for speed in self.speeds]
        self.pacman_credit: i64 = rules.starting_credits.get(level.pacman, 0)
        self.energized_credit: i64 = rules.starting_credits.get(level.energized, 0)
        self.elroy_at: list[int] = [board.scaled(left) for left, _ in level.elroy]
        self.fruit_after: list[int] = [max(board.scaled(dots), 1) for dots in rules.fruit_after]
        self.pellets: i64 = len(board.maze.pellets)
        self.pellets_count = rules.clearing_needs_pellets or not board.maze.dots


@final
class Course:
    """Builds each stage once. `mazes` gives the maze for a level number."""

    def __init__(self, rules: Rules, mazes: Callable[[int], Maze]) -> None:
        self.rules = rules
        self.mazes = mazes
        self._stages: dict[int, Stage] = {}
        self._board: Board | None = None

    def stage(self, number: int) -> Stage:
        stage = self._stages.get(number)
        if stage is None:
            maze = self.mazes(number)
            board = self._board
            if board is None or board.maze is not maze:
                board = self._board = Board(maze, self.rules)
            stage = self._stages[number] = Stage(self.rules, board, number)
        return stage
