"""The browser host's Python half. It runs in a worker, and speaks JSON with the page."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Any, Final

from tideglass.app.app import App
from tideglass.app.host import Edit, Host, Options, Output, Share, Status
from tideglass.app.input import events
from tideglass.app.library.library import DOCUMENTS
from tideglass.app.profile.settings import Settings
from tideglass.app.profile.store import Store
from tideglass.scripts.loader import Loader
from tideglass.web.draw_protocol import DrawEncoder, encoder
from tideglass.web.gamepads import BrowserGamepads
from tideglass.web.printout import Printout
from tideglass.web.storage import PageStorage

if TYPE_CHECKING:
    from tideglass.web.editor_commands import EditorCommands

EVENTS: Final[dict[str, Any]] = {
    "key": events.Key,
    "button": events.Button,
    "pointer": events.Pointer,
    "resize": events.Resize,
    "interrupt": events.Interrupt,
    "notice": events.Notice,
    "opened": events.Opened,
}
BUSY_SECONDS: Final = 1
SHARED_BY_TABS: Final = ("profile", "games/")


class Bridge:
    def __init__(
        self,
        start: str,
        attach: Callable[[object], int] = id,
        say_busy: Callable[[], object] = tuple,
    ) -> None:
        given = json.loads(start)
        self._say_busy = say_busy
        self._busy_at = inf
        self._as_json = encoder(attach)
        self._store = PageStorage(given["stored"])
        self._encoder = DrawEncoder()
        self._gamepads = BrowserGamepads()
        self._printout = Printout()
        self._calls: list[tuple[object, ...]] = []
        self._status: Status | None = None
        self._inputs: list[events.InputEvent] = []
        host = Host(
            self._store,
            today=lambda: time.strftime("%Y-%m-%d"),
            entropy=int.from_bytes(os.urandom(8)),
            loader=lambda: Loader(self._script_clock),
            earlier=Store(given["earlier"]),
            is_page=True,
            defaults=Settings(reduce_flashing=given["calm"]),
            device="touch" if given.get("touch") else "keys",
            milliseconds=lambda: time.time_ns() // 1_000_000,
        )
        self._app = App(host, Options(), events.Resize(*given["size"]))
        self._library = self._app.files.library

    @cached_property
    def _editor(self) -> EditorCommands:
        # At the top, this would add 2% to what the page compiles on a first visit.
        from tideglass.web.editor_commands import EditorCommands

        return EditorCommands(self._app.files, self._ask, self._inputs.append)

    def frame(self, seconds: float, messages: str) -> str:
        self._busy_at = time.monotonic() + BUSY_SECONDS
        with redirect_stdout(self._printout), redirect_stderr(self._printout):
            for kind, *values in json.loads(messages):
                self._take(kind, values)
            output = self._app.frame(seconds, self._inputs)
        self._answer(output)
        reply = {
            "sound": output.sound,
            "store": self._store.take_changes(),
            "calls": self._calls,
            "idle": output.idle,
            "drawing": output.drawing and self._encoder.message(output.drawing),
        }
        self._calls = []
        self._inputs.clear()
        return self._as_json(reply)

    def _script_clock(self) -> float:
        """A script whose guard still reads the clock is slow but not stuck. Tell the page so."""
        now = time.monotonic()
        if now > self._busy_at:
            self._busy_at = inf
            self._say_busy()
        return now

    def _ask(self, *call: object) -> None:
        self._calls.append(call)

    def _take(self, kind: str, values: list[Any]) -> None:
        match kind, values:
            case "gamepad", _:
                self._inputs += self._gamepads.changes(*values)
            case "unplugged", [index]:
                self._gamepads.unplug(index)
                self._inputs.append(events.Interrupt("The gamepad was unplugged."))
            case "stored", [name, text]:
                self._store.learn(name, text)
                if name.startswith(SHARED_BY_TABS):
                    self._inputs.append(events.StoreChanged())
            case "refused", names:
                self._library.refused = frozenset(names)
            case "typed", [name, text]:
                self._library.note_edit(name, self._library.text(name), text)
                self._store.learn(DOCUMENTS + name, text)
            case _ if kind in EVENTS:
                self._inputs.append(EVENTS[kind](*values))
            case _:
                getattr(self._editor, f"on_{kind}")(*values)

    def _answer(self, output: Output) -> None:
        """Pass on what the app has asked for, and what has changed in its status."""
        opened = any(isinstance(each, events.Opened | events.Demonstrate) for each in self._inputs)
        for request in output.requests:
            if isinstance(request, Edit):
                self._editor.edit(request.name)
            elif isinstance(request, Share):
                self._editor.share(request)
            else:
                self._ask(type(request).__name__, *request)
        if opened:
            self._editor.settle(output.status.faults)
        if printed := self._printout.take():
            self._ask("printed", printed)
        before, self._status = self._status, output.status
        if before != self._status or opened:
            news = {
                name: value
                for name, value in self._status._asdict().items()
                if not before or getattr(before, name) != value or (opened and name == "faults")
            }
            self._ask("status", news)
