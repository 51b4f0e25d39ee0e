"""Each kind of hunter has a module here, of its own name, that ends with its `PRESENTATION`."""

from importlib import import_module
from typing import Final

from tideglass.art.hunters.presentation import Presentation
from tideglass.kinds import NAMES

HUNTERS: Final[dict[str, Presentation]] = {
    name: import_module(f"{__name__}.{name}").PRESENTATION for name in NAMES
}
HUNTER_COLOURS: Final = {name: hunter.colour for name, hunter in HUNTERS.items()}
