"""What the player can choose, and the values that each choice may take."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from tideglass.app.input.keys import DEFAULTS, FIXED

UNSIGNED: Final = "---"


class Settings(NamedTuple):
    volume: int = 90
    """Of the effects."""
    music: int = 80
    muted: bool = False
    speed: int = 100
    remember_turns: bool = True
    reduce_flashing: bool = False
    badges: bool = False
    initials: str = UNSIGNED
    """The last that were signed, which are offered the next time."""
    keys: Mapping[str, str] = DEFAULTS


CHOICES: Final[dict[str, tuple[Any, ...]]] = {
    "volume": tuple(range(0, 101, 10)),
    "music": tuple(range(0, 101, 10)),
    "speed": tuple(range(50, 101, 10)),
}


def settings_from(stored: Mapping[str, Any], defaults: Settings) -> Settings:
    """A value that this version cannot use is left in the file, and the default stands in."""
    usable = {
        name: stored[name]
        for name, default in defaults._asdict().items()
        if type(stored.get(name)) is type(default)
        and stored[name] in CHOICES.get(name, [stored[name]])
    }
    keys = {
        action: binding
        for action, binding in usable.get("keys", {}).items()
        if action in DEFAULTS and isinstance(binding, str) and binding and binding not in FIXED
    }
    settings = defaults._replace(**{**usable, "keys": {**DEFAULTS, **keys}})
    return settings._replace(initials=settings.initials[:3].ljust(3, "-"))
