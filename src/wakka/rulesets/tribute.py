"""A modern browser tribute: the classic maze and cast, simpler timing, and a level bonus."""

from types import MappingProxyType
from typing import Final

from wakka.brains.arcade import blinky, pinky
from wakka.brains.tribute import clyde, inky
from wakka.engine.choices import Nearest, RandomExit
from wakka.engine.contact import WithinReach
from wakka.engine.release import ByClock
from wakka.engine.rules import Level, Pauses, Rules
from wakka.engine.timing import OnTheSpot
from wakka.engine.turning import Queued
from wakka.rulesets import built_in_maze

FRUITS: Final = ("cherries", "strawberry", "peach", "apple", "grapes", "flagship", "bell", "key")
# Any faster, and two actors could step past each other within one tick.
FASTEST_LEVEL: Final = 2000


def level(number: int) -> Level:
    """A speed of 100 is one tile a second."""
    gain = 20 * (min(number, 11) - 1) + 2 * max(min(number, FASTEST_LEVEL) - 11, 0)
    ghost = 700 + gain
    return Level(
        pacman=760 + gain,
        ghost=ghost,
        frightened=ghost * 3 // 5,
        tunnel=ghost // 2,
        eyes=ghost * 2,
        fright_ticks=max(960 - 72 * (number - 1), 240),
        elroy=tuple((left, ghost + 2 * (50 - left)) for left in range(49, 0, -1)),
        schedule=(840, 3240, 4080, 6480, 7080, 9480, 10080),
        fruit=FRUITS[min(number, len(FRUITS)) - 1],
        fruit_points=100 * number,
        bonus=800 + 200 * number,
        bonus_per_life=250,
    )


RULES: Final = Rules(
    name="tribute",
    maze=built_in_maze("classic"),
    ghosts=MappingProxyType({"blinky": blinky, "pinky": pinky, "inky": inky, "clyde": clyde}),
    level=level,
    fps=120.0,
    measure=1500,
    turning=Queued(instant_reverse=True),
    timing=OnTheSpot(),
    hunting=Nearest(),
    fleeing=RandomExit(),
    contact=WithinReach(pixels=5),
    release=ByClock(waits=(0, 120, 480, 840), again=120),
    pauses=Pauses(first_ready=240, ready=240, ghost_eaten=60, dying=180, cleared=240),
    starts_between_tiles=True,
    fruit_after=(70, 170),
    fruit_frames=1080,
    fruit_counts_pellets=False,
    flash_below=241,
    flash_every=24,
    revive_in_middle=True,
    frames_per_house_pixel=4,
)
