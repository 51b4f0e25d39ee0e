"""The named actions that screens see, whichever device they came from."""

from typing import Final, NamedTuple

WAYS: Final = ("up", "left", "down", "right")
"""In the order of `Direction`."""


class Press(NamedTuple):
    action: str
    index: int = 0  # type: ignore[assignment]
    """Which player steered, which button it was, or which of WAYS to "scroll" or "swipe"."""
    swiped: bool = False
    repeated: bool = False

    @property
    def notches(self) -> int:
        """How far down a list a "scroll" goes: 1, -1, or 0 if it is sideways."""
        return {"down": 1, "up": -1}.get(WAYS[self.index], 0)

    @property
    def pages(self) -> int:
        """How many pages on a "swipe" goes. A finger pulls the next in from the right or below."""
        return 1 if WAYS[self.index] in ("left", "up") else -1
