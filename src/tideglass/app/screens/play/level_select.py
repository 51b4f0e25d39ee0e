"""The map of the coast or the rock pools, where any shore that has been reached can be chosen."""

from collections.abc import Callable
from typing import Final

from tideglass.app.cutscenes.maps import draw_map
from tideglass.app.input.presses import WAYS, Press
from tideglass.app.input.targets import Target
from tideglass.app.profile.best_runs import best_run
from tideglass.app.profile.records import STARS
from tideglass.app.screens.play.story import scenes_seen
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.menu import Choices
from tideglass.app.ui.phrases import with_key
from tideglass.app.ui.widgets import GAP, TARGET, Control, draw_button, draw_glyph_button
from tideglass.art.colours import INK, MUTED
from tideglass.art.picture import Point
from tideglass.art.text import clock, fitted, measure
from tideglass.draw.canvas import Canvas
from tideglass.game.campaigns import CAMPAIGNS
from tideglass.scene.game_picture import prepare_shore

FOOT: Final = 60
WIDEST_FOOT: Final = 860
NARROW: Final = 600
"""Below this width the words stand above the buttons."""
STEPS: Final = {"right": 1, "left": -1}
RACE: Final = "hunter"
SCENES: Final = "learn"
"""The actions whose keys these buttons borrow, since the map has no other use for them."""


class LevelSelect(Screen):
    animated = True

    def __init__(
        self, shell: Shell, choose: Callable[[int, bool], None], level: int, mode: str = "coast"
    ) -> None:
        """`choose` takes a level, and whether to race the player's best run on it."""
        super().__init__(shell)
        self.choose, self.level = choose, level
        self.mode, self.stops = mode, CAMPAIGNS[mode]
        self.reached = shell.profile.reached_in(mode)
        self.records = shell.profile.shore_records(mode)
        self.seconds = 0.0
        self._places: list[Point] = []
        self._raceable: dict[int, bool] = {}

    def handle(self, press: Press) -> None:
        action, shell = press.action, self.shell
        is_race = action == RACE and self._can_race()
        if action == "confirm" or press == Press("shore", self.level) or is_race:
            shell.speaker.effect("choose")
            self.choose(self.level, is_race)
        elif action == "shore" or action in WAYS:
            level = press.index if action == "shore" else self._level_towards(action)
            is_open = 1 <= level <= self.reached
            self.level = level if is_open else self.level
            if is_open or not press.repeated:
                shell.speaker.effect("move" if is_open else "refuse")
        elif action == SCENES and (scenes := scenes_seen(shell, self.mode)):
            shell.push(Choices(shell, "Scenes", scenes))
        elif action in ("back", "cancel"):
            shell.speaker.effect("back")
            shell.pop_to()  # between two shores too, where the game is saved and left

    def _level_towards(self, way: str) -> int:
        """Left and right go along the path, up and down across the picture. 0 is nowhere."""
        if way in STEPS or not self._places:
            return self.level + STEPS.get(way, 0)
        (x, y), sign = self._places[self.level - 1], 1 if way == "down" else -1
        costs = {
            level: abs(down - y) + 2 * abs(across - x)
            for level, (across, down) in enumerate(self._places[: self.reached], 1)
            if sign * (down - y) > abs(across - x) / 2
        }
        return min(costs, key=costs.__getitem__, default=0)

    def _can_race(self) -> bool:
        if self.level not in self._raceable:
            shore = self.stops[self.level - 1].shore
            self._raceable[self.level] = best_run(self.shell.host.store, shore) is not None
        return self._raceable[self.level]

    def update(self, seconds: float) -> None:
        self.shell.speaker.play_tune("title")
        self.seconds += seconds

    def focus(self) -> str:
        name = self.stops[self.level - 1].name
        return f"Shore {self.level}, {name}. {self._facts()}. {self._missing()}"

    def _facts(self) -> str:
        best, par = self.records[self.level - 1].best, self.stops[self.level - 1].par
        return f"Best {best:,}, par {clock(par)}" if best else f"Par {clock(par)}"

    def _missing(self) -> str:
        stars = self.records[self.level - 1].stars
        missing = [star for star in STARS if star not in stars]
        if not stars:
            return "Not cleared yet"
        return f"Still to earn: {' and '.join(missing)}" if missing else "Every star"

    def draw(self, canvas: Canvas) -> None:
        controls = self.shell.controls
        foot = FOOT + TARGET + GAP if canvas.width < NARROW else FOOT
        area = 0, 0, canvas.width, max(canvas.height - foot, 1)
        stars = [record.stars for record in self.records]
        seconds = 0 if self.shell.settings.reduce_flashing else self.seconds
        stops = draw_map(canvas, area, self.mode, stars, self.reached, self.level, seconds)
        prepare_shore(canvas, self.stops[self.level - 1].shore, self.level)
        controls.targets += [Target(rect, Press("shore", at)) for at, rect in enumerate(stops, 1)]
        self._places = [(x + width / 2, y + height / 2) for x, y, width, height in stops]
        self._draw_foot(canvas, canvas.height - foot)

    def _draw_foot(self, canvas: Canvas, top: float) -> None:
        shell, is_narrow = self.shell, canvas.width < NARROW
        actions = {"Scenes": SCENES} if scenes_seen(shell, self.mode) else {}
        actions |= {"Race": RACE} if self._can_race() else {}
        buttons = [Control(with_key(shell, name, key), Press(key)) for name, key in actions.items()]
        buttons.append(Control("Play", Press("confirm"), lit=True))
        width = min(canvas.width - 4 * GAP, WIDEST_FOOT)
        left, y = (canvas.width - width) / 2, canvas.height - TARGET - 8
        draw_glyph_button(canvas, shell.controls, left, y, "back", Press("back"))
        beside = width - TARGET - GAP
        pitch = beside / 3 if is_narrow else width / 7
        for place, button in enumerate(reversed(buttons), 1):
            rect = left + width - place * pitch + GAP, y, pitch - GAP, TARGET
            draw_button(canvas, shell.controls, rect, button, 16)
        x = left + (GAP if is_narrow else TARGET + 2 * GAP)
        room = width - GAP if is_narrow else beside - len(buttons) * pitch - GAP
        name = self.stops[self.level - 1].name
        canvas.text(name, x, top + 19, 19, INK, face="bold")
        taken = measure(name, 19, "bold") + 2 * GAP
        canvas.text(fitted(self._facts(), room - taken, 13), x + taken, top + 21, 13, MUTED)
        canvas.text(fitted(self._missing(), room, 14), x, top + 42, 14, INK)
