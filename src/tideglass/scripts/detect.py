"""Telling a bot from a brain by a file's looks, since it may not even parse."""

import ast
import re
import textwrap
import warnings
from typing import Final, Literal

from tideglass.kinds import NAMES

Side = Literal["bot", "brain"]
FUNCTIONS: Final[dict[Side, tuple[str, ...]]] = {"bot": ("move",), "brain": NAMES}

_DEFINITIONS: Final = re.compile(
    r"^def +(\w+)|^((?:\w+ *= *)+)|^from +\S+ +import +(\([^)]{0,2000}|[^#\n]*)", re.MULTILINE
)
_MAYBE_FUNCTIONS: Final = (ast.Name, ast.Attribute, ast.Lambda, ast.Call)


def defined_names(text: str) -> set[str]:
    """Return the names that a file defines, assigns or imports at its top level."""
    found = _DEFINITIONS.finditer(textwrap.dedent(text.removeprefix("\ufeff")))
    return {name for match in found for name in re.findall(r"\w+", match[match.lastindex or 0])}


def sides_of(text: str) -> list[Side]:
    """Return which of a bot and brains a file holds: neither, one, or both with the bot first."""
    names = defined_names(text)
    sides = _sides(names)
    return (_sides(names - _helpers(text)) or sides) if len(sides) > 1 else sides


def looks_like(text: str) -> Side | None:
    return next(iter(sides_of(text)), None)


def _sides(names: set[str]) -> list[Side]:
    return [side for side, functions in FUNCTIONS.items() if not names.isdisjoint(functions)]


def _helpers(text: str) -> set[str]:
    """Return the names that the game cannot be meant to call, since the file has its own use."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(textwrap.dedent(text.removeprefix("\ufeff")))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {"move"} if re.search(r"def +move *\((sight\b|[^)=]*,[^)=]*\))", text) else set()
    helpers: set[str] = set()
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            helpers |= _called_by(node) - {node.name}
            if not _fits_the_game(node):
                helpers.add(node.name)
        elif isinstance(node, ast.Assign) and not isinstance(node.value, _MAYBE_FUNCTIONS):
            helpers |= {name.id for name in node.targets if isinstance(name, ast.Name)}
        elif isinstance(node, ast.ImportFrom) and node.module == "tideglass.hunters":
            helpers |= {alias.name for alias in node.names}
    return helpers


def _called_by(function: ast.FunctionDef) -> set[str]:
    calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return {name.id for name in calls if isinstance(name, ast.Name)}


def _fits_the_game(function: ast.FunctionDef) -> bool:
    names = [argument.arg for argument in (*function.args.posonlyargs, *function.args.args)]
    other_sides = "sight" if function.name == "move" else "game"
    return bool(names) and len(names) - len(function.args.defaults) <= 1 and names[0] != other_sides
