"""Which tiles of the `local` window Tuck cannot see when his view has a range."""

import math
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from tideglass.env.local import RADIUS, SIDE


def unseen(rocks: NDArray[np.uint8], view_range: int) -> NDArray[np.bool_]:
    """Given windows of rock, say which tiles are out of range or behind one."""
    by_tile = rocks.reshape(-1, SIDE * SIDE).T.astype(bool, order="C")
    crossed = np.moveaxis(by_tile.take(_lines_of_sight(), axis=0), -1, 2)
    hidden: NDArray[np.bool_] = crossed.any(axis=0).all(axis=0) | _beyond(view_range)
    return hidden


@cache
def _beyond(view_range: int) -> NDArray[np.bool_]:
    y, x = np.indices((SIDE, SIDE)) - RADIUS
    beyond: NDArray[np.bool_] = np.hypot(x, y) > view_range + 0.5
    return beyond


@cache
def _lines_of_sight() -> NDArray[np.intp]:
    """By step, line, y and x, the tile that a line from the centre crosses on its way to (x, y).

    A line may run just between two tiles, so each is drawn twice: leaning one way, then the other.
    A short one is padded with the centre, which is never rock.
    """
    crossed = np.full((RADIUS - 1, 2, SIDE, SIDE), RADIUS * SIDE + RADIUS, np.intp)
    span = range(-RADIUS, RADIUS + 1)
    for y, x, (line, lean) in product(span, span, enumerate((0.49, 0.51))):
        length = max(abs(x), abs(y))
        for step in range(1, length):
            row, column = (RADIUS + math.floor(end * step / length + lean) for end in (y, x))
            crossed[step - 1, line, RADIUS + y, RADIUS + x] = row * SIDE + column
    return crossed
