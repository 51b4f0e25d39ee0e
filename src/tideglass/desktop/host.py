"""The desktop's main loop."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from types import FrameType
from typing import Final

import pygame

from tideglass.app.app import App
from tideglass.app.input.events import InputEvent, Interrupt, Pointer, Resize
from tideglass.app.looks import look_of
from tideglass.app.screens.replay import ReplayViewer
from tideglass.app.shell import Host, Options
from tideglass.desktop.audio import Audio
from tideglass.desktop.folder import Folder, home
from tideglass.desktop.gamepads import Gamepads
from tideglass.desktop.keyboard import key_of
from tideglass.desktop.watcher import Kind, Watcher, opened
from tideglass.desktop.window import Window
from tideglass.errors import one_line
from tideglass.replay.timeline import Recording, Timeline
from tideglass.scripts.guard import Runaway
from tideglass.scripts.script import MODULE_NAME

FRAME_SECONDS: Final = 1 / 60
IDLE_SECONDS: Final = 1 / 15
SCRIPT_SECONDS: Final = 5


class Desktop:
    """Runs the app in a window until the player leaves."""

    def __init__(
        self,
        options: Options,
        watched: Mapping[Kind, str],
        fullscreen: bool = False,
        record: Callable[[Recording], None] = lambda _recording: None,
        replay: Timeline | None = None,
    ) -> None:
        shown = replay.game.rules.name if replay else options.rules
        self.window = Window(look_of(shown or "arcade"), options.learn, fullscreen)
        self.folder = Folder(home())
        self._watched = dict(watched)
        host = Host(
            self.folder,
            today=lambda: time.strftime("%Y-%m-%d"),
            entropy=int.from_bytes(os.urandom(8)),
            say=lambda line: print(line, flush=True),
            record=record,
        )
        self.app = App(host, options, self.window.size)
        self._viewer = ReplayViewer(self.app.shell, replay) if replay else None
        if self._viewer:
            self.app.shell.push(self._viewer)
        self.audio = Audio(self._warn)
        self.watcher = Watcher(watched)
        self.gamepads: Gamepads | None = None
        self._pending: list[InputEvent] = []
        self._told = ""
        self._has_scripts = bool({"brain", "bot"} & set(watched)) and hasattr(signal, "SIGALRM")

    def run(self) -> None:
        sys.setswitchinterval(0.001)  # the thread that saves must not hold up a frame
        if self._has_scripts:
            signal.signal(signal.SIGALRM, _stop_script)
        try:
            self._loop()
        finally:
            self.app.close()
            pygame.quit()
            self.folder.finish()
            for notice in self.app.shell.notices:
                self._tell(notice)

    def _loop(self) -> None:
        shell = self.app.shell
        last = due = time.perf_counter()
        while not shell.quitting and (self._viewer is None or self._viewer in shell.screens):
            now = time.perf_counter()
            idle = self.frame(now - last)
            last = now
            due = max(due + (IDLE_SECONDS if idle else FRAME_SECONDS), now)
            time.sleep(max(due - time.perf_counter(), 0))

    def frame(self, seconds: float) -> bool:
        """Do one frame's work. Say whether the app is idle."""
        app, window = self.app, self.window
        events, self._pending = self._pending, []
        for event in pygame.event.get():
            events += self._translate(event)
        if self._watched:
            events += self.watcher.poll(seconds)
        if self._has_scripts:
            signal.alarm(SCRIPT_SECONDS)
        output = app.frame(seconds, events)
        if self._has_scripts:
            signal.alarm(0)
        if output.drawing:
            window.show(output.drawing)
        self.audio.play(output)
        if self.gamepads is None:  # like sound, these wait until there is a picture
            self.gamepads = Gamepads()
            self.folder.start()
        if output.toggle_fullscreen:
            window.toggle_fullscreen()
        if output.toggle_fullscreen or (app.shell.screens[-1].wide and window.widen()):
            self._pending.append(Resize(*window.size))
        self._tell(app.shell.fault or app.notice)
        return output.idle and not self._pending

    def _translate(self, event: pygame.Event) -> Iterator[InputEvent]:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            yield key_of(event)
        elif kind == pygame.QUIT:
            self.app.shell.quitting = True
        elif kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
            yield Pointer("down" if kind == pygame.MOUSEBUTTONDOWN else "up", *event.pos)
        elif kind == pygame.MOUSEMOTION and event.buttons[0]:
            yield Pointer("move", *event.pos)
        elif kind in (pygame.WINDOWSIZECHANGED, pygame.VIDEORESIZE):
            self.window.refit()
            yield Resize(*self.window.size)
        elif kind == pygame.WINDOWEXPOSED:
            pygame.display.flip()
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            yield Interrupt()
        elif kind == pygame.DROPFILE:
            # A stray drop must not run code, so brains and bots come from the command line alone.
            yield opened("replay" if event.file.lower().endswith(".tideglass") else "maze", event.file)
        elif self.gamepads:
            yield from self.gamepads.translate(event)

    def _warn(self, notice: str) -> None:
        self.app.shell.notices.append(notice)

    def _tell(self, message: str) -> None:
        """Repeat what the window says in the terminal, where it can be copied."""
        if message != self._told:
            self._told = message
            if message:
                print(one_line(message), file=sys.stderr)


def _stop_script(_signal: int, frame: FrameType | None) -> None:
    """Break into a script that is stuck where its steps are not counted, as in `input()`."""
    while frame:
        if frame.f_globals.get("__name__") == MODULE_NAME:
            raise Runaway
        frame = frame.f_back
