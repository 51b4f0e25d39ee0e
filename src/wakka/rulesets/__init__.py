"""The four games. Each is one file of tables and a choice of the engine's parts."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Final

from wakka.engine.rules import Rules
from wakka.errors import WakkaError
from wakka.mazes.maze import Maze

NAMES: Final = ("arcade", "tribute", "dos", "tutorial")


def rules_named(name: str) -> Rules:
    """Return a built-in game's rules. Each is loaded when it is first asked for."""
    if name not in NAMES:
        raise WakkaError(f"there are no rules called {name!r}; choose from {', '.join(NAMES)}")
    rules: Rules = import_module(f"{__name__}.{name}").RULES
    return rules


@cache
def built_in_maze(name: str) -> Maze:
    return Maze.parse((pkgutil.get_data(__name__, f"mazes/{name}.txt") or b"").decode(), name)
