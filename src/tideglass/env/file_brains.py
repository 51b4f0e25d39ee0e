"""The brains in a user's file, in a form that can be pickled."""

from functools import partial
from typing import Any

from tideglass.engine.sight import Brain, Sight
from tideglass.grid import Tile
from tideglass.scripts.loader import Loader
from tideglass.scripts.source import Source


class FileBrains:
    """Making one runs the file, and so does unpickling one."""

    def __init__(self, source: Source, seed: int) -> None:
        self._source, self._seed = source, seed
        self._brains = Loader().brains(source, seed).brains

    def by_kind(self) -> dict[str, Brain]:
        return {kind: partial(self._ask, kind) for kind in self._brains}

    def _ask(self, kind: str, sight: Sight) -> Tile:
        return self._brains[kind](sight)

    def __reduce__(self) -> tuple[Any, ...]:
        return FileBrains, (self._source, self._seed)
