"""The one kind of drawing that a host must understand. A tile is 32 units."""

from collections.abc import Iterable, Sequence
from math import cos, radians, sin
from typing import Final, NamedTuple

TILE: Final = 32

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]


class Shape(NamedTuple):
    """A line with round ends and joints, or with no width a filled outline. Colour is 0xRRGGBB."""

    colour: int
    width: float
    points: Sequence[Point]
    opacity: float = 1


class Picture:
    """Shapes, back to front. Hosts keep a bitmap for each picture, so make each one only once."""

    def __init__(self, shapes: Iterable[Shape], bounds: Bounds | None = None) -> None:
        self.shapes = tuple(shapes)
        self.bounds = bounds or _extent(self.shapes)
        """Left, top, right and bottom. Anything outside them is cut off."""


def _extent(shapes: Sequence[Shape]) -> Bounds:
    pad = max((shape.width for shape in shapes), default=0) / 2 + 0.5
    xs = [x for shape in shapes for x, _ in shape.points] or [0]
    ys = [y for shape in shapes for _, y in shape.points] or [0]
    return min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad


def fill(colour: int, *points: Point) -> Shape:
    return Shape(colour, 0, points)


def stroke(colour: int, width: float, *points: Point) -> Shape:
    return Shape(colour, width, points)


def disc(colour: int, x: float, y: float, radius: float) -> Shape:
    return Shape(colour, 2 * radius, ((x, y),))


def oval(colour: int, x: float, y: float, across: float, down: float) -> Shape:
    return fill(colour, *((x + u * across, y + v * down) for u, v in arc(0, 0, 1, 0, 360)))


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """Return points on a circle. Angles are in degrees, clockwise from the right."""
    steps = max(2, round(abs(end - start) / 10 * max(1, radius / 16) ** 0.5))
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def curve(start: Point, pull: Point, end: Point, steps: int = 6) -> list[Point]:
    """Return points on the curve from `start` to `end` that is drawn towards `pull`."""
    points = []
    for step in range(steps + 1):
        t = step / steps
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
        points.append(
            (a * start[0] + b * pull[0] + c * end[0], a * start[1] + b * pull[1] + c * end[1])
        )
    return points


def mirrored(points: Sequence[Point]) -> list[Point]:
    """Close an outline with its reflection in the vertical axis."""
    return [*points, *((-x, y) for x, y in reversed(points))]


def blend(first: int, second: int, share: float) -> int:
    """Return the colour that is `share` of the way from the first to the second."""
    return sum(
        round((first >> shift & 255) * (1 - share) + (second >> shift & 255) * share) << shift
        for shift in (0, 8, 16)
    )
