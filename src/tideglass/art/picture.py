"""The one kind of drawing that a host must understand. A tile is 32 units."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from math import cos, radians, sin
from typing import Final, NamedTuple

TILE: Final = 32
MARGIN: Final = 0.5

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]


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


Pieces = Iterable[Shape | Stamp]


class Picture:
    """Shapes, back to front, and stamps over them. Hosts keep its bitmap, so make it only once."""

    def __init__(self, pieces: Pieces, bounds: Bounds | None = None) -> None:
        pieces = list(pieces)
        shapes = [piece for piece in pieces if isinstance(piece, Shape)]
        self.stamps = [piece for piece in pieces if isinstance(piece, Stamp)]
        self.bounds = bounds or _extent(shapes, self.stamps)
        """Left, top, right and bottom. Anything outside them is cut off."""
        self.styles = tuple((ink, width, len(at), opacity) for ink, width, at, opacity in shapes)
        """Each shape, with the number of its points in their place."""
        points = chain.from_iterable(shape.points for shape in shapes)
        self.coordinates = array("f", list(chain.from_iterable(points)))
        """Every x and y in turn. As tuples they take 70 MB more, and a collection 0.1 s."""

    @property
    def shapes(self) -> list[Shape]:
        return list(self.zoomed(1, 0, 0))

    def zoomed(self, zoom: float, left: float, top: float) -> Iterator[Shape]:
        """Yield the shapes enlarged, and measured from a new corner."""
        points = zip(self.coordinates[::2], self.coordinates[1::2], strict=True)
        for colour, width, count, opacity in self.styles:
            at = [(x * zoom - left, y * zoom - top) for x, y in islice(points, count)]
            yield Shape(colour, width * zoom, at, opacity)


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
