"""All that a game is. Copies, digests and pickles are all made from these lists of fields.

Whatever is not a walker is immutable, so copies share it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Final, final

from tideglass.dice import scramble
from tideglass.engine.stage import Stage

if TYPE_CHECKING:
    from mypy_extensions import i64


@dataclass(eq=False, repr=False, match_args=False)
class Walker:
    cell: i64
    origin: i64
    ahead: i64
    """Where the step ends. It equals `origin` while the walker stands."""
    way: i64
    began: i64
    arrives: i64
    due: i64
    """The clock at its next event: crossing into `ahead`, or arriving there."""


@final
@dataclass(eq=False, repr=False, match_args=False)
class Hunter(Walker):
    number: i64
    kind: i64
    lair: i64
    mode: i64
    stick: i64
    last_seen: i64
    lured: bool
    """Whether it has been tempted during this turn of the tide."""
    paid: bool
    decision: tuple[i64, i64, i64, i64, i64, i64, i64, i64]
    """The clock, its mode, its grounds, its cell, Tuck's, the target's x and y, and the goal."""


@final
@dataclass(eq=False, repr=False, match_args=False)
class State:
    crab: Walker
    hunters: list[Hunter]
    # These are given from outside or only report, so they are no part of the digest.
    course: Callable[[int], Stage]
    stage: Stage
    brains: tuple[Callable[[Any], tuple[int, int]], ...]
    events: i64
    # The rest is plain data.
    luck: i64
    invincible: bool
    frame: i64
    phase: i64
    pause_left: i64
    score: i64
    lives: i64
    level: i64
    levels_cleared: i64
    shore_start: tuple[i64, i64]
    """The score when this shore began, and the frames that earlier lives have spent on it."""
    catches: i64
    """How often he has been caught on this shore."""
    clock: i64
    """Frames of play in this life."""
    tide: i64
    tide_due: i64
    finds: bytes
    finds_left: i64
    load: tuple[int, ...]
    prints: tuple[int, ...]
    award: tuple[i64, i64, i64]
    """The latest points, and the cell and the frame at which they were won."""

    def copy(self) -> State:
        copy = State(*_STATE_VALUES(self))
        copy.crab = Walker(*_WALKER_VALUES(self.crab))
        copy.hunters = [Hunter(*_HUNTER_VALUES(hunter)) for hunter in self.hunters]
        return copy

    def plain(self) -> tuple[Any, ...]:
        """Return everything that a digest covers, as numbers, bytes and tuples."""
        hunters = tuple([_HUNTER_VALUES(hunter) for hunter in self.hunters])
        return _WALKER_VALUES(self.crab), hunters, _STATE_VALUES(self)[_FIRST_PLAIN:]

    def roll(self, sides: i64, number: i64) -> i64:
        """Dice that depend on the moment alone, so that rolling them changes nothing."""
        return scramble(scramble(self.luck + self.frame) + number) * sides >> 32

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (self.course, self.stage, self.brains, self.events, *self.plain())


def _names(record: Any) -> list[str]:
    return [field.name for field in fields(record)]


_WALKER_VALUES: Final = attrgetter(*_names(Walker))
_HUNTER_VALUES: Final = attrgetter(*_names(Hunter))
_STATE_VALUES: Final = attrgetter(*_names(State))
_FIRST_PLAIN: Final = _names(State).index("luck")


def _rebuilt(*values: Any) -> State:
    *given, crab, hunters, rest = values
    return State(Walker(*crab), [Hunter(*hunter) for hunter in hunters], *given, *rest)
