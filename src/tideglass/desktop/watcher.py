"""Notice when the player saves a maze, brain or bot file."""

import os
from collections.abc import Iterator, Mapping
from typing import Final, Literal

from tideglass.app.input.events import InputEvent, Interrupt, Opened
from tideglass.desktop.files import read_file
from tideglass.errors import TideglassError

Kind = Literal["maze", "brain", "bot", "replay"]
LOOK_EVERY: Final = 0.1


def opened(kind: Kind, path: str) -> InputEvent:
    try:
        return Opened(kind, path, read_file(kind, path))
    except TideglassError as error:
        return Interrupt(str(error))


def _stamp(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None  # some editors remove a file for a moment while saving it
    return status.st_mtime_ns, status.st_size


class Watcher:
    """A file is read once it has looked the same twice, so that half a save is never seen."""

    def __init__(self, paths: Mapping[Kind, str]) -> None:
        self._paths = paths
        self._loaded = {kind: _stamp(path) for kind, path in paths.items()}
        self._seen = dict(self._loaded)
        self._waited = 0.0

    def poll(self, seconds: float) -> Iterator[InputEvent]:
        self._waited += seconds
        if self._waited < LOOK_EVERY:
            return
        self._waited = 0
        for kind, path in self._paths.items():
            stamp = _stamp(path)
            if stamp and stamp == self._seen[kind] != self._loaded[kind]:
                self._loaded[kind] = stamp
                yield opened(kind, path)
            self._seen[kind] = stamp
