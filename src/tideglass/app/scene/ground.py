"""The ground of one plot: sand, flats and water in layers, and the headland above them."""

from functools import cached_property
from typing import Final

from tideglass.app.art.pen import placed
from tideglass.app.art.picture import TILE, Shape, blend
from tideglass.app.drawing import Collage, Stamp, Wash
from tideglass.app.scene.contours import EVERYWHERE, PLOT, Field, Plot, layer, tiles_around
from tideglass.app.scene.light import Light
from tideglass.app.scene.scenery import is_boulder, scenery
from tideglass.app.scene.terrain import Terrain, swell

BOUNDS: Final = (0, 0, PLOT * TILE, PLOT * TILE)
FLOOD_STEPS: Final = 12
SURE: Final = 0.42
"""No tile's centre is nearer to a coastline than this, so its ground can always be read there."""
STEEPEST: Final = 0.62


class Ground:
    """Makes each picture of a plot once, when it is first asked for."""

    def __init__(self, terrain: Terrain, plot: Plot, light: Light) -> None:
        self.terrain, self.plot, self.light = terrain, plot, light
        self._tiles = tiles_around(plot)
        self._cells = [terrain.index(x, y) for x, y in self._tiles]
        self._noise = [swell(x, y) for x, y in self._tiles]
        self._sand, self._channel = self._edge("sand"), self._edge("channel")
        self.is_tidal = any(terrain.grounds[cell] == "flat" for cell in self._cells)
        self.pictures: dict[bool, Collage] = {}
        self.washes: dict[tuple[bool, int], Wash] = {}

    def picture(self, high: bool) -> Collage:
        high = high and self.is_tidal
        if high not in self.pictures:
            base, shapes = blend(self.light.sand, self.light.sun, 0.42), []
            for colour, field in reversed(self._layers(high)):
                cut = layer(self.plot, colour, field)
                if cut and cut[0].points is EVERYWHERE:
                    base = colour
                    break
                shapes[:0] = cut
            stamps = [
                stamp
                for stamp in scenery(self.terrain, self.plot, self.light, high)
                if _touches_plot(stamp)
            ]
            self.pictures[high] = Collage(base, shapes + self._headland, stamps, BOUNDS)
        return self.pictures[high]

    def wash(self, high: bool, step: int) -> Wash:
        """Return the film that creeps over dry flats, or the sand that shows as wet ones drain."""
        if (high, step) not in self.washes:
            terrain, light = self.terrain, self.light
            level = terrain.flat_heights[len(terrain.flat_heights) * step // (FLOOD_STEPS + 1)]
            land, water = _less(self._sand, 0.3, -1), _less(self._channel, -0.22)
            front = [
                max(wet, min(dry, (level - terrain.heights[cell]) * 4 + noise * 0.15))
                for cell, noise, dry, wet in zip(self._cells, self._noise, land, water, strict=True)
            ]
            lace = [min(value + 0.12, dry) for value, dry in zip(front, land, strict=True)]
            if high:
                layers = [(light.flat, land, 0.36), (light.foam, lace, 0.6), (0, front, 0)]
            else:
                layers = [(light.foam, lace, 0.7), (light.shallows, front, 0.3), (0, water, 0)]
            shapes = [shape for values in layers for shape in layer(self.plot, *values)]
            self.washes[high, step] = Wash(shapes, BOUNDS)
        return self.washes[high, step]

    def water(self, high: bool) -> Field:
        return _less(self._sand, 0, -1) if high else self._channel

    def is_clear(self, x: int, y: int) -> bool:
        """Whether nothing stands on a tile, so that a wave may be drawn over it."""
        return not (is_boulder(self.terrain, x, y) or self.terrain.is_headland(x, y))

    def _edge(self, ground: str) -> Field:
        shares, grounds = self.terrain.near[ground], self.terrain.grounds
        return [
            min(max(2 * shares[cell] - 1, SURE), STEEPEST)
            if grounds[cell] == ground
            else max(min(2 * shares[cell] - 1, -SURE), -STEEPEST)
            for cell in self._cells
        ]

    def _layers(self, high: bool) -> list[tuple[int, Field]]:
        """Return the colours from the top of the beach to the bottom of the sea."""
        light, noise, channel = self.light, self._noise, self._channel
        heights = [self.terrain.heights[cell] for cell in self._cells]
        sea = [self.terrain.far["channel"][cell] for cell in self._cells]
        below = _less(self._sand, 0, -1)
        water = self.water(high)

        def lower(height: float, edge: Field) -> Field:
            rows = zip(heights, noise, edge, strict=True)
            return [min((height - h) * 3 + 0.25 * n, e - 0.3) for h, n, e in rows]

        def deeper(share: float, depth: float) -> Field:
            rows = zip(sea, self._beyond, noise, channel, strict=True)
            return [
                min((s - share) * 4, (b - depth) * 0.5 + 0.3 * n, e - 0.25) for s, b, n, e in rows
            ]

        surf = [value + 0.13 + 0.06 * n for value, n in zip(water, noise, strict=True)]
        shore = light.sand if high else light.flat
        layers = [
            (light.sand, [(0.9 - h) * 3 + 0.5 * n for h, n in zip(heights, noise, strict=True)])
        ]
        if not high:
            layers += [
                (blend(light.flat, light.shade, 0.1), below),
                (light.flat, _less(below, 0.1)),
                (blend(light.flat, light.shade, 0.045), lower(-0.08, below)),
            ]
        layers += [
            (blend(shore, light.shade, 0.11), _less(surf, -0.17)),
            (light.foam, surf),
            (blend(light.shallows, light.foam, 0.4), water),
            (light.shallows, _less(water, 0.16)),
        ]
        if high:
            layers += [(blend(light.shallows, light.channel, 0.22), lower(-0.08, below))]
        return [
            *layers,
            (blend(light.shallows, light.channel, 0.65), _less(channel, -0.05 if high else 0.24)),
            (light.channel, _less(channel, 0.2 if high else 0.36)),
            (blend(light.channel, light.deep, 0.2), deeper(0.62, -99)),
            (blend(light.channel, light.deep, 0.45), deeper(0.8, 0.4)),
            (blend(light.channel, light.deep, 0.7), deeper(0.9, 2.2)),
            (light.deep, deeper(0.96, 4.4)),
        ]

    @cached_property
    def _beyond(self) -> list[int]:
        return [self.terrain.beyond(x, y) for x, y in self._tiles]

    @cached_property
    def _headland(self) -> list[Shape]:
        """A cliff is the same outline three times: its shadow, its face and, higher, its top."""
        terrain, light, noise = self.terrain, self.light, self._noise
        raised = [terrain.is_headland(x, y) for x, y in self._tiles]
        if not any(raised):
            return []
        edge = [0.5 + 0.1 * n if up else -0.5 for up, n in zip(raised, noise, strict=True)]
        inland = [
            min(beyond + 0.9 * n, (terrain.far["sand"][cell] - 0.5) * 9 + n) if up else -1
            for up, beyond, cell, n in zip(raised, self._beyond, self._cells, noise, strict=True)
        ]
        turf = [min(e - 0.28, 0.2 + 0.3 * n) for e, n in zip(edge, noise, strict=True)]

        cliff = layer(self.plot, blend(light.rock, light.shade, 0.22), edge)
        shapes = [
            *_copied(cliff, light.shade, *light.slant, opacity=0.18),
            *cliff,
            *_copied(cliff, blend(light.rock, light.sun, 0.26), 0, -6),
        ]
        for step, field in enumerate((turf, _less(inland, 1.5), _less(inland, 3.4))):
            colour = blend(blend(light.turf, light.shade, 0.1), light.sun, 0.13 * step)
            sod = layer(self.plot, colour, field)
            shapes += _copied(sod, blend(colour, light.shade, 0.22), 0, -4)
            shapes += placed(sod, 0, -7)
        return shapes


def _copied(
    shapes: list[Shape], colour: int, x: float, y: float, opacity: float = 1
) -> list[Shape]:
    return placed([Shape(colour, 0, shape.points, opacity) for shape in shapes], x, y)


def _less(field: Field, amount: float, sign: int = 1) -> Field:
    return [sign * value - amount for value in field]


def _touches_plot(stamp: Stamp) -> bool:
    picture, x, y = stamp
    left, top, right, bottom = picture.bounds
    return x + right > 0 and y + bottom > 0 and x + left < BOUNDS[2] and y + top < BOUNDS[3]
