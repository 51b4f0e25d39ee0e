"""The game of a beginner's tutorial: whole-tile steps, ghosts that roll dice, and one life."""

from types import MappingProxyType
from typing import Final

from wakka.engine.choices import Stumble
from wakka.engine.codes import NOWHERE, TILE
from wakka.engine.contact import SameTileOrSwap
from wakka.engine.release import Release
from wakka.engine.rules import Level, Rules
from wakka.engine.timing import OnTheSpot
from wakka.engine.turning import AtOnce
from wakka.rulesets import built_in_maze


def level(number: int) -> Level:
    """Everyone covers a whole tile in each step, and pellets frighten nobody."""
    return Level(pacman=TILE, ghost=TILE)


RULES: Final = Rules(
    name="tutorial",
    maze=built_in_maze("tutorial"),
    ghosts=MappingProxyType({"yellow": None, "red": None, "blue": None, "green": None}),
    level=level,
    fps=10.0,
    measure=1,
    turning=AtOnce(),
    timing=OnTheSpot(),
    hunting=Stumble(),
    fleeing=Stumble(),
    contact=SameTileOrSwap(),
    release=Release(),
    lives=1,
    one_level=True,
    start_facing=NOWHERE,
    doors_are_floor=True,
)
