"""The pause menu."""

from tideglass.app.input.presses import Press
from tideglass.app.screens.help import Help
from tideglass.app.screens.settings import SettingsMenu
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.menu import Menu
from tideglass.app.ui.menu_item import Item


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
            Item("Resume", shell.pop, icon="play"),
            Item("Restart this shore", lambda: self.handle(Press("restart")), icon="again"),
            Item(learn, lambda: self.handle(Press("learn")), icon="eye"),
            Item("Settings", lambda: shell.push(SettingsMenu(shell)), icon="sliders"),
            Item("How to play", lambda: shell.push(Help(shell)), icon="help"),
            Item(base.way_back, shell.pop_to, icon="home"),
        ]

    def handle(self, press: Press) -> None:
        if press.action in ("restart", "learn"):
            self.play.handle(press)
        else:
            super().handle(Press("back") if press.action == "pause" else press)
