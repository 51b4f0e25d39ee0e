"""Small still pictures of the cast, for the cards between games."""

from collections.abc import Sequence
from typing import Final

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.scaled_canvas import ScaledCanvas
from tideglass.art.faces import Manner, Mood
from tideglass.art.finds import glass
from tideglass.art.portraits import portrait
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

HEIGHT: Final = 120
SMALLEST: Final = 40
FINDS: Final = ((-128, 2), (-100, 8), (98, 7), (126, 1))


def draw_on_beach(canvas: Canvas, area: Rect, cast: Sequence[tuple[str, Mood]]) -> None:
    """Show one of the cast among finds, or two who face each other, if there is room."""
    left, top, width, height = area
    if height < SMALLEST:
        return
    height, hour = height - 6, backdrops.NOON
    canvas.box((left, top, width, height), hour.sky, radius=12)
    canvas.box((left, top + height / 2, width, height / 2), hour.ground.sand, radius=12)
    for start, depth, colour in (
        (0.24, 0.17, hour.haze),
        (0.4, 0.16, hour.channel),
        (0.55, 0.1, hour.shallows),
        (0.64, 0.03, hour.ground.foam),
    ):
        canvas.box((left, top + start * height, width, depth * height), colour)
    scale = min(height / HEIGHT, width / 300)
    stage = ScaledCanvas(canvas, left + width / 2, top + height * 0.86, scale)
    for variant, (across, down) in enumerate(() if cast[1:] else FINDS):
        stage.put(glass(variant), across, down - 6)
    for place, (who, mood) in enumerate(cast):
        picture = portrait(who, Manner(mood), 1 - 2 * place)
        x = 128 * (place - (len(cast) - 1) / 2)
        size = min(0.85 if cast[1:] else 1, 0.78 * HEIGHT / -picture.bounds[1])
        stage.put(backdrops.shadow(backdrops.girth(picture, 0.3)), x, 2, size)
        stage.put(picture, x, 2, size)
