"""Where the app, the commands and the environments get users' brains and bots from."""

import os
from collections.abc import Callable
from typing import Final

from tideglass.scripts.bot_file import BotFile, LocalBot
from tideglass.scripts.brain_file import BrainFile, local_brains
from tideglass.scripts.guard import Result, StepGuard
from tideglass.scripts.helpers import Helpers
from tideglass.scripts.script import Script
from tideglass.scripts.source import ScriptError, Source

__all__ = ["BotFile", "BrainFile", "Loader", "ScriptError", "Source"]

STEPS: Final = 1_000_000
"""For loading, and for each call. A slow phone takes about a second over them."""
BRAIN_SECONDS: Final = 3
BOT_SECONDS: Final = 20
"""Only where there is a clock. A bot may have something to learn before its first move."""


class Loader:
    """Runs scripts in this process, afresh each time. Their mistakes raise `ScriptError`.

    The seed is for loaders that give a script a process of its own: this one must not reseed
    generators that it shares with its caller.
    """

    def __init__(self, clock: Callable[[], float] | None = None) -> None:
        self._clock = clock

    def brains(self, source: Source, seed: int) -> BrainFile:
        return local_brains(self._script(source, BRAIN_SECONDS))

    def bot(self, source: Source, seed: int) -> BotFile:
        return LocalBot(self._script(source, BOT_SECONDS))

    def _script(self, source: Source, seconds: float) -> Script:
        if not os.path.isfile(source.full_path):  # text from an editor has nothing beside it
            return Script(source, StepGuard(STEPS, self._clock, seconds))
        return Script(
            source, _StepGuardWithHelpers(Helpers(source.full_path), self._clock, seconds)
        )


class _StepGuardWithHelpers(StepGuard):
    def __init__(self, helpers: Helpers, clock: Callable[[], float] | None, seconds: float) -> None:
        super().__init__(STEPS, clock, seconds)
        self._helpers = helpers

    def run(self, work: Callable[[], Result]) -> Result:
        with self._helpers:
            return super().run(work)
