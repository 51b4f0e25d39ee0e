"""The player's own shore, brain and bot: the one place that keeps them, and their mistakes."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from tideglass.app.host import Host, Options
from tideglass.errors import TideglassError
from tideglass.shores.problems import ShoreError

if TYPE_CHECKING:
    from tideglass.scripts.loader import Loader

MOST_FAULTS = 200


class UserFiles:
    def __init__(self, host: Host, options: Options) -> None:
        self._host = host
        self.shore = options.shore
        self.brain = options.brain
        self.bot = options.bot
        self.faults: tuple[str, ...] = ()

    @cached_property
    def loader(self) -> Loader:
        return self._host.loader()

    def blame(self, error: TideglassError) -> None:
        if isinstance(error, ShoreError):
            self.faults = tuple(each.describe(error.name) for each in error.problems[:MOST_FAULTS])
        else:
            self.faults = (str(error),)

    def forgive(self) -> None:
        self.faults = ()
