"""What adorns the menus: the band of sea that headings stand in, and medals."""

from functools import cache, lru_cache
from math import sin, tau
from typing import Final

from tideglass.art.colours import CHANNEL, CORAL, FLAT, GOLD, INK, SHALLOWS, WHITE
from tideglass.art.finds import shard
from tideglass.art.pen import blob, cut, ellipse, flat, placed, star
from tideglass.art.picture import Picture, arc, blend

SEA: Final = blend(CHANNEL, INK, 0.22)
WAVES: Final = ((FLAT, 0, 83, 0.1), (WHITE, 3, 61, 0.6), (SHALLOWS, 6, 61, 0.63), (SEA, 10, 97, 0))
"""Each layer's colour, how far short of the band's edge it ends, its wavelength and its phase."""
METALS: Final = (GOLD, 0xC3CCD6, 0xD0905A)


@lru_cache(8)
def sea_band(width: int, depth: int, radius: int) -> Picture:
    """Return a strip of sea that laps the sand below it, with its origin at the top left."""
    top = [*arc(radius, radius, radius, 180, 270), *arc(width - radius, radius, radius, 270, 360)]
    layers = []
    for colour, short, length, phase in WAVES:
        edge = [
            (x, depth - short - 1.6 + 1.6 * sin(tau * (x / length + phase)))
            for x in (*range(0, width, 4), width)
        ]
        # Only the last layer reaches the corners, or the others would fringe them.
        corners = top if colour == SEA else [(0, depth / 2), (width, depth / 2)]
        layers.append(flat(colour, [*corners, *reversed(edge)]))
    return Picture(layers, (0, 0, width, depth))


@cache
def award(place: int) -> Picture:
    """Return a medal for the first three places, and a piece of glass for any other."""
    if place > len(METALS):
        return Picture(placed(shard(place)), (-16, -16, 16, 16))
    metal = METALS[place - 1]
    return Picture(
        [
            *cut(SHALLOWS, blob("-11,-21! -3,-21! 5,-6! -3,-6!")),
            *cut(CORAL, blob("11,-21! 3,-21! -5,-6! 3,-6!")),
            *cut(metal, ellipse(0, 2, 11, 11)),
            *placed([flat(blend(metal, WHITE, 0.65), star(5, 7.5, 3.6))], 0, 2.4),
        ]
    )
