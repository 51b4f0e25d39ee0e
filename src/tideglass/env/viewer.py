"""A window on an environment, kept in a process of its own.

Opening one sets environment variables and signal handlers, and takes over pygame's display and
events. None of that may happen to the program that is being watched.
"""

import os
import pickle
import subprocess
import sys
import time
import weakref
from contextlib import suppress
from typing import IO, Any, cast

from tideglass.engine.state import State
from tideglass.hunters import BRAINS


class Viewer:
    def __init__(self) -> None:
        paths = {"PYTHONPATH": os.pathsep.join(sys.path), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "tideglass.env.viewer_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | paths,
            start_new_session=True,  # Ctrl+C is for the program; the window ends with its input
        )
        self._requests = cast(IO[bytes], process.stdin)
        self._answers = cast(IO[bytes], process.stdout)
        self._complaints = cast(IO[bytes], process.stderr)
        self.close = weakref.finalize(self, _end, process)
        self._due = 0.0

    def show(self, state: State, seconds: float) -> None:
        """Once the window has been closed, the game goes on unseen and at full speed."""
        if not self.close.alive:
            return
        state = state.copy()
        state.brains = BRAINS  # users' functions may not pickle, and a picture needs none
        time.sleep(max(self._due - time.monotonic(), 0))
        self._due = time.monotonic() + seconds
        with suppress(OSError):
            pickle.dump(state, self._requests)
            self._requests.flush()
            if self._answers.read(1):
                return
        # Drivers that SDL only tried have their say first.
        for line in self._complaints.read().decode(errors="replace").splitlines()[-1:]:
            print(line, file=sys.stderr)
        self.close()


def _end(process: subprocess.Popen[Any]) -> None:
    # A forked worker may hold the pipe open, so the end of input cannot be relied on.
    with suppress(OSError), process:
        process.kill()
