"""Which key does what.

A binding is a key's position, such as "KeyW", or else a letter. Steering goes by position, so
WASD keeps its shape on AZERTY; commands go by letter, so P is always the key marked P.
"""

from collections.abc import Mapping
from typing import Final

from tideglass.app.input.events import Key

# These cannot be rebound, so no choice of keys can lock a player out of the menus.
FIXED: Final = {
    "ArrowUp": "up",
    "ArrowLeft": "left",
    "ArrowDown": "down",
    "ArrowRight": "right",
    "Space": "confirm",
    "Enter": "confirm",
    "NumpadEnter": "confirm",
    "Escape": "back",
    "F1": "help",
    "F11": "fullscreen",
}
DEFAULTS: Final = {
    "up": "KeyW",
    "left": "KeyA",
    "down": "KeyS",
    "right": "KeyD",
    "pause": "p",
    "restart": "r",
    "mute": "m",
    "learn": "e",
    "rewind": "Backspace",
    "step": "n",
    "junction": "t",
    "slow": "v",
    "hunter": "g",
}


def letter_of(key: Key) -> str:
    """On a layout without Latin letters, a key answers to the letter at its position."""
    if key.char.isascii():
        return key.char.lower()
    return key.code[3:].lower() if key.code.startswith("Key") else ""


def action_for(key: Key, bindings: Mapping[str, str]) -> str | None:
    if key.code in FIXED:
        return FIXED[key.code]
    actions = {binding: action for action, binding in bindings.items()}
    return actions.get(key.code) or actions.get(letter_of(key))


def binding_for(key: Key) -> str:
    letter = letter_of(key)
    return letter if len(letter) == 1 and letter.isalpha() else key.code


def label_of(binding: str) -> str:
    name = binding.removeprefix("Key").removeprefix("Digit").replace("Escape", "Esc")[:14]
    return name.upper() if len(name) == 1 else name
