"""The named actions that screens see, whichever device they came from."""

from typing import Final, NamedTuple

WAYS: Final = ("up", "left", "down", "right")
"""In the order of `Direction`."""


class Press(NamedTuple):
    action: str
    index: int = 0  # type: ignore[assignment]
    """Which player steered, which button of a row it was, or which of WAYS to "scroll"."""
    swiped: bool = False
    repeated: bool = False
    dial: int | None = None
    """For a direction that came from an arrow on the screen, which dial the arrow turns."""

    @property
    def notches(self) -> int:
        """How far down a list a "scroll" goes: 1, -1, or 0 if it is sideways."""
        return {"down": 1, "up": -1}.get(WAYS[self.index], 0)
