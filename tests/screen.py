"""A screen for real windows, and real key presses on it."""

import shutil
import subprocess
from contextlib import contextmanager

from support import need


@contextmanager
def x_server(size):
    """Yield the name of a new display."""
    need(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout
