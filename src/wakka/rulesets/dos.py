"""A DOS-era variant: a wide maze with a vertical tunnel, and four ghosts of its own."""

from types import MappingProxyType
from typing import Final

from wakka.brains.dos import blue, gray, red, yellow
from wakka.engine.choices import Sidestep
from wakka.engine.codes import UP
from wakka.engine.contact import WithinBox
from wakka.engine.release import ByWindow
from wakka.engine.rules import Level, Pauses, Rules
from wakka.engine.timing import OnTheSpot
from wakka.engine.turning import Queued
from wakka.rulesets import built_in_maze

# A ghost's speed, in ten-thousandths of a pixel a frame, and the frames of fright.
LEVELS: Final = (
    (4000, 1517),
    (4231, 1100),
    (4462, 900),
    (4692, 700),
    (4923, 500),
    (5154, 500),
    (5385, 500),
    (5615, 500),
    (5846, 500),
    (6077, 500),
    (6308, 500),
    (6538, 500),
    (6769, 500),
    (7000, 112),
)


def level(number: int) -> Level:
    ghost, fright_ticks = LEVELS[min(number, len(LEVELS)) - 1]
    return Level(
        pacman=5000,
        ghost=ghost,
        frightened=ghost - 2000,
        tunnel=ghost - 2000,
        eyes=10_000,
        fright_ticks=fright_ticks,
    )


RULES: Final = Rules(
    name="dos",
    maze=built_in_maze("dos"),
    ghosts=MappingProxyType({"blue": blue, "red": red, "yellow": yellow, "gray": gray}),
    level=level,
    fps=100.0,
    measure=10_000,
    turning=Queued(instant_reverse=False),
    timing=OnTheSpot(),
    hunting=Sidestep(),
    fleeing=Sidestep(),
    contact=WithinBox(pixels=10, shift=1),
    release=ByWindow(
        windows=((50, 100), (100, 150), (150, 200), (200, 240)), per_100_frames=18, lap=240
    ),
    pauses=Pauses(dying=100),
    ghost_points=(50, 100, 150, 200),
    clearing_needs_pellets=False,
    start_facing=UP,
    pellet_reverses=False,
    revive_in_middle=True,
)
