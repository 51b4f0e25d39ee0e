"""Files that users ask us to write. None ever replaces an input, or somebody's own work."""

from __future__ import annotations

import csv
import io
import os
import re
import sys
from collections.abc import Callable, Collection, Iterable
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

from tideglass.disk import read_text, reported, write_whole
from tideglass.errors import TideglassError, one_line
from tideglass.replay.file import FORMAT, HEAD, write_replay
from tideglass.replay.timeline import Recording

GAME_FAILED: Final = "the game failed"
CLIP_END: Final = b"!\xfe\x11Made by Tideglass\0;"
"""A GIF's comment and its last byte. A program that edits the picture moves or drops it."""
PICTURE_NOTE: Final = "Made by Tideglass"
"""A comment at the head of a PNG."""


class OutputKind(NamedTuple):
    name: str
    is_ours: Callable[[str], bool]
    """Whether the file at a path is one that we wrote, and so may be written again."""
    keeps_earlier: bool = False
    """For a kind in which an edit leaves no trace: what is replaced is first copied aside."""


def _is_replay(path: str) -> bool:
    return re.match(rf'\s*{{\s*"format":\s*"{FORMAT}"', read_text(path, HEAD)) is not None


def _is_clip(path: str) -> bool:
    with open(path, "rb") as file:
        file.seek(max(os.path.getsize(path) - len(CLIP_END), 0))
        return file.read() == CLIP_END


def _is_picture(path: str) -> bool:
    with open(path, "rb") as file:
        return PICTURE_NOTE.encode() in file.read(100)


REPLAY: Final = OutputKind("replay", _is_replay)
CLIP: Final = OutputKind("clip", _is_clip)
PICTURE: Final = OutputKind("picture", _is_picture, keeps_earlier=True)
SHORE: Final = OutputKind("shore", lambda _path: False)
"""A shore is written in order to be edited, so none is ever replaced."""


def sheet(columns: Collection[str]) -> OutputKind:
    """A CSV file is ours while it has no column but these."""

    def is_ours(path: str) -> bool:
        try:
            header, *rows = csv.reader(io.StringIO(read_text(path)))
        except (csv.Error, ValueError):
            return False
        return bool(header) and {*header} <= {*columns} and all(len(r) <= len(header) for r in rows)

    return OutputKind("sheet", is_ours, keeps_earlier=True)


def make_folder(path: str) -> None:
    with reported(path, "make this folder"):
        os.makedirs(path, exist_ok=True)


class OutputFile:
    """Making one refuses a bad destination, before any work is done and without touching it."""

    def __init__(self, path: str, kind: OutputKind, inputs: Iterable[str | None] = ()) -> None:
        self.path, self._kind = path, kind
        self._inputs = [each for each in inputs if each]
        with reported(path, "write this file"):
            self._check()
            existed = os.path.exists(path)
            if not existed or os.path.isfile(path) or os.path.isdir(path):  # a pipe would block
                os.close(os.open(path, os.O_WRONLY | os.O_CREAT, 0o666))
                if not existed:
                    os.unlink(os.path.realpath(path))

    @property
    def is_taken(self) -> bool:
        return os.path.isfile(self.path) and os.path.getsize(self.path) > 0

    def write(self, data: bytes | Iterable[bytes]) -> None:
        with reported(self.path, "write this file"):
            self._check()  # a game may have been going on for hours since the last look
            if self._kind.keeps_earlier and self.is_taken:
                self._keep_earlier(unless=data)
            write_whole(self.path, data)

    def record(self, recording: Recording, spoilt: str = "") -> bool:
        return self.offer(write_replay(recording).encode(), spoilt)

    def offer(self, data: bytes, spoilt: str) -> bool:
        """What is `spoilt`, which says how, goes only where it replaces nothing. Say if it went."""
        if spoilt and self.is_taken:
            print(one_line(f"{self.path} is left as it was, as {spoilt}."), file=sys.stderr)
            return False
        self.write(data)
        return True

    def _check(self) -> None:
        path = self.path
        if not os.path.isfile(path):
            return
        if any(os.path.exists(each) and os.path.samefile(each, path) for each in self._inputs):
            raise TideglassError(f"{path}: this is an input too; name another file to write")
        if self.is_taken and not self._kind.is_ours(path):
            cause = f"this file may hold your own work, so no {self._kind.name} will replace it"
            raise TideglassError(f"{path}: {cause}; name another file to write")

    def _keep_earlier(self, unless: object) -> None:
        path = Path(self.path)
        if (earlier := path.read_bytes()) != unless:
            names = (path.with_stem(f"{path.stem}.earlier-{number}") for number in count(1))
            aside = next(name for name in names if not os.path.lexists(name))
            write_whole(str(aside), earlier)
            print(one_line(f"What {path} held is kept as {aside}."), file=sys.stderr)
