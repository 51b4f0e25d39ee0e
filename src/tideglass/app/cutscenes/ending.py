"""The ending: Tuck fits the last pane, the sun comes through, and everyone comes to look."""

from functools import cache, lru_cache
from typing import Final

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.choreography import LEFT, UP, WINGS, Cue, Interlude, perform
from tideglass.app.cutscenes.scaled_canvas import ArtLayer, ScaledCanvas, staged
from tideglass.app.cutscenes.stained_glass import DRIFTWOOD, FRAME, SUNLIGHT, cut_panes, window
from tideglass.art.colours import WHITE
from tideglass.art.finds import AMBER, AQUA, BLUE, GREEN, ROSE, glass, twinkle
from tideglass.art.pen import cut, ellipse, flat, limb, trace
from tideglass.art.picture import Picture, blend
from tideglass.draw.canvas import Canvas

WIDTH, HEIGHT, FLOOR_DEPTH = 530, 395, 54
SILL, LARGEST_WINDOW = -124, 1.75
FITTED, SUNRISE, PANE_SECONDS = 2.4, 3.4, 0.2
UNLIT: Final = 0.42
NIGHT, WALL, FLOOR, ROOT = 0x1E1830, 0x5E4656, 0xEBCFA0, 0x8A6A58
BEAMS: Final = (ROSE, AMBER, SUNLIGHT, GREEN, AQUA, BLUE)
GLOW: Final = 0xFFB894
PUDDLE: Final = 182

PARTS: Final = (
    (
        Cue(7.4, "heron", -WINGS, hop=45),
        Cue(8.4, "heron", -208, gaze=UP),
        Cue(9.6, "heron", -208, mood="glad"),
    ),
    (
        Cue(6.2, "gull", -WINGS, mood="sly"),
        Cue(7.6, "gull", -143, mood="shocked"),
        Cue(9.3, "gull", -143, mood="glad"),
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
        Cue(7.2, "mink", 84, facing=LEFT, gaze=UP),
        Cue(9.4, "mink", 84, mood="glad", facing=LEFT),
    ),
    (
        Cue(0, "tuck", -150),
        Cue(1.3, "tuck", -20, gaze=UP),
        Cue(1.7, "tuck", -20, mood="glad", hop=25),
        Cue(2.1, "tuck", -20, gaze=UP),
        Cue(5.8, "tuck", -20, mood="glad", busy=True),
        Cue(7.2, "tuck", -20, mood="shocked", hop=18),
        Cue(7.6, "hiding", -20, gaze=UP),
        Cue(9.9, "tuck", -20, gaze=180),
        Cue(10.4, "tuck", -20, mood="glad", busy=True),
    ),
    (
        Cue(0, "glass", -76, -22),
        Cue(1.3, "glass", 54, -22),
        Cue(1.7, "glass", 54, -22, hop=40),
        Cue(FITTED, "glass", 20, SILL - 40),
        Cue(FITTED),
    ),
    (Cue(9.4, "hopper", -WINGS, 0, "glad", hop=150), Cue(10.5, "hopper", -38, -73, "glad")),
)


def _draw(canvas: Canvas, elapsed: float) -> None:
    stage = staged(canvas, WIDTH, HEIGHT, FLOOR_DEPTH)
    # A tall room has a larger window, on the same sill.
    size = min(max((SILL - stage.top - 26) / (2 * FRAME), 0.8), LARGEST_WINDOW)
    middle, panes = SILL - FRAME * size, cut_panes()
    lit = min(max(int((elapsed - SUNRISE) / PANE_SECONDS), 0), len(panes))
    lights = [1.0] * lit + [UNLIT] * (len(panes) - lit)
    if elapsed < FITTED:
        lights[-1] = 0

    def draw_set() -> None:
        daylight = lit // 4 / 3
        draw_burrow(stage, daylight)
        stage.put(backdrops.pool(backdrops.NOON), PUDDLE, 2, 0.85, 0.5 + daylight / 2)
        if lit == len(panes):
            stage.put(_glow(), 0, middle, size)
        for index in range(lit // 2):
            stage.put(_beam(index, size), 0, 0)
        _draw_shelves(stage, middle + FRAME * size * 0.2, size)
        stage.put(window(tuple(lights)), 0, middle, size)

    canvas.backdrop(("ending", *lights), draw_set)
    perform(stage, PARTS, elapsed)
    for index, pane in enumerate(panes[:lit]):
        if glint := twinkle(elapsed + 1.4 * index, every=3.3):
            x, y = pane.gleam
            stage.put(glint, x * size, middle + y * size, 1.8 * size)


def draw_burrow(stage: ScaledCanvas, daylight: float) -> None:
    def dimmed(colour: int) -> int:
        return blend(NIGHT, colour, 0.45 + 0.55 * daylight)

    strata = [dimmed(blend(NIGHT, WALL, share)) for share in (0.45, 0.65, 0.85, 1)]
    stage.layer(
        ArtLayer(strata[0], stage.top),
        *(ArtLayer(strata[n], stage.top * (1 - n / 4), 150, 8, n / 3) for n in (1, 2, 3)),
        ArtLayer(dimmed(FLOOR), -30, 190, 8),
    )
    for side, size in ((stage.left + 36, 1.3), (stage.right - 50, 1), (stage.right - 14, 1.5)):
        stage.put(_roots(), side, stage.top, size)


def _draw_shelves(stage: ScaledCanvas, y: float, window_size: float) -> None:
    """Show off his spare glass beside the window, if the window leaves room."""
    x = FRAME * window_size + 76
    for side in (-1, 1) if x + 50 < stage.right else ():
        stage.put(_shelf(), x * side, y - 40)
        for place in (-1, 0, 1):
            stage.put(glass(place + 2 * side), x * side + 26 * place, y - 52, 0.9)


@cache
def _glow() -> Picture:
    return Picture([flat(GLOW, ellipse(0, 0, FRAME + rim, FRAME + rim), 0.2) for rim in (26, 12)])


@cache
def _shelf() -> Picture:
    return Picture(cut(DRIFTWOOD, limb(trace("-46,1 0,2 46,0"), 6, 8, 5)))


@cache
def _roots() -> Picture:
    strands = ("0,-2 -4,14 2,30 -2,48", "-2,12 -11,20 -13,34", "12,-2 14,10 10,24")
    return Picture([flat(ROOT, limb(trace(strand), 4, 2.4, 0.8)) for strand in strands])


@lru_cache(len(BEAMS))
def _beam(index: int, window_size: float) -> Picture:
    """Return a shaft of light from the window, and the patch that it makes on the floor."""
    colour, side = BEAMS[index], index - len(BEAMS) / 2
    levels = (32 * window_size, SILL - FRAME * window_size), (66, -22), (86, 40)
    head, near, far = ([(span * side, y), (span * (side + 1), y)] for span, y in levels)
    shaft, patch = head + near[::-1], near + far[::-1]
    return Picture([flat(blend(colour, WHITE, 0.3), shaft, 0.55), flat(colour, patch, 0.45)])


ENDING: Final = Interlude(12.5, _draw)
