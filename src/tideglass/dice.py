"""A small random generator that gives the same numbers on every platform and build."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from mypy_extensions import i64

WORD: Final = 0xFFFFFFFF
STRIDE: Final = 0x9E3779B9


def scramble(word: i64) -> i64:
    """Mix 32 bits. Both factors are below 2**31, so compiled products cannot overflow."""
    word &= WORD
    word = (word ^ word >> 16) * 0x7FEB352D & WORD
    word = (word ^ word >> 15) * 0x31848BAB & WORD
    return word ^ word >> 16


@final
class Dice:
    """A counter, scrambled for each roll."""

    def __init__(self, counter: i64) -> None:
        self.counter = counter

    def roll(self, sides: i64) -> i64:
        """Return a number from 0 to `sides` - 1."""
        self.counter = (self.counter + STRIDE) & WORD
        return scramble(self.counter) * sides >> 32


def seeded(seed: int) -> Dice:
    """Return dice for any integer; neighbouring seeds give unrelated rolls."""
    return Dice(scramble(scramble(seed >> 32 & WORD) + (seed & WORD)))
