"""Functions cut out of Python files: a user's, or the very files of the game that run."""

import ast
from collections.abc import Callable
from functools import cache, lru_cache
from pkgutil import get_data
from typing import Final, NamedTuple

from tideglass import hunters

STARTER_HEAD: Final = """\
# Each function returns the tile that its hunter aims at. Delete any that you leave alone.
from tideglass import Sight, Tile
"""
_NOT_IN_THE_STARTER: Final = {"Brain", "Final", "Sight", "Tile", "BRAINS"}


class Excerpt(NamedTuple):
    text: str = ""
    first_line: int = 1


@cache
def module_text(module: str) -> str:
    """`inspect` can see into neither a compiled build nor a zip."""
    file = module.partition(".")[2].replace(".", "/") + ".py"
    return (get_data("tideglass", file) or b"").decode().replace("\r\n", "\n")


def excerpt_of(function: Callable[..., object]) -> Excerpt:
    return function_named(module_text(function.__module__), function.__name__)


def source_of(function: Callable[..., object]) -> str:
    return excerpt_of(function).text


def function_named(text: str, name: str) -> Excerpt:
    """Return a top-level function, or nothing. If it is defined twice, the later one counts."""
    for node in reversed(_statements(text)):
        if isinstance(node, ast.FunctionDef) and node.name == name:
            return _excerpt(text, node)
    return Excerpt()


@lru_cache(64)
def statement_around(text: str, line: int) -> Excerpt:
    """Return the top-level statement, most often a function, that a line is part of."""
    earlier = [node for node in _statements(text) if node.lineno <= line]
    return _excerpt(text, earlier[-1]) if earlier else Excerpt()


@lru_cache(64)
def returned_at(text: str, line: int) -> str:
    """Return the expression that a line returns, written on one line."""
    for statement in _statements(text):
        for node in ast.walk(statement):
            if isinstance(node, ast.Return | ast.Lambda) and node.lineno == line:
                value = node.body if isinstance(node, ast.Lambda) else node.value
                return ast.unparse(value) if value else "None"
    return ""


def starter_file() -> str:
    """Return a brain file whose hunters behave exactly as ours do."""
    text = module_text(hunters.__name__)
    head, functions = STARTER_HEAD, []
    for node in _statements(text):
        if isinstance(node, ast.FunctionDef):
            functions.append(_excerpt(text, node).text)
        elif _names_bound(node) - _NOT_IN_THE_STARTER:
            head += f"{_excerpt(text, node).text}\n"
    return "\n\n\n".join([head.rstrip(), *functions]) + "\n"


def _names_bound(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.ImportFrom):
        return {alias.name for alias in node.names}
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


@lru_cache(8)
def _statements(text: str) -> list[ast.stmt]:
    return ast.parse(text).body


def _excerpt(text: str, node: ast.stmt) -> Excerpt:
    return Excerpt("\n".join(text.split("\n")[node.lineno - 1 : node.end_lineno]), node.lineno)
