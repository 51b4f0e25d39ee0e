"""Where a map's stops lie. They snake down it in rows, as many to a row as suits the window."""

from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, dist, sin
from typing import Final, NamedTuple

from tideglass.art.pen import Outline, through
from tideglass.art.picture import Point

CELL: Final = (160, 92)
"""The room that a stop needs, in the map's own units."""
HEADROOM: Final = 34
"""Above the first row, for the sky."""
SMALLEST: Final = 0.3


class MapRoute(NamedTuple):
    scale: float
    width: float
    height: float
    horizon: float
    stops: tuple[Point, ...]

    def paths(self) -> list[Outline]:
        """Return the way from each stop to the next. It swings outwards at the end of a row."""
        paths = []
        for index, ((x, y), (u, v)) in enumerate(pairwise(self.stops)):
            if abs(u - x) > CELL[0] / 2:
                bend = (x + u) / 2, (y + v) / 2 + 12 + 7 * (-1) ** index
            else:
                bend = (x + u) / 2 + (44 if x > self.width / 2 else -44), (y + v) / 2 + 8
            paths.append(_subdivided(through((x, y + 10), bend, (u, v + 10))))
        return paths


def _subdivided(line: Outline) -> Outline:
    """Return a line with its points about two units apart."""
    points = []
    for start, end in pairwise(line):
        (x, y), (u, v), steps = start, end, ceil(dist(start, end) / 2)
        points += [
            (x + (u - x) * step / steps, y + (v - y) * step / steps) for step in range(steps)
        ]
    return points


@lru_cache(4)
def lay_route(count: int, width: float, height: float) -> MapRoute:
    def scale_for(columns: int) -> float:
        return min(width / (columns * CELL[0]), height / (count // columns * CELL[1] + HEADROOM))

    columns = max((each for each in range(2, count) if count % each == 0), key=scale_for)
    rows, scale = count // columns, max(scale_for(columns), SMALLEST)
    width = max(width / scale, columns * CELL[0])
    height = max(height / scale, rows * CELL[1] + HEADROOM)
    horizon = HEADROOM + (height - HEADROOM - rows * CELL[1]) / (rows + 1)
    across, down = width / columns, (height - horizon) / rows
    stops = []
    for index in range(count):
        row, along = divmod(index, columns)
        column = columns - 1 - along if row % 2 else along
        # Each wanders from the middle of its cell as far as there is room.
        x = (column + 0.5) * across + (across - CELL[0]) * 0.35 * cos(2.6 * index + 2.4)
        y = (row + 0.5) * down + (down - CELL[1]) * 0.3 * sin(2.2 * index + 4)
        stops.append((x, horizon + y))
    return MapRoute(scale, width, height, horizon, tuple(stops))
