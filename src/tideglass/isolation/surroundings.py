"""Make a process look to a script as it would under `python bot.py`, but the same every time."""

import os
import random
import secrets
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from tideglass.scripts.helpers import Helpers
from tideglass.scripts.script import MODULE_NAME


def move_in(script_path: str, seed: int) -> str:
    """Return a name for the script's module, by which its helpers and workers can import it."""
    folder, file_name = os.path.split(script_path)
    name = file_name.removesuffix(".py")
    if not name.isidentifier() or name in sys.modules or find_spec(name):
        name = MODULE_NAME
    seed_generators(seed)
    _make_threads_daemons()
    sys.argv[:] = [script_path]
    sys.dont_write_bytecode = True  # a teacher's folder stays as it was handed in
    sys.breakpointhook = _no_debugger
    # What was pickled under `python bot.py` looks for its classes in `__main__`.
    vars(sys.modules["__main__"])["__getattr__"] = lambda key: getattr(sys.modules.get(name), key)
    Helpers(script_path).install()
    with suppress(OSError):
        os.chdir(folder)
    return name


def seed_generators(seed: int) -> None:
    random.seed(seed)
    # NumPy seeds its generators from this, whenever and by whatever it comes to be imported.
    secrets.randbits = random.Random(seed).getrandbits  # type: ignore[assignment]
    source, plain_seed = random.Random(~seed), random.Random.seed

    def seed_or_draw(self: random.Random, a: Any = None, version: int = 2) -> None:
        """A `random.Random()` with no seed of its own would take one from the system."""
        plain_seed(self, source.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed_or_draw  # type: ignore[method-assign]


def scatter_memory() -> list[bytes]:
    """Make new objects land at other addresses than usual, for as long as the result is kept.

    A set of objects is ordered by their addresses, which two fresh processes may well share.
    """
    blocks = [bytes(size) for size in range(2, 480, 16) for _ in range(200)]
    random.Random(0).shuffle(blocks)
    while len(blocks) > 3000:
        blocks.pop()
    return blocks


def _make_threads_daemons() -> None:
    """Python would wait for them for ever, before it ran `atexit` and closed the script's files."""
    start = threading.Thread.start

    def start_as_daemon(thread: threading.Thread) -> None:
        with suppress(RuntimeError):  # which `start` raises too, and explains better
            thread.daemon = True
        start(thread)

    threading.Thread.start = start_as_daemon  # type: ignore[method-assign,assignment]


def _no_debugger(*_arguments: object, **_options: object) -> None:
    print("breakpoint() is passed over, except under `tideglass run --debug`")
