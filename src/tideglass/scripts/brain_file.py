"""A brain file: one function for each ghost that it replaces."""

import ast
from difflib import get_close_matches
from typing import Any, Final

from tideglass.arguments import TargetError, check_takes_brains, checked_target
from tideglass.engine.rules import Brain, Rules
from tideglass.engine.sight import Sight
from tideglass.grid import Tile
from tideglass.scripts.script import Script, ScriptError

BRAIN_STEPS: Final = 500_000


def _names_used(script: Script) -> set[str]:
    return {node.id for node in ast.walk(script.tree) if isinstance(node, ast.Name)}


def is_for(script: Script, rules: Rules) -> bool:
    """Say whether a file mentions any of a game's ghosts."""
    names = _names_used(script) | {node.name for node in script.functions()}
    names |= {
        node.asname or node.name for node in ast.walk(script.tree) if isinstance(node, ast.alias)
    }
    return rules.hunting.aims and bool(names & {"*", *rules.ghosts})


class BrainFile:
    """`brains` drive the game. `spares` are a second load of the file, for looking ahead, so that
    a brain which remembers things is not changed by being watched.
    """

    def __init__(self, script: Script, rules: Rules) -> None:
        check_takes_brains(rules)
        self.script = script
        names = script.load()
        self._ghosts = [ghost for ghost in rules.ghosts if callable(names.get(ghost))]
        self._check_spelling(list(rules.ghosts))
        self.brains = self._brains(names)
        self.spares = self._brains(script.load(quiet=True))

    def _brains(self, names: dict[str, Any]) -> dict[str, Brain]:
        return {ghost: self._guarded(ghost, names[ghost]) for ghost in self._ghosts}

    def _guarded(self, ghost: str, function: Brain) -> Brain:
        script, line = self.script, self.script.line_of(ghost)

        def brain(sight: Sight) -> Tile:
            try:
                return checked_target(script.call(function, sight, BRAIN_STEPS, line), ghost)
            except TargetError as error:
                raise ScriptError(script.name, line, str(error)) from None

        return brain

    def _check_spelling(self, ghosts: list[str]) -> None:
        """A function that nothing uses and that is nearly named for a ghost was meant for it."""
        script = self.script
        used = _names_used(script)
        missing = [ghost for ghost in ghosts if ghost not in self._ghosts]
        unused = [node for node in script.functions() if node.name not in {*used, *ghosts}]
        for node in unused:
            takes_sight = [argument.arg for argument in node.args.args] == ["sight"]
            likeness = 0.6 if takes_sight else 0.8
            for ghost in get_close_matches(node.name.lower(), missing, 1, likeness):
                cause = f"no ghost is called {node.name}; did you mean {ghost}?"
                raise ScriptError(script.name, node.lineno, cause)
        if not self._ghosts:
            found = f"no ghost is called {unused[0].name}" if unused else "no brain is defined"
            cause = f"{found}; name a function after one of {', '.join(ghosts)}"
            raise ScriptError(script.name, unused[0].lineno if unused else 1, cause)
