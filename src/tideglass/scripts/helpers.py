"""The modules beside a script, which it imports as it would under `python bot.py`."""

import os
import pkgutil
import sys
from importlib.machinery import FrozenImporter, ModuleSpec, PathFinder
from types import ModuleType

from tideglass.errors import TideglassError
from tideglass.scripts.detect import sides_of
from tideglass.scripts.source import read_source


class Helpers:
    """While installed, they stand in front of any modules that have the same names.

    Removing them puts those back, so that two scripts, or a script and the program that runs it,
    may each have a `util.py`.
    """

    def __init__(self, script_path: str) -> None:
        self._folder = os.path.dirname(script_path)
        found = pkgutil.iter_modules([self._folder])
        self._names = {module.name for module in found if self._may_replace(module.name)}
        self._own: dict[str, ModuleType] = {}
        self._hidden: dict[str, ModuleType] = {}

    def install(self) -> None:
        self._hidden = self._swap_in(self._own)
        sys.meta_path.insert(0, self)
        sys.path.append(self._folder)  # for plain folders of modules, and the script's own workers

    def remove(self) -> None:
        if self._folder in sys.path:
            sys.path.remove(self._folder)
        sys.meta_path.remove(self)
        self._own = self._swap_in(self._hidden)

    def __enter__(self) -> None:
        self.install()

    def __exit__(self, *_error: object) -> None:
        self.remove()

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [self._folder]) if name in self._names else None

    def _swap_in(self, modules: dict[str, ModuleType]) -> dict[str, ModuleType]:
        """Return the modules that had the helpers' names until now."""
        names = sys.modules.keys() & self._names
        if any(hasattr(sys.modules[name], "__path__") for name in names):
            names = {name for name in list(sys.modules) if name.partition(".")[0] in names}
        replaced = {name: sys.modules.pop(name) for name in names}
        sys.modules.update(modules)
        return replaced

    def _may_replace(self, name: str) -> bool:
        if name in ("tideglass", "__main__", *sys.builtin_module_names):
            return False
        if name not in sys.stdlib_module_names:
            return True
        return not FrozenImporter.find_spec(name) and not self._is_a_submission(name)

    def _is_a_submission(self, name: str) -> bool:
        """One student's bot called `random.py` must not break everyone else's `import random`."""
        try:
            return bool(sides_of(read_source(os.path.join(self._folder, f"{name}.py")).text))
        except TideglassError:
            return False
