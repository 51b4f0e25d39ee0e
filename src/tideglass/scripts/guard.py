"""Stop endless loops by counting steps, which needs no clock, thread or second process."""

import ast
from collections.abc import Callable
from typing import Any, Final, TypeVar

HOOK: Final = "__tideglass__"
"""The global name by which a script's rewritten code reaches its guard."""

STEPS_BETWEEN_LOOKS: Final = 16

Result = TypeVar("Result")


class Runaway(BaseException):
    """Not an Exception, so that `except Exception` in a script does not swallow it."""


class Guard:
    """Watches a script from inside its code. This one lets it run as written."""

    hook: Any = None

    def rewrite(self, tree: ast.Module) -> None:
        pass

    def run(self, work: Callable[[], Result]) -> Result:
        return work()


class StepGuard(Guard):
    """Once its steps are spent it raises at every one, so even a bare `except:` cannot loop on.

    One step may hold a slow call. Given a clock, it also stops after so many `seconds`.
    """

    def __init__(
        self, steps: int, clock: Callable[[], float] | None = None, seconds: float = 0
    ) -> None:
        self.hook = self._spend
        self._steps = self._left = steps
        self._clock, self._seconds = clock, seconds
        self._deadline, self._is_late = 0.0, False

    def rewrite(self, tree: ast.Module) -> None:
        """Make each pass of a loop or a comprehension, and each call, spend one step."""
        for node in list(ast.walk(tree)):
            if isinstance(node, ast.For | ast.While | ast.FunctionDef):
                has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node)
                step = ast.copy_location(ast.Expr(_step_at(node)), node)
                node.body.insert(1 if has_docstring else 0, step)
            elif isinstance(node, ast.Lambda):
                node.body = ast.BoolOp(ast.And(), [_step_at(node), node.body])
            elif isinstance(node, ast.comprehension):
                node.ifs.insert(0, _step_at(node.iter))

    def run(self, work: Callable[[], Result]) -> Result:
        self._left, self._is_late = self._steps, False
        self._deadline = self._clock() + self._seconds if self._clock else 0
        result = work()
        if self._left < 0:
            self._spend()
        return result

    def _spend(self) -> bool:
        self._left -= 1
        if self._clock and not self._left % STEPS_BETWEEN_LOOKS and self._clock() > self._deadline:
            self._left, self._is_late = -1, True
        if self._left < 0:
            spent = f"{self._seconds:g} s" if self._is_late else f"{self._steps:,} steps"
            raise Runaway(
                f"still running after {spent}; "
                "look for a loop that never ends, or do less at a time"
            )
        return True


def _step_at(node: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(HOOK, ast.Load()), [], []), node)
