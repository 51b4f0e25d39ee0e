"""What a portrait is doing, and the eyes that show it."""

from math import cos, radians, sin, tau
from typing import Final, Literal, NamedTuple

from tideglass.art.colours import INK, WHITE
from tideglass.art.pen import Part, blob, flat, line, placed, shaded
from tideglass.art.picture import disc

Mood = Literal["calm", "glad", "shocked", "shut", "sly", "cross", "sad"]

STEPS: Final = 6
RIM: Final = 1.8
"""The width of a portrait's dark edge."""
LIDS: Final = {
    "sly": "-10,-3! -6,-8.6 0,-10.4 7,-7.6 10.2,-0.5!",
    "cross": "-10.2,-1.5! -7,-7.6 0,-10.4 7,-7.6 10.2,-1.5!",
    "sad": "-10.2,0! -7,-7.6 0,-10.4 5,-9 8,-6.4!",
}


class Manner(NamedTuple):
    mood: Mood = "calm"
    gaze: int = 0
    """In degrees, clockwise from straight ahead."""
    step: int = 0

    def swing(self, lag: float = 0) -> float:
        return sin(tau * (self.step / STEPS - lag))


def eye(manner: Manner, skin: int, x: float, y: float, radius: float) -> Part:
    marks = [disc(shaded(skin), 0, 0, 10 + 9 * RIM / radius)]
    if manner.mood in ("glad", "shut"):
        lash = "-6,2.5 0,-3.5 6,2.5" if manner.mood == "glad" else "-6,0 0,4 6,0"
        marks += disc(skin, 0, 0, 10), line(INK, 2.6, lash)
    else:
        across, down = 3.4 * cos(radians(manner.gaze)), 3.4 * sin(radians(manner.gaze))
        pupil = [disc(INK, 0, 0, 5.6), disc(WHITE, -1.6, -2, 1.9)]
        marks += disc(WHITE, 0, 0, 10), *placed(pupil, across, down, size=_pupil_size(manner))
    if lid := LIDS.get(manner.mood):
        corners = lid.split()
        marks += flat(skin, blob(lid)), line(shaded(skin), 1.9, f"{corners[0]} {corners[-1]}")
    return placed(marks, x, y, size=radius / 10 * (1.2 if manner.mood == "shocked" else 1))


def _pupil_size(manner: Manner) -> float:
    return 0.45 if manner.mood == "shocked" else 1


def mouth(manner: Manner, x: float, y: float, size: float = 1) -> Part:
    match manner.mood:
        case "glad":
            grin = blob("-7,-2! 7,-2! 4.5,4.5 0,6.5 -4.5,4.5")
            marks = [flat(0x6B1F35, grin), flat(0xFF9AA8, blob("-3.6,4.4! 0,2.4 3.6,4.4! 0,6"))]
        case "shocked":
            marks = [disc(0x6B1F35, 0, 2, 3.6)]
        case "sad" | "cross":
            marks = [line(INK, 1.7, "-4.5,3 0,0.6 4.5,3")]
        case _:
            marks = [line(INK, 1.7, "-6,-1 0,3 6,-1")]
    return placed(marks, x, y, size=size)
