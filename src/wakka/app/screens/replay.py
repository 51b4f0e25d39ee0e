"""Watching a recorded game."""

from collections.abc import Sequence
from typing import Final

from wakka.app.art.colours import SLATE, YELLOW
from wakka.app.canvas import Canvas
from wakka.app.scene import Extras
from wakka.app.screens.watching import Watching
from wakka.app.shell import Shell
from wakka.app.widgets import Control
from wakka.errors import WakkaError
from wakka.replay.timeline import Timeline

SPEEDS: Final = (0.25, 0.5, 1, 2, 4, 8, 16)
SEEK_SECONDS: Final = 5
SEEK_STOPS: Final = 64


def open_replay(shell: Shell, text: str, name: str) -> None:
    from wakka.replay.file import read_replay  # not needed for the first frame

    try:
        shell.push(ReplayViewer(shell, read_replay(text, name), text))
    except WakkaError as error:
        shell.notices.append(str(error))


def open_stored_replay(shell: Shell, name: str) -> None:
    try:
        text = shell.host.store.read(name)
    except OSError:
        text = None
    if text is None:
        shell.notices.append("There is no recording of that game.")
    else:
        open_replay(shell, text, name)


def _clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


class ReplayViewer(Watching):
    steers = False

    def __init__(self, shell: Shell, timeline: Timeline, text: str = "") -> None:
        super().__init__(shell)
        self._timeline = timeline
        self.text = text
        self.speed = SPEEDS.index(1)
        self.final_score = timeline.game.score
        timeline.seek(0)
        if shell.options.learn:
            self.toggle_lens()

    @property
    def timeline(self) -> Timeline:
        return self._timeline

    def handle(self, action: str) -> None:
        timeline, download = self._timeline, self.shell.host.download
        action, _, stop = action.partition("@")
        if action in ("left", "right", "rewind"):
            jump = round(SEEK_SECONDS * timeline.game.fps) * (1 if action == "right" else -1)
            self._seek(timeline.game.frame + jump)
        elif action in ("seek", "restart"):
            self._seek(len(timeline.inputs) * int(stop or 0) // (SEEK_STOPS - 1))
        elif action in ("up", "down"):
            self.speed = max(0, min(self.speed + (1 if action == "up" else -1), len(SPEEDS) - 1))
        elif action == "speed":
            self.speed = (self.speed + 1) % len(SPEEDS)
        elif action == "save" and download:
            download(f"{timeline.game.rules.name}-{self.final_score}.wakka", self.text)
        else:
            super().handle("confirm" if action in ("pause", "tap") else action)

    def _seek(self, frame: int) -> None:
        self.shell.speaker.silence()
        self._timeline.seek(frame)

    def close(self) -> None:
        self.shell.speaker.silence()

    def update(self, seconds: float) -> None:
        self.run(seconds, SPEEDS[self.speed])

    def step(self) -> bool:
        timeline = self._timeline
        if timeline.game.frame == len(timeline.inputs):
            return False
        timeline.advance()
        if SPEEDS[self.speed] <= 2:
            self.shell.speaker.hear_step(timeline.game)
        return True

    def extras(self) -> Extras:
        game = self._timeline.game
        note = f"REPLAY {_clock(game.frame / game.fps)}"
        return super().extras()._replace(note=note, high_score=self.final_score)

    def controls(self) -> Sequence[Control]:
        return (
            ("Back", "back", False),
            ("←5s", "left", False),
            ("Pause", "confirm", self.frozen),
            ("5s→", "right", False),
            (f"x{SPEEDS[self.speed]:g}", "speed", False),
            ("Learn", "learn", False),
            *([("Save", "save", False)] if self.shell.host.download else []),
        )

    def learning_controls(self) -> Sequence[Control]:
        return (*super().learning_controls(), ("←5s", "left", False), ("Close", "learn", False))

    def draw(self, canvas: Canvas) -> None:
        scene = self.draw_game(canvas)
        canvas.view = scene.layout.frame
        width, height = scene.layout.frame_size
        share = self._timeline.game.frame / max(len(self._timeline.inputs), 1)
        canvas.box((0, height - 1.5, width, 1.5), SLATE)
        canvas.box((0, height - 1.5, width * share, 1.5), YELLOW)
        for stop in range(SEEK_STOPS):
            canvas.button(
                (width * stop / SEEK_STOPS, height - 18, width / SEEK_STOPS, 18), f"seek@{stop}"
            )
