"""Runs a game on the screen: its pace, freezing and stepping, and learn mode."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final

from tideglass.app.host import Prose
from tideglass.app.input.presses import Press
from tideglass.app.shell import Shell
from tideglass.app.ui.menu import stepped
from tideglass.app.ui.phrases import with_keys
from tideglass.app.ui.widgets import GAP, TARGET, Control, draw_bar, draw_bubble, draw_glyph_button
from tideglass.draw.canvas import Canvas
from tideglass.engine.rules import FPS
from tideglass.game.game import Game
from tideglass.scene.game_picture import Extras, Layout, draw_game
from tideglass.scripts.brain_file import BrainFile

if TYPE_CHECKING:
    from tideglass.app.learn.view import LearnView

SLOW_MOTION: Final = 0.25
LONGEST_SEARCH_FRAMES: Final = 15 * FPS
BAR_HEIGHT: Final = TARGET + 2 * GAP
CORNER: Final = 4


class Pacer:
    """Keeps a game at its own rate, whatever the display's is."""

    def __init__(self) -> None:
        # Starting halfway keeps a display of the same rate from jittering between 0 and 2 steps.
        self._owed = 0.5

    def frames(self, seconds: float) -> int:
        """Return how many frames have fallen due."""
        whole, self._owed = divmod(self._owed + seconds * FPS, 1)
        return int(whole)


class GameRunner:
    """`step` plays one frame of the game, and says whether more may follow straight away."""

    def __init__(self, shell: Shell, game: Callable[[], Game], step: Callable[[], bool]) -> None:
        self.shell = shell
        self.pacer = Pacer()
        self.learn: LearnView | None = None
        self.frozen = False
        self.slow = False
        self._game, self._step = game, step

    def toggle_learn(self) -> None:
        # At the top, this would add 3% to what the page compiles on a first visit.
        from tideglass.app.learn.view import LearnView

        self.learn = None if self.learn else LearnView()
        self.frozen = self.slow = False

    def handle(self, press: Press) -> None:
        match press.action:
            case "confirm" if not press.repeated:
                self.frozen = not self.frozen
            case "slow":
                self.slow = not self.slow
            case "step":
                self.frozen = True
                self._step()
            case "junction":
                self.frozen = True
                self._play_to_next_turn()
            case "hunter" if self.learn:
                self.learn.next_hunter(self._game())

    def run(self, seconds: float, speed: float = 1) -> None:
        """Play the frames that are due."""
        if self.frozen:
            return
        self.shell.speaker.play_along(self._game())
        for _ in range(self.pacer.frames(seconds * speed * (SLOW_MOTION if self.slow else 1))):
            if not self._step():
                break

    def _play_to_next_turn(self) -> None:
        def decisions() -> list[object]:
            hunters, focus = self._game().hunters, self.learn and self.learn.focus
            return [each.decision for each in hunters if focus in (None, each.number)]

        before = decisions()
        for _ in range(LONGEST_SEARCH_FRAMES):
            if not self._step() or decisions() != before:
                break
        self.shell.speaker.hush()

    def controls(self) -> list[Control]:
        freeze = Control("Freeze", Press("confirm"), self.frozen)
        step, slow = Control("Step", Press("step")), Control("Slow", Press("slow"), self.slow)
        if not self.learn:
            return [freeze, step, slow]
        hunter = Control("Hunter", Press("hunter"), self.learn.focus is not None)
        return [freeze, step, Control("Turn", Press("junction")), slow, hunter]

    def draw(
        self,
        canvas: Canvas,
        extras: Extras,
        bar: list[Control],
        brains: BrainFile | str | None = None,
        below: float = 0,
        beside: float = 0,
    ) -> Layout:
        """Draw the game over a row of controls. The caller fills `below` it, or `beside` them."""
        shell, game = self.shell, self._game()
        settings = shell.settings
        extras = extras._replace(calm=settings.reduce_flashing, badges=settings.badges)
        area = 0, 0, canvas.width, max(canvas.height - below - (BAR_HEIGHT if bar else 0), 1)
        if self.learn:
            layout = self.learn.draw(canvas, game, area, extras, brains, not shell.host.is_page)
        else:
            layout = draw_game(canvas, game, area, extras)
        if bar:
            row = with_keys(shell, bar, canvas.width - beside)
            draw_bar(canvas, shell.controls, row, canvas.height - BAR_HEIGHT + GAP, beside)
        return layout

    def prose(self, brains: BrainFile | str | None) -> Prose:
        if self.learn and self.shell.host.is_page:
            return self.learn.prose(self._game(), brains)
        return ()


def next_speed(speeds: Sequence[float], speed: float, action: str) -> float:
    """Up and down stop at the ends, and the button that shows the speed goes round."""
    if action == "speed":
        return speeds[(speeds.index(speed) + 1) % len(speeds)]
    return stepped(speeds, speed, 1 if action == "up" else -1)


def draw_corner_button(canvas: Canvas, shell: Shell, glyph: str, press: Press) -> None:
    draw_glyph_button(canvas, shell.controls, canvas.width - TARGET - CORNER, CORNER, glyph, press)


def draw_in_middle(canvas: Canvas, layout: Layout, words: str, size: float) -> None:
    left, top, width, height = layout.rect
    draw_bubble(canvas, words, left + width / 2, top + height / 2, size)
