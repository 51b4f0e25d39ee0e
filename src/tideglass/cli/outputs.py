"""Files that the commands write. None ever replaces an input, or a file of another kind."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Final, Literal

from tideglass.disk import read_text, reported, write_whole
from tideglass.errors import TideglassError, one_line

if TYPE_CHECKING:
    from tideglass.replay.timeline import Recording

Kind = Literal["replay", "GIF", "sheet of marks"]
GAME_FAILED: Final = "the game failed"
CSV_START: Final = r"\W*file\W+rank\W+seed\W"
"""Our first columns, however a spreadsheet has saved them again."""


class OutputFile:
    """Making one refuses a bad destination, before any work is done and without touching it."""

    def __init__(self, path: str, kind: Kind, inputs: Iterable[str | None]) -> None:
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
            write_whole(self.path, data)

    def record(self, recording: Recording, spoilt: str = "") -> bool:
        from tideglass.replay.file import write_replay  # not needed for the first frame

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
        if self.is_taken and not self._is_of_its_kind():
            cause = f"this is not a {self._kind} from this game, so it will not be replaced"
            raise TideglassError(f"{path}: {cause}; name another file to write")

    def _is_of_its_kind(self) -> bool:
        from tideglass.replay.file import FORMAT, HEAD

        start = read_text(self.path, HEAD)
        if self._kind == "replay":
            return start.lstrip().startswith("{") and f'"{FORMAT}"' in start
        if self._kind == "GIF":
            return start.startswith(("GIF87a", "GIF89a"))
        return re.match(CSV_START, start) is not None
