"""The app as a host sees it: time and input go in; a picture, sound and requests come out.

Here and in the title, whatever leads to the other screens is imported late. That puts the page's
title on show a third of a second sooner.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from tideglass.app.host import Host, Options, Output, Quit, Status, ToggleFullscreen
from tideglass.app.input import events
from tideglass.app.input.controls import Change
from tideglass.app.input.presses import Press
from tideglass.app.screens.title.title import Title
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.messages import Messages
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import DrawList
from tideglass.sound.output import Sound

STALL_SECONDS: Final = 0.5
LONGEST_STEP: Final = 0.1
LOOK_SECONDS: Final = 0.25
"""How often to see whether the library has been changed from outside."""
CLEARS_FAULTS: Final = ("confirm", "item", "back", "cancel", "pause", "restart", "dismiss")


class App:
    def __init__(self, host: Host, options: Options, size: events.Resize) -> None:
        self._shell = shell = Shell(host, options)
        self._canvas = _canvas_for(size)
        self._messages = Messages(shell)
        self._title = Title(shell)
        self.files = shell.files
        self._since_look = 0.0
        self._stale = True
        self._closed = False
        shell.push(self._title)
        if options.replay or options.bot or options.learn:
            self._title.follow("replay" if options.replay else "own")
        self._top = shell.screens[-1]

    def frame(self, seconds: float, inputs: Iterable[events.InputEvent] = ()) -> Output:
        """`seconds` is the time since the last call. Input acts before time passes."""
        shell = self._shell
        stalled = seconds > STALL_SECONDS
        if stalled and self._top.is_urgent:
            inputs = (events.Interrupt(), *inputs)
        for event in inputs:
            if not self._closed:
                self._take(event)
                self._note_screen(by_tap=isinstance(event, events.Pointer))
        if not self._closed:
            self._pass_time(0 if stalled else min(seconds, LONGEST_STEP))
        moving = self._top.animated
        drawing = self._draw() if (self._stale or moving) and not self._closed else None
        sound = self._sound(seconds)
        requests, shell.requests = shell.requests, []
        idle = not (moving or shell.controls.busy or (sound.music_volume and self._has_music))
        return Output(drawing, sound, self._status(), requests, idle)

    def _sound(self, seconds: float) -> Sound:
        shell = self._shell
        if self._has_music and not self._closed:
            shell.speaker.play_tune("title")
        settings, loudness = shell.settings, 0 if shell.muted else 1
        music, effects = (settings.music / 100) ** 2, (settings.volume / 100) ** 2
        return shell.speaker.take(seconds, loudness * music, loudness * effects)

    def _pass_time(self, seconds: float) -> None:
        for press in self._shell.controls.pass_time(seconds):
            if press.action in self._top.repeats:
                self._act([(press, True)])
        self._since_look += seconds
        if self._since_look >= LOOK_SECONDS:
            from tideglass.app.opening.open_file import follow_shore

            self._since_look = 0
            with suppress(OSError):  # an editor may be saving, and the next look will do
                self._stale |= follow_shore(self._shell)
                for screen in dict.fromkeys((self._beneath(), self._shell.screens[-1])):
                    self._stale |= screen.refresh()
        self._top.update(seconds)
        self._note_screen()
        self._stale |= self._messages.pass_time(seconds)

    def _take(self, event: events.InputEvent) -> None:
        shell, controls, top = self._shell, self._shell.controls, self._top
        self._stale = True
        match event:
            case events.Key():
                if not top.typed(event) or not event.down:
                    self._act(controls.key(event, shell.settings.keys))
            case events.Button():
                self._act(controls.button(event))
            case events.Axis():
                self._act(controls.axis(event))
            case events.Pointer():
                if controls.claims(event) or not top.dragged(event):
                    self._act(controls.pointer(event, top.steers))
            case events.Resize():
                self._canvas = _canvas_for(event)
            case events.Interrupt():
                self._act(controls.release_all())
                top.interrupt()
                shell.notices.extend(filter(None, [event.notice]))
            case events.Notice():
                shell.notices.append(event.text)
            case events.Opened():
                from tideglass.app.opening.open_file import open_file

                open_file(shell, event)
            case events.Demonstrate():
                from tideglass.app.screens.watch.slide_show import show_slides

                show_slides(shell, event)
            case events.StoreChanged():
                shell.profile.refresh()
                shell.saved.refresh()
            case events.Close():
                self._closed = True
                for screen in reversed(shell.screens):
                    screen.close()
                shell.requests.append(Quit())

    def _act(self, changes: Iterable[Change]) -> None:
        shell = self._shell
        for press, down in changes:
            self._stale = True
            if down:
                self._press(press)
            else:
                for screen in shell.screens:
                    screen.release(press)

    def _press(self, press: Press) -> None:
        shell, action = self._shell, press.action
        had_fault = bool(shell.files.faults)
        if action in CLEARS_FAULTS:
            shell.files.clear_faults()
        if action == "mute":
            shell.toggle_mute()
        elif action == "fullscreen":
            shell.requests.append(ToggleFullscreen())
        elif action == "help":
            self._title.follow("help")
        elif not (had_fault and action in ("back", "dismiss")):
            shell.screens[-1].handle(press)

    def _note_screen(self, by_tap: bool = False) -> None:
        if self._top is not self._shell.screens[-1]:
            self._top, self._stale = self._shell.screens[-1], True
            self._since_look = LOOK_SECONDS
            self._shell.controls.change_screen(by_tap)

    def _beneath(self) -> Screen:
        """Return the screen that fills the window, whether or not a menu lies over it."""
        return next(screen for screen in reversed(self._shell.screens) if not screen.see_through)

    @property
    def _has_music(self) -> bool:
        return self._beneath() is self._title

    def _draw(self) -> DrawList:
        self._stale = False
        for screen in dict.fromkeys((self._beneath(), self._top)):
            self._shell.controls.targets = []
            screen.draw(self._canvas)
        self._messages.draw(self._canvas)
        return self._canvas.finish(prefetch=True)

    def _status(self) -> Status:
        shell, top, shown = self._shell, self._top, self._beneath()
        game = shown.game
        return Status(
            type(top).__name__,
            *((game.mode, game.level, game.phase, game.score) if game else ("", 0, "", 0)),
            best=shown.best,
            steers=shown.steers,
            wide=shown.wide,
            muted=shell.muted,
            notice=self._messages.notice,
            faults=shell.files.faults,
            focus=top.focus() if shell.host.is_page else "",
            prose=shown.prose(),
        )


def _canvas_for(size: events.Resize) -> Canvas:
    return Canvas(max(size.width, 1), max(size.height, 1), size.density)
