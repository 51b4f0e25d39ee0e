"""The Python behind a brain, read from the very file that runs."""

import ast
import pkgutil
from functools import cache
from typing import NamedTuple

from wakka.engine.rules import Brain, Rules
from wakka.scripts.script import Script


class Source(NamedTuple):
    lines: tuple[str, ...]
    summary: str
    """The first line of its docstring."""
    code: tuple[str, ...]
    """The lines without the docstring."""


def function_in(script: Script, name: str) -> Source | None:
    node = next((node for node in script.functions() if node.name == name), None)
    if node is None:
        return None
    lines = script.source.splitlines()[node.lineno - 1 : node.end_lineno]
    code, docstring = list(lines), ast.get_docstring(node)
    if docstring:
        first = node.body[0]
        del code[first.lineno - node.lineno : (first.end_lineno or 0) - node.lineno + 1]
    return Source(tuple(lines), (docstring or "").partition("\n")[0], tuple(code))


@cache
def built_in_source(brain: Brain) -> Source | None:
    """`inspect` cannot see into a compiled function, so this reads the module's own file."""
    package, _, module = brain.__module__.rpartition(".")
    data = pkgutil.get_data(package, f"{module}.py") if package.startswith("wakka") else None
    return function_in(Script(data.decode(), module), brain.__name__) if data else None


def starter_file(rules: Rules) -> str:
    """Return a brain file that behaves exactly as these rules' own ghosts do."""
    sources = [built_in_source(brain) for brain in rules.ghosts.values() if brain]
    functions = ["\n".join(source.lines) for source in sources if source]
    header = "# Each function returns the tile that its ghost chases.\n"
    return header + "\n\n\n".join(["from wakka import Sight, Tile", *functions]) + "\n"
