"""What every screen with a running game has in common: its pace, its picture and learn mode."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from wakka.app.canvas import PAGE_HEIGHT, PAGE_WIDTH, Canvas
from wakka.app.pacer import Pacer
from wakka.app.scene import Extras, Scene
from wakka.app.shell import Screen, Shell
from wakka.app.widgets import Control, draw_button
from wakka.replay.timeline import Timeline

if TYPE_CHECKING:
    from wakka.app.learn.lens import Lens
    from wakka.scripts.brain_file import BrainFile

SLOW_MOTION: Final = 0.25
LONGEST_SEARCH_SECONDS: Final = 6
BAR_HEIGHT: Final = 22


class Watching(Screen):
    animated = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.pacer = Pacer()
        self.lens: Lens | None = None
        self.frozen = False
        self.slow = False
        self.shift = 0
        """How many pixels the middle of the maze lies from the middle of the window."""

    @property
    def timeline(self) -> Timeline:
        raise NotImplementedError

    @property
    def brain_file(self) -> BrainFile | None:
        return None

    def step(self) -> bool:
        """Play one frame. Say whether more may follow straight away."""
        raise NotImplementedError

    def controls(self) -> Sequence[Control]:
        """Return the buttons under the maze when learn mode is off."""
        return ()

    def toggle_lens(self) -> None:
        from wakka.app.learn.lens import Lens  # not needed for the first frame

        self.lens = None if self.lens else Lens(self.shell.settings.keys)
        self.wide = self.lens is not None
        self.frozen = self.slow = False

    def open_lens(self) -> Lens:
        if self.lens is None:
            self.toggle_lens()
        assert self.lens is not None
        return self.lens

    def handle(self, action: str) -> None:
        if action == "learn":
            self.toggle_lens()
        elif action == "confirm":
            self.frozen = not self.frozen
        elif action == "slow":
            self.slow = not self.slow
        elif action == "step":
            self.frozen = True
            self.step()
        elif self.lens and action == "ghost":
            self.lens.next_ghost(self.timeline.game)
        elif self.lens and action == "junction":
            self._run_to_junction(self.lens)
        else:
            super().handle(action)

    def run(self, seconds: float, speed: float = 1) -> None:
        if self.frozen:
            return
        speed *= SLOW_MOTION if self.slow else 1
        for _ in range(self.pacer.frames(seconds * speed, self.timeline.game.fps)):
            if not self.step():
                return
        self.shell.speaker.hum(self.timeline.game)

    def _run_to_junction(self, lens: Lens) -> None:
        self.frozen = True
        for _ in range(round(LONGEST_SEARCH_SECONDS * self.timeline.game.fps)):
            if not self.step() or lens.just_decided(self.timeline.game):
                break
        self.shell.speaker.silence()

    def extras(self) -> Extras:
        return Extras(calm=self.calm, badges=self.shell.settings.ghost_badges)

    @property
    def calm(self) -> bool:
        """A still picture must not catch the pellets in mid-blink."""
        shell = self.shell
        return self.frozen or shell.settings.reduce_flashing or shell.screens[-1] is not self

    def draw(self, canvas: Canvas) -> None:
        self.draw_game(canvas)

    def draw_game(self, canvas: Canvas) -> Scene:
        if self.lens:
            self.lens.still = self.frozen or self.slow
            controls = self.learning_controls()
            scene = self.lens.draw(canvas, self.timeline, self.brain_file, self.extras(), controls)
            self.shift = (scene.region[2] - canvas.window[2]) // 2
            return scene
        self.shift = 0
        controls = self.controls()
        region = canvas.window
        if controls:
            canvas.fit(PAGE_WIDTH, PAGE_HEIGHT + BAR_HEIGHT)
            width = PAGE_WIDTH / len(controls)
            for place, (label, action, lit) in enumerate(controls):
                draw_button(
                    canvas, (place * width, PAGE_HEIGHT, width, BAR_HEIGHT), label, action, lit
                )
            region = (0, 0, region[2], canvas.point(0, PAGE_HEIGHT)[1])
        scene = Scene(canvas, self.timeline.game, self.extras(), region)
        scene.draw()
        return scene

    def learning_controls(self) -> Sequence[Control]:
        return (
            ("Freeze", "confirm", self.frozen),
            ("Step", "step", False),
            ("Turn", "junction", False),
            ("Slow", "slow", self.slow),
            ("Ghost", "ghost", self.lens is not None and self.lens.focus is not None),
        )
