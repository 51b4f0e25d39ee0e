"""Stop endless loops by counting steps, which works the same on the desktop and in a browser."""

import ast
from typing import Final

COUNTER: Final = "__tideglass_step__"


class Runaway(BaseException):
    """Not an Exception, so that `except Exception` in a script does not swallow it."""


class Budget:
    """Once it is spent it raises at every step, so even a bare `except:` cannot loop on."""

    def __init__(self) -> None:
        self.left = 0

    def spend(self) -> bool:
        self.left -= 1
        if self.left < 0:
            raise Runaway
        return True


def add_counters(tree: ast.Module) -> ast.Module:
    """Make each pass of a loop or a comprehension, and each call, spend one step."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            first = int(isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None)
            node.body.insert(first, ast.copy_location(ast.Expr(_step_at(node)), node))
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [_step_at(node), node.body])
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _step_at(node.iter))
    return ast.fix_missing_locations(tree)


def _step_at(node: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(COUNTER, ast.Load()), [], []), node)
