"""The autopilot plays while nobody else does."""

from typing import Final

from tideglass.app.game_runner import GameRunner
from tideglass.app.input.presses import Press
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.callouts import Callout, draw_callout
from tideglass.bots.autopilot import Autopilot
from tideglass.draw.canvas import Canvas
from tideglass.engine.rules import FPS
from tideglass.game.game import Game
from tideglass.scene.game_picture import Extras

FIRST_SHORES: Final = 6
LONGEST_FRAMES: Final = 45 * FPS
PROMPTS: Final = {"keys": "Press Space", "pad": "Press A", "touch": "Tap", "mouse": "Click"}


class Demo(Screen):
    animated = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        level = shell.random_number() % FIRST_SHORES + 1
        self._game = Game("coast", level, shell.random_number())
        self.pilot = Autopilot()
        self.runner = GameRunner(shell, lambda: self._game, self._step)

    @property
    def game(self) -> Game:
        return self._game

    def handle(self, press: Press) -> None:
        self.shell.pop()

    def update(self, seconds: float) -> None:
        game = self._game
        self.runner.run(seconds)
        if "new_life" in game.events or game.frame > LONGEST_FRAMES:
            self.shell.pop()

    def _step(self) -> bool:
        game = self._game
        game.step(self.pilot(game) if game.phase == "playing" else None)
        return not game.events

    def draw(self, canvas: Canvas) -> None:
        layout = self.runner.draw(canvas, Extras(best=self.best, caption="Autopilot"), [])
        prompt = f"{PROMPTS[self.shell.controls.device]} for the menu"
        draw_callout(canvas, layout, self._game, Callout(prompt))
