"""Where the app, the commands and the environments get users' brains and bots from."""

from collections.abc import Callable
from typing import Final

from tideglass.scripts.bot_file import BotFile, LocalBot
from tideglass.scripts.brain_file import BrainFile, local_brains
from tideglass.scripts.guard import StepGuard
from tideglass.scripts.script import Script
from tideglass.scripts.source import ScriptError, Source

__all__ = ["BotFile", "BrainFile", "Loader", "ScriptError", "Source"]

STEPS: Final = 1_000_000
"""For loading, and for each call. A slow phone takes about a second over them."""


class Loader:
    """Runs scripts in this process, afresh each time. Their mistakes raise `ScriptError`.

    The seed is for loaders that give a script a process of its own: this one must not reseed
    generators that it shares with its caller.
    """

    def __init__(self, clock: Callable[[], float] | None = None) -> None:
        self._clock = clock

    def brains(self, source: Source, seed: int) -> BrainFile:
        return local_brains(Script(source, StepGuard(STEPS, self._clock)))

    def bot(self, source: Source, seed: int) -> BotFile:
        return LocalBot(Script(source, StepGuard(STEPS, self._clock)))
