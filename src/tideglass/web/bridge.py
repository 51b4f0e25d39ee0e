"""The browser host's Python half. It runs in a worker, and speaks JSON with the page."""

import json
import os
import time
from typing import Any, Final

from tideglass.app import profile_file
from tideglass.app.app import App
from tideglass.app.input import events
from tideglass.app.screens.play import Play
from tideglass.app.settings import Settings
from tideglass.app.shell import Host, Options
from tideglass.app.sound.synth import RATE
from tideglass.app.sound.tunes import SOUNDS
from tideglass.app.store import Store
from tideglass.rulesets import rules_named
from tideglass.web.wire import Wire

EVENTS: Final[dict[str, Any]] = {
    "key": events.Key,
    "button": events.Button,
    "axis": events.Axis,
    "pointer": events.Pointer,
    "resize": events.Resize,
    "interrupt": events.Interrupt,
    "opened": events.Opened,
}
NO_STORAGE: Final = "This browser is not letting the game store anything, so scores will be lost."


class Mirror(Store):
    """A worker cannot reach local storage, so this is a copy whose changes the page applies."""

    def __init__(self, texts: dict[str, str]) -> None:
        super().__init__(texts)
        self.changes: list[tuple[str, str | None]] = []

    def write(self, name: str, text: str) -> None:
        super().write(name, text)
        self.changes.append((name, text))

    def delete(self, name: str) -> None:
        super().delete(name)
        self.changes.append((name, None))


class Bridge:
    def __init__(self, start: str) -> None:
        given = json.loads(start)
        self._store = Mirror(given["stored"])
        self._replies: dict[str, Any] = {}
        self._wire = Wire()
        self._unmade = list(reversed(SOUNDS))
        self._storage_failed = False
        host = Host(
            self._store,
            today=lambda: time.strftime("%Y-%m-%d"),
            entropy=int.from_bytes(os.urandom(8)),
            say=print,
            download=lambda name, text: self._replies.update(download=[name, text]),
            can_quit=False,
            autosave_seconds=0,  # a tab can be closed with no chance to save
            defaults=Settings(reduce_flashing=given["calm"]),
        )
        self.app = App(host, Options(), tuple(given["size"]))

    def frame(self, seconds: float, messages: str) -> str:
        inputs = []
        for kind, *values in json.loads(messages):
            if kind in EVENTS:
                inputs.append(EVENTS[kind](*values))
            else:
                getattr(self, f"_on_{kind}")(*values)
        output = self.app.frame(seconds, inputs)
        shell = self.app.shell
        reply = {
            **self._replies,
            "sound": [output.sounds, output.loop, output.hush, output.volume],
            "store": self._store.changes,
            "status": self._status(),
            "fault": shell.fault,
            "opened": any(isinstance(each, events.Opened) for each in inputs),
        }
        self._replies, self._store.changes = {}, []
        drawing = self._wire.encode(output.drawing) if output.drawing else "null"
        return f'{json.dumps(reply)[:-1]},"drawing":{drawing}}}'

    def next_sound(self) -> tuple[str, int, bytes] | None:
        """Make one more sound. Spread over the first frames, this never holds up play."""
        if not self._unmade:
            return None
        name = self._unmade.pop()
        return name, RATE, SOUNDS[name]()

    def _status(self) -> dict[str, Any]:
        """What the page needs for its own buttons, and to tell a screen reader."""
        shell = self.app.shell
        top = shell.screens[-1]
        game = top.session.game if isinstance(top, Play) else None
        return {
            "screen": type(top).__name__,
            "game": shell.game,
            "phase": game.phase if game else "",
            "score": game.score if game else 0,
            "best": shell.profile.high_score(shell.game),
            "steers": top.steers,
            "muted": shell.muted,
            "notice": self.app.notice,
        }

    def _on_stored(self, name: str, text: str | None) -> None:
        """Another tab has written. Saving again puts back anything of ours that it overwrote."""
        if text is None:
            self._store.texts.pop(name, None)
        else:
            self._store.texts[name] = text
            if name == profile_file.NAME:
                self.app.shell.profile.save()

    def _on_unstorable(self) -> None:
        if not self._storage_failed:
            self._storage_failed = True
            self.app.shell.notices.append(NO_STORAGE)

    def _on_starter(self, kind: str) -> None:
        """Answer with the text that the editor begins from."""
        from tideglass.app.learn.source import starter_file

        rules = rules_named(self.app.shell.game)
        self._replies["starter"] = str(rules.maze) if kind == "maze" else starter_file(rules)
