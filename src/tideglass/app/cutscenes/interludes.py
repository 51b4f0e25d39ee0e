"""Three wordless scenes along the coast, by the level that each follows, and the endings."""

from collections.abc import Sequence
from typing import Final

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.choreography import DOWN, LEFT, UP, WINGS, Cue, Interlude, perform
from tideglass.app.cutscenes.ending import ENDING
from tideglass.app.cutscenes.pools_ending import POOLS_ENDING
from tideglass.app.cutscenes.scaled_canvas import staged
from tideglass.draw.canvas import Canvas

__all__ = ["ENDINGS", "INTERLUDES", "Interlude"]

ENDINGS: Final = {"coast": ENDING, "rockpools": POOLS_ENDING}

WIDTH, HEIGHT, FLOOR = 480, 310, 66
POOL: Final = 142

# Tuck leaves his shell for a grander one. It is taken, and by then so is his own.
HOUSE_HUNTING: Final = (
    (
        Cue(0, "grand shell", 132, facing=LEFT),
        Cue(3.5, "elder", 132, mood="cross", facing=LEFT),
        Cue(6.6, "grand shell", 132, facing=LEFT),
    ),
    (
        Cue(2.0, "empty shell", -130),
        Cue(3.9, "squatter", -130, mood="glad"),
        Cue(5.3, "squatter", -130, gaze=UP),
        Cue(6.7),
    ),
    (
        Cue(0, "tuck", -190),
        Cue(1.0, "tuck", -122, mood="glad"),
        Cue(2.0, "bare", -122, mood="glad", hop=55),
        Cue(2.5, "bare", -40),
        Cue(3.0, "bare", 14, mood="glad", busy=True),
        Cue(3.5, "bare", 14, mood="shocked", hop=50),
        Cue(3.9, "bare", -48, mood="shocked"),
        Cue(4.6, "bare", -48, mood="sad", facing=LEFT),
        Cue(4.9, "bare", -24, mood="shocked", facing=LEFT),
        Cue(5.6, "bare", -24, mood="cross", facing=LEFT),
        Cue(6.3, "bare", -24, mood="shut", facing=LEFT, hop=45),
        Cue(6.7, "tuck", -122, gaze=UP),
        Cue(7.7, "tuck", -122, mood="glad", busy=True),
    ),
    (
        Cue(2.2, "hopper", -WINGS, hop=40),
        Cue(2.9, "hopper", -200),
        Cue(3.2, "hopper", -200, hop=95),
        Cue(3.85, "hopper", -112),
        Cue(3.9),
        Cue(6.7, "hopper", -136, -60, "shocked", hop=90),
        Cue(7.5, "hopper", -140, -73, "glad"),
    ),
    (Cue(1.1, "heart", -92, -76, busy=True), Cue(1.9), Cue(7.9, "heart", -88, -84, busy=True)),
)

# The gull climbs on a handy stone to look for Tuck. The stone takes it for a swim.
THE_LOOKOUT: Final = (
    (
        Cue(0, "tuck", -90),
        Cue(0.7, "tuck", -40, mood="shocked", facing=LEFT, hop=22),
        Cue(1.1, "empty shell", -40),
        Cue(3.8, "hiding", -40, gaze=UP),
        Cue(4.4, "tiptoeing", -40, mood="sly"),
        Cue(5.5, "tiptoeing", POOL - 50, mood="sly"),
        Cue(6.0, "hiding", POOL, 18, "sly"),
        Cue(6.8, "hiding", POOL, 102),
        Cue(7.0),
        Cue(7.3, "tuck", 105, 70, "glad", hop=85),
        Cue(7.9, "tuck", -40, mood="glad", busy=True),
    ),
    (
        Cue(0.2, "gull", -WINGS, mood="sly"),
        Cue(1.7, "gull", -160, mood="sly", gaze=DOWN),
        Cue(2.2, "gull", -160, facing=LEFT),
        Cue(2.7, "gull", -160, gaze=DOWN),
        Cue(3.0, "gull", -160, hop=45),
        Cue(3.5, "gull", -50, -62, "sly"),
        Cue(4.0, "gull", -50, -62, "sly", LEFT),
        Cue(4.4, "gull", -44, -70, "sly", LEFT),
        Cue(5.5, "gull", POOL - 54, -70, "sly"),
        Cue(6.0, "gull", POOL - 4, -44, "sly"),
        Cue(6.8, "gull", POOL - 4, 40, "sly"),
        Cue(7.2, "gull", POOL - 4, 42, gaze=DOWN),
        Cue(7.7, "gull", POOL - 4, 40, "shocked", LEFT),
        Cue(8.3, "gull", POOL - 4, 42, "cross", LEFT),
    ),
    (Cue(1.9, "query", -140, -116, busy=True), Cue(2.9)),
    (Cue(7.3, "splash", 100, -2), Cue(7.6)),
)

# Tuck could leave the stranded eel where it lies. He pushes it home, and it has something for him.
A_GOOD_TURN: Final = (
    (
        Cue(0, "beached eel", -20, mood="sad", busy=True),
        Cue(1.8, "beached eel", -20, mood="sad", gaze=180),
        Cue(3.7, "beached eel", -20, mood="shocked"),
        Cue(4.7, "beached eel", POOL, mood="glad", busy=True),
        Cue(5.1, "beached eel", POOL + 16, 50),
        Cue(5.2),
        Cue(6.0, "eel", POOL, 90, facing=LEFT),
        Cue(6.6, "eel", POOL, 1, facing=LEFT),
        Cue(7.6, "eel", POOL, 1, "glad", LEFT, busy=True),
    ),
    (
        Cue(0, "tuck", -215),
        Cue(0.6, "tuck", -166, mood="shocked", hop=20),
        Cue(1.0, "tuck", -166, mood="sly", facing=LEFT),
        Cue(1.8, "tuck", -178, mood="sad", facing=LEFT, gaze=180),
        Cue(2.7, "tuck", -178, mood="shut"),
        Cue(3.2, "tuck", -178),
        Cue(3.7, "tuck", -163, mood="shut"),
        Cue(4.7, "tuck", -2),
        Cue(5.5, "tuck", -2, mood="sad", facing=LEFT),
        Cue(6.5, "tuck", -60, mood="shocked"),
        Cue(7.0, "tuck", -60, gaze=UP),
        Cue(7.6, "tuck", -60, mood="glad"),
    ),
    (Cue(4.9, "splash", POOL + 20, -2), Cue(5.3)),
    (
        Cue(6.3, "pearl", POOL - 30, -20),
        Cue(6.6, "pearl", POOL - 34, -64),
        Cue(6.9, "pearl", POOL - 34, -64, hop=70),
        Cue(7.6, "pearl", 3, -52),
    ),
    (Cue(7.8, "heart", 52, -88, busy=True), Cue(9, "heart", 52, -110, busy=True)),
)


def _scene(hour: backdrops.Hour, parts: Sequence[Sequence[Cue]], pool: bool = True) -> Interlude:
    def draw(canvas: Canvas, elapsed: float) -> None:
        stage = staged(canvas, WIDTH, HEIGHT, FLOOR)

        def draw_set() -> None:
            backdrops.draw_seaside(stage, hour)
            backdrops.draw_distance(stage, hour, 60, -140 if hour is backdrops.EVENING else -195)
            backdrops.draw_foreground(stage, hour)
            if pool:
                stage.put(backdrops.pool(hour), POOL, 2)

        canvas.backdrop(("interlude", hour), draw_set)
        perform(stage, parts, elapsed)

    return Interlude(9, draw)


INTERLUDES: Final = {
    3: _scene(backdrops.DAWN, HOUSE_HUNTING, pool=False),
    6: _scene(backdrops.EVENING, THE_LOOKOUT),
    9: _scene(backdrops.MOONLIGHT, A_GOOD_TURN),
}
