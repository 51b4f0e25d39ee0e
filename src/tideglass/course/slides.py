"""The pictures of a demonstration."""

from typing import Final, NamedTuple

from tideglass.drawing import Drawing
from tideglass.engine.rules import FPS
from tideglass.game.game import Game

CORAL: Final = "#ee6a4d"
"""For what the student's code chose, and for what is bad."""
GREEN: Final = "#2e9e5b"
"""For what was expected, and for what is good."""
PURPLE: Final = "#8e6bb5"
INK: Final = "#26343f"

GLANCE: Final = FPS // 2
LONG_LOOK: Final = 3 * FPS


class Slide(NamedTuple):
    game: Game
    """To be drawn as it stands."""
    drawing: Drawing
    caption: str
    frames: int
    """How long to show it."""
    curve: tuple[float, ...] = ()
    curve_label: str = ""


def label(number: float) -> str:
    """Return a number in the four characters that fit on a tile, if it can be done."""
    return f"{number + 0.0:.{1 if abs(number) < 9.95 else 0}f}".replace("-0.0", "0.0")
