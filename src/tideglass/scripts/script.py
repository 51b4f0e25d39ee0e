"""A user's Python file, run so that any mistake comes back as one line about that file."""

import ast
import os
import sys
import textwrap
import traceback
from collections.abc import Callable
from functools import cached_property
from types import ModuleType
from typing import Any, Final, NoReturn

from tideglass.scripts import returns
from tideglass.scripts.guard import HOOK, Guard, Result, Runaway
from tideglass.scripts.source import MAX_CHARACTERS, ScriptError, Source

MODULE_NAME: Final = "tideglass_script"
CURLY_QUOTES: Final = "\u2018\u2019\u201c\u201d"


class ReturnError(Exception):
    """One of a script's functions returned the wrong kind of thing, from a line if it is known."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


def _no_input(_prompt: object = "") -> NoReturn:
    raise RuntimeError("input() cannot be used, since the game does not wait for typing")


class Script:
    """Making one checks its syntax. Only `load` runs it."""

    def __init__(self, source: Source, guard: Guard | None = None) -> None:
        self.name = name = source.name
        self.path = source.full_path
        if len(source.text) > MAX_CHARACTERS:
            cause = f"the file has over {MAX_CHARACTERS:,} characters; keep data in another file"
            raise ScriptError(name, 1, cause)
        self.text = textwrap.dedent(source.text.removeprefix("\ufeff"))
        self._guard = guard or Guard()
        self.returns = returns.ReturnLines()
        try:
            self._tree = ast.parse(self.text, name)
            self._guard.rewrite(self._tree)
            returns.report_returns(self._tree)
            self._code = compile(ast.fix_missing_locations(self._tree), name, "exec")
        except SyntaxError as error:
            cause = f"{type(error).__name__}: {error.msg}"
            if any(quote in error.msg for quote in CURLY_QUOTES):
                cause += "; Python needs straight quotes, so turn off smart punctuation"
            raise ScriptError(name, error.lineno or 1, cause) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise ScriptError(name, 1, f"Python cannot read this file: {error}") from None
        self.functions = {
            node.name: node for node in self._tree.body if isinstance(node, ast.FunctionDef)
        }

    @cached_property
    def mentions(self) -> set[str]:
        """The names that it reads, assigns or imports."""
        return {
            node.id if isinstance(node, ast.Name) else node.asname or node.name
            for node in ast.walk(self._tree)
            if isinstance(node, ast.Name | ast.alias)
        }

    def may_define(self, name: str) -> bool:
        return name in self.functions or not self.mentions.isdisjoint((name, "*"))

    def line_of(self, function: str) -> int:
        return self.functions[function].lineno if function in self.functions else 1

    def load(self, module_name: str = MODULE_NAME) -> dict[str, Any]:
        module = sys.modules[module_name] = ModuleType(module_name)
        names = vars(module)
        names.update({HOOK: self._guard.hook, returns.HOOK: self.returns})
        names.update(__file__=self.path, input=_no_input)
        self.call(lambda: exec(self._code, names), 1)
        return names

    def call(self, work: Callable[[], Result], line: int) -> Result:
        """Run some of the script. `line` is blamed if no line of its own can be."""
        try:
            return self._guard.run(work)
        except (ScriptError, KeyboardInterrupt):
            raise  # the first is a brain's, inside a game that this bot was stepping
        except BaseException as error:
            raise self._blamed(error, line) from None

    def _blamed(self, error: BaseException, line: int) -> ScriptError:
        helper = ""
        for frame, number in traceback.walk_tb(error.__traceback__):
            file = frame.f_code.co_filename
            if file == self.name:
                line, helper = number, ""
            elif os.path.dirname(file) == os.path.dirname(self.path):
                helper = f" (in {os.path.basename(file)}:{number})"
        if isinstance(error, ReturnError):
            return ScriptError(self.name, error.line or line, str(error))
        if isinstance(error, Runaway):
            return ScriptError(self.name, line, str(error))
        if isinstance(error, SyntaxError):  # of a file that it imports, which this text names
            return ScriptError(self.name, line, f"{type(error).__name__}: {error}")
        return ScriptError(self.name, line, traceback.format_exception_only(error)[0] + helper)
