"""Check what users pass to `Game`, so that the engine can trust it."""

import operator
import os
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final

from tideglass.engine.sight import Brain, Sight, detached
from tideglass.errors import TideglassError
from tideglass.game.campaigns import BUILT_IN
from tideglass.game.limits import MODES
from tideglass.game.modes import LAST_LEVELS, Campaign, Choice
from tideglass.grid import Tile
from tideglass.hunters import BRAINS
from tideglass.kinds import NAMES, kind_named
from tideglass.shores.shore import Shore

MAX_COORDINATE: Final = 1_000_000


class TargetError(TideglassError):
    """A brain returned something that is not a tile."""


def whole_number(value: Any, name: str) -> int:
    """Accept any integer type, NumPy's too."""
    try:
        return int(operator.index(value))
    except TypeError:
        raise TideglassError(f"{name} must be a whole number, not {value!r:.60}") from None


def checked_mode(mode: object) -> str:
    if not isinstance(mode, str) or mode.lower() not in MODES:
        raise TideglassError(
            f"there is no mode called {mode!r:.40}; choose from {', '.join(MODES)}"
        )
    return mode.lower()


def checked_level(value: object, mode: str) -> int:
    level, last = whole_number(value, "level"), LAST_LEVELS[mode]
    if not 1 <= level <= last:
        levels = f"from 1 to {last:,}" if last > 1 else "1"
        raise TideglassError(f"in {mode}, level must be {levels}, not {level}")
    return level


def checked_hunter(value: object, count: int) -> int:
    if not 0 <= (number := whole_number(value, "hunter")) < count:
        raise TideglassError(f"this shore has no hunter number {number}")
    return number


def checked_shore(shore: object) -> Choice:
    """A name stands for a file if there is one, and otherwise for a shore of ours."""
    if shore is None or isinstance(shore, Shore):
        return shore
    if not isinstance(shore, str | os.PathLike):
        raise TideglassError(f"shore must be a Shore, a path or 'random', not {shore!r:.60}")
    if shore == "random":
        return "random"
    if isinstance(shore, str) and shore in BUILT_IN and not os.path.exists(shore):
        return BUILT_IN[shore].shore
    return Shore.load(shore)


def checked_target(value: Any, name: str) -> Tile:
    try:
        if not isinstance(value, str | bytes | set | dict):
            x, y = (int(operator.index(number)) for number in value[:3])  # a third will not unpack
            if max(abs(x), abs(y)) <= MAX_COORDINATE:
                return x, y
    except (TypeError, ValueError):
        pass
    if callable(value) and hasattr(value, "__name__"):
        raise TargetError(
            f"{name} returned the function {value.__name__} without calling it; "
            f"add the brackets, with any arguments inside: {value.__name__}(...)"
        )
    raise TargetError(
        f"{name} returned {value!r:.60}; return a tile: two whole numbers, such as (7, 12)"
    )


class CheckedBrain:
    """A user's function. It looks at a copy of the game, and its answer is checked."""

    def __init__(self, name: str, brain: Brain) -> None:
        self.name = name
        self.brain = brain

    def __call__(self, sight: Sight) -> Tile:
        return checked_target(self.brain(detached(sight, BRAINS)), self.name)


def checked_brains(brains: Mapping[str, Brain] | None) -> tuple[Brain, ...]:
    if brains is None:
        return BRAINS
    if not isinstance(brains, Mapping):
        raise TideglassError(f"brains must map hunters' names to functions, not {brains!r:.60}")
    chosen = dict(zip(NAMES, BRAINS, strict=True))
    for name, brain in brains.items():
        kind = kind_named(name)
        if not callable(brain):
            raise TideglassError(f"the brain for {name} must be a function, not {brain!r:.60}")
        chosen[kind.name] = CheckedBrain(name, brain)
    return tuple(chosen.values())


@lru_cache(16)
def _shared_campaign(mode: str, shore: Shore | None) -> Campaign:
    return Campaign(mode, 0, shore)


def campaign_for(mode: str, shore: Choice, seed: int) -> Campaign:
    if shore == "random" or (shore is None and mode == "drift"):
        return Campaign(mode, seed, shore)
    return _shared_campaign(mode, shore)
