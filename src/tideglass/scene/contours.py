"""Smooth outlines from a value at the centre of each tile, like the layers of a paper model."""

from collections.abc import Iterator, Sequence
from math import sin
from typing import Final

from tideglass.art.picture import TILE, Point, Shape

PLOT: Final = 5
"""The shore is drawn in squares of this many tiles a side."""
SPARE: Final = 2
"""A curve depends on the tiles around, so plots take in this many more, and meet exactly."""
SPAN: Final = PLOT + 2 * SPARE
_SIDE: Final = SPAN + 2
_OUTSIDE: Final = -1.0
_RIM: Final = [_OUTSIDE] * _SIDE
_INNER: Final = [y * _SIDE + x for y in range(1, SPAN + 1) for x in range(1, SPAN + 1)]
_RIGHT_OF: Final = {1: _SIDE, _SIDE: -1, -1: -_SIDE, -_SIDE: 1}
_STEPS: Final = {1: 1, _SIDE: 1j, -1: -1, -_SIDE: -1j}
TENSION: Final = 0.68
"""Above the 0.5 of a Catmull-Rom spline, so that a lone tile comes out round."""
_WEIGHTS: Final = [
    (t * t * (3 - 2 * t), TENSION * t * (1 - t) ** 2, -TENSION * t * t * (1 - t))
    for t in (0, 0.25, 0.5, 0.75)
]
WOBBLE: Final = 0.07
FRILL: Final = 1.5
_LOW, _HIGH = -0.6 * TILE, (PLOT + 0.6) * TILE
EVERYWHERE: Final = ((_LOW, _LOW), (_HIGH, _LOW), (_HIGH, _HIGH), (_LOW, _HIGH))

Field = Sequence[float]
"""SPAN by SPAN values, row by row. An outline goes round those above 0."""
Plot = tuple[int, int]
"""The tile at a square's top left."""


def tiles_around(plot: Plot) -> list[tuple[int, int]]:
    """Return the tiles whose values make a field."""
    left, top = plot[0] - SPARE, plot[1] - SPARE
    return [(x, y) for y in range(top, top + SPAN) for x in range(left, left + SPAN)]


def layer(
    plot: Plot, colour: int, field: Field, opacity: float = 1, frill: float = 0
) -> list[Shape]:
    """Return the shapes that cover where a field is above 0, in units from the plot's corner.

    `frill` is how many units the edge wavers by.
    """
    if max(field) <= 0:
        return []
    if min(field) > 0:
        return [Shape(colour, 0, EVERYWHERE, opacity)]
    loops = sorted(_loops(field), key=lambda knots: min([knot.real for knot in knots]))
    outlines: list[list[complex]] = []
    for knots in loops:
        sides = zip(knots, knots[1:] + knots[:1], strict=True)
        if sum([(start.conjugate() * end).imag for start, end in sides]) > 0:
            outlines.append(_curve(knots, plot))
        else:
            _cut_hole(outlines, _curve(knots, plot))
    if frill:
        corner = complex(*plot) * TILE
        outlines = [[at + frill * _ruffle(at + corner) for at in outline] for outline in outlines]
    trimmed = [_trimmed(outline) for outline in outlines]
    return [Shape(colour, 0, points, opacity) for points in trimmed if len(points) > 2]


def copied(
    shapes: list[Shape], colour: int, across: float, down: float, opacity: float = 1
) -> list[Shape]:
    return [
        Shape(colour, 0, [(x + across, y + down) for x, y in shape.points], opacity)
        for shape in shapes
    ]


def _trimmed(outline: list[complex]) -> list[Point]:
    """Press what lies outside the plot against its sides, where it needs only a few points."""
    points: list[Point] = []
    for at in outline:
        x, y = at.real, at.imag
        if not (_LOW < x < _HIGH and _LOW < y < _HIGH):
            x = _LOW if x < _LOW else _HIGH if x > _HIGH else x
            y = _LOW if y < _LOW else _HIGH if y > _HIGH else y
            if len(points) > 1:
                (a, b), (c, d) = points[-2:]
                if a == c == x or b == d == y:
                    points.pop()
        points.append((x, y))
    return points


def _ruffle(at: complex) -> complex:
    return complex(sin(0.19 * at.imag + 0.05 * at.real), sin(0.17 * at.real - 0.04 * at.imag))


def _cut_hole(outlines: list[list[complex]], hole: list[complex]) -> None:
    """A shape is one outline, so a hole is reached by a slit from the nearest edge to its left."""
    first = min(range(len(hole)), key=lambda place: hole[place].real)
    *_, which, place = min(
        (point.real >= hole[first].real, abs(point - hole[first]), which, place)
        for which, outline in enumerate(outlines)
        for place, point in enumerate(outline)
    )
    outline = outlines[which]
    outline[place:place] = [outline[place], *hole[first:], *hole[: first + 1]]


def _loops(field: Field) -> Iterator[list[complex]]:
    """Walk clockwise round each patch, with one foot inside it and one outside."""
    values = _RIM.copy()
    for start in range(0, SPAN * SPAN, SPAN):
        values += _OUTSIDE, *field[start : start + SPAN], _OUTSIDE
    values += _RIM
    seen = set()
    for cell in _INNER:
        if values[cell] <= 0 or values[cell - 1] > 0 or cell in seen:
            continue
        knots, at, out = [], cell, -1
        while not (out == -1 and at in seen):
            if out == -1:
                seen.add(at)
            row, column = divmod(at, _SIDE)
            share = values[at] / (values[at] - values[at + out])
            knots.append(complex(column, row) + _STEPS[out] * share)
            ahead = _RIGHT_OF[out]
            if values[at + ahead] <= 0:
                out = ahead
            elif values[at + ahead + out] <= 0:
                at += ahead
            else:
                at, out = at + ahead + out, -ahead
        yield knots


def _curve(knots: list[complex], plot: Plot) -> list[complex]:
    places = []
    for knot in knots:
        knot -= (SPARE + 0.5) * (1 + 1j)
        x, y = knot.real + plot[0], knot.imag + plot[1]
        places.append((knot + WOBBLE * complex(sin(2.3 * y + x), sin(2.1 * x - y))) * TILE)
    ring = places[-1:] + places + places[:2]
    points = []
    for before, start, end, after in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        middle = (start + end) / 2
        if _LOW < middle.real < _HIGH and _LOW < middle.imag < _HIGH:
            chord, leaving, arriving = end - start, end - before, after - start
            points += [start + a * chord + b * leaving + c * arriving for a, b, c in _WEIGHTS]
        else:
            points.append(start)
    return points
