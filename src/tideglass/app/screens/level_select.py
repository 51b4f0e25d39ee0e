"""The map of the coast or the rock pools, where any shore that has been reached can be chosen."""

from collections.abc import Callable
from typing import Final

from tideglass.app.cutscenes.coast_map import draw_chart
from tideglass.app.input.presses import Press
from tideglass.app.input.targets import Target
from tideglass.app.shell import Screen, Shell
from tideglass.app.widgets import GAP, TARGET, Control, draw_button, draw_glyph_button
from tideglass.art.colours import INK, MUTED
from tideglass.art.text import clock, fitted
from tideglass.draw.canvas import Canvas
from tideglass.game.coast import CAMPAIGNS
from tideglass.scene.game_picture import prepare_shore

FOOT: Final = 60
PLAY_WIDTH: Final = 84
STEPS: Final = {"right": 1, "down": 1, "left": -1, "up": -1}


class LevelSelect(Screen):
    animated = True

    def __init__(
        self, shell: Shell, choose: Callable[[int], None], level: int, mode: str = "coast"
    ) -> None:
        super().__init__(shell)
        self.choose, self.level = choose, level
        self.mode, self.stops = mode, CAMPAIGNS[mode]
        self.reached = shell.profile.reached_in(mode)
        self.records = shell.profile.shore_records(mode)
        self.seconds = 0.0

    def handle(self, press: Press) -> None:
        if press.action == "confirm" or press == Press("shore", self.level):
            self.shell.speaker.effect("choose")
            self.choose(self.level)
        elif press.action == "shore" or press.action in STEPS:
            level = press.index if press.action == "shore" else self.level + STEPS[press.action]
            is_open = 1 <= level <= self.reached
            self.level = level if is_open else self.level
            if is_open or not press.repeated:
                self.shell.speaker.effect("move" if is_open else "refuse")
        else:
            super().handle(press)

    def update(self, seconds: float) -> None:
        self.shell.speaker.play_tune("title")
        self.seconds += seconds

    def focus(self) -> str:
        return f"Shore {self.level}, {self.stops[self.level - 1].name}. {self._facts()}"

    def _facts(self) -> str:
        best, par = self.records[self.level - 1].best, self.stops[self.level - 1].par
        return f"Best {best:,}, par {clock(par)}" if best else f"Par {clock(par)}"

    def draw(self, canvas: Canvas) -> None:
        controls = self.shell.controls
        area = 0, 0, canvas.width, max(canvas.height - FOOT, 1)
        stars = [len(record.stars) for record in self.records]
        stops = draw_chart(canvas, area, stars, self.reached, self.level, self.seconds)
        prepare_shore(canvas, self.stops[self.level - 1].shore, self.level)
        controls.targets += [Target(rect, Press("shore", at)) for at, rect in enumerate(stops, 1)]
        width = min(canvas.width - 2 * GAP, 460)
        left, top = (canvas.width - width) / 2, canvas.height - FOOT
        draw_glyph_button(canvas, controls, left + 8, top + 8, "back", Press("back"))
        room, x = width - TARGET - PLAY_WIDTH - 36, left + TARGET + 20
        name = fitted(self.stops[self.level - 1].name, room, 19, "bold")
        canvas.text(name, x, top + 20, 19, INK, face="bold")
        canvas.text(self._facts(), x, top + 42, 13, MUTED)
        rect = left + width - PLAY_WIDTH - 8, top + 8, PLAY_WIDTH, TARGET
        draw_button(canvas, controls, rect, Control("Play", Press("confirm"), lit=True))
