"""Our end of the file in which a `LineGuard` keeps its script's current line."""

import mmap
import os
import sys
import tempfile
from contextlib import suppress

from tideglass.isolation.line_guard import LINE_BYTES


class LineFile:
    """On a machine with nowhere to write, it has no `path`, and the line is always the first."""

    def __init__(self) -> None:
        self.path: str | None = None
        self._memory: mmap.mmap | bytes = b""
        with (
            suppress(OSError),
            tempfile.NamedTemporaryFile(prefix="tideglass-", delete=False) as file,
        ):
            file.write(bytes(LINE_BYTES))
            file.flush()
            self._memory, self.path = mmap.mmap(file.fileno(), LINE_BYTES), file.name

    def line(self) -> int:
        return int.from_bytes(self._memory[:], sys.byteorder) or 1

    def remove(self) -> None:
        self._memory = b""
        with suppress(OSError):
            os.unlink(self.path or "")
