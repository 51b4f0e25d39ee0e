"""The pause menu."""

from tideglass.app.input.presses import Press
from tideglass.app.screens.help import Help
from tideglass.app.screens.settings import SettingsMenu
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.menu import Item, Menu


class PauseMenu(Menu):
    title = "Paused"

    def __init__(self, shell: Shell, play: Screen) -> None:
        super().__init__(shell)
        self.play = play

    def items(self) -> list[Item]:
        shell = self.shell
        learn = "Leave learn mode" if self.play.wide else "Learn mode"
        base = next(screen for screen in reversed(shell.screens) if screen.is_base)
        return [
            Item("Resume", shell.pop),
            Item("Restart this shore", lambda: self.handle(Press("restart"))),
            Item(learn, lambda: self.handle(Press("learn"))),
            Item("Settings", lambda: shell.push(SettingsMenu(shell))),
            Item("How to play", lambda: shell.push(Help(shell))),
            Item(base.way_back, shell.pop_to),
        ]

    def handle(self, press: Press) -> None:
        if press.action in ("restart", "learn"):
            self.play.handle(press)
        else:
            super().handle(Press("back") if press.action == "pause" else press)
