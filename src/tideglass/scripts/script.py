"""A user's Python file, run so that any mistake comes back as one line about that file."""

import ast
import sys
import textwrap
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import Any, Final

from tideglass.errors import TideglassError
from tideglass.scripts.guard import COUNTER, Budget, Runaway, add_counters

MAX_CHARACTERS: Final = 1_000_000
MODULE_NAME: Final = "tideglass_script"
LOADING_STEPS: Final = 20_000_000
ENDLESS: Final = "this runs on and on; look for a loop that never ends"


class ScriptError(TideglassError):
    def __init__(self, name: str, line: int, cause: str) -> None:
        super().__init__(name, line, cause)
        self.name, self.line, self.cause = name, line, " ".join(cause.split())[:400]

    def __str__(self) -> str:
        return f"{self.name}:{self.line}: {self.cause}"


class Script:
    """Parsed and compiled once. Each `load` runs it afresh, with variables of its own."""

    def __init__(self, source: str, name: str) -> None:
        self.name = name
        if len(source) > MAX_CHARACTERS:
            raise ScriptError(name, 1, f"the file has over {MAX_CHARACTERS:,} characters")
        self.source = textwrap.dedent(source)
        self._budget = Budget()
        try:
            self.tree = ast.parse(self.source, name)
            self._code = compile(add_counters(ast.parse(self.source, name)), name, "exec")
        except SyntaxError as error:
            cause = f"{type(error).__name__}: {error.msg}"
            raise ScriptError(name, error.lineno or 1, cause) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise ScriptError(name, 1, f"Python cannot read this file: {error}") from None

    def load(self, quiet: bool = False) -> dict[str, Any]:
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        names = vars(module)
        names.update({COUNTER: self._budget.spend, "__file__": self.name})
        if quiet:
            names["print"] = lambda *_values, **_options: None
        self.call(lambda _: exec(self._code, names), None, LOADING_STEPS, 1)
        return names

    def line_of(self, function: str) -> int:
        found = (node.lineno for node in self.functions() if node.name == function)
        return next(found, 1)

    def functions(self) -> list[ast.FunctionDef]:
        return [node for node in self.tree.body if isinstance(node, ast.FunctionDef)]

    def call(self, function: Callable[[Any], Any], argument: Any, steps: int, line: int) -> Any:
        """Run one of the script's functions. `line` is blamed if no line of its own can be."""
        outer, self._budget.left = self._budget.left, steps
        try:
            result = function(argument)
            if self._budget.left < 0:
                raise Runaway
        except ScriptError:
            raise  # from a brain, inside a game that this bot was stepping
        except (Exception, Runaway, SystemExit) as error:
            frames = traceback.walk_tb(error.__traceback__)
            lines = [number for frame, number in frames if frame.f_code.co_filename == self.name]
            cause = ENDLESS if isinstance(error, Runaway) else f"{type(error).__name__}: {error}"
            raise ScriptError(self.name, (lines or [line])[-1], cause) from None
        finally:
            self._budget.left = outer
        return result
