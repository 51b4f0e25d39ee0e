"""A brain file: one function for each kind of hunter that it replaces."""

import ast
from collections.abc import Callable, Mapping
from typing import NamedTuple

from tideglass.engine.sight import Brain, Sight
from tideglass.game.arguments import TargetError, checked_target
from tideglass.grid import Tile
from tideglass.kinds import NAMES
from tideglass.scripts.script import MODULE_NAME, ReturnError, Script
from tideglass.scripts.source import ScriptError


class BrainFile(NamedTuple):
    """Each mapping has an entry for each kind that the file replaces."""

    name: str
    brains: Mapping[str, Brain]
    reasons: Mapping[str, str]
    """The first line of each function's docstring."""
    sources: Mapping[str, str]
    """Each function's text, unless it was imported."""
    close: Callable[[], None] = lambda: None


def check_brains(script: Script) -> None:
    """A function that nothing uses and that is nearly named for a hunter was meant for it."""
    missing = [kind for kind in NAMES if kind not in script.functions]
    for node in _unused(script):
        from difflib import get_close_matches  # most files never need it

        takes_sight = [argument.arg for argument in node.args.args] == ["sight"]
        for kind in get_close_matches(node.name.lower(), missing, 1, 0.6 if takes_sight else 0.8):
            cause = f"no hunter is called {node.name}; did you mean {kind}?"
            raise ScriptError(script.name, node.lineno, cause)
    if not any(map(script.may_define, NAMES)):
        raise _no_brain(script)


def local_brains(script: Script, module_name: str = MODULE_NAME) -> BrainFile:
    names = script.load(module_name)
    check_brains(script)
    found = {kind: names[kind] for kind in NAMES if callable(names.get(kind))}
    if not found:
        raise _no_brain(script)
    return BrainFile(
        script.name,
        {kind: _guarded(script, kind, function) for kind, function in found.items()},
        {kind: str(brain.__doc__ or "").strip().split("\n")[0] for kind, brain in found.items()},
        {kind: _text_of(script, kind) for kind in found},
    )


def _guarded(script: Script, kind: str, function: Brain) -> Brain:
    line = script.line_of(kind)

    def target(sight: Sight) -> Tile:
        try:
            return checked_target(function(sight), kind)
        except TargetError as error:
            raise ReturnError(str(error)) from None

    return lambda sight: script.call(lambda: target(sight), line)


def _text_of(script: Script, kind: str) -> str:
    node = script.functions.get(kind)
    return "\n".join(script.text.split("\n")[node.lineno - 1 : node.end_lineno]) if node else ""


def _unused(script: Script) -> list[ast.FunctionDef]:
    used = {*script.mentions, *NAMES}
    return [node for name, node in script.functions.items() if name not in used]


def _no_brain(script: Script) -> ScriptError:
    unused = _unused(script)
    found = f"no hunter is called {unused[0].name}" if unused else "no brain is defined"
    cause = f"{found}; name a function after one of {', '.join(NAMES)}"
    return ScriptError(script.name, unused[0].lineno if unused else 1, cause)
