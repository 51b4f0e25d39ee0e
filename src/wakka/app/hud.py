"""The scores, lives and fruit round the maze, in each game's own arrangement.

Each function draws in a frame whose top left is (0, 0), and that is `width` by `height` units.
"""

from collections.abc import Callable
from typing import NamedTuple

from wakka.app.art.cast import pacman
from wakka.app.art.colours import CYAN, DIM, TEXT, WHITE, YELLOW
from wakka.app.art.font import PLAIN
from wakka.app.art.fruit import fruit
from wakka.app.canvas import Canvas
from wakka.grid import Direction


class Tally(NamedTuple):
    scores: tuple[int, ...]
    player: int
    high_score: int
    lives: int
    level: int
    fruits: tuple[str, ...]
    note: str
    """Names whatever makes this other than an ordinary game."""


Hud = Callable[[Canvas, Tally, float, float], None]


def _lives(canvas: Canvas, count: int, x: float, y: float, facing: Direction) -> None:
    for life in range(min(count, 5)):
        canvas.sprite(pacman(facing, 35), x + 14 * life, y, 0.85)


def _fruit_row(canvas: Canvas, tally: Tally, right: float, y: float) -> None:
    for place, name in enumerate(tally.fruits):
        canvas.sprite(fruit(name), right - 14 * place, y, 0.95)


def cabinet(canvas: Canvas, tally: Tally, width: float, height: float) -> None:
    for player, score in enumerate(tally.scores):
        x = (56, width - 8)[player]
        canvas.text(
            f"{player + 1}UP", x - 8, 3, WHITE if player == tally.player else DIM, 6, "right"
        )
        canvas.text(f"{score:02}", x, 13, TEXT, align="right")
    canvas.text("HIGH SCORE", width / 2, 3, WHITE, 6)
    canvas.text(f"{tally.high_score:02}", width / 2, 13)
    if len(tally.scores) == 1:
        for row, word in enumerate(tally.note.split(" ", 1)):
            canvas.text(word, width - 5, 4 + 9 * row, CYAN, 5, "right")
    else:
        canvas.text(tally.note, width * 0.38, height - 10, CYAN, 4)
    _lives(canvas, tally.lives - 1, 20, height - 8, Direction.LEFT)
    _fruit_row(canvas, tally, width - 20, height - 8)


def web_page(canvas: Canvas, tally: Tally, width: float, height: float) -> None:
    name = f"Player {tally.player + 1}" if len(tally.scores) > 1 else "Score"
    canvas.text(name, 4, 3, DIM, 5, "left", PLAIN)
    canvas.text(str(tally.scores[tally.player]), 4, 12, YELLOW, 8, "left")
    canvas.text("High score", width / 2, 3, DIM, 5, face=PLAIN)
    canvas.text(str(tally.high_score), width / 2, 12, WHITE, 8)
    canvas.text("Level", width - 4, 3, DIM, 5, "right", PLAIN)
    canvas.text(str(tally.level), width - 4, 12, WHITE, 8, "right")
    _lives(canvas, tally.lives, 10, height - 8, Direction.RIGHT)
    canvas.text(tally.note, width / 2, height - 11, CYAN, 5)
    _fruit_row(canvas, tally._replace(fruits=tally.fruits[-1:]), width - 10, height - 8)


def side_column(canvas: Canvas, tally: Tally, width: float, height: float) -> None:
    rows = (
        (
            f"PLAYER {tally.player + 1}" if len(tally.scores) > 1 else "SCORE",
            tally.scores[tally.player],
        ),
        ("LIVES", tally.lives),
        ("LEVEL", tally.level - 1),
        ("BEST", tally.high_score),
    )
    for row, (name, value) in enumerate(rows):
        canvas.text(name, 40, 16 + 28 * row, 0x3CCC3C, 5, "right", PLAIN)
        canvas.text(str(value), 40, 25 + 28 * row, WHITE, align="right", face=PLAIN)
    for row, word in enumerate(tally.note.split()):
        canvas.text(word, 40, 140 + 8 * row, CYAN, 5, "right", PLAIN)


def one_line(canvas: Canvas, tally: Tally, width: float, height: float) -> None:
    canvas.text(f"Score: {tally.scores[tally.player]}", 4, height - 11, WHITE, 5.2, "left", PLAIN)
    player = f"Player {tally.player + 1} " if len(tally.scores) > 1 else ""
    canvas.text(player + tally.note, width - 4, height - 6.5, WHITE, 4.5, "right", PLAIN)
