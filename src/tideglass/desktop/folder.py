"""The profile's folder."""

import errno
import os
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cached_property
from queue import SimpleQueue
from typing import Final

from fasteners import InterProcessLock
from platformdirs import user_data_dir

from tideglass.app.profile.store import Store
from tideglass.disk import read_text, replace, write_whole

PROGRAM: Final = "tideglass"
RELEASE_1: Final = "wakka"
LOCK_SECONDS: Final = 10
_ONE_THREAD: Final = threading.Lock()
"""A lock on a file keeps out only other processes."""

Job = tuple[Callable[[], None], Callable[[OSError], None]]


class Folder(Store):
    """Jobs run on a thread of their own, so a slow disk never costs a frame.

    Reading creates nothing, not even the folder.
    """

    def __init__(self, program: str = PROGRAM) -> None:
        self._program = program
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._worker: threading.Thread | None = None
        self._locked = False
        self.failure: OSError | None = None
        """Why the latest job failed, if it did."""

    @cached_property
    def path(self) -> str:
        if chosen := os.environ.get(f"{self._program.upper()}_HOME"):
            return os.path.expanduser(chosen)
        return user_data_dir(self._program, appauthor=False)

    def place(self, name: str) -> str:
        return os.path.join(self.path, *name.split("/"))

    def names(self, folder: str) -> list[str]:
        root = self.place(folder)
        paths = (os.path.join(inner, file) for inner, _, files in os.walk(root) for file in files)
        names = (path.removeprefix(root).replace(os.sep, "/") for path in paths)
        return sorted(name for name in names if not name.endswith(".tmp"))

    def read(self, name: str) -> str | None:
        try:
            return read_text(self.place(name))
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        folder = os.path.dirname(self.place(name))
        os.makedirs(folder, exist_ok=True)
        is_locked = self._locked and threading.current_thread() is self._worker
        # Under the lock one draft serves every save, so a killed one leaves no litter.
        draft = os.path.join(folder, "draft.tmp") if is_locked else None
        write_whole(self.place(name), text.encode(errors="replace"), draft)

    def delete(self, name: str) -> None:
        with suppress(FileNotFoundError):
            os.unlink(self.place(name))
        self._tidy_after(name)

    def rename(self, name: str, new_name: str) -> None:
        os.makedirs(os.path.dirname(self.place(new_name)), exist_ok=True)
        replace(self.place(name), self.place(new_name))
        self._tidy_after(name)

    def _tidy_after(self, name: str) -> None:
        """Remove the folder of one game's parts or one file's versions, if it is now empty."""
        if name.count("/") > 1:
            with suppress(OSError):
                os.rmdir(os.path.dirname(self.place(name)))

    def submit(self, job: Callable[[], None], on_failure: Callable[[OSError], None]) -> None:
        self._jobs.put((job, on_failure))
        if self._worker is None:
            self._worker = threading.Thread(target=self._work, daemon=True)
            self._worker.start()

    def finish(self) -> None:
        """Wait until everything that was submitted is on the disk."""
        if self._worker:
            self._jobs.put(None)
            self._worker.join()
            self._worker = None

    def _work(self) -> None:
        lock = InterProcessLock(self.place("profile.lock"))
        for job, on_failure in iter(self._jobs.get, None):
            try:
                os.makedirs(self.path, exist_ok=True)
                with _ONE_THREAD, ExitStack() as held:
                    self._locked = _taken(lock, held)
                    job()
                self.failure = None
            except Exception as error:  # were this thread to die, nothing more would be saved
                self.failure = error if isinstance(error, OSError) else OSError(repr(error))
                on_failure(self.failure)


def _taken(lock: InterProcessLock, held: ExitStack) -> bool:
    """Some network disks have no locks. Saves are still whole there, and still merge."""
    try:
        if not lock.acquire(timeout=LOCK_SECONDS):
            raise TimeoutError("another window is holding the profile")
    except threading.ThreadError as error:
        cause = error.__context__  # fasteners wraps the system's refusal
        if getattr(cause, "errno", None) in (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP):
            return False
        raise cause or error from None
    held.callback(lock.release)
    return True
