"""The rock pools' ending. The octopus never wanted Tuck: it wanted something to juggle."""

from cmath import rect
from functools import cache
from math import pi, tau
from typing import Final

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.backdrops import AFTERGLOW
from tideglass.app.cutscenes.choreography import LEFT, UP, WINGS, Cue, Interlude, perform
from tideglass.app.cutscenes.maps.places import stone
from tideglass.app.cutscenes.pool_life import anemone, barnacles, limpet, mussels, wrack
from tideglass.app.cutscenes.scaled_canvas import ScaledCanvas, staged
from tideglass.art.colours import CORAL, GOLD, WHITE
from tideglass.art.finds import AQUA, GLASS_COLOURS, GREEN, ROSE, glass
from tideglass.art.pen import blob, cut, ellipse, flat, grown, placed, shaded
from tideglass.art.picture import Picture, Shape, blend
from tideglass.draw.canvas import Canvas

WIDTH, HEIGHT, FLOOR = 520, 350, 70
GIANT: Final = 1.5
"""How much larger than the others the octopus is."""
FIRST_THROW, THROW_SECONDS, FLIGHT_SECONDS, ROUND_SECONDS = 5.0, 0.4, 0.6, 3.2
RING: Final = complex(0, -136), 116
"""The middle and the radius of the circle that the glass goes round."""
HEAP: Final = (
    (-118, -20),
    (-126, -8),
    (-110, -8),
    (-134, 3),
    (-118, 4),
    (-102, 3),
    (-142, 13),
    (-126, 15),
)
"""Where a piece from each pool lies, from the top of the heap down."""
OPENING_STEPS: Final = 5
ANEMONES: Final = (
    (-112, 40, ROSE, 1.7),
    (118, 38, GREEN, 1.6),
    (-62, 56, GOLD, 1.3),
    (66, 58, CORAL, 1.5),
    (-176, 50, AQUA, 1.3),
    (-152, -56, ROSE, 1.2),
    (-8, 62, AQUA, 1.1),
    (176, 52, GOLD, 1.2),
)
BOULDERS: Final = (
    (-212, -24, 4.6),
    (218, -26, 5.4),
    (-150, -26, 3.0),
    (150, -26, 3.4),
    (-96, -22, 2.0),
    (100, -20, 2.2),
    (-290, -24, 3.6),
    (300, -22, 3.0),
)

OCTOPUS: Final = (
    Cue(1.6, "octopus", 0, 110, "sly", LEFT),
    Cue(2.8, "octopus", 0, 6, "sly", LEFT),
    Cue(3.7, "octopus", 0, 6, "shocked", LEFT),
    Cue(4.3, "octopus", 0, 6, "glad", LEFT, busy=True),
)
PARTS: Final = (
    (
        Cue(7.0, "heron", WINGS, facing=LEFT),
        Cue(8.4, "heron", 203, facing=LEFT, gaze=UP),
        Cue(10.2, "heron", 203, mood="glad", facing=LEFT),
    ),
    (
        Cue(7.4, "mink", WINGS, facing=LEFT, hop=50),
        Cue(8.2, "mink", 146, facing=LEFT, gaze=UP),
        Cue(10.0, "mink", 146, mood="glad", facing=LEFT, busy=True),
    ),
    (
        Cue(9.4, "gull", -WINGS, mood="sly"),
        Cue(10.6, "gull", -184, mood="shocked"),
        Cue(11.4, "gull", -184, mood="glad"),
    ),
    (
        Cue(0, "tuck", -260),
        Cue(1.3, "tuck", -204, mood="glad", busy=True),
        Cue(2.3, "tuck", -204, mood="shocked", hop=26),
        Cue(2.7, "hiding", -204),
        Cue(5.6, "hiding", -204, gaze=UP),
        Cue(6.8, "tuck", -204, gaze=UP),
        Cue(7.6, "tuck", -204, mood="glad", busy=True),
        Cue(8.6, "tuck", -204, mood="shut", hop=90),
        Cue(9.6, "tuck", 0, -118, "glad", busy=True),
    ),
    (Cue(4.3, "heart", 62, -132, busy=True), Cue(5.2)),
)


def _draw(canvas: Canvas, elapsed: float) -> None:
    stage = staged(canvas, WIDTH, HEIGHT, FLOOR)
    canvas.backdrop("pools ending", lambda: _draw_set(stage))
    backdrops.draw_crests(stage, elapsed)
    for number, (x, y, colour, size) in enumerate(ANEMONES):
        thrown = (elapsed - FIRST_THROW - number * THROW_SECONDS) / FLIGHT_SECONDS
        step = min(max(int(thrown * OPENING_STEPS), 0), OPENING_STEPS)
        stage.put(_anemone(colour, step), x, y, size)
    for number in range(len(HEAP)):
        _draw_piece(stage, number, elapsed - FIRST_THROW - number * THROW_SECONDS)
    perform(stage._replace(scale=stage.scale * GIANT), [OCTOPUS], elapsed)
    perform(stage, PARTS, elapsed)


def _draw_piece(stage: ScaledCanvas, number: int, since_thrown: float) -> None:
    """It flies from the heap to the ring, and lights up as it joins."""
    lying = complex(*HEAP[number])
    middle, radius = RING
    circling = middle + rect(radius, pi + tau * (since_thrown - FLIGHT_SECONDS) / ROUND_SECONDS)
    share = min(max(since_thrown / FLIGHT_SECONDS, 0), 1)
    at = lying + (circling - lying) * share
    if share == 1:
        stage.put(_glow(GLASS_COLOURS[number % len(GLASS_COLOURS)]), at.real, at.imag)
    stage.put(glass(number), at.real, at.imag, 1.25 if share == 1 else 0.9)


def _draw_set(stage: ScaledCanvas) -> None:
    backdrops.draw_seaside(stage, AFTERGLOW)
    moon = backdrops.sun(backdrops.MOONLIGHT)
    stage.put(moon, stage.left + 70, stage.top + 52, 0.8)
    for across, down in ((0.28, 0.15), (0.5, 0.5), (0.72, 0.1), (0.92, 0.45), (0.08, 0.7)):
        x = stage.left + across * (stage.right - stage.left)
        stage.put(
            backdrops.stars(), x, stage.top + 20 + 0.6 * down * (backdrops.HORIZON - stage.top)
        )
    stage.put(_rocks(), 0, 0)
    for x, size in ((stage.left + 30, 1.3), (stage.right - 26, 1.6)):
        stage.put(backdrops.boulders(AFTERGLOW), x, stage.bottom + 4, size)


@cache
def _rocks() -> Picture:
    light = AFTERGLOW.ground
    water = blob("-104,8 -84,-16 -30,-26 40,-25 92,-14 108,12 80,40 4,48 -76,40")
    return Picture(
        [
            *(shape for place in BOULDERS for shape in stone(AFTERGLOW, *place)),
            *placed(limpet(), -196, -40, size=1.2),
            *placed(barnacles(), 200, -48, size=1.8),
            *placed(mussels(), -146, -22, size=1.6),
            *placed(wrack(AFTERGLOW), 126, -20, size=1.9),
            flat(shaded(light.flat, 0.12), grown(water, 9)),
            *cut(light.shallows, water, edge=2.5, ink=light.foam),
            flat(light.channel, grown(water, -9)),
            flat(blend(light.channel, light.deep, 0.6), ellipse(0, 10, 66, 20)),
        ]
    )


@cache
def _anemone(colour: int, step: int) -> Picture:
    opened = step / OPENING_STEPS
    halo = Shape(blend(colour, WHITE, 0.5), 36, [(0, -9)], 0.3 * opened)
    return Picture([halo, *anemone(blend(shaded(colour, 0.4), colour, opened), opened)])


@cache
def _glow(colour: int) -> Picture:
    return Picture([Shape(blend(colour, WHITE, 0.55), width, [(0, 0)], 0.3) for width in (50, 37)])


POOLS_ENDING: Final = Interlude(14, _draw)
