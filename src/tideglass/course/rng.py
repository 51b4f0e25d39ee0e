"""Random numbers for problems, and for students' code."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Final, TypeVar
from zlib import crc32

from tideglass.dice import seeded

Item = TypeVar("Item")

_SIDES: Final = 1 << 30


class Rng:
    """Part of `random.Random`'s interface, with the same draws in every version of Python."""

    def __init__(self, seed: int, purpose: str = "") -> None:
        self._dice = seeded(crc32(f"{seed} {purpose}".encode()))

    def random(self) -> float:
        return self._dice.roll(_SIDES) / _SIDES

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def randrange(self, start: int, stop: int | None = None) -> int:
        return self.choice(range(start) if stop is None else range(start, stop))

    def randint(self, low: int, high: int) -> int:
        return self.randrange(low, high + 1)

    def choice(self, items: Sequence[Item]) -> Item:
        if not len(items):
            raise IndexError("cannot choose from an empty sequence")
        return items[self._dice.roll(len(items))]

    def choices(
        self, population: Sequence[Item], weights: Iterable[float] | None = None, *, k: int = 1
    ) -> list[Item]:
        if weights is None:
            return [self.choice(population) for _ in range(k)]
        sums = list(accumulate(weights))
        if len(sums) != len(population):
            raise ValueError("there must be one weight for each item")
        if not sums or not sums[-1] > 0:
            raise ValueError("the weights must add up to more than zero")
        last = len(sums) - 1
        return [population[bisect(sums, self.random() * sums[-1], 0, last)] for _ in range(k)]

    def sample(self, population: Sequence[Item], k: int) -> list[Item]:
        left = list(population)
        return [left.pop(self.randrange(len(left))) for _ in range(k)]

    def shuffle(self, items: list[Item]) -> None:
        items[:] = self.sample(items, len(items))

    def fork(self) -> "Rng":
        """Return another generator, so that what a student draws cannot change later problems."""
        return Rng(self.randrange(_SIDES))
