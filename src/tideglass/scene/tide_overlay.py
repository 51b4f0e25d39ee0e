"""The tide on one plot: a wave that runs up dry flats, and their pallor as they drain."""

from typing import Final

from tideglass.art.picture import Bounds, Picture, Pieces, Shape, Stamp, blend
from tideglass.draw.draw_list import Wash
from tideglass.scene.contour_fields import ContourFields, less
from tideglass.scene.contours import EVERYWHERE, FRILL, copied, layer
from tideglass.scene.lighting import Light

FLOOD_STEPS: Final = 8
LACE: Final = 0.13
WAVE: Final = 0.42
"""How far behind the front of the flood the ground shows again."""
PAST: Final = 0.3


class TideOverlay:
    def __init__(self, fields: ContourFields, light: Light, shown: Bounds) -> None:
        self._fields, self._light = fields, light
        left, top = map(max, shown[:2], fields.flats[:2])
        right, bottom = map(min, shown[2:], fields.flats[2:])
        self._bounds = left, top, right, bottom
        self._erasers = Stamp(Picture(_all_but_flats(fields), self._bounds))
        self._steps: dict[tuple[bool, int], Wash | None] = {}

    def at(self, high: bool, step: int) -> Wash | None:
        if (high, step) not in self._steps:
            self._steps[high, step] = self._wash(high, step)
        return self._steps[high, step]

    def _wash(self, high: bool, step: int) -> Wash | None:
        left, top, right, bottom = self._bounds
        if left >= right or top >= bottom:
            return None
        share = step / (FLOOD_STEPS + 1)
        least, most = self._fields.flood_on_flats(share)
        if most < -PAST:
            return self._whole(high) if high else None
        if least > (PAST if high else WAVE):
            return None if high else self._whole(high)
        return Wash(_waterline(self._fields, self._light, high, share, self._erasers), self._bounds)

    def _whole(self, high: bool) -> Wash | None:
        """Steps that look alike share a picture, which then needs no repainting."""
        if (high, 0) not in self._steps:
            self._steps[high, 0] = Wash([_film(self._light, high), self._erasers], self._bounds)
        return self._steps[high, 0]


def _film(light: Light, high: bool) -> Shape:
    """Until the flood the flats only look damp, since birds can still walk on them."""
    if high:
        return Shape(blend(light.shallows, light.sky, 0.7), 0, EVERYWHERE, 0.22)
    return Shape(blend(light.flat, light.shade, 0.5), 0, EVERYWHERE, 0.14)


def _waterline(
    fields: ContourFields, light: Light, high: bool, share: float, erasers: Stamp
) -> Pieces:
    plot, film, reached = fields.plot, _film(light, high), fields.flood(share)
    if high:
        yield film
        yield from layer(plot, light.foam, less(reached, -LACE), 0.5, FRILL)
        yield from layer(plot, 0, reached, 0, FRILL)
    else:
        water = blend(light.shallows, light.sky, 0.45)
        yield from layer(plot, light.foam, less(reached, -LACE), 0.9, FRILL)
        yield from layer(plot, water, reached, 0.75, FRILL)
        yield from layer(plot, film.colour, less(reached, WAVE), film.opacity)
    yield erasers


def _all_but_flats(fields: ContourFields) -> Pieces:
    plot = fields.plot
    yield from copied(layer(plot, 0, less(fields.rock, -0.12)), 0, 0, -2)
    yield from layer(plot, 0, [0.04 - value for value in fields.water(True)])
    yield from layer(plot, 0, less(fields.channel, -0.02))
