"""The title picture: Tuck shows off a find, and has not noticed who is watching."""

from math import sin
from typing import Final, NamedTuple

from tideglass.app.art.finds import GLINT_BEATS, glass, glint
from tideglass.app.art.logo import logo
from tideglass.app.art.portraits import portrait
from tideglass.app.art.portraits.faces import STEPS, Manner, Mood
from tideglass.app.canvas import Canvas
from tideglass.app.drawing import Rect
from tideglass.app.story import scenery
from tideglass.app.story.stage import Stage


class Place(NamedTuple):
    who: str
    across: float
    """From -1 at the left of the picture to 1 at its right."""
    y: float
    size: float
    facing: int
    mood: Mood = "calm"
    ripple: float = 0


PLACES: Final = (
    Place("cuttlefish", -0.4, -92, 0.62, 1, ripple=26),
    Place("eel", 0.42, -72, 0.74, -1, ripple=17),
    Place("heron", 0.86, -30, 0.74, -1, "sly"),
    Place("gull", -0.76, -14, 0.8, 1, "sly"),
    Place("mink", 0.6, 6, 0.72, -1),
    Place("hopper", -0.48, 16, 0.85, 1),
    Place("tuck", -0.04, 12, 1.15, 1),
)
NARROWEST, WIDEST, HEIGHT = 430, 620, 330
FOOTROOM: Final = 26
LOGO_WIDTH: Final = 470
ARRIVAL: Final = 0.04
"""Seconds between one part of the picture and the next, which keeps the first frames quick."""


def draw_title(canvas: Canvas, area: Rect, seconds: float) -> None:
    """Cover the canvas. The picture is whole from half a second on."""
    left, top, width, height = area
    scale = max(min(width / NARROWEST, height / HEIGHT), 0.1)
    spare = height - HEIGHT * scale
    stage = Stage(canvas, left + width / 2, top + height - FOOTROOM * scale - spare / 8, scale)
    reach = min(width / scale, WIDEST) / 2 - 14
    logo_y = FOOTROOM - HEIGHT + 62 - spare / scale * 0.35
    arrived = int(seconds / ARRIVAL)

    def draw_still() -> None:
        scenery.draw_seaside(stage, scenery.NOON)
        if arrived:
            scenery.draw_distance(stage, scenery.NOON, reach * 0.5, scenery.HORIZON - 10)
            scenery.draw_foreground(stage, scenery.NOON)
        stage.put(logo(), 0, logo_y, min(2 * reach / LOGO_WIDTH, 0.92))

    canvas.backdrop(("title", area, arrived > 0), draw_still)
    for index, place in enumerate(PLACES):
        if arrived > len(PLACES) - index:
            _draw_sitter(stage, place, place.across * reach, seconds + 0.9 * index)
    if arrived > 1:
        x, y = PLACES[-1].across * reach + 92, -30
        stage.put(glass(0), x, y, 1.25)
        if (beat := int(seconds * 12) % (3 * GLINT_BEATS)) < GLINT_BEATS:
            stage.put(glint(beat), x + 7, y - 9, 1.5)


def _draw_sitter(stage: Stage, place: Place, x: float, seconds: float) -> None:
    """Each fidgets and blinks in its own time, so that little of the picture changes at once."""
    who, _, y, size, facing, mood, ripple = place
    fidget, blinking = seconds % 4, seconds % 5.3 > 5.15
    step = int(fidget * STEPS) if fidget < 1 and who != "gull" else 0
    picture = portrait(who, Manner("shut") if blinking else Manner(mood, 15, step), facing)
    if ripple:
        stage.put(picture, x, y + 3 + 3 * sin(1.6 * seconds), size, waterline=y)
        stage.put(scenery.ripple(ripple), x, y)
    else:
        hop = 90 * fidget * (1 - 2 * fidget) if who == "hopper" and fidget < 0.5 else 0
        stage.put(scenery.shadow(picture.bounds[2] * 0.3 - picture.bounds[0] * 0.3), x, y, size)
        stage.put(picture, x, y - hop, size)
