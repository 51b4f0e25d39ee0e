"""Words that more than one screen says."""

from collections.abc import Sequence
from typing import Final

from tideglass.app.shell import Shell
from tideglass.app.ui.widgets import Control
from tideglass.art import hunters

HUNTER_WORDS: Final = {name: hunter.words for name, hunter in hunters.HUNTERS.items()}
PLAYERS: Final = ("Player one", "Player two")
STEERING: Final = {
    "keys": "Hold an arrow key to walk",
    "pad": "Walk with the stick or the D-pad",
    "touch": "Swipe to walk, and tap to stop",
    "mouse": "Walk with the arrow keys, or drag",
}
ROOM_FOR_KEYS: Final = 760


def with_key(shell: Shell, label: str, action: str) -> str:
    """Add to a label what to press for it, on the device that is in use."""
    name = shell.controls.name_of(action, shell.settings.keys)
    return f"{label} ({name})" if name else label


def with_keys(shell: Shell, row: Sequence[Control], width: float) -> Sequence[Control]:
    """Add their keys to a row of buttons, if it is wide enough."""
    if width < ROOM_FOR_KEYS:
        return row
    return [each._replace(label=with_key(shell, each.label, each.press.action)) for each in row]
