"""The tide, which is a function of the clock, and the ground that it leaves to each hunter."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tideglass.engine.codes import FALLING, HIGH, LOW, RISING
from tideglass.engine.rules import SLACK_FRAMES, TURNING_FRAMES
from tideglass.grid import CHANNEL, CREVICE, FLAT, SAND

if TYPE_CHECKING:
    from mypy_extensions import i64

HALF_CYCLE: Final = SLACK_FRAMES + TURNING_FRAMES


def tide_at(clock: i64) -> i64:
    turning = clock % HALF_CYCLE >= SLACK_FRAMES
    if clock // HALF_CYCLE % 2:
        return FALLING if turning else HIGH
    return RISING if turning else LOW


def duration(tide: i64) -> i64:
    return TURNING_FRAMES if is_turning(tide) else SLACK_FRAMES


def is_turning(tide: i64) -> bool:
    return tide % 2 == 1


def wet_grounds(tide: i64) -> i64:
    """Flats and crevices flood as high tide begins, and drain once it has finished falling."""
    return CHANNEL | FLAT | CREVICE if tide >= HIGH else CHANNEL


def footing(ground: i64, tide: i64) -> i64:
    """Return the grounds open to a hunter: its own, and the flats while they are like its own."""
    if tide != HIGH:
        ground &= ~CREVICE
    return ground | FLAT if ground & (CHANNEL if tide >= HIGH else SAND) else ground


def is_losing_flats(ground: i64, tide: i64) -> bool:
    return (tide == RISING and ground == SAND) or (tide == FALLING and ground == CHANNEL)
