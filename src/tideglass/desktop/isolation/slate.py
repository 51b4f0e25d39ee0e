"""Memory that a script's process shares with ours, and that can be read however stuck it is."""

import ast
from typing import Any, Final

from tideglass.grid import DIRECTIONS
from tideglass.scripts.guard import HOOK, Guard

LINE: Final = 0
"""Where the script last said that it was."""
COUNT: Final = 1
"""How many moves a bot has made since it was last asked. They follow, from FIRST_MOVE on."""
FIRST_MOVE: Final = 2
MOST_MOVES: Final = 1024
STICKS: Final = (*DIRECTIONS, None)
"""A move is written as its place in this."""

_LOOPS: Final = (ast.For, ast.While)
_SLOW: Final = (
    ast.Call,
    ast.Pow,
    ast.Raise,
    ast.comprehension,
    ast.Import,
    ast.ImportFrom,
    *_LOOPS,
)


def numbers_of(shared: Any) -> memoryview:
    return memoryview(shared).cast("B").cast("i")


class LineGuard(Guard):
    """Has a script write its line on the slate before anything that could hang or end it."""

    def __init__(self, slate: memoryview) -> None:
        self.hook = slate

    def rewrite(self, tree: ast.Module) -> None:
        for node in list(ast.walk(tree)):
            for field in ("body", "orelse", "finalbody"):
                if isinstance(block := getattr(node, field, None), list):
                    block[:] = [part for statement in block for part in _marked(statement)]
            if isinstance(node, _LOOPS):
                node.body.insert(0, _mark(node))


def _marked(statement: ast.stmt) -> list[ast.stmt]:
    if getattr(statement, "module", None) != "__future__" and _may_be_slow(statement):
        return [_mark(statement), statement]
    return [statement]


def _may_be_slow(node: ast.AST) -> bool:
    """The statements within a statement speak for themselves."""
    parts = (part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.stmt))
    return isinstance(node, _SLOW) or any(map(_may_be_slow, parts))


def _mark(statement: ast.stmt) -> ast.stmt:
    place = ast.Subscript(ast.Name(HOOK, ast.Load()), ast.Constant(LINE), ast.Store())
    return ast.copy_location(ast.Assign([place], ast.Constant(statement.lineno)), statement)
