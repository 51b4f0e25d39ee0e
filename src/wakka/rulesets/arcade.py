"""The arcade game of 1980, to the pixel and the frame."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from wakka.brains.arcade import blinky, clyde, inky, pinky
from wakka.engine.choices import Nearest, RandomClockwise
from wakka.engine.contact import SameTile
from wakka.engine.release import ByDots
from wakka.engine.rules import Level, Pauses, Rules
from wakka.engine.timing import TileAhead
from wakka.engine.turning import CutCorners
from wakka.rulesets import built_in_maze

# Pixels in 32 ticks, so 20 is the "100%" of players' guides. By first level:
#       Pac-Man, energized, ghost, frightened, tunnel, Elroy 1, Elroy 2
SPEEDS: Final = {
    1: (16, 18, 15, 10, 8, 16, 17),
    2: (18, 19, 17, 11, 9, 18, 19),
    5: (20, 20, 19, 12, 10, 20, 21),
    21: (18, 18, 19, 9, 10, 20, 21),
}
# The machine reads each speed from a 32-bit pattern. A credit that starts here repeats it exactly.
STARTING_CREDITS: Final = {8: 8, 9: 13, 10: 10, 17: 14, 18: 12, 19: 6, 20: 8, 21: 10}
SCHEDULES: Final = {
    1: (420, 1620, 2040, 3240, 3540, 4740, 5040),
    2: (420, 1620, 2040, 3240, 3540, 65534, 65535),
    5: (300, 1500, 1800, 3000, 3300, 65534, 65535),
}
# Fruit, its points, fright ticks, and the food left at Elroy 1. Elroy 2 comes at half of that.
# One tick of fright is not none: the late patterns depend on it.
LEVELS: Final = (
    ("cherries", 100, 720, 20),
    ("strawberry", 300, 600, 30),
    ("peach", 500, 480, 40),
    ("peach", 500, 360, 40),
    ("apple", 700, 240, 40),
    ("apple", 700, 600, 50),
    ("grapes", 1000, 240, 50),
    ("grapes", 1000, 240, 50),
    ("flagship", 2000, 120, 60),
    ("flagship", 2000, 600, 60),
    ("bell", 3000, 240, 60),
    ("bell", 3000, 120, 80),
    ("key", 5000, 120, 80),
    ("key", 5000, 360, 80),
    ("key", 5000, 120, 100),
    ("key", 5000, 120, 100),
    ("key", 5000, 1, 100),
    ("key", 5000, 120, 100),
    ("key", 5000, 1, 120),
)


def in_force(table: Mapping[int, tuple[int, ...]], number: int) -> tuple[int, ...]:
    return table[max(first for first in table if first <= number)]


def level(number: int) -> Level:
    pacman, energized, ghost, frightened, tunnel, elroy_1, elroy_2 = in_force(SPEEDS, number)
    fruit, fruit_points, fright_ticks, elroy_at = LEVELS[min(number, len(LEVELS)) - 1]
    return Level(
        pacman=pacman,
        energized=energized,
        ghost=ghost,
        frightened=frightened,
        tunnel=tunnel,
        eyes=32,
        fright_ticks=fright_ticks,
        elroy=((elroy_at, elroy_1), (elroy_at // 2, elroy_2)),
        schedule=in_force(SCHEDULES, number),
        fruit=fruit,
        fruit_points=fruit_points,
    )


RULES: Final = Rules(
    name="arcade",
    maze=built_in_maze("classic"),
    ghosts=MappingProxyType({"blinky": blinky, "pinky": pinky, "inky": inky, "clyde": clyde}),
    level=level,
    fps=2000 / 33,
    ticks_per_frame=2,
    measure=32,
    starting_credits=MappingProxyType(STARTING_CREDITS),
    turning=CutCorners(),
    timing=TileAhead(),
    hunting=Nearest(),
    fleeing=RandomClockwise(),
    contact=SameTile(),
    release=ByDots(
        limits=((0, 0, 30, 60), (0, 0, 0, 50), (0, 0, 0, 0)),
        shared=(0, 7, 17, 32),
        patience=(240, 240, 240, 240, 180),
    ),
    pauses=Pauses(first_ready=258, ready=120, ghost_eaten=60, dying=220, cleared=234),
    extra_life_at=10_000,
    starts_between_tiles=True,
    dot_rest=2,
    pellet_rest=7,
    fruit_after=(70, 170),
    fruit_frames=600,
    flash_below=256,
    flash_every=14,
    eyes_move_in_pause=True,
    greedy_eyes=True,
    elroy_ignores_scatter=True,
    elroy_waits_for_house=True,
    hidden_tiles=2,
    tunnel_trim=1,
    red_zones=True,
)
