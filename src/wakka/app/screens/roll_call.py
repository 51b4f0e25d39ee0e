"""The DOS game's own menu: the ghosts cross the screen and stand beside their names."""

from typing import Final

from wakka.app.art import cast
from wakka.app.art.colours import DIM, WHITE
from wakka.app.art.font import PLAIN
from wakka.app.canvas import Canvas
from wakka.app.looks import look_of
from wakka.app.screens.play import start_game
from wakka.app.shell import Screen, Shell
from wakka.app.widgets import draw_logo
from wakka.grid import Direction
from wakka.rulesets import rules_named

TICKS_A_SECOND: Final = 18
CROSSING_TICKS: Final = 54
ROUND_TICKS: Final = 194


class RollCall(Screen):
    """The first time round it starts the game by itself. After a game it waits for Space."""

    animated = True

    def __init__(self, shell: Shell, players: int = 1) -> None:
        super().__init__(shell)
        self.players = players
        self.ticks = 0.0
        self.first_time = True

    def handle(self, action: str) -> None:
        if action in ("confirm", "tap", "pause"):
            self._start()
        elif action in ("back", "cancel"):
            self.shell.go_back()

    def _start(self) -> None:
        self.first_time, self.ticks = False, 0
        start_game(self.shell, self.players)

    def update(self, seconds: float) -> None:
        self.ticks += seconds * TICKS_A_SECOND
        if self.ticks >= ROUND_TICKS and self.first_time:
            self._start()

    def draw(self, canvas: Canvas) -> None:
        look, ticks = look_of(self.shell.game), self.ticks % ROUND_TICKS
        canvas.fit(*look.screen)
        draw_logo(canvas, look.window_title, 160, 34, look.walls.line)
        arrived = ticks >= CROSSING_TICKS
        x = 84 + 246 * max(1 - ticks / CROSSING_TICKS, 0)
        for row, name in enumerate(rules_named(self.shell.game).ghosts):
            y, colour = 80 + 22 * row, look.ghosts[row]
            facing = Direction.RIGHT if arrived else Direction.LEFT
            ghost = cast.ghost(colour, facing, int(ticks) % 2, look.eye_white)
            canvas.sprite(ghost, x, y, 1.2, canvas.rect((0, 0, *look.screen)))
            if arrived:
                canvas.text(name.upper(), 102, y - 3.5, colour, align="left")
                canvas.text(look.nicknames[row], 158, y - 3, DIM, 6, "left", PLAIN)
        if self.shell.settings.reduce_flashing or int(ticks / 9) % 2 == 0:
            canvas.text("PRESS SPACE", 160, 170, WHITE)
        canvas.text("Esc leaves", 160, 186, DIM, 5, face=PLAIN)
