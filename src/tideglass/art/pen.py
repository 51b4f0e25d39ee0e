"""What the artwork is drawn with: smooth outlines, tapered limbs and cut-out parts.

An outline is written as its knots, "x,y x,y ...", and is curved through them. A knot that ends in
"!" is a sharp corner. Angles are in degrees, clockwise.
"""

from cmath import rect
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import hypot, pi, radians, sqrt, tau
from typing import Final

from tideglass.art.picture import Point, Shape, blend

Outline = Sequence[Point]
Part = list[Shape]
Knot = tuple[complex, bool]
"""A place, and whether the line has a corner there."""

EDGE: Final = 1.1
SHADE: Final = 0x181430
FINENESS: Final = 2
LONGEST_MITRE: Final = 1.8


@cache
def trace(knots: str) -> Outline:
    """Return the open curve through the knots."""
    return _spline(_read(knots))


@cache
def blob(knots: str) -> Outline:
    """Return the closed curve through the knots."""
    return _loop(_read(knots))


@cache
def twin(knots: str) -> Outline:
    """Return the closed curve through the knots and their reflections in the x axis."""
    half = _read(knots)
    return _loop(half + [(at.conjugate(), sharp) for at, sharp in reversed(half) if at.imag])


def through(*points: Point) -> Outline:
    """Return the open curve through points that have been worked out rather than written."""
    return _spline([(complex(*point), False) for point in points])


def ellipse(x: float, y: float, across: float, down: float) -> Outline:
    steps = 4 + round(7 * sqrt(max(across, down)))
    spokes = (rect(1, tau * step / steps) for step in range(steps))
    return [(x + across * spoke.real, y + down * spoke.imag) for spoke in spokes]


def star(tips: int, outer: float, inner: float) -> Outline:
    """Return a star about the origin with one tip upwards."""
    turns = range(2 * tips)
    return _points(-1j * rect(inner if n % 2 else outer, tau * n / len(turns)) for n in turns)


def spiral(radius: float, turns: float) -> Outline:
    """Return a coil that unwinds from the origin and ends on the x axis."""
    steps = round(turns * (8 + 3 * sqrt(radius)))
    shares = (step / steps for step in range(steps + 1))
    return _points(rect(radius * share, tau * turns * (share - 1)) for share in shares)


def limb(spine: Outline, *widths: float) -> Outline:
    """Return a round-ended outline along a spine, which passes through the widths in turn."""
    last, stretches = len(spine) - 1, len(widths) - 1
    near, far = [], []
    for index, (x, y) in enumerate(spine):
        (x0, y0), (x1, y1) = spine[index and index - 1], spine[index + (index < last)]
        stretch, along = divmod(index * stretches, last)
        width = widths[stretch]
        if along:
            width += (widths[stretch + 1] - width) * along / last
        reach = width / 2 / hypot(x1 - x0, y1 - y0)
        across, down = (y0 - y1) * reach, (x1 - x0) * reach
        near.append((x + across, y + down))
        far.append((x - across, y - down))
    return near + _cap(spine[-1], near[-1]) + far[::-1] + _cap(spine[0], far[0])


def grown(outline: Outline, margin: float) -> Outline:
    """Return the outline moved outwards all round, or inwards for a negative margin."""
    places = [complex(*point) for point in outline]
    sides = pairwise(places[-1:] + places + places[:1])
    outwards = margin * (-1j if area(outline) > 0 else 1j)
    ways = pairwise([_unit(end - start) for start, end in sides])
    return _points(
        at + outwards * (into + out) / max(abs(into + out) ** 2 / 2, 2 / LONGEST_MITRE**2)
        for at, (into, out) in zip(places, ways, strict=True)
    )


def area(outline: Outline) -> float:
    """Return what an outline encloses, which is negative if it runs anticlockwise."""
    return sum([x * v - y * u for (x, y), (u, v) in pairwise([outline[-1], *outline])]) / 2


def flat(colour: int, outline: Outline, opacity: float = 1) -> Shape:
    return Shape(colour, 0, outline, opacity)


def line(colour: int, width: float, knots: str) -> Shape:
    return Shape(colour, width, trace(knots))


@cache
def shaded(colour: int, depth: float = 0.72) -> int:
    """Return the colour in shadow; by default, deep enough for its own edge."""
    return blend(colour, SHADE, depth)


def cut(colour: int, *outlines: Outline, edge: float = EDGE, ink: int | None = None) -> Part:
    """Return one piece with a dark edge, made of outlines that may overlap."""
    edges = [flat(ink or shaded(colour), grown(outline, edge)) for outline in outlines]
    return edges + [flat(colour, outline) for outline in outlines]


def wire(colour: int, width: float, *spines: Outline, edge: float = EDGE) -> Part:
    """Return lines with a dark edge; a spine of one point makes a bead."""
    edges = [Shape(shaded(colour), width + 2 * edge, spine) for spine in spines]
    return edges + [Shape(colour, width, spine) for spine in spines]


def placed(
    part: Iterable[Shape], x: float = 0, y: float = 0, turn: float = 0, size: float = 1
) -> Part:
    """Return the part turned and sized about its origin, which then goes to (x, y)."""
    spin = rect(size, radians(turn))
    a, b = spin.real, spin.imag
    return [
        Shape(colour, width * size, [(x + a * u - b * v, y + b * u + a * v) for u, v in at], seen)
        for colour, width, at, seen in part
    ]


def stretched(part: Iterable[Shape], across: float, down: float) -> Part:
    """Return the part stretched about its origin; a factor of -1 reflects it."""
    return [
        Shape(colour, width, [(x * across, y * down) for x, y in points], opacity)
        for colour, width, points, opacity in part
    ]


def pair(part: Part, other: Part | None = None) -> Part:
    """Return the part with its reflection in the x axis, or with another part's."""
    return part + stretched(part if other is None else other, 1, -1)


def _cap(middle: Point, start: Point) -> list[Point]:
    centre = complex(*middle)
    spoke = complex(*start) - centre
    steps = 3 + int(2 * sqrt(abs(spoke)))
    return _points([centre + spoke * rect(1, -pi * step / steps) for step in range(1, steps)])


def _read(knots: str) -> list[Knot]:
    return [
        (complex(*map(float, knot.rstrip("!").split(","))), knot.endswith("!"))
        for knot in knots.split()
    ]


def _loop(knots: list[Knot]) -> Outline:
    return _curves(knots[-1:] + knots + knots[:2])


def _spline(knots: list[Knot]) -> Outline:
    return _curves(knots[:1] + knots + knots[-1:]) + _points([knots[-1][0]])


def _curves(knots: list[Knot]) -> list[Point]:
    """Join all but the first and last knots with cubics, each aimed by its neighbours."""
    places = []
    for index in range(len(knots) - 3):
        (before, _), (start, leaves), (end, meets), (after, _) = knots[index : index + 4]
        length = abs(end - start)
        pull = start if leaves else start + _unit(end - before) * length * 0.36
        push = end if meets else end - _unit(after - start) * length * 0.36
        bend = abs(start - 2 * pull + push) + abs(pull - 2 * push + end)
        steps = 1 if leaves and meets else 2 + int(FINENESS * sqrt(bend))
        for step in range(steps):
            t = step / steps
            s = 1 - t
            places.append(s * s * (s * start + 3 * t * pull) + t * t * (3 * s * push + t * end))
    return _points(places)


def _unit(way: complex) -> complex:
    return way / (abs(way) or 1)


def _points(places: Iterable[complex]) -> list[Point]:
    return [(place.real, place.imag) for place in places]
