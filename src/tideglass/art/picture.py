"""The one kind of drawing that a host must understand. A tile is 32 units."""

import marshal
from array import array
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import chain, islice
from math import cos, radians, sin
from typing import Final, NamedTuple

TILE: Final = 32
MARGIN: Final = 0.5
_NO_MORE: Final = iter(())

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
Traced = tuple[int, float, list[Point], float]
"""A `Shape` as a plain tuple, which is quicker to make."""


class Shape(NamedTuple):
    """A line with round ends and joints, or with no width a filled outline. Colour is 0xRRGGBB."""

    colour: int
    width: float
    points: Sequence[Point]
    opacity: float = 1


class Stamp(NamedTuple):
    """Another picture, whose bitmap is shared, turned clockwise by some quarters and then moved."""

    picture: "Picture"
    x: float = 0
    y: float = 0
    turns: int = 0


Pieces = Iterable[Shape | Stamp | None]
"""None adds nothing. It marks a place where slow work can pause."""


class Picture:
    """Shapes, back to front, and stamps over them. Hosts keep its bitmap, so make it only once.

    A generator's pieces are not read until they are needed, and a host may read a few in a frame.
    """

    __slots__ = "__weakref__", "_bounds", "_packed", "_read", "_stamps", "_unread", "is_made"

    def __init__(self, pieces: Pieces, bounds: Bounds | None = None) -> None:
        self.is_made = False
        self._bounds = bounds
        self._unread = iter(pieces)
        self._read: list[Shape] = []
        self._stamps: list[Stamp] = []
        if not isinstance(pieces, Generator):
            self.make()

    def making(self) -> Iterator[None]:
        """Read the pieces, and yield after each."""
        for piece in self._unread:
            if isinstance(piece, Shape):
                self._read.append(piece)
            elif piece:
                self._stamps.append(piece)
            yield
        if not self.is_made:
            self._bounds = self._bounds or _extent(self._read, self._stamps)
            # Hosts read the shapes once. Kept as objects, they would cost megabytes and slow the
            # garbage collector.
            heads = [(colour, width, len(at), opacity) for colour, width, at, opacity in self._read]
            points = chain.from_iterable([shape.points for shape in self._read])
            self._packed = marshal.dumps(heads), array("f", list(chain.from_iterable(points)))
            self.is_made, self._read, self._unread = True, [], _NO_MORE

    def make(self) -> None:
        if not self.is_made:
            deque(self.making(), maxlen=0)

    @property
    def bounds(self) -> Bounds:
        """Left, top, right and bottom. Anything outside them is cut off."""
        if not self._bounds:
            self.make()
        assert self._bounds
        return self._bounds

    @property
    def packed(self) -> tuple[list[tuple[int, float, int, float]], "array[float]"]:
        """The shapes with counts in place of their points, and then every x and y in turn."""
        self.make()
        return marshal.loads(self._packed[0]), self._packed[1]

    @property
    def shapes(self) -> list[Shape]:
        return list(map(Shape._make, self.zoomed(1, 0, 0)))

    def zoomed(self, zoom: float, left: float, top: float) -> Iterator[Traced]:
        """Yield the shapes enlarged, and measured from a new corner."""
        heads, values = self.packed
        each = iter(values)
        points = zip(each, each, strict=True)
        for colour, width, count, opacity in heads:
            at = [(x * zoom - left, y * zoom - top) for x, y in islice(points, count)]
            yield colour, width * zoom, at, opacity

    @property
    def stamps(self) -> list[Stamp]:
        self.make()
        return self._stamps


def _extent(shapes: Sequence[Shape], stamps: Sequence[Stamp]) -> Bounds:
    boxes = []
    for _, width, points, _ in shapes:
        if points:
            (xs, ys), pad = zip(*points, strict=True), width / 2 + MARGIN
            boxes.append((min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad))
    for picture, x, y, turns in stamps:
        left, top, right, bottom = picture.bounds
        for _ in range(turns):
            left, top, right, bottom = -bottom, left, -top, right
        boxes.append((left + x, top + y, right + x, bottom + y))
    lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, MARGIN, MARGIN)], strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def fill(colour: int, *points: Point) -> Shape:
    return Shape(colour, 0, points)


def stroke(colour: int, width: float, *points: Point) -> Shape:
    return Shape(colour, width, points)


def disc(colour: int, x: float, y: float, radius: float) -> Shape:
    return Shape(colour, 2 * radius, ((x, y),))


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """Return points on a circle. Angles are in degrees, clockwise from the right."""
    steps = max(2, round(abs(end - start) / 10 * max(1, radius / 16) ** 0.5))
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def blend(first: int, second: int, share: float) -> int:
    """Return the colour that is `share` of the way from the first to the second."""
    return sum(
        round((first >> shift & 255) * (1 - share) + (second >> shift & 255) * share) << shift
        for shift in (0, 8, 16)
    )
