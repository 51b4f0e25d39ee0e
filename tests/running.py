"""Helpers for running the command, and for watching its processes."""

import json
import os
import subprocess
import sys
import textwrap
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from support import FIXTURE, TIDEGLASS, command

PATIENCE = 45
ON_FIXTURE = "--shore", FIXTURE
IDLE = "def move(game):\n    return None\n"
GATHERER = """
def move(game):
    return 1 if game.crab.load >= 3 or game.score else 3
"""
"""On the fixture it banks the three finds beside the burrow, for 60 points, and stays home."""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it uses signals, /proc or /dev")


def written(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).removeprefix("\n"), encoding="utf-8")
    return name


def succeeded(*arguments, **options):
    done = command(*arguments, **options)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return done


def games(*arguments, seconds=5):
    done = succeeded("run", *ON_FIXTURE, "--json", "--max-seconds", seconds, *arguments)
    return json.loads(done.stdout)["games"]


def graded(*arguments, seconds=5):
    done = succeeded("grade", *ON_FIXTURE, "--json", "--max-seconds", seconds, *arguments)
    return {bot["file"]: bot for bot in json.loads(done.stdout)["bots"]}


def refusal(done):
    assert done.returncode != 0 and "Traceback" not in done.stderr
    (line,) = done.stderr.splitlines()
    return line


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


@contextmanager
def started(*arguments, **options):
    words = [*TIDEGLASS, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(words, **pipes, start_new_session=True, **options) as process:
        deadline = threading.Timer(PATIENCE, process.kill)  # or a silent one would hang its reader
        deadline.start()
        try:
            yield process
        finally:
            deadline.cancel()
            process.kill()


def processes_here():
    """Return the other processes that work in the current folder, which is this test's own."""
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (entry / "cwd").readlink() == Path.cwd() and int(entry.name) != os.getpid():
                found.append(int(entry.name))
    return found
