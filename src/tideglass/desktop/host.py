"""The desktop's main loop."""

import gc
import os
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Final

import pygame

from tideglass.app.app import LONGEST_STEP, App
from tideglass.app.host import (
    Copy,
    Download,
    Edit,
    Host,
    Options,
    Output,
    Quit,
    Share,
    Status,
    ToggleFullscreen,
)
from tideglass.app.input.events import Close, FileKind, InputEvent, Notice
from tideglass.app.ui.widgets import draw_bubble
from tideglass.desktop import clipboard
from tideglass.desktop.audio import Audio
from tideglass.desktop.downloads import download
from tideglass.desktop.folder import RELEASE_1, Folder
from tideglass.desktop.inputs import Inputs
from tideglass.desktop.text_editor import open_in_editor
from tideglass.desktop.watcher import Watcher
from tideglass.desktop.window import Window
from tideglass.draw.canvas import Canvas
from tideglass.errors import TideglassError, one_line
from tideglass.isolation.limits import Limits
from tideglass.isolation.loader import ChildLoader
from tideglass.replay.timeline import Recording

FRAME_SECONDS: Final = 1 / 60
IDLE_SECONDS: Final = 1 / 15
NOTICEABLE_SECONDS: Final = 0.5


class Desktop:
    """Runs the app in a window until the player leaves, or something is added to `signals`."""

    def __init__(
        self,
        options: Options,
        watched: Mapping[FileKind, str] = {},
        fullscreen: bool = False,
        limits: Limits = Limits(),  # noqa: B008
        signals: Sequence[int] = (),
    ) -> None:
        self.window = Window(fullscreen)
        self.recording: Recording | None = None
        """The last game, unless it was a false start."""
        self.failed = False
        """Whether play was last stopped by a mistake in a script."""
        self.status = Status("")
        self._has_script = not watched.keys().isdisjoint(("bot", "brain"))
        self._signals = signals
        self._folder = Folder()
        self._inputs = Inputs(self.window)
        self._watcher = Watcher(watched)
        self._pending: list[InputEvent] = []
        self._audio = Audio(lambda text: self._pending.append(Notice(text)))
        self._drawing = Canvas(*self.window.size).finish()
        self._covered = self._quitting = False
        self._last_time = time.perf_counter()
        host = Host(
            self._folder,
            today=lambda: time.strftime("%Y-%m-%d"),
            entropy=int.from_bytes(os.urandom(8)),
            loader=lambda: ChildLoader(limits, self._wait_for),
            milliseconds=lambda: time.time_ns() // 1_000_000,
            earlier=Folder(RELEASE_1),
            record=lambda recording: setattr(self, "recording", recording),
        )
        self._app = App(host, options, self.window.size)
        gc.freeze()  # a full collection that looks through all our modules can pass 50 ms

    def send(self, events: Iterable[InputEvent]) -> None:
        """Give the app some input in its next frame."""
        self._pending += events

    def run(self) -> None:
        try:
            due = self._last_time = time.perf_counter()
            while not (self._quitting or self._signals):
                now = time.perf_counter()
                seconds, self._last_time = now - self._last_time, now
                idle = self.frame(seconds).idle and not self._pending
                due = max(due + (IDLE_SECONDS if idle else FRAME_SECONDS), now)
                time.sleep(max(due - time.perf_counter(), 0))
        finally:
            self.close()

    def close(self) -> None:
        self._app.frame(0, [Close()])
        pygame.quit()
        self._folder.finish()
        if error := self._folder.failure:
            _tell(f"The last changes could not be saved ({error.strerror or error}).")

    def frame(self, seconds: float) -> Output:
        began = time.perf_counter()
        events, self._pending = self._pending + self._inputs.take(), []
        events += self._watcher.poll(seconds)
        output = self._app.frame(seconds, events)
        if output.drawing or self._covered:
            self._drawing, self._covered = output.drawing or self._drawing, False
            self.window.show(self._drawing)
        self._audio.play(output.sound)
        # The app pauses after a stall, but the first picture of a shore is no stall.
        if time.perf_counter() - began > LONGEST_STEP:
            self._last_time = time.perf_counter() - LONGEST_STEP
        for request in output.requests:
            self._carry_out(request)
        if output.status != self.status:
            self._repeat(output.status)
        return output

    def _carry_out(self, request: object) -> None:
        match request:
            case Quit():
                self._quitting = True
            case ToggleFullscreen():
                self.window.toggle_fullscreen()
                self._pending.append(self.window.size)
            case Download(name, text):
                self._pending.append(Notice(download(name, text)))
            case Edit(name):
                library = self._app.files.library
                with self._app.files.saving():  # another program's editing keeps no versions
                    library.keep(name, library.text(name))
                path = library.place(name)
                open_in_editor(path)
                self._pending.append(Notice(f"Edit {path}, and the window follows each save."))
            case Copy(text, notice):
                self._pending.append(clipboard.copy(text, notice))
            case Share():
                self._pending.append(clipboard.share(request))

    def _repeat(self, status: Status) -> None:
        """Repeat what the window says in the terminal, where it can be copied."""
        if status.notice and status.notice != self.status.notice:
            _tell(status.notice)
        if status.faults != self.status.faults:
            for fault in status.faults:
                _tell(fault)
        self.status = status
        if status.faults or status.screen == "Play":
            self.failed = self._has_script and bool(status.faults)

    def _wait_for(self, name: str, seconds: float) -> None:
        """Keep the window alive while a script thinks, and let the player give up on it."""
        if seconds:
            self._last_time = time.perf_counter()  # this is no stall, which would pause the game
        if seconds < NOTICEABLE_SECONDS:
            return
        if self._signals or pygame.event.peek(pygame.QUIT):
            raise TideglassError(f"{name}: stopped while it was still thinking")
        if pygame.event.peek(pygame.VIDEORESIZE):
            return  # the surface has changed, and only the app can fill the new one
        canvas, self._covered = Canvas(*self.window.size), True
        text = f"Waiting for {os.path.basename(name)}: {seconds:.0f} s"
        draw_bubble(canvas, text, canvas.width / 2, canvas.height / 2, 22)
        self.window.show(self._drawing._replace(front=[*self._drawing.front, *canvas.ops]))


def _tell(message: str) -> None:
    with suppress(OSError):  # the terminal may have been closed
        print(one_line(message), file=sys.stderr)
