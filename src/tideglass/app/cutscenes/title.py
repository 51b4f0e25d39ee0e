"""The title picture."""

from typing import Final

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.scaled_canvas import ScaledCanvas
from tideglass.app.cutscenes.title_cast import draw_cast
from tideglass.art.logo import logo
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

NARROWEST, WIDEST, HEIGHT = 430, 640, 335
FOOTROOM, HEADROOM = 26, 70
LOGO_WIDTH: Final = 470


def draw_title(canvas: Canvas, area: Rect, seconds: float) -> None:
    """Cover the canvas, keeping the logo and the cast in the area."""
    left, top, width, height = area
    scale = max(min(width / NARROWEST, height / HEIGHT), 0.1)
    spare = height / scale - HEIGHT
    stage = ScaledCanvas(
        canvas, left + width / 2, top + height - (FOOTROOM + spare / 8) * scale, scale
    )
    reach = min(width / scale, WIDEST) / 2 - 14
    logo_y = FOOTROOM + HEADROOM - HEIGHT - spare / 3

    def draw_still() -> None:
        backdrops.draw_seaside(stage, backdrops.NOON)
        backdrops.draw_distance(stage, backdrops.NOON, 0.08 * reach, backdrops.HORIZON - 6)
        backdrops.draw_foreground(stage, backdrops.NOON)
        stage.put(logo(), 0, logo_y, min(2 * reach / LOGO_WIDTH, 0.9))

    canvas.backdrop(("title", area), draw_still, covers=canvas.window)
    backdrops.draw_crests(stage, seconds)
    draw_cast(stage, reach, seconds)
