"""The loader of `run --debug`: scripts run in this process, as written, with no limits."""

import os
from collections.abc import Callable
from contextlib import chdir

from tideglass.isolation.surroundings import seed_generators
from tideglass.scripts.bot_file import LocalBot
from tideglass.scripts.brain_file import local_brains
from tideglass.scripts.guard import Guard, Result
from tideglass.scripts.helpers import Helpers
from tideglass.scripts.loader import BotFile, BrainFile, Loader, Source
from tideglass.scripts.script import Script


class DebugLoader(Loader):
    def brains(self, source: Source, seed: int) -> BrainFile:
        return local_brains(_script(source, seed))

    def bot(self, source: Source, seed: int) -> BotFile:
        return LocalBot(_script(source, seed))


class _InOwnFolder(Guard):
    def __init__(self, path: str) -> None:
        self._folder, self._helpers = os.path.dirname(path), Helpers(path)

    def run(self, work: Callable[[], Result]) -> Result:
        with chdir(self._folder), self._helpers:
            return work()


def _script(source: Source, seed: int) -> Script:
    """A debugger finds the file by its name, so that must hold in any folder."""
    seed_generators(seed)
    return Script(source._replace(name=source.full_path), _InOwnFolder(source.full_path))
