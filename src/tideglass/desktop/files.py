"""Reading the files that users name, and writing ours so that a crash never leaves half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import decode_source

from tideglass.errors import TideglassError
from tideglass.mazes import reader
from tideglass.scripts import script


@contextmanager
def reported(path: str, doing: str) -> Iterator[None]:
    """Turn the system's refusal into one line about the file."""
    try:
        yield
    except OSError as error:
        raise TideglassError(f"{path}: cannot {doing} ({error.strerror or error})") from None


def read_text(path: str, limit: int) -> str:
    """Read one character past the limit, so that the reader can tell that there was more."""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return file.read(limit + 1)


def read_file(kind: str, path: str) -> str:
    """Return the text of a "maze" or a "replay", or else of a Python script."""
    with reported(path, "read this file"):
        if kind == "maze":
            return read_text(path, reader.MAX_CHARACTERS)
        if kind == "replay":
            from tideglass.replay.file import MAX_CHARACTERS  # not needed for the first frame

            return read_text(path, MAX_CHARACTERS)
        with open(path, "rb") as file:
            data = file.read(4 * script.MAX_CHARACTERS + 1)
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise TideglassError(f"{path}:1: this is not UTF-8 text; save it as UTF-8") from None


def write_whole(path: str, data: bytes, draft: str | None = None) -> None:
    """Write beside the file and then swap, so that it is always either the old or the new."""
    if os.path.exists(path) and not os.path.isfile(path):  # a device or a pipe cannot be swapped
        with open(path, "wb") as file:
            file.write(data)
        return
    path = os.path.realpath(path)
    draft = draft or f"{path}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


def check_writable(path: str) -> None:
    """Refuse a bad destination before any work is done, and without touching what is there."""
    with reported(path, "write this file"):
        existed = os.path.lexists(path)
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT | getattr(os, "O_NONBLOCK", 0), 0o666))
        if not existed:
            os.unlink(path)
