"""Reading the files that users name, and writing ours so that a crash never leaves half of one."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

from tideglass.errors import TideglassError

LONGEST_TEXT: Final = 40_000_000
"""No reader of ours takes more characters than this."""
RETRY_SECONDS: Final = (0.01, 0.03, 0.1, 0.3, 0.6, 1)


@contextmanager
def reported(path: str, doing: str) -> Iterator[None]:
    """Turn the system's refusal into one line about the file."""
    try:
        yield
    except OSError as error:
        raise TideglassError(f"{path}: cannot {doing} ({error.strerror or error})") from None


def read_text(path: str, limit: int = LONGEST_TEXT) -> str:
    """Read one character past the limit, so that the reader can tell that there was more."""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return file.read(limit + 1)


def read_file(path: str, limit: int = LONGEST_TEXT) -> str:
    with reported(path, "read this file"):
        return read_text(path, limit)


def replace(source: str, target: str) -> None:
    """Windows refuses while anything, such as a virus scanner, has either file open."""
    for seconds in RETRY_SECONDS:
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(seconds)
    return os.replace(source, target)


def write_whole(path: str, data: bytes | Iterable[bytes], draft: str | None = None) -> None:
    """Write beside the file and then swap, so that it is always either the old or the new."""
    pieces = [data] if isinstance(data, bytes) else data
    if os.path.exists(path) and not os.path.isfile(path):  # a device or a pipe cannot be swapped
        with open(path, "wb") as file:
            file.writelines(pieces)
        return
    path = os.path.realpath(path)
    draft = draft or f"{path}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            with suppress(OSError):  # there may be no old file, or no permissions on this disk
                os.chmod(draft, os.stat(path).st_mode)
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
