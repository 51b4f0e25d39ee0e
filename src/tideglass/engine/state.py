"""All that a game is. Copies, digests and pickles are all made from these lists of fields.

Whatever is not a walker is immutable, so copies share it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Final, final

from tideglass.dice import scramble
from tideglass.engine.codes import ASLEEP, LOW, READY, UNSTEERED
from tideglass.engine.rules import SHELLS
from tideglass.engine.stage import Stage

if TYPE_CHECKING:
    from mypy_extensions import i64

Brains = tuple[Callable[[Any], tuple[int, int]], ...]
UNDECIDED: Final = (0, ASLEEP, 0, 0, 0, 0, 0, 0)


@dataclass(eq=False, repr=False, match_args=False, slots=True)
class Walker:
    cell: i64 = 0
    origin: i64 = 0
    ahead: i64 = 0
    """Where the step ends. It equals `origin` while the walker stands."""
    way: i64 = 0
    began: i64 = 0
    arrives: i64 = 0
    due: i64 = 0
    """The clock at its next event: crossing into `ahead`, or arriving there."""


@final
@dataclass(eq=False, repr=False, match_args=False, slots=True)
class Hunter(Walker):
    number: i64 = 0
    kind: i64 = 0
    lair: i64 = 0
    mode: i64 = 0
    stick: i64 = UNSTEERED
    last_seen: i64 = 0
    lured: bool = False
    """Whether it has been tempted during this turn of the tide."""
    paid: bool = False
    decision: tuple[i64, i64, i64, i64, i64, i64, i64, i64] = UNDECIDED
    """The clock, its mode, its grounds, its cell, Tuck's, the target's x and y, and the goal."""


@final
@dataclass(eq=False, repr=False, match_args=False, slots=True)
class State:
    crab: Walker
    hunters: list[Hunter]
    # These are given from outside or only report, so they are no part of the digest.
    campaign: Callable[[int], Stage]
    stage: Stage
    brains: Brains
    events: i64 = 0
    # The rest is plain data.
    luck: i64 = 0
    invincible: bool = False
    frame: i64 = 0
    phase: i64 = READY
    pause_left: i64 = 0
    score: i64 = 0
    lives: i64 = SHELLS
    level: i64 = 1
    levels_cleared: i64 = 0
    shore_start: tuple[i64, i64] = (0, 0)
    """The score when this shore began, and the frames that earlier lives have spent on it."""
    catches: i64 = 0
    """How often he has been caught on this shore."""
    clock: i64 = 0
    """Frames of play in this life."""
    tide: i64 = LOW
    tide_due: i64 = 0
    finds: bytes = b""
    finds_left: i64 = 0
    load: tuple[int, ...] = ()
    prints: bytes = b""
    """Each print's x and y, newest first."""
    award: tuple[i64, i64, i64] = (0, 0, 0)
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
        return state_from, (self.campaign, self.stage, self.brains, self.events, *self.plain())


def _names(record: Any) -> list[str]:
    return [field.name for field in fields(record)]


_WALKER_VALUES: Final = attrgetter(*_names(Walker))
_HUNTER_VALUES: Final = attrgetter(*_names(Hunter))
_STATE_VALUES: Final = attrgetter(*_names(State))
_FIRST_PLAIN: Final = _names(State).index("luck")


def state_from(*values: Any) -> State:
    """Take the campaign, the stage, the brains, the events, and the parts of `plain`."""
    *given, crab, hunters, rest = values
    return State(Walker(*crab), [Hunter(*hunter) for hunter in hunters], *given, *rest)
