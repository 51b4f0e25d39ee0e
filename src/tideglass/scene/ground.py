"""The pictures of one plot: sand, flats and water in layers, and the rock and turf above them."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from math import ceil
from typing import Final

from tideglass.art.picture import TILE, Bounds, Picture, Pieces, Shape, blend
from tideglass.draw.draw_list import Collage, Sketch
from tideglass.scene.contour_fields import ContourFields, less
from tideglass.scene.contours import EVERYWHERE, FRILL, PLOT, Field, Plot, copied, layer
from tideglass.scene.lighting import Light
from tideglass.scene.prop_placement import scenery
from tideglass.scene.terrain import Terrain
from tideglass.scene.tide_overlay import TideOverlay
from tideglass.scene.waves import Wave, waves_of
from tideglass.shores.marks import GROUND_OF

BOUNDS: Final = (0, 0, PLOT * TILE, PLOT * TILE)
CLIFF: Final = 5
"""How far the top of a rock is drawn above its foot."""


class Ground:
    """Its pictures cost almost nothing until a host makes them.

    Their generators must not refer to it, or a plot that was left half made would linger.
    """

    def __init__(self, terrain: Terrain, plot: Plot, light: Light, bounds: Bounds) -> None:
        self.terrain, self.plot, self.light = terrain, plot, light
        self.bounds = bounds
        """The part of the plot to draw."""
        self.survey = cache(partial(ContourFields, terrain, plot))
        self.waves: dict[Collage, list[Wave]] = {}
        """Each list is filled when its picture is made."""
        self._pictures: dict[bool, Collage] = {}
        self._rock = Picture(_rock(self.survey, light), BOUNDS)

    @cached_property
    def washes(self) -> TideOverlay:
        return TideOverlay(self.survey(), self.light, self.bounds)

    def picture(self, high: bool) -> Collage:
        high = high and self.survey().is_tidal
        if high not in self._pictures:
            self._pictures[high] = self._collage(high)
        return self._pictures[high]

    def _collage(self, high: bool) -> Collage:
        terrain, survey, light, bounds = self.terrain, self.survey, self.light, self.bounds
        rock, waves = self._rock, list[Wave]()

        def pieces() -> Pieces:
            yield from terrain.working_out()
            yield from _beach(survey(), light, high)
            yield from rock.making()
            yield from rock.shapes
            yield from scenery(terrain, survey().plot, light, high, bounds)
            waves.extend(waves_of(survey(), light.foam, high))

        collage = Collage(blend(light.sand, light.sun, 0.45), pieces(), bounds, self._sketch(high))
        self.waves[collage] = waves
        return collage

    def _sketch(self, high: bool) -> Sketch:
        (left, top), colours, mark = self.plot, self.light.grounds(high), self.terrain.mark
        west, north, east, south = (edge / TILE for edge in self.bounds)
        columns = range(left + int(west), left + ceil(east))
        return [
            [colours[GROUND_OF.get(mark(x, y), "sand")] for x in columns]
            for y in range(top + int(north), top + ceil(south))
        ]


def _beach(survey: ContourFields, light: Light, high: bool) -> Pieces:
    """Layers are cut from the last, so as to leave out any that are wholly hidden."""
    shapes: list[Shape] = []
    for colour, field, frill in reversed(_layers(survey, light, high)):
        yield None
        shapes[:0] = cut = layer(survey.plot, colour, field, frill=frill)
        if cut and cut[0].points is EVERYWHERE:
            break
    yield from shapes


def _layers(survey: ContourFields, light: Light, high: bool) -> list[tuple[int, Field, float]]:
    """Return each colour, field and frill, from the top of the beach to the sea bed."""
    water, surf, channel = survey.water(high), survey.surf(high), survey.channel
    below, lowland = survey.water(True), survey.lowland()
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
        (light.sand, survey.below_dunes(), 0),
        *beach,
        (light.foam, surf, FRILL),
        (blend(light.shallows, light.foam, 0.42), less(water, 0.02), 0),
        (light.shallows, less(water, 0.15), 0),
        *sea,
        *((blend(light.channel, light.deep, share), field, 0) for share, field in survey.depths()),
        (blend(light.shallows, light.foam, 0.5), survey.breakers(high), FRILL),
    ]


def _rock(surveyed: Callable[[], ContourFields], light: Light) -> Pieces:
    """A ledge is the same outline three times: its shadow, its face and, higher, its top."""
    survey = surveyed()
    face = layer(survey.plot, blend(light.rock, light.shade, 0.26), survey.rock)
    yield from layer(survey.plot, light.shade, survey.out_of_bounds(), 0.22)
    yield from copied(face, light.shade, *light.slant, opacity=0.2)
    yield from face
    yield from copied(face, light.rock, 0, -CLIFF)
    for step, field in enumerate(survey.turf()):
        colour = blend(light.turf, light.sun, 0.11 * step)
        sod = layer(survey.plot, colour, field, frill=FRILL * (step == 0))
        yield from copied(sod, blend(colour, light.shade, 0.24), 0, 1 - CLIFF)
        yield from copied(sod, colour, 0, -2 - CLIFF)
