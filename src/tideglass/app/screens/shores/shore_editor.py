"""Painting a shore."""

from typing import Final

from tideglass.app.input.events import Key, Pointer
from tideglass.app.input.keys import action_for, letter_of
from tideglass.app.input.presses import WAYS, Press
from tideglass.app.library.names import stem_of
from tideglass.app.screens.shores.shore_actions import play_shore
from tideglass.app.screens.shores.shore_editor_menu import ShoreEditorMenu
from tideglass.app.shell import Screen, Shell
from tideglass.app.shore_editor import toolbox
from tideglass.app.shore_editor.brushes import BRUSHES, is_on
from tideglass.app.shore_editor.draft import Draft
from tideglass.app.shore_editor.review import flaws_in
from tideglass.app.shore_editor.shore_file import ShoreFile
from tideglass.app.shore_editor.viewport import Viewport
from tideglass.app.ui.phrases import with_key, with_keys
from tideglass.app.ui.widgets import Control
from tideglass.art.colours import ALARM, INK, MUTED
from tideglass.art.text import fitted, wrap
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

TIDE_SECONDS: Final = 0.8
QUICK_TO_CHECK: Final = 1500
"""A shore of more tiles than this is checked only once the painter has paused."""
PAUSE_SECONDS: Final = 0.3
MEANINGS: Final = {
    "rewind": "undo",
    "step": "redo",
    "hunter": "next brush",
    "slow": "last brush",
    "junction": "tide",
    "learn": "tide",
    "pause": "menu",
    "restart": "play",
}
"""The keys and buttons that a game has are put to other uses here."""
LETTERS: Final = {"z": "undo", "y": "redo", "f": "fill", "[": "last brush", "]": "next brush"}


class ShoreEditor(Screen):
    is_base = True
    way_back = "Back to painting"

    def __init__(self, shell: Shell, file: ShoreFile) -> None:
        super().__init__(shell)
        self.file = file
        self.draft = Draft(file.rows, file.save)
        self.viewport = Viewport(self.draft)
        self.high_tide = False
        self._seen = self._checked = self.draft.rows
        self.flaws = flaws_in(self._checked)
        self._still_seconds = 0.0
        self._failure = ""

    def handle(self, press: Press) -> None:
        action, viewport = press.action, self.viewport
        if action in WAYS:
            viewport.walk(WAYS.index(action))
        elif action == "scroll":
            viewport.scroll(press.index)
        elif action == "confirm":
            viewport.look_at(viewport.cursor)
            viewport.press()
        else:
            viewport.lift()
            self._command(press)

    def _command(self, press: Press) -> None:
        viewport, shell, done = self.viewport, self.shell, True
        match MEANINGS.get(press.action, press.action):
            case "fill":
                viewport.fills = not viewport.fills
            case "tool":
                viewport.brush = toolbox.TOOLS[press.index]
            case "next brush":
                self._change_brush(1)
            case "last brush":
                self._change_brush(-1)
            case "undo":
                done = self.draft.undo()
            case "redo":
                done = self.draft.redo()
            case "tide":
                self.high_tide = not self.high_tide
            case "zoom":
                viewport.change_zoom()
            case "menu":
                shell.push(ShoreEditorMenu(shell, self.file, viewport, self.play))
            case "play":
                self.play()
            case _:
                super().handle(press)
                return
        shell.speaker.effect("move" if done else "refuse")

    def _change_brush(self, step: int) -> None:
        place = BRUSHES.index(self.viewport.brush) if self.viewport.brush in BRUSHES else -1
        self.viewport.brush = BRUSHES[(place + step) % len(BRUSHES)]

    def release(self, press: Press) -> None:
        if press.action == "confirm":
            self.viewport.lift()

    def typed(self, key: Key) -> bool:
        letter = letter_of(key)
        if key.down and key.command and letter in ("z", "y"):
            self.handle(Press("redo" if key.shift else LETTERS[letter]))
            return True  # on AZERTY, Z alone steers
        if key.down and letter in LETTERS and not action_for(key, self.shell.settings.keys):
            self.handle(Press(LETTERS[letter]))
        return False

    def dragged(self, pointer: Pointer) -> bool:
        if pointer.phase == "down":
            self.shell.controls.device = "mouse" if pointer.mouse else "touch"
        return self.viewport.touch(pointer)

    def interrupt(self) -> None:
        self.viewport.lift()

    def close(self) -> None:
        self.viewport.lift()
        if self.file.failure:
            self.shell.notices.append(f"Your shore has not been saved: {self.file.failure}.")

    def play(self) -> None:
        self.shell.pop_to(self)
        self._check()
        if self.flaws:
            words, tile = self.flaws[0]
            self.shell.notices.append(f"It cannot be played yet. {words}")
            self.viewport.look_at(tile or self.viewport.cursor)
        else:
            self.file.store()
            play_shore(self.shell, self.file.name, self.file.text)

    def refresh(self) -> bool:
        """A change from outside is one more step that can be undone."""
        failure, self._failure = self._failure, self.file.failure
        has_changed = not self.viewport.is_down and self.file.reload()
        if has_changed:
            self.draft.change(self.file.rows)
        return has_changed or failure != self._failure

    def update(self, seconds: float) -> None:
        viewport, rows = self.viewport, self.draft.rows
        self.animated = (
            viewport.flood != self.high_tide or not rows == self._checked == viewport.dry
        )
        change = seconds / TIDE_SECONDS * (1 if self.high_tide else -1)
        viewport.flood = min(max(viewport.flood + change, 0), 1)
        self._still_seconds = self._still_seconds + seconds if rows is self._seen else 0
        self._seen = rows
        paused = self._still_seconds >= PAUSE_SECONDS and not viewport.is_down
        if paused:
            viewport.dry = rows
        if paused or len(rows) * len(rows[0]) <= QUICK_TO_CHECK:
            self._check()

    def _check(self) -> None:
        if self.draft.rows is not self._checked:
            self._checked = self.draft.rows
            self.flaws = flaws_in(self._checked)

    def focus(self) -> str:
        return " ".join(self._status())

    def _status(self) -> tuple[str, str]:
        """Return what is in hand, and what is wrong or else what to do."""
        viewport, flaws, (width, height) = self.viewport, self.flaws, self.draft.size
        at = f" at {viewport.cursor}" if is_on(self.draft.rows, viewport.cursor) else ""
        in_hand = (
            f"{viewport.brush.capitalize()}{at}. {stem_of(self.file.name)}, {width} by {height}."
        )
        if warning := self._warning():
            return in_hand, warning
        if flaws:
            flaw = next((flaw for flaw in flaws if flaw.tile == viewport.cursor), flaws[0])
            return in_hand, flaw.words + (f" ({len(flaws)} problems)" if flaws[1:] else "")
        if self.shell.controls.device in ("keys", "pad"):
            keys = ("Paint", "confirm"), ("Next brush", "hunter"), ("Menu", "pause")
            return in_hand, ", ".join(with_key(self.shell, *each) for each in keys) + "."
        return in_hand, "Ready to play."

    def _warning(self) -> str:
        if self.file.failure:
            return f"Not saved: {self.file.failure}. The menu has Download."
        return self.file.mistake

    def draw(self, canvas: Canvas) -> None:
        shell, viewport = self.shell, self.viewport
        places = toolbox.places(canvas.width, canvas.height)
        viewport.draw(canvas, places.viewport, self.flaws)
        toolbox.draw_frame(canvas, places.viewport)
        self._draw_status(canvas, places.status)
        lit = viewport.brush, "fill" if viewport.fills else ""
        toolbox.draw_tools(canvas, shell.controls, places.tools, lit)
        commands = [
            Control("Undo", Press("rewind")),
            Control("Redo", Press("step")),
            Control("Tide", Press("junction"), self.high_tide),
            Control("Zoom", Press("zoom"), viewport.zoom != "usual"),
            Control("Menu", Press("pause")),
            Control("Play", Press("restart"), not self.flaws),
        ]
        toolbox.draw_commands(canvas, shell.controls, with_keys(shell, commands, canvas.width))

    def _draw_status(self, canvas: Canvas, rect: Rect) -> None:
        left, top, width, _ = rect
        (in_hand, advice), size = self._status(), 13 if width < 600 else 14
        colour, room = ALARM if self.flaws or self._warning() else MUTED, width - 12
        lines = wrap(advice, room, size)
        if len(lines) == 1:
            canvas.text(in_hand, left + 6, top + 11, size, INK, face="bold")
        else:
            canvas.text(lines.pop(0), left + 6, top + 11, size, colour)
        canvas.text(fitted(" ".join(lines), room, size), left + 6, top + 27, size, colour)
