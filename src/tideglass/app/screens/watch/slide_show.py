"""Watching a student's algorithm at work, slide by slide."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tideglass.app.game_runner import BAR_HEIGHT, draw_corner_button, next_speed
from tideglass.app.host import Quit
from tideglass.app.input.events import Demonstrate
from tideglass.app.input.presses import Press
from tideglass.app.shell import Screen, Shell
from tideglass.app.slide_picture import draw_slide
from tideglass.app.ui.widgets import GAP, Control, draw_bar, draw_lines
from tideglass.draw.canvas import Canvas
from tideglass.engine.rules import FPS
from tideglass.errors import TideglassError

if TYPE_CHECKING:  # the page loads the course only when it is asked for
    from tideglass.course import Slide

SPEEDS: Final = (0.25, 0.5, 1, 2, 4, 8)


def show_slides(shell: Shell, request: Demonstrate) -> None:
    """Start a demonstration, in the place of any other."""
    shell.files.clear_faults()
    if old := slide_show(shell):
        shell.pop_to(old)
        shell.pop()
    shell.screens[-1].interrupt()
    shell.speaker.hush()
    shell.push(SlideShow(shell, request))


def slide_show(shell: Shell) -> SlideShow | None:
    return next((screen for screen in shell.screens if isinstance(screen, SlideShow)), None)


class SlideShow(Screen):
    """Slides are made as they are needed, since making one may run the student's code."""

    def __init__(self, shell: Shell, request: Demonstrate) -> None:
        super().__init__(shell)
        self.request = request
        self.slides: list[Slide] = []
        self.number = -1
        self.speed: float = 1
        self._coming = request.slides(request.source)
        self._frames_shown = 0.0
        self._ended = False
        self.animated = self._forward()

    def handle(self, press: Press) -> None:
        action = press.action
        if action == "right":
            self.animated = False
            self._forward()
        elif action == "left" and self.number > 0:
            self.animated, self._ended = False, False
            self.number, self._frames_shown = self.number - 1, 0
        elif action in ("up", "down", "speed"):
            self.speed = next_speed(SPEEDS, self.speed, action)
        elif action == "restart" or (action == "confirm" and self._ended):
            self.number, self._ended = -1, False
            self.animated = self._forward()
        elif action in ("confirm", "pause", "tap") and not self._ended:
            self.animated = not self.animated
        elif action in ("back", "cancel") and not self.shell.host.is_page:
            self.shell.requests.append(Quit())
        else:
            super().handle(press)

    def update(self, seconds: float) -> None:
        due = self._frames_shown + seconds * FPS * self.speed * self.animated
        while self.animated and not self._ended and due >= self.slides[self.number].frames:
            due -= self.slides[self.number].frames
            self._forward()
        self._frames_shown = due

    def _forward(self) -> bool:
        """Go on to the next slide, and say whether there is one."""
        if self.number + 1 == len(self.slides):
            try:
                self.slides.append(next(self._coming))
            except StopIteration:
                self._ended = True
            except TideglassError as error:
                self._ended = True
                self.shell.files.report(error)
        self.number, self._frames_shown = min(self.number + 1, len(self.slides) - 1), 0
        return not self._ended

    def focus(self) -> str:
        """A screen reader could not keep up with slides that are playing."""
        is_still = self.slides and (self._ended or not self.animated)
        return self.slides[self.number].caption if is_still else ""

    def draw(self, canvas: Canvas) -> None:
        shell, height = self.shell, max(canvas.height - BAR_HEIGHT, 1)
        if self.slides:
            calm = shell.settings.reduce_flashing
            draw_slide(canvas, self.slides[self.number], (0, 0, canvas.width, height), calm)
            label = "Again" if self._ended else "Pause" if self.animated else "Play"
            bar = (
                Control("Back", Press("left")),
                Control(label, Press("confirm"), lit=True),
                Control("Next", Press("right")),
                Control(f"{self.speed:g}x", Press("speed")),
            )
            draw_bar(canvas, shell.controls, bar, height + GAP)
        else:
            draw_lines(canvas, ["There is nothing to show yet."], canvas.width / 2, height / 2, 18)
        draw_corner_button(canvas, shell, "close", Press("back"))
