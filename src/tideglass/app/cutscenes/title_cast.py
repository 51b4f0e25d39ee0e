"""The cast of the title picture: Tuck shows off a find, and has not noticed who is watching."""

from math import sin
from typing import Final, NamedTuple

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.scaled_canvas import ScaledCanvas
from tideglass.art.faces import STEPS, Manner, Mood
from tideglass.art.finds import glass, twinkle
from tideglass.art.portraits import portrait


class Placement(NamedTuple):
    who: str
    across: float
    """From -1 at the left of the picture to 1 at its right."""
    y: float
    size: float
    facing: int
    mood: Mood = "calm"
    ripple: float = 0


PLACES: Final = (
    Placement("cuttlefish", -0.36, -88, 0.62, 1, ripple=26),
    Placement("eel", 0.45, -72, 0.74, -1, ripple=17),
    Placement("heron", 0.86, -30, 0.74, -1, "sly"),
    Placement("gull", -0.76, -14, 0.8, 1, "sly"),
    Placement("mink", 0.63, 6, 0.72, -1),
    Placement("hopper", -0.48, 16, 0.85, 1),
    Placement("tuck", -0.04, 12, 1.15, 1),
)
PRIZE: Final = (90, -32)
"""Where Tuck holds his find."""


def draw_cast(stage: ScaledCanvas, reach: float, seconds: float) -> None:
    """Draw everyone within `reach` of the middle."""
    for index, place in enumerate(PLACES):
        _draw_sitter(stage, place, place.across * reach, seconds + 0.9 * index)
    x, y = PLACES[-1].across * reach + PRIZE[0], PRIZE[1]
    stage.put(glass(0), x, y, 1.25)
    if glint := twinkle(seconds, every=2):
        stage.put(glint, x + 7, y - 9, 1.5)


def _draw_sitter(stage: ScaledCanvas, place: Placement, x: float, seconds: float) -> None:
    """Each fidgets and blinks in its own time, so that little of the picture changes at once."""
    who, _, y, size, facing, mood, ripple = place
    fidget, blinking = seconds % 4, seconds % 5.3 > 5.15
    step = int(fidget * STEPS) if fidget < 1 and who != "gull" else 0
    picture = portrait(who, Manner("shut") if blinking else Manner(mood, 15, step), facing)
    if ripple:
        stage.put(picture, x, y - 1 + 2 * sin(1.6 * seconds), size, waterline=y)
        stage.put(backdrops.ripple(ripple), x, y)
    else:
        hop = 90 * fidget * (1 - 2 * fidget) if who == "hopper" and fidget < 0.5 else 0
        stage.put(backdrops.shadow(backdrops.girth(picture, 0.3)), x, y, size)
        stage.put(picture, x, y - hop, size)
