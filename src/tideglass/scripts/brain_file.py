"""A brain file: one function for each kind of hunter that it replaces."""

import ast
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from tideglass.engine.sight import Brain, Sight
from tideglass.game.arguments import TargetError, checked_target
from tideglass.grid import Tile
from tideglass.kinds import NAMES
from tideglass.scripts.script import MODULE_NAME, ReturnError, Script
from tideglass.scripts.source import ScriptError
from tideglass.scripts.trace import QuestionLog, Trace


class BrainFile(NamedTuple):
    """Each mapping has an entry for each kind that the file replaces."""

    name: str
    brains: Mapping[str, Brain]
    reasons: Mapping[str, str]
    """The first line of each function's docstring."""
    text: str
    trace: Callable[[Sight], Trace]
    """Asks a hunter's brain, as `brains` does, and also records how it chose."""
    close: Callable[[], None] = lambda: None


def check_brains(script: Script) -> None:
    """A function that nothing uses and that is nearly named for a hunter was meant for it."""
    from difflib import get_close_matches  # late, for the page's first visit

    missing = [kind for kind in NAMES if kind not in script.functions]
    for node in _unused(script):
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
    log = QuestionLog()

    def ask(kind: str, sight: Sight) -> tuple[Tile, int | None]:
        return script.call(partial(_ask, script, kind, found[kind], sight), script.line_of(kind))

    def brain(kind: str, sight: Sight) -> Tile:
        return ask(kind, sight)[0]

    return BrainFile(
        script.name,
        {kind: partial(brain, kind) for kind in found},
        {kind: str(each.__doc__ or "").strip().split("\n")[0] for kind, each in found.items()},
        script.text,
        lambda sight: log.trace(*ask(sight.me.name, log.watch(sight))),
    )


def _ask(script: Script, kind: str, function: Brain, sight: Sight) -> tuple[Tile, int | None]:
    """Return the target, and the line that returned it."""
    value = function(sight)
    line = script.returns.line_of(value)
    try:
        return checked_target(value, kind), line
    except TargetError as error:
        raise ReturnError(str(error), line) from None


def _unused(script: Script) -> list[ast.FunctionDef]:
    used = {*script.mentions, *NAMES}
    return [node for name, node in script.functions.items() if name not in used]


def _no_brain(script: Script) -> ScriptError:
    unused = _unused(script)
    found = f"no hunter is called {unused[0].name}" if unused else "no brain is defined"
    cause = f"{found}; name a function after one of {', '.join(NAMES)}"
    return ScriptError(script.name, unused[0].lineno if unused else 1, cause)
