"""The app as a host sees it: time and input go in, and a picture and sounds come out."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from wakka.app.art.colours import BLUE, RED, WHITE
from wakka.app.art.logo import muted_speaker
from wakka.app.canvas import Canvas, wrap
from wakka.app.drawing import DrawList
from wakka.app.files import open_file
from wakka.app.input.controls import WAYS, Controls, Press
from wakka.app.input.events import (
    Axis,
    Button,
    InputEvent,
    Interrupt,
    Key,
    Opened,
    Pointer,
    Resize,
)
from wakka.app.looks import look_of
from wakka.app.screens.help import Help
from wakka.app.screens.main_menu import open_game
from wakka.app.screens.title import Title
from wakka.app.shell import Host, Options, Shell
from wakka.app.widgets import draw_panel

STALL_SECONDS: Final = 0.5
LONGEST_STEP: Final = 0.1
MOVING_ON: Final = ("confirm", "tap", "back", "cancel", "pause", "restart", "menu")
REPEATING: Final = (*WAYS, "step")


class Output(NamedTuple):
    drawing: DrawList | None
    """None if the picture has not changed."""
    sounds: list[str]
    loop: str | None
    hush: bool
    volume: float
    idle: bool
    """Whether nothing will happen until there is input."""
    toggle_fullscreen: bool


class App:
    def __init__(self, host: Host, options: Options, size: tuple[int, int]) -> None:
        self.shell = shell = Shell(host, options)
        self.canvas = Canvas(*size)
        self.controls = Controls()
        self.notice = ""
        self._notice_left = 0.0
        self._stale = True
        self._toggle_fullscreen = False
        shell.push(Title(shell))
        has_own_opening = options.rules and look_of(options.rules).opens_with != "title"
        if has_own_opening or options.bot or options.learn:
            open_game(shell)

    def frame(self, seconds: float, events: Iterable[InputEvent] = ()) -> Output:
        """`seconds` is the time since the last call. Input acts before time passes."""
        shell = self.shell
        top = shell.screens[-1]
        if seconds > STALL_SECONDS:
            seconds = 0
            self._take(Interrupt())
        for event in events:
            if not shell.quitting:
                self._take(event)
        seconds = min(seconds, LONGEST_STEP)
        busy = self.controls.busy
        for action in self.controls.repeats(seconds) if busy else ():
            if shell.screens[-1].repeats and action.partition("@")[0] in REPEATING:
                self._press([Press(action, True)])
        if not shell.quitting:
            shell.screens[-1].update(seconds)
        self._age_notice(seconds)
        moving = shell.screens[-1].animated
        drawing = self._draw() if self._stale or moving or top is not shell.screens[-1] else None
        speaker = shell.speaker
        output = Output(
            drawing,
            speaker.sounds,
            speaker.loop,
            speaker.hush,
            0 if shell.muted else (shell.settings.volume / 100) ** 2,
            not (moving or busy),
            self._toggle_fullscreen,
        )
        speaker.sounds, speaker.loop, speaker.hush = [], None, False
        self._toggle_fullscreen = False
        return output

    def close(self) -> None:
        """Keep whatever is in progress. The host must call this before it ends."""
        for screen in reversed(self.shell.screens):
            screen.close()

    def _take(self, event: InputEvent) -> None:
        shell = self.shell
        self._stale = True
        match event:
            case Key():
                if not (event.down and shell.screens[-1].typed(event)):
                    self._press(self.controls.key(event, shell.settings.keys))
            case Button():
                self._press(self.controls.button(event))
            case Axis():
                self._press(self.controls.axis(event))
            case Pointer():
                self._press(self.controls.pointer(event, self.canvas))
            case Resize():
                self.canvas = Canvas(max(event.width, 1), max(event.height, 1))
            case Interrupt():
                self._press(self.controls.release_all())
                shell.screens[-1].interrupt()
                shell.notices.extend(filter(None, [event.notice]))
            case Opened():
                open_file(shell, event)

    def _press(self, presses: Iterable[Press]) -> None:
        shell = self.shell
        for action, down in presses:
            top = shell.screens[-1]
            self._stale = True
            if down and action.partition("@")[0] in MOVING_ON:
                shell.fault, shell.maze_problems = "", []
            if not down:
                for screen in shell.screens:
                    screen.release(action)
            elif action == "mute":
                shell.toggle_mute()
            elif action == "fullscreen":
                self._toggle_fullscreen = not self._toggle_fullscreen
            elif action == "help" and not isinstance(top, Help):
                top.interrupt()
                shell.push(Help(shell))
            else:
                top.handle(action)
            if shell.screens[-1] is not top:
                self.canvas.buttons = []  # they belonged to a screen that is no longer on top

    def _show(self, notice: str) -> None:
        self.notice, self._notice_left, self._stale = notice, 1 + len(notice) / 16, True

    def _age_notice(self, seconds: float) -> None:
        self._notice_left -= seconds
        if self._notice_left <= 0 and (self.notice or self.shell.notices):
            self._show(self.shell.notices.popleft() if self.shell.notices else "")

    def _draw(self) -> DrawList:
        canvas, screens = self.canvas, self.shell.screens
        self._stale = False
        bottom = len(screens) - 1
        while screens[bottom].see_through:
            bottom -= 1
        for screen in screens[bottom:]:
            canvas.begin()
            screen.draw(canvas)
        if self.shell.muted:
            canvas.fit()
            canvas.view = canvas.view._replace(left=0, top=0)
            canvas.sprite(muted_speaker(), 7, 7, 0.9)
        if self.notice:
            self._draw_message(self.notice, BLUE, at_top=True)
        if self.shell.fault:
            self._draw_message(self.shell.fault, RED, at_top=False)
        return canvas.finish()

    def _draw_message(self, text: str, edge: int, at_top: bool) -> None:
        canvas = self.canvas
        canvas.fit()
        text = text[:400]
        height = len(wrap(text, canvas.columns(204, 5))) * 8.75 + 7
        top = 3 if at_top else 285 - height
        draw_panel(canvas, (4, top, 216, height), edge)
        canvas.paragraph(text, top + 5, WHITE)
