"""Which tiles of the `local` window Tuck cannot see when his view has a range."""

import math
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from tideglass.env.local import RADIUS, SIDE


def unseen(rocks: NDArray[np.uint8], view_range: int) -> NDArray[np.bool_]:
    """Given windows of rock, say which tiles are out of range or behind one."""
    blocked = rocks.reshape(-1, SIDE * SIDE).astype(np.float32) @ _lines_of_sight()
    hidden: NDArray[np.bool_] = blocked.reshape(-1, 2, SIDE, SIDE).all(axis=1) | _beyond(view_range)
    return hidden


@cache
def _beyond(view_range: int) -> NDArray[np.bool_]:
    y, x = np.indices((SIDE, SIDE)) - RADIUS
    beyond: NDArray[np.bool_] = np.hypot(x, y) > view_range + 0.5
    return beyond


@cache
def _lines_of_sight() -> NDArray[np.float32]:
    """For each tile, the lines from the centre that cross it.

    A line may run just between two tiles, so each is drawn twice: leaning one way, then the other.
    """
    crossed = np.zeros((SIDE, SIDE, 2, SIDE, SIDE), np.float32)
    span = range(-RADIUS, RADIUS + 1)
    for y, x, (line, lean) in product(span, span, enumerate((0.49, 0.51))):
        length = max(abs(x), abs(y))
        for step in range(1, length):
            row, column = (RADIUS + math.floor(end * step / length + lean) for end in (y, x))
            crossed[row, column, line, RADIUS + y, RADIUS + x] = 1
    return crossed.reshape(SIDE * SIDE, -1)
