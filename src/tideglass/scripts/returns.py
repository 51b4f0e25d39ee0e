"""Find out which `return` gave a brain's or a bot's answer."""

import ast
from collections.abc import Iterator
from typing import Final, TypeVar

HOOK: Final = "__tideglass_returning__"
"""The global name by which rewritten code reaches its `ReturnLines`."""

Value = TypeVar("Value")


class ReturnLines:
    """Functions of one argument, as brains and `move` are, report each `return` to this."""

    def __init__(self) -> None:
        self._latest: tuple[int, object] | None = None

    def __call__(self, line: int, value: Value) -> Value:
        self._latest = line, value
        return value

    def line_of(self, value: object) -> int | None:
        """Call this straight after the function. It is None if that ran off its end."""
        latest, self._latest = self._latest, None
        return latest[0] if latest and latest[1] is value else None


def report_returns(tree: ast.Module) -> None:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Lambda) and _takes_one_argument(node.args):
            node.body = _reported(node, node.body)
        elif isinstance(node, ast.FunctionDef) and _takes_one_argument(node.args):
            for statement in list(_own_returns(node)):
                statement.value = _reported(statement, statement.value or ast.Constant(None))


def _takes_one_argument(arguments: ast.arguments) -> bool:
    names = [each.arg for each in (*arguments.posonlyargs, *arguments.args) if each.arg != "self"]
    return "sight" in names or len(names) - len(arguments.defaults) == 1


def _own_returns(node: ast.AST) -> Iterator[ast.Return]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child
        elif not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
            yield from _own_returns(child)


def _reported(place: ast.Return | ast.Lambda, value: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(HOOK, ast.Load()), [ast.Constant(place.lineno), value], [])
    return ast.copy_location(call, place)
