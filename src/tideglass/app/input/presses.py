"""The named actions that screens see, whichever device they came from."""

from dataclasses import dataclass
from typing import Final

WAYS: Final = ("up", "left", "down", "right")
"""In the order of `Direction`."""


@dataclass(frozen=True)
class Press:
    action: str
    index: int = 0
    """For a direction, which player's controls it came from. For a button, which of its row."""
    swiped: bool = False
    repeated: bool = False
