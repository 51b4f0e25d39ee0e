"""The ending: Tuck fits the last pane, the sun comes through, and everyone comes to look."""

from functools import cache
from typing import Final

from tideglass.app.art.colours import WHITE
from tideglass.app.art.finds import AMBER, AQUA, BLUE, GLINT_BEATS, GREEN, ROSE, glass, glint
from tideglass.app.art.pen import ellipse, flat, limb, trace
from tideglass.app.art.picture import Picture, blend
from tideglass.app.canvas import Canvas
from tideglass.app.story import scenery
from tideglass.app.story.acting import LEFT, UP, WINGS, Cue, Interlude, perform
from tideglass.app.story.stage import Stage
from tideglass.app.story.window import cut_panes, window

WIDTH, HEIGHT = 500, 390
WINDOW_Y, WINDOW_SIZE = -208, 0.82
FITTED, SUNRISE, PANE_SECONDS = 2.4, 3.4, 0.2
UNLIT: Final = 0.42
NIGHT, WALL, FLOOR = 0x241C30, 0x8A5F48, 0xE3BE8A
BEAMS: Final = (ROSE, AMBER, 0xFFE664, GREEN, AQUA, BLUE)
PUDDLE: Final = 165

PARTS: Final = (
    (
        Cue(6.6, "heron", -WINGS),
        Cue(8.4, "heron", -212, gaze=UP),
        Cue(9.6, "heron", -212, mood="glad"),
    ),
    (
        Cue(6.2, "gull", -WINGS, mood="sly"),
        Cue(7.6, "gull", -140, mood="shocked"),
        Cue(9.3, "gull", -140, mood="glad"),
    ),
    (
        Cue(7.0, "eel", PUDDLE - 22, 90, facing=LEFT),
        Cue(7.7, "eel", PUDDLE - 22, 1, facing=LEFT, gaze=UP),
        Cue(9.5, "eel", PUDDLE - 22, 1, "glad", LEFT, busy=True),
    ),
    (
        Cue(7.6, "cuttlefish", PUDDLE + 38, 60, facing=LEFT),
        Cue(8.2, "cuttlefish", PUDDLE + 38, 2, gaze=180 - UP),
        Cue(9.7, "cuttlefish", PUDDLE + 38, 2, "glad", busy=True),
    ),
    (
        Cue(6.4, "mink", WINGS, facing=LEFT, hop=60),
        Cue(7.2, "mink", 72, facing=LEFT, gaze=UP),
        Cue(9.4, "mink", 72, mood="glad", facing=LEFT),
    ),
    (
        Cue(0, "tuck", -150),
        Cue(1.3, "tuck", -28, gaze=UP),
        Cue(1.7, "tuck", -28, mood="glad", hop=25),
        Cue(2.1, "tuck", -28, gaze=UP),
        Cue(5.8, "tuck", -28, mood="glad", busy=True),
        Cue(7.2, "tuck", -28, mood="shocked", hop=18),
        Cue(7.6, "hiding", -28, gaze=UP),
        Cue(9.9, "tuck", -28, gaze=180),
        Cue(10.4, "tuck", -28, mood="glad", busy=True),
    ),
    (
        Cue(0, "glass", -76, -22),
        Cue(1.3, "glass", 46, -22),
        Cue(1.7, "glass", 46, -22, hop=40),
        Cue(FITTED, "glass", 20, WINDOW_Y + 60),
        Cue(FITTED),
    ),
    (Cue(9.8, "hopper", -130, -106, "glad", hop=50), Cue(10.5, "hopper", -46, -73, "glad")),
)


def _draw(canvas: Canvas, elapsed: float) -> None:
    scale = min(canvas.width / WIDTH, canvas.height / HEIGHT)
    stage = Stage(canvas, canvas.width / 2, canvas.height / 2 + 135 * scale, scale)
    panes = cut_panes()
    lit = min(max(int((elapsed - SUNRISE) / PANE_SECONDS), 0), len(panes))
    lights = [1.0] * lit + [UNLIT] * (len(panes) - lit)
    if elapsed < FITTED:
        lights[-1] = 0

    def draw_set() -> None:
        _draw_burrow(stage, daylight=lit // 3 / 4)
        for index in range(lit // 2):
            stage.put(_beam(index), 0, 0)
        stage.put(window(tuple(lights)), 0, WINDOW_Y, WINDOW_SIZE)

    canvas.backdrop(("ending", *lights), draw_set)
    perform(stage, PARTS, elapsed)
    for index, pane in enumerate(panes[:lit]):
        if (beat := int(elapsed * 12 + 17 * index) % (5 * GLINT_BEATS)) < GLINT_BEATS:
            x, y = pane.gleam
            stage.put(glint(beat), x * WINDOW_SIZE, WINDOW_Y + y * WINDOW_SIZE, 1.5)


def _draw_burrow(stage: Stage, daylight: float) -> None:
    def dimmed(colour: int) -> int:
        return blend(NIGHT, colour, 0.4 + 0.6 * daylight)

    strata = [dimmed(blend(NIGHT, WALL, share)) for share in (0.55, 0.7, 0.85, 1)]
    stage.fill(strata[0], stage.top, stage.bottom)
    for colour, level in zip([*strata[1:], dimmed(FLOOR)], (-310, -215, -115, -26), strict=True):
        stage.fill(colour, level, stage.bottom)
        stage.waves(colour, level, 230, 12, shift=level / 140)
    stage.put(scenery.pool(scenery.Hour(*map(dimmed, scenery.NOON))), PUDDLE, 2, 0.9)
    for side in (-1, 1):
        stage.put(_shelf(dimmed(FLOOR)), 175 * side, -225 - 18 * side)
        for place in (-1, 0, 1):
            stage.put(
                glass(place + 2 * side),
                175 * side + 27 * place,
                -238 - 18 * side,
                1,
                0.4 + 0.6 * daylight,
            )


@cache
def _shelf(colour: int) -> Picture:
    return Picture([flat(colour, limb(trace("-46,1 0,2 46,0"), 6, 8, 5))])


@cache
def _beam(index: int) -> Picture:
    """Return a shaft of light from the window, and the patch that it makes on the floor."""
    colour, side = BEAMS[index], index - (len(BEAMS) - 1) / 2
    top, foot = 26 * side, 76 * side
    shaft = [(top - 13, WINDOW_Y), (top + 13, WINDOW_Y), (foot + 38, 22), (foot - 38, 22)]
    patch = ellipse(foot, 24, 38, 13)
    return Picture([flat(blend(colour, WHITE, 0.3), shaft, 0.3), flat(colour, patch, 0.55)])


ENDING: Final = Interlude(12.5, _draw)
