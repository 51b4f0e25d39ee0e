"""Name SDL's keys as browsers do, so that one profile's bindings work in both."""

from typing import Final

import pygame

from tideglass.app.input.events import Key

# SDL's scancodes are those of the USB keyboard standard.
_RUNS: Final = {
    4: [f"Key{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
    30: [f"Digit{digit}" for digit in "1234567890"],
    40: ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft"],
    48: ["BracketRight", "Backslash", "Backslash", "Semicolon", "Quote", "Backquote", "Comma"],
    55: ["Period", "Slash", "CapsLock", *(f"F{number}" for number in range(1, 13))],
    73: ["Insert", "Home", "PageUp", "Delete", "End", "PageDown"],
    79: ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"],
    88: ["NumpadEnter", *(f"Numpad{digit}" for digit in "1234567890")],
    224: ["ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft", "ControlRight", "ShiftRight"],
}
_CODES: Final = {code: name for at, names in _RUNS.items() for code, name in enumerate(names, at)}


def key_of(event: pygame.Event) -> Key:
    char = chr(event.key) if 32 < event.key < 0x110000 else ""
    code = _CODES.get(event.scancode, f"Key{event.scancode}")
    held = getattr(event, "mod", 0)
    command, shift = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI), held & pygame.KMOD_SHIFT
    return Key(code, event.type == pygame.KEYDOWN, char, bool(command), bool(shift))
