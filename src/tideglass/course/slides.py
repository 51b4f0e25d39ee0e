"""The pictures of a demonstration."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from tideglass.engine.rules import FPS
from tideglass.game.game import Game
from tideglass.grid import Direction, Tile, moved
from tideglass.sketch import Drawing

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
    """Return a number in the four characters that fit on a tile."""
    if abs(number) >= 999.5:
        return "high" if number > 0 else "low"
    return f"{number:z.{1 if abs(number) < 9.95 else 0}f}".removesuffix(".0")


def move_values(
    tile: Tile, values: Mapping[Direction | None, float], best: Direction | None = None
) -> Drawing:
    """Write each move's value on the tile that it leads to, and that of waiting on this one."""
    places = {move: tile if move is None else moved(tile, move) for move in values}
    return Drawing(
        labels=tuple((places[move], label(value)) for move, value in values.items()),
        arrows=() if best is None else ((tile, best, CORAL),),
    )
