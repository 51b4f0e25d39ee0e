"""Check what users pass to `Game`, so that the engine can trust it."""

import operator
import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

from wakka.engine.course import Course
from wakka.engine.rules import Brain, Rules
from wakka.engine.sight import Sight
from wakka.errors import WakkaError
from wakka.grid import Tile
from wakka.mazes.maze import Maze

MAX_LEVEL: Final = 1_000_000
MAX_COORDINATE: Final = 1_000_000

MazeChoice = Maze | Sequence[Maze] | str | os.PathLike[str] | None


class TargetError(WakkaError):
    """A brain returned something that is not a tile."""


def whole_number(value: Any, name: str) -> int:
    """Accept any integer type, NumPy's too."""
    try:
        return int(operator.index(value))
    except TypeError:
        raise WakkaError(f"{name} must be a whole number, not {value!r}") from None


def checked_level(value: object) -> int:
    level = whole_number(value, "level")
    if not 1 <= level <= MAX_LEVEL:
        raise WakkaError(f"level must be from 1 to {MAX_LEVEL:,}, not {level}")
    return level


def checked_target(value: Any, name: str) -> Tile:
    try:
        if not isinstance(value, str | bytes | set | dict):
            x, y = (int(operator.index(number)) for number in value[:3])
            if max(abs(x), abs(y)) <= MAX_COORDINATE:
                return x, y
    except (TypeError, ValueError):
        pass
    raise TargetError(
        f"{name} returned {value!r:.60}; return a tile: two whole numbers, such as (13, 23)"
    )


class CheckedBrain:
    def __init__(self, name: str, brain: Brain) -> None:
        self.name = name
        self.brain = brain

    def __call__(self, sight: Sight) -> Tile:
        return checked_target(self.brain(sight), self.name)


def check_takes_brains(rules: Rules) -> None:
    if not rules.hunting.aims:
        raise WakkaError(f"the {rules.name} game's ghosts have no targets, so they take no brains")


def checked_brains(rules: Rules, brains: Mapping[str, Brain] | None) -> tuple[Brain | None, ...]:
    if not isinstance(brains, Mapping | None):
        raise WakkaError(f"brains must map ghosts' names to functions, not {brains!r:.60}")
    chosen = dict(rules.ghosts)
    for name, brain in (brains or {}).items():
        check_takes_brains(rules)
        if name not in chosen:
            raise WakkaError(f"there is no ghost called {name!r}; choose from {', '.join(chosen)}")
        if not callable(brain):
            raise WakkaError(f"the brain for {name} must be a function, not {brain!r}")
        chosen[name] = CheckedBrain(name, brain)
    return tuple(chosen.values())


class ListedMazes:
    """One maze for each level from `first`; the last holds for ever."""

    def __init__(self, mazes: Sequence[Maze], first: int) -> None:
        self.mazes = tuple(mazes)
        self.first = first

    def __call__(self, level: int) -> Maze:
        return self.mazes[min(level - self.first, len(self.mazes) - 1)]


class RandomMazes:
    """A newly generated maze for each level."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def __call__(self, level: int) -> Maze:
        from wakka.mazes.generator import generate  # most games never need it

        return generate(self.seed + (level - 1 << 32))


@lru_cache(16)
def _shared_course(rules: Rules, maze: Maze) -> Course:
    return Course(rules, ListedMazes([maze], 1))


def course_for(rules: Rules, maze: MazeChoice, level: int, seed: int) -> Course:
    if maze is None:
        return _shared_course(rules, rules.maze)
    if isinstance(maze, Maze):
        return _shared_course(rules, maze)
    if maze == "random":
        return Course(rules, RandomMazes(seed))
    if isinstance(maze, str | os.PathLike):
        return _shared_course(rules, Maze.load(maze))
    if isinstance(maze, list | tuple) and maze and all(isinstance(each, Maze) for each in maze):
        return Course(rules, ListedMazes(maze, level))
    raise WakkaError(f"maze must be a Maze, a list of them, a path or 'random', not {maze!r:.60}")
