"""The game's own Python, read from the very files that run."""

import re
from collections.abc import Callable
from functools import cache
from pkgutil import get_data
from typing import Final

from tideglass.hunters import BRAINS
from tideglass.kinds import NAMES

STARTER_HEAD: Final = """\
# Each function returns the tile that its hunter aims at. Delete any that you leave alone.
from tideglass import Sight, Tile
from tideglass.engine.rules import FEW_FINDS, SIGHT_RANGE"""
_FUNCTION: Final = re.compile(r"^def (\w+)\(.*(?:\n+[ )].*)*", re.MULTILINE)


def source_of(function: Callable[..., object]) -> str:
    """Return a top-level function's text. `inspect` can see into neither a build nor a zip."""
    return _functions_in(function.__module__)[function.__name__]


@cache
def _functions_in(module: str) -> dict[str, str]:
    file = module.partition(".")[2].replace(".", "/") + ".py"
    text = (get_data("tideglass", file) or b"").decode().replace("\r\n", "\n")
    return {found[1]: found[0] for found in _FUNCTION.finditer(text)}


def brain_source(kind: str) -> str:
    return source_of(BRAINS[NAMES.index(kind)])


def starter_file() -> str:
    """Return a brain file whose hunters behave exactly as ours do."""
    return "\n\n\n".join([STARTER_HEAD, *map(source_of, BRAINS)]) + "\n"
