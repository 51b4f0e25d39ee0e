"""Playing replays through before they are continued or watched, which takes a while if long."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Final

from tideglass.app.shell import Shell
from tideglass.app.ui.menu import Menu
from tideglass.app.ui.menu_item import Item
from tideglass.app.ui.widgets import LIT
from tideglass.art.colours import FLAT
from tideglass.art.faces import Manner
from tideglass.art.portraits import portrait
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.engine.rules import FPS
from tideglass.errors import TideglassError
from tideglass.replay.file import UncheckedReplay
from tideglass.replay.timeline import Timeline

STEP_FRAMES: Final = 120 * FPS
QUICK_STEPS: Final = 12
QUICK_CHARACTERS: Final = 100_000
"""Within both of these the wait is too short to mention."""


def catch_up(
    shell: Shell, replays: Sequence[Sequence[str]], name: str, go: Callable[[list[Timeline]], None]
) -> None:
    """Each replay is given as its stretches. One that is not sound is reported instead."""
    screen = CatchingUp(shell, replays, name, go)
    shell.push(screen)
    if sum(len(text) for stretches in replays for text in stretches) < QUICK_CHARACTERS:
        screen.work(QUICK_STEPS)


class CatchingUp(Menu):
    title = "Catching up"
    animated = True
    picture_height = 64

    def __init__(
        self,
        shell: Shell,
        replays: Sequence[Sequence[str]],
        name: str,
        go: Callable[[list[Timeline]], None],
    ) -> None:
        super().__init__(shell)
        self._go, self._share = go, 0.0
        self._timelines: list[Timeline] = []
        self._steps = self._play(replays, name)

    def items(self) -> list[Item]:
        return [Item("Cancel", self.shell.pop)]

    def text(self) -> list[str]:
        return [f"This is a long game. {self._share:.0%} of it has been played through."]

    def draw_picture(self, canvas: Canvas, area: Rect) -> None:
        left, top, width, height = area
        start, length, y = left + 30, width - 60, top + height - 20
        canvas.box((start, y, length, 8), FLAT, radius=4)
        canvas.box((start, y, length * self._share, 8), LIT, radius=4)
        canvas.sprite(portrait("tuck", Manner()), start + length * self._share, y + 2, 0.4)

    def update(self, seconds: float) -> None:
        self.work(1)

    def work(self, steps: int) -> None:
        try:
            shares = list(islice(self._steps, steps))
        except TideglassError as error:
            self.shell.pop()
            self.shell.files.report(error)
            return
        if len(shares) == steps:
            self._share = shares[-1]
        else:
            self.shell.pop()
            self._go(self._timelines)

    def _play(self, replays: Sequence[Sequence[str]], name: str) -> Iterator[float]:
        yield 0  # so that the words are on show before a large file is read
        for done, stretches in enumerate(replays):
            replay = UncheckedReplay(stretches, name)
            timeline = replay.timeline
            while not replay.play(STEP_FRAMES):
                yield (done + timeline.game.frame / len(timeline.inputs)) / len(replays)
            self._timelines.append(timeline)
