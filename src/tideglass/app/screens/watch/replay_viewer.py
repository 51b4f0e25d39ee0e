"""Watching a recorded game."""

from collections.abc import Callable
from typing import Final

from tideglass.app.game_runner import (
    BAR_HEIGHT,
    GameRunner,
    draw_corner_button,
    draw_in_middle,
    next_speed,
)
from tideglass.app.host import Download, Prose, Quit, Share
from tideglass.app.input.events import Pointer
from tideglass.app.input.presses import Press
from tideglass.app.screens.watch.catching_up import catch_up
from tideglass.app.session.plan import Plan
from tideglass.app.session.race import plan_to_race
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.widgets import LIT, TARGET, Control
from tideglass.art.colours import FLAT, INK
from tideglass.art.text import clock
from tideglass.draw.canvas import Canvas
from tideglass.engine.rules import FPS
from tideglass.game.game import Game
from tideglass.replay.file import SUFFIX, write_replay
from tideglass.replay.timeline import Timeline
from tideglass.scene.game_picture import Extras

SPEEDS: Final = (0.25, 0.5, 1, 2, 4, 8, 16)
JUMP_FRAMES: Final = 5 * FPS
TIME_WIDTH: Final = 58
RACE: Final = "hunter"
"""The action whose key starts a race. Outside learn mode it has no other use."""

Starter = Callable[[Plan], None]


def watch(shell: Shell, text: str, name: str, play: Starter) -> None:
    def show(played: list[Timeline]) -> None:
        shell.push(ReplayViewer(shell, played[0], play, name))

    catch_up(shell, [[text]], name, show)


def watch_stored(shell: Shell, name: str, play: Starter) -> None:
    try:
        text = shell.profile.store.read(name)
    except OSError:
        text = None
    if text is None:
        shell.notices.append("There is no recording of that game.")
    else:
        watch(shell, text, name.rpartition("/")[2], play)


class ReplayViewer(Screen):
    animated = True

    def __init__(
        self, shell: Shell, timeline: Timeline, play: Starter, name: str = f"game{SUFFIX}"
    ) -> None:
        super().__init__(shell)
        self.timeline, self.play, self.name = timeline, play, name
        self.whole = timeline.recording()
        self.runner = GameRunner(shell, lambda: timeline.game, self._step)
        self.speed: float = 1
        self._track = 0.0, 0.0, 1.0
        """The bar's left, top and length."""
        self._dragging: int | None = None
        timeline.seek(0)

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def ended(self) -> bool:
        return self.game.frame >= len(self.timeline.inputs)

    @property
    def wide(self) -> bool:
        return self.runner.learn is not None

    def handle(self, press: Press) -> None:
        action, shell = press.action, self.shell
        if action in ("left", "right"):
            self._seek(self.game.frame + (JUMP_FRAMES if action == "right" else -JUMP_FRAMES))
        elif action in ("up", "down", "speed"):
            self.speed = next_speed(SPEEDS, self.speed, action)
        elif action == "restart" or (self.ended and action == "confirm"):
            self.runner.frozen = False
            self._seek(0)
        elif action == "learn":
            self.toggle_learn()
        elif action == RACE and not self.runner.learn:
            self.play(plan_to_race(self.timeline, shell.host.today()))
        elif action == "save":
            shell.requests.append(Download(self.name, write_replay(self.whole)))
        elif action == "share":
            shell.requests.append(Share("replay", self.name, write_replay(self.whole)))
        elif action in ("back", "cancel"):
            shell.speaker.hush()
            if self.timeline is shell.options.replay:
                shell.requests.append(Quit())
            else:
                shell.pop()
        else:
            self.runner.handle(Press("confirm") if action == "pause" else press)

    def toggle_learn(self) -> None:
        self.runner.toggle_learn()
        learn = self.runner.learn
        self.timeline.watch_built_in(learn.recorder.ask_built_in if learn else None)

    def dragged(self, pointer: Pointer) -> bool:
        left, top, length = self._track
        if pointer.phase == "down" and top <= pointer.y < top + TARGET:
            self._dragging = pointer.finger
        if self._dragging != pointer.finger:
            return False
        if pointer.phase != "cancel":
            self._seek(round((pointer.x - left) / length * len(self.timeline.inputs)))
        if pointer.phase in ("up", "cancel"):
            self._dragging = None
        return True

    def interrupt(self) -> None:
        self._dragging = None

    def _seek(self, frame: int) -> None:
        self.timeline.seek(frame)
        self.shell.speaker.hush()

    def _step(self) -> bool:
        if self.ended:
            return False
        self.timeline.advance()
        if self.speed <= 1:
            self.shell.speaker.hear(self.game)
        return True

    def update(self, seconds: float) -> None:
        if self._dragging is None and not self.ended:
            self.runner.run(seconds, self.speed)

    def prose(self) -> Prose:
        return self.runner.prose(self.timeline.credits.brain or None)

    def draw(self, canvas: Canvas) -> None:
        runner, (bot, brain) = self.runner, self.timeline.credits
        label = "Again" if self.ended else "Play" if runner.frozen else "Pause"
        bar = [
            Control(label, Press("confirm")),
            Control(f"{self.speed:g}x", Press("speed")),
            Control("Learn", Press("learn"), self.wide),
        ]
        if runner.learn:
            bar += [each for each in runner.controls() if each.label in ("Turn", "Hunter")]
        else:
            bar += [Control("Race", Press(RACE)), Control("Save", Press("save"))]
            bar += [Control("Link", Press("share"))] if self.shell.host.is_page else []
        names = ", ".join(name for name in (bot, brain) if name)
        extras = Extras(caption=f"Replay: {names}" if names else "Replay")
        one_row = canvas.width > max(1.6 * canvas.height, 600)
        below, beside = (0, canvas.width / 2) if one_row else (TARGET, 0)
        layout = runner.draw(canvas, extras, bar, brain or None, below, beside)
        self._draw_track(canvas, canvas.height - BAR_HEIGHT - below + 4, beside or canvas.width)
        draw_corner_button(canvas, self.shell, "close", Press("back"))
        if self.ended:
            draw_in_middle(canvas, layout, "The end", 22)

    def _draw_track(self, canvas: Canvas, top: float, width: float) -> None:
        total, y = len(self.timeline.inputs), top + TARGET / 2
        length = max(min(width, 900) - 2 * TIME_WIDTH, 1)
        left = (width - length) / 2
        self._track = left, top, length
        x = left + length * self.game.frame / max(total, 1)
        canvas.box((left, y - 3, length, 6), FLAT, radius=3)
        canvas.box((left + length - 2, y - 9, 3, 18), INK)
        canvas.box((x - 9, y - 9, 18, 18), LIT, radius=9)
        canvas.text(clock(self.game.frame // FPS), left - 13, y, 14, INK, "right")
        canvas.text(clock(total // FPS), left + length + 13, y, 14, INK)
