"""Steps, which are the same for Tuck and for hunters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tideglass.engine.state import Walker
from tideglass.grid import BACK

if TYPE_CHECKING:
    from mypy_extensions import i64


def set_out(walker: Walker, way: i64, ahead: i64, now: i64, frames: i64) -> None:
    walker.way = way
    walker.ahead = ahead
    walker.began = now
    walker.arrives = now + frames
    walker.due = now + (frames + 1) // 2  # it is on the new tile from halfway


def frames_left(walker: Walker, now: i64) -> i64:
    """Return how long it will be until the walker is at the centre of a tile."""
    return (now if walker.origin == walker.ahead else walker.arrives) - now


def cross(walker: Walker) -> None:
    walker.cell = walker.ahead
    walker.due = walker.arrives


def turn_back(walker: Walker, now: i64) -> None:
    """Going back takes as long as coming this far did."""
    frames = walker.arrives - walker.began
    walked = now - walker.began
    origin = walker.origin
    walker.origin = walker.ahead
    set_out(walker, walker.way ^ BACK, origin, now + walked - frames, frames)
    if walker.cell == origin:
        walker.due = walker.arrives
    elif walker.due <= now:
        walker.due = now + 1
