"""The pause menu, which leaves the maze in view, and the countdown that follows it."""

from typing import Final

from wakka.app.art.colours import BLACK, YELLOW
from wakka.app.canvas import MIDDLE, Canvas
from wakka.app.screens.help import Help
from wakka.app.screens.menu import Item, Menu
from wakka.app.screens.settings import SettingsMenu
from wakka.app.screens.watching import Watching
from wakka.app.shell import Screen, Shell
from wakka.app.widgets import draw_panel

BEAT_SECONDS: Final = 0.35


class PauseMenu(Menu):
    see_through = True

    def __init__(self, shell: Shell, game: Watching) -> None:
        super().__init__(shell)
        self.game = game

    def items(self) -> list[Item]:
        shell = self.shell
        return [
            Item("RESUME", self.resume),
            Item("RESTART", lambda: self.handle("restart")),
            Item("STOP LEARNING" if self.game.lens else "LEARN MODE", lambda: self.handle("learn")),
            Item("SETTINGS", lambda: shell.push(SettingsMenu(shell))),
            Item("HELP", lambda: shell.push(Help(shell))),
            Item("QUIT", shell.go_back),
        ]

    def resume(self) -> None:
        self.shell.screens[-1] = Countdown(self.shell, self.game)

    def handle(self, action: str) -> None:
        if action in ("pause", "back", "cancel"):
            self.resume()
        elif action == "restart":
            self.shell.pop()
            self.game.handle(action)
        elif action == "learn":
            self.game.handle(action)
            self.resume()
        else:
            super().handle(action)

    def draw(self, canvas: Canvas) -> None:
        canvas.view = canvas.view._replace(left=canvas.view.left + self.game.shift)
        draw_panel(canvas, (50, 74, 124, 134), opacity=0.75)
        canvas.text("PAUSED", MIDDLE, 83, YELLOW, 9)
        self.draw_items(canvas, self.items(), (54, 97, 116), 18)


class Countdown(Screen):
    """The game can already be steered, so that it resumes with the stick in the right place."""

    animated = True
    see_through = True
    repeats = False

    def __init__(self, shell: Shell, game: Watching) -> None:
        super().__init__(shell)
        self.game = game
        self.left = 3 * BEAT_SECONDS

    def handle(self, action: str) -> None:
        if action == "pause":
            self.interrupt()
        else:
            self.game.handle(action)

    def interrupt(self) -> None:
        self.shell.screens[-1] = PauseMenu(self.shell, self.game)

    def update(self, seconds: float) -> None:
        self.left -= seconds
        if self.left <= 0:
            self.shell.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.view = canvas.view._replace(left=canvas.view.left + self.game.shift)
        canvas.box((MIDDLE - 14, 126, 28, 28), BLACK, 0.85, 14)
        canvas.text(str(min(int(self.left / BEAT_SECONDS) + 1, 3)), MIDDLE, 133, YELLOW, 14)
