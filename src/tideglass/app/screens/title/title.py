"""The title screen."""

from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import Final

from tideglass.app.cutscenes.title import draw_title
from tideglass.app.host import Quit
from tideglass.app.input.presses import Press
from tideglass.app.shell import Shell
from tideglass.app.ui.dialog import MARGIN
from tideglass.app.ui.menu import ROW, Menu
from tideglass.app.ui.menu_item import Item
from tideglass.draw.canvas import Canvas
from tideglass.game.campaigns import COAST

DEMO_SECONDS: Final = 20
STILL_SECONDS: Final = 1.5
"""The moment at which the picture is held when it must not move."""
LABELS: Final[Mapping[str, str]] = {
    "more": "More ways to play",
    "workshop": "Workshop",
    "scores": "Scores",
    "settings": "Settings",
    "help": "How to play",
}


class Title(Menu):
    animated = True
    see_through = False
    is_base = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.seconds = self.idle = 0.0
        self._could_continue = False

    def items(self) -> list[Item]:
        shell, files = self.shell, self.shell.files
        own = files.shore or files.brain or files.bot
        asked_for = shell.options.ask_for_a_game
        labels = {"own": "Play yours" if own else "Play"} if own or asked_for else {}
        if shell.saved.unfinished():
            # What was asked for on the command line stays first.
            labels = (labels if asked_for else {}) | {"continue": "Continue"} | labels
        pools = {"rockpools": "The rock pools"} if shell.profile.pools_are_open else {}
        labels |= {"coast": "The coast" if labels or pools else "Play", **pools, **LABELS}
        if not shell.host.is_page:
            labels["quit"] = "Quit"
        return [Item(label, partial(self.follow, name)) for name, label in labels.items()]

    def follow(self, name: str) -> None:
        from tideglass.app.screens.title.routes import ROUTES  # late, as app.py explains

        self.row = 0 if name in ("continue", "own", "coast", "rockpools") else self.row
        ROUTES[name](self.shell)

    def handle(self, press: Press) -> None:
        self.idle = 0
        if press.action == "back" and not self.shell.host.is_page:
            self.shell.requests.append(Quit())
        elif press.action == "tap" and not self.shell.saved.unfinished():
            super().handle(Press("item", 0))
        elif press.action not in ("back", "cancel"):
            super().handle(press)

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        self.idle += seconds
        can_continue = bool(self.shell.saved.unfinished())
        if can_continue != self._could_continue:  # every button has moved by a place
            self._could_continue, self.row = can_continue, 0
        if self.idle > DEMO_SECONDS and not self.shell.files.faults:
            self.idle = 0
            self.follow("demo")

    def draw(self, canvas: Canvas) -> None:
        items, wide = self.items(), canvas.width > 1.25 * canvas.height
        fits = (canvas.height - 2 * MARGIN if wide else canvas.height * 0.45) >= len(items) * ROW
        columns = 1 if fits else 2
        height = ceil(len(items) / columns) * ROW
        width = min(260 if fits else 340, canvas.width * (0.5 if wide else 1) - 2 * MARGIN)
        if wide:
            left = min(canvas.width * 0.8 - width / 2, canvas.width - width - 2 * MARGIN)
            top = (canvas.height - height) / 2
            picture = 0.0, 0.0, left, canvas.height
        else:
            left, top = (canvas.width - width) / 2, canvas.height - height - MARGIN
            picture = 0, 0, canvas.width, max(top, 1)
        calm = self.shell.settings.reduce_flashing or not self.on_top
        draw_title(canvas, picture, STILL_SECONDS if calm else self.seconds)
        if self.shell.profile.reached == 1 and self.seconds > STILL_SECONDS / 3:
            from tideglass.scene.game_picture import prepare_shore

            prepare_shore(canvas, COAST[0].shore, 1)
        if self.on_top:
            self.draw_items(canvas, items, (left, top, width, height), columns)
