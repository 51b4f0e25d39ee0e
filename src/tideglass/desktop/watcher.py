"""Files that reach the window: those that are dropped on it, and those that it watches."""

import os
from collections.abc import Iterator, Mapping
from typing import Final

from tideglass.app.input.events import FileKind, InputEvent, Interrupt, Opened
from tideglass.disk import read_file
from tideglass.errors import TideglassError
from tideglass.scripts.source import read_source

LOOK_EVERY: Final = 0.1


def opened(kind: FileKind, path: str) -> InputEvent:
    if not os.path.isfile(path):  # reading a pipe could take for ever
        return Interrupt(f"{path}: this is not a file")
    try:
        text = read_source(path).text if kind in ("brain", "bot") else read_file(path)
    except TideglassError as error:
        return Interrupt(str(error))
    return Opened(kind, path, text)


def _stamp(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None  # some editors remove a file for a moment while saving it
    return status.st_mtime_ns, status.st_size


class Watcher:
    """A file is read once it has looked the same twice, so that half a save is never seen."""

    def __init__(self, paths: Mapping[FileKind, str]) -> None:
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
