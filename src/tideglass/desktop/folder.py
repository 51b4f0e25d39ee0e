"""The profile's folder."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Final

from tideglass.app.store import Store
from tideglass.desktop.files import read_text, write_whole

LOCK_SECONDS: Final = 10
MAX_CHARACTERS: Final = 40_000_000

Job = tuple[Callable[[], None], Callable[[OSError], None]]


def home() -> str:
    if chosen := os.environ.get("TIDEGLASS_HOME"):
        return os.path.expanduser(chosen)
    from platformdirs import user_data_dir

    return user_data_dir("tideglass", appauthor=False)


class Folder(Store):
    """Jobs run on a thread of their own, so a slow disk never costs a frame."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._worker: threading.Thread | None = None

    def read(self, name: str) -> str | None:
        try:
            return read_text(os.path.join(self.path, name), MAX_CHARACTERS)
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        path = os.path.join(self.path, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        # The lock is held, so one draft serves every save and a killed one leaves no litter.
        write_whole(path, text.encode(), draft=os.path.join(os.path.dirname(path), "draft.tmp"))

    def delete(self, name: str) -> None:
        with suppress(FileNotFoundError):
            os.unlink(os.path.join(self.path, name))

    def rename(self, name: str, new_name: str) -> None:
        os.rename(os.path.join(self.path, name), os.path.join(self.path, new_name))

    def submit(self, job: Callable[[], None], on_failure: Callable[[OSError], None]) -> None:
        self._jobs.put((job, on_failure))
        self.start()

    def start(self) -> None:
        """Get ready to save. Done early, this keeps the loading of the lock out of play."""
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
        from filelock import FileLock  # slow to load, and not needed for the first frame

        lock = FileLock(os.path.join(self.path, "profile.lock"), timeout=LOCK_SECONDS)
        for job, on_failure in iter(self._jobs.get, None):
            try:
                os.makedirs(self.path, exist_ok=True)
                with lock:
                    job()
            except OSError as error:
                on_failure(error)
