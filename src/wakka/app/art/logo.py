"""The name in big letters, and icons."""

from functools import cache

from wakka.app.art.cast import pacman
from wakka.app.art.colours import BLACK, BLUE, DIM, NAVY, PEACH, YELLOW
from wakka.app.art.font import strokes
from wakka.app.art.picture import Picture, Shape, disc, fill, stroke
from wakka.grid import Direction


@cache
def logo_letter(char: str, colour: int = YELLOW, edge: int = BLUE) -> Picture:
    """Return a fat letter, about 36 units high, with a neon edge and a shadow."""
    paths = [[((x - 2) * 5.4, (y - 3.5) * 3.8) for x, y in path] for path in strokes(char)]
    layers = ((edge, 12, 0.8), (BLACK, 9.6, 0.8), (0xE07000, 6.6, 1.5), (colour, 6.6, 0))
    return Picture(
        Shape(paint, width, [(x, y + drop) for x, y in path])
        for paint, width, drop in layers
        for path in paths
    )


@cache
def muted_speaker() -> Picture:
    cone = ((-4.5, -1.2), (-3, -1.2), (-0.5, -3.2), (-0.5, 3.2), (-3, 1.2), (-4.5, 1.2))
    cross = [stroke(DIM, 0.8, (1.2, -y), (4, y)) for y in (-1.4, 1.4)]
    return Picture([disc(BLACK, 0, 0, 6), fill(DIM, *cone), *cross])


@cache
def icon() -> Picture:
    """Return a square, 24 units a side, whose subject survives being cropped to a circle."""
    corners = ((0, 0), (24, 0), (24, 24), (0, 24))
    (body,) = pacman(Direction.RIGHT, 36).shapes
    return Picture(
        [
            fill(NAVY, *corners),
            stroke(BLUE, 1.6, *corners, corners[0]),
            fill(YELLOW, *((11 + 1.15 * x, 12 + 1.15 * y) for x, y in body.points)),
            disc(PEACH, 18, 12, 1.4),
        ],
        (0, 0, 24, 24),
    )
