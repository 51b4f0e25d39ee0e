"""The pictures of one plot: sand, flats and water in layers, and the rock and turf above them."""

from functools import cached_property
from typing import Final

from tideglass.art.picture import TILE, Bounds, Picture, Pieces, Shape, blend
from tideglass.draw.draw_list import Collage
from tideglass.scene.contour_fields import ContourFields, less
from tideglass.scene.contours import EVERYWHERE, FRILL, PLOT, Field, Plot, copied, layer
from tideglass.scene.lighting import Light
from tideglass.scene.prop_placement import scenery
from tideglass.scene.terrain import Terrain
from tideglass.scene.tide_overlay import TideOverlay
from tideglass.scene.waves import Wave, waves_of

BOUNDS: Final = (0, 0, PLOT * TILE, PLOT * TILE)
CLIFF: Final = 5
"""How far the top of a rock is drawn above its foot."""


class PlotArt:
    """Each of a plot's pictures is made when it is first asked for."""

    def __init__(self, terrain: Terrain, plot: Plot, light: Light, bounds: Bounds) -> None:
        self.terrain, self.plot, self.light = terrain, plot, light
        self.bounds = bounds
        """The part of the plot to draw."""
        self._made: dict[bool, tuple[Collage, list[Wave]]] = {}

    @cached_property
    def fields(self) -> ContourFields:
        return ContourFields(self.terrain, self.plot)

    @cached_property
    def tide_overlay(self) -> TideOverlay:
        return TideOverlay(self.fields, self.light, self.bounds)

    def is_made(self, high: bool) -> bool:
        return high in self._made

    def picture(self, high: bool) -> Collage:
        return self._at(high)[0]

    def waves(self, high: bool) -> list[Wave]:
        return self._at(high)[1]

    def _at(self, high: bool) -> tuple[Collage, list[Wave]]:
        if high not in self._made:
            is_as_at_low_tide = high and not self.fields.is_tidal
            self._made[high] = self._at(False) if is_as_at_low_tide else self._make(high)
        return self._made[high]

    def _make(self, high: bool) -> tuple[Collage, list[Wave]]:
        fields, light = self.fields, self.light
        props = scenery(self.terrain, self.plot, light, high, self.bounds)
        pieces = [*_beach(fields, light, high), *self._rock.shapes, *props]
        collage = Collage(blend(light.sand, light.sun, 0.45), pieces, self.bounds)
        return collage, waves_of(fields, light.foam, high)

    @cached_property
    def _rock(self) -> Picture:
        return Picture(_rock(self.fields, self.light), self.bounds)


def _beach(fields: ContourFields, light: Light, high: bool) -> list[Shape]:
    """Layers are cut from the last, so as to leave out any that are wholly hidden."""
    shapes: list[Shape] = []
    for colour, field, frill in reversed(_layers(fields, light, high)):
        shapes[:0] = cut = layer(fields.plot, colour, field, frill=frill)
        if cut and cut[0].points is EVERYWHERE:
            break
    return shapes


def _layers(fields: ContourFields, light: Light, high: bool) -> list[tuple[int, Field, float]]:
    """Return each colour, field and frill, from the top of the beach to the sea bed."""
    water, surf, channel = fields.water(high), fields.surf(high), fields.channel
    below, lowland = fields.water(True), fields.lowland()
    if high:
        beach = [(blend(light.sand, light.flat, 0.7), less(surf, -0.16), 0.0)]
        sea = [
            (blend(light.shallows, light.channel, 0.2), lowland, 0.0),
            (blend(light.shallows, light.channel, 0.6), less(channel, -0.08), 0),
            (light.channel, less(channel, 0.16), 0),
        ]
    else:
        beach = [
            (blend(light.flat, light.shade, 0.09), below, 0),
            (light.flat, less(below, 0.1), 0),
            (blend(light.flat, light.shade, 0.04), lowland, 0),
            (blend(light.flat, light.shade, 0.12), less(surf, -0.15), 0),
        ]
        sea = [(light.channel, less(channel, 0.32), 0)]
    return [
        (light.sand, fields.below_dunes(), 0),
        *beach,
        (light.foam, surf, FRILL),
        (blend(light.shallows, light.foam, 0.42), less(water, 0.02), 0),
        (light.shallows, less(water, 0.15), 0),
        *sea,
        *((blend(light.channel, light.deep, share), field, 0) for share, field in fields.depths()),
        (blend(light.shallows, light.foam, 0.5), fields.breakers(high), FRILL),
    ]


def _rock(fields: ContourFields, light: Light) -> Pieces:
    """A ledge is the same outline three times: its shadow, its face and, higher, its top."""
    darkness = 0.55 if fields.terrain.is_maze else 0.26
    face = layer(fields.plot, blend(light.rock, light.shade, darkness), fields.rock)
    yield from layer(fields.plot, light.shade, fields.out_of_bounds(), 0.22)
    yield from copied(face, light.shade, *light.slant, opacity=0.2)
    yield from face
    yield from copied(face, light.rock, 0, -CLIFF)
    for step, field in enumerate(fields.shelves(), 1):
        colour = blend(light.rock, light.sun, 0.09 * step)
        shelf = layer(fields.plot, colour, field, frill=FRILL)
        yield from copied(shelf, blend(light.rock, light.shade, 0.2), 0, 1 - CLIFF - 2 * step)
        yield from copied(shelf, colour, 0, -1 - CLIFF - 2 * step)
    for step, field in enumerate(fields.turf()):
        colour = blend(light.turf, light.sun, 0.11 * step)
        sod = layer(fields.plot, colour, field, frill=FRILL * (step == 0))
        yield from copied(sod, blend(colour, light.shade, 0.24), 0, 1 - CLIFF)
        yield from copied(sod, colour, 0, -2 - CLIFF)
