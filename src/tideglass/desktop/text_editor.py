"""Opening a text file in whatever the player edits text with."""

import os
import subprocess
import sys
from contextlib import suppress


def open_in_editor(path: str) -> None:
    """Where there is no such program nothing happens, so the player must be told the path too."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = ["open", "-t"] if sys.platform == "darwin" else ["xdg-open"]
            nowhere = subprocess.DEVNULL
            subprocess.Popen(
                [*opener, os.path.abspath(path)],
                stdin=nowhere,
                stdout=nowhere,
                stderr=nowhere,
                start_new_session=True,
            )
