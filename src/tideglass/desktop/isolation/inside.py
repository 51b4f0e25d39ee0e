"""What runs in a script's own process. Its answers are JSON, so that they cannot carry code."""

import atexit
import faulthandler
import gc
import io
import json
import multiprocessing
import os
import random
import secrets
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from multiprocessing.connection import Connection
from typing import Any, Final, NoReturn

from tideglass.desktop.isolation.slate import COUNT, FIRST_MOVE, STICKS, LineGuard, numbers_of
from tideglass.engine.sight import Sight, sight_of
from tideglass.engine.state import State
from tideglass.game.game import game_of
from tideglass.hunters import BRAINS
from tideglass.kinds import NAMES
from tideglass.scripts.bot_file import LocalBot
from tideglass.scripts.brain_file import local_brains
from tideglass.scripts.script import MODULE_NAME, Script
from tideglass.scripts.source import ScriptError, Source

HEARTBEAT_SECONDS: Final = 1

Answerer = Callable[[State, Any], object]


class _UnknownError(Exception):
    """Only another process knows what a hunter will do next."""


def _seed_new_generators(source: random.Random) -> None:
    """A `random.Random()` with no seed of its own would take one from the system."""
    seed = random.Random.seed

    def seed_or_draw(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, source.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed_or_draw  # type: ignore[method-assign]


def serve(
    pipe: Connection, shared: Any, kind: str, source: Source, seed: int, longest: float
) -> NoReturn:
    """Load a "bot" or a "brain", and answer questions until there are no more."""
    gc.freeze()
    if sys.platform != "win32":
        os.setsid()  # so that whatever the script starts can be ended with it
    threading.Thread(target=_follow_parent, args=(longest,), daemon=True).start()
    os.dup2(2, 1)  # standard output is for results, whatever a script prints or starts
    sys.stdout = sys.stderr
    random.seed(seed)
    # NumPy seeds its generators from this, whenever and by whatever it comes to be imported.
    secrets.randbits = random.Random(seed).getrandbits  # type: ignore[assignment]
    _seed_new_generators(random.Random(~seed))
    try:
        with suppress(EOFError, OSError):
            _converse(pipe, numbers_of(shared), kind, source)
        atexit._run_exitfuncs()
        _close_files()
    finally:
        _end()


def _converse(pipe: Connection, slate: memoryview, kind: str, source: Source) -> None:
    def say(*words: object) -> None:
        pipe.send_bytes(json.dumps(words).encode())

    say()  # the script's time starts here
    try:
        script = Script(source, LineGuard(slate))
        answer, description = (_bot if kind == "bot" else _brains)(script, slate)
        say(description)
        setting: Any = None
        while True:
            new_setting, values, question = pipe.recv()
            rebuild, campaign, stage = setting = new_setting or setting
            say(answer(rebuild(campaign, stage, BRAINS, *values), question))
    except ScriptError as error:
        say(error.line, error.cause)


def _bot(script: Script, slate: memoryview) -> tuple[Answerer, object]:
    bot = LocalBot(script, _move_in(script))

    def play(state: State, question: tuple[int, list[str]]) -> None:
        """Move for so many frames, or until one whose outcome depends on a user's brain."""
        frames, replaced = question
        pairs = zip(NAMES, BRAINS, strict=True)
        game, brains = game_of(state), tuple([_unknown if k in replaced else b for k, b in pairs])
        with suppress(_UnknownError):
            for count in range(1, frames + 1):
                state.brains = BRAINS
                stick = bot(game)
                slate[FIRST_MOVE + count - 1], slate[COUNT] = STICKS.index(stick), count
                if count < frames:
                    state.brains = brains
                    game.step(stick)
                if game.phase != "playing":
                    break

    return play, None


def _unknown(_sight: Sight) -> NoReturn:
    raise _UnknownError


def _brains(script: Script, _slate: memoryview) -> tuple[Answerer, object]:
    file = local_brains(script, _move_in(script))

    def aim(state: State, question: tuple[int, bool]) -> object:
        hunter, traced = question
        sight = sight_of(state, hunter)
        return file.trace(sight) if traced else file.brains[sight.me.name](sight)

    return aim, (file.reasons, file.text)


def _move_in(script: Script) -> str:
    """Let a script find the files beside it. Return a name by which its own workers can find it."""
    folder, file_name = os.path.split(script.path)
    name = file_name.removesuffix(".py")
    # `python -m` puts the current folder first, where it would hide the script's own helpers.
    sys.path[:] = [entry for entry in sys.path if entry not in ("", os.getcwd())]
    free = name.isidentifier() and name not in sys.modules and not find_spec(name)
    sys.path.append(folder)
    with suppress(OSError):
        os.chdir(folder)
    return name if free else MODULE_NAME


def _close_files() -> None:
    """Python's own shutdown would wait for the script's threads. Outer layers go first."""
    files = [each for each in gc.get_objects() if issubclass(type(each), io.IOBase)]
    for file in sorted(files, key=_depth):
        with suppress(Exception):
            file.close()
    sys.stderr.flush()


def _depth(file: io.IOBase) -> int:
    if isinstance(file, io.TextIOBase):
        return 0
    if isinstance(file, io.BufferedWriter | io.BufferedRandom):
        return 2
    return 3 if isinstance(file, io.RawIOBase) else 1


def _follow_parent(longest: float) -> None:
    """Never outlive a killed parent. The timer fires even if this thread can no longer run."""
    parent, nowhere = multiprocessing.parent_process(), os.open(os.devnull, os.O_WRONLY)
    while parent and parent.is_alive():
        faulthandler.dump_traceback_later(longest + 3 * HEARTBEAT_SECONDS, file=nowhere, exit=True)
        parent.join(HEARTBEAT_SECONDS)
    _end()


def _end() -> NoReturn:
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    for worker in multiprocessing.active_children():
        worker.kill()
    os._exit(0)
