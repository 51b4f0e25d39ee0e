"""Keep a script's current line in a small file, which can be read however stuck or dead it is."""

import ast
import mmap
import os
from contextlib import suppress
from typing import Final

from tideglass.scripts.guard import HOOK, Guard

LINE_BYTES: Final = 4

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


class LineGuard(Guard):
    """Has a script note its line before anything that could hang it or end it."""

    def __init__(self, path: str | None) -> None:
        self.hook = [0]
        with suppress(OSError), open(path or "", "r+b") as file:
            self.hook = memoryview(mmap.mmap(file.fileno(), LINE_BYTES)).cast("i")
            os.unlink(file.name)  # so that no ending leaves it behind, where the system allows this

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
    place = ast.Subscript(ast.Name(HOOK, ast.Load()), ast.Constant(0), ast.Store())
    return ast.copy_location(ast.Assign([place], ast.Constant(statement.lineno)), statement)
