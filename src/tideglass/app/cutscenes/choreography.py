"""A part in a scene is a list of cues, and its player travels from each to the next."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.scaled_canvas import ScaledCanvas
from tideglass.art.faces import STEPS, Manner, Mood
from tideglass.art.portraits import portrait
from tideglass.draw.canvas import Canvas

LEFT, RIGHT = -1, 1
UP, DOWN = -70, 70
STEPS_A_SECOND: Final = 13
WINGS: Final = 1000
"""A cue with this x, or its negative, is just out of sight at any size of window."""


class Interlude(NamedTuple):
    seconds: float
    draw: Callable[[Canvas, float], None]


class Cue(NamedTuple):
    at: float
    who: str = ""
    """The portrait to show from now on. With none, the player has left."""
    x: float = 0
    y: float = 0
    """Above the ground if negative, and under water if positive."""
    mood: Mood = "calm"
    facing: int = RIGHT
    gaze: int = 0
    hop: float = 0
    """How high it leaps on the way to the next cue."""
    busy: bool = False
    """Whether it moves its limbs even while it stays put."""


def perform(stage: ScaledCanvas, parts: Sequence[Sequence[Cue]], elapsed: float) -> None:
    """Draw the players, from back to front."""
    for cues in parts:
        begun = [cue for cue in cues if cue.at <= elapsed]
        if begun and begun[-1].who:
            now, coming = begun[-1], cues[len(begun) :]
            goal = coming[0] if coming and coming[0].who else now._replace(at=elapsed + 1)
            _draw_player(stage, now, goal, elapsed)


def _draw_player(stage: ScaledCanvas, now: Cue, goal: Cue, elapsed: float) -> None:
    share = (elapsed - now.at) / (goal.at - now.at)
    start, end = (min(max(cue.x, stage.left - 90), stage.right + 90) for cue in (now, goal))
    x, y = start + (end - start) * share, now.y + (goal.y - now.y) * share
    stepping = now.busy or (start != end and not now.hop and now.y >= 0)
    step = int(elapsed * STEPS_A_SECOND) % STEPS if stepping else 0
    picture = portrait(now.who, Manner(now.mood, now.gaze, step), now.facing)
    if y == 0:
        stage.put(backdrops.shadow(backdrops.girth(picture, 0.3)), x, 0)
    y -= 4 * now.hop * share * (1 - share)
    stage.put(picture, x, y, waterline=4 if y > 0 else None)
    if 0 < y < -picture.bounds[1]:
        stage.put(backdrops.ripple(backdrops.girth(picture, 0.4)), x, 4)
