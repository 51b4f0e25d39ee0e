"""The pictures of one plot: sand, flats and water in layers, and the rock and turf above them."""

from functools import cached_property
from math import ceil
from typing import Final

from tideglass.app.art.picture import TILE, Bounds, Picture, Pieces, Shape, Stamp, blend
from tideglass.app.drawing import Collage, Sketch, Wash
from tideglass.app.scene.contours import EVERYWHERE, PLOT, Field, Plot, layer
from tideglass.app.scene.light import Light
from tideglass.app.scene.scenery import scenery
from tideglass.app.scene.survey import Survey, less
from tideglass.app.scene.terrain import Terrain
from tideglass.app.scene.waves import Wave, waves_of
from tideglass.shores.marks import GROUND_OF

BOUNDS: Final = (0, 0, PLOT * TILE, PLOT * TILE)
FLOOD_STEPS: Final = 10
FRILL: Final = 1.5
SHEEN: Final = 0.44
"""The film's opacity: enough to see, while dry flats stay light and wet ones dark."""
LACE: Final = 0.13
PAST: Final = 0.3
CLIFF: Final = 5
"""How far the top of a rock is drawn above its foot."""


class Ground:
    """Its pictures cost almost nothing until a host makes them."""

    def __init__(self, terrain: Terrain, plot: Plot, light: Light, bounds: Bounds) -> None:
        self.terrain, self.plot, self.light = terrain, plot, light
        self.bounds = bounds
        """The part of the plot to draw."""
        self.waves: dict[Collage, list[Wave]] = {}
        """For each picture that has been made."""
        self.pictures: dict[bool, Collage] = {}
        self.washes: dict[tuple[bool, int], Wash | None] = {}

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.terrain, self.plot)

    def picture(self, high: bool) -> Collage:
        high = high and self.survey.is_tidal
        if high not in self.pictures:
            dunes = blend(self.light.sand, self.light.sun, 0.45)
            self.pictures[high] = Collage(
                dunes, self._pieces(high), self.bounds, self._sketch(high)
            )
        return self.pictures[high]

    def _sketch(self, high: bool) -> Sketch:
        (left, top), colours, mark = self.plot, self.light.grounds(high), self.terrain.mark
        west, north, east, south = (edge / TILE for edge in self.bounds)
        columns = range(left + int(west), left + ceil(east))
        return [
            [colours[GROUND_OF.get(mark(x, y), "sand")] for x in columns]
            for y in range(top + int(north), top + ceil(south))
        ]

    def _pieces(self, high: bool) -> Pieces:
        yield from self.terrain.working_out()
        shapes: list[Shape] = []
        for colour, field, frill in reversed(self._layers(high)):
            yield None
            shapes[:0] = cut = layer(self.plot, colour, field, frill=frill)
            if cut and cut[0].points is EVERYWHERE:
                break
        yield from shapes
        yield from self._rock.shapes
        yield from scenery(self.terrain, self.plot, self.light, high, self.bounds)
        self.waves[self.pictures[high]] = waves_of(self.survey, self.light.foam, high)

    def wash(self, high: bool, step: int) -> Wash | None:
        """Return the film that creeps over dry flats, or the pallor of wet ones as they drain."""
        if (high, step) not in self.washes:
            self.washes[high, step] = self._wash(high, step)
        return self.washes[high, step]

    def _wash(self, high: bool, step: int) -> Wash | None:
        left, top, right, bottom = self._washed
        if left >= right or top >= bottom:
            return None
        share = step / (FLOOD_STEPS + 1)
        least, most = self.survey.flood_on_flats(share)
        if most < -PAST:
            return self._whole_wash(high) if high else None
        if least > PAST:
            return None if high else self._whole_wash(high)
        return Wash(self._waterline(high, share), self._washed)

    def _waterline(self, high: bool, share: float) -> Pieces:
        plot, film, reached = self.plot, self._film(high), self.survey.flood(share)
        yield from [film] * high
        yield from layer(plot, self.light.foam, less(reached, -LACE), 0.5 if high else 0.75, FRILL)
        yield from layer(plot, film.colour, reached, 0 if high else SHEEN, FRILL)
        yield Stamp(self._erasers)

    def _whole_wash(self, high: bool) -> Wash | None:
        """Steps that look alike share a picture, which then needs no repainting."""
        if (high, 0) not in self.washes:
            self.washes[high, 0] = Wash(self._whole_film(high), self._washed)
        return self.washes[high, 0]

    def _whole_film(self, high: bool) -> Pieces:
        yield self._film(high)
        yield Stamp(self._erasers)

    def _film(self, high: bool) -> Shape:
        return Shape(
            blend(self.light.shallows, self.light.sky, 0.7), 0, EVERYWHERE, SHEEN / (1 + high)
        )

    @cached_property
    def _washed(self) -> Bounds:
        shown, flats = self.bounds, self.survey.flats
        left, top = map(max, shown[:2], flats[:2])
        right, bottom = map(min, shown[2:], flats[2:])
        return left, top, right, bottom

    @cached_property
    def _erasers(self) -> Picture:
        """What keeps a wash off all that is not flats."""
        survey, plot = self.survey, self.plot
        rock = _copied(layer(plot, 0, less(survey.rock, -0.12)), 0, 0, -2)
        sand = layer(plot, 0, [0.04 - value for value in survey.water(True)])
        return Picture(rock + sand + layer(plot, 0, less(survey.channel, -0.02)), self._washed)

    def _layers(self, high: bool) -> list[tuple[int, Field, float]]:
        """Return each colour, field and frill, from the top of the beach to the sea bed."""
        light, survey = self.light, self.survey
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
            *(
                (blend(light.channel, light.deep, share), field, 0)
                for share, field in survey.depths()
            ),
            (blend(light.shallows, light.foam, 0.5), survey.breakers(high), FRILL),
        ]

    @cached_property
    def _rock(self) -> Picture:
        """A ledge is the same outline three times: its shadow, its face and, higher, its top."""
        light = self.light
        face = layer(self.plot, blend(light.rock, light.shade, 0.26), self.survey.rock)
        shapes = [
            *layer(self.plot, light.shade, self.survey.out_of_bounds(), 0.22),
            *_copied(face, light.shade, *light.slant, opacity=0.2),
            *face,
            *_copied(face, light.rock, 0, -CLIFF),
        ]
        for step, field in enumerate(self.survey.turf()):
            colour = blend(light.turf, light.sun, 0.11 * step)
            sod = layer(self.plot, colour, field, frill=FRILL * (step == 0))
            shapes += _copied(sod, blend(colour, light.shade, 0.24), 0, 1 - CLIFF)
            shapes += _copied(sod, colour, 0, -2 - CLIFF)
        return Picture(shapes, BOUNDS)


def _copied(
    shapes: list[Shape], colour: int, across: float, down: float, opacity: float = 1
) -> list[Shape]:
    return [
        Shape(colour, 0, [(x + across, y + down) for x, y in shape.points], opacity)
        for shape in shapes
    ]
