"""The fields of one plot: for each edge in its picture, how far inside it each tile lies."""

from array import array
from collections.abc import Iterator
from functools import cached_property
from typing import Final

from tideglass.art.picture import TILE, Bounds
from tideglass.scene.contours import SPAN, SPARE, Field, Plot, tiles_around
from tideglass.scene.terrain import Terrain, swell

LEAST, MOST = 0.44, 0.6
"""Values stay between these at an edge, which keeps it well away from every tile's centre."""
DEPTHS: Final = ((0.18, 0.6, -99), (0.48, 0.75, 0.9), (0.74, 0.88, 2.6), (1, 0.96, 4.6))
"""How dark each depth is, how much channel must lie around it, and how far out it begins."""
IN_SIGHT: Final = [y * SPAN + x for y in range(1, SPAN - 1) for x in range(1, SPAN - 1)]
TERRACES: Final = (1.5, 3.4)


def less(field: Field, amount: float) -> Field:
    return [value - amount for value in field]


class ContourFields:
    def __init__(self, terrain: Terrain, plot: Plot) -> None:
        self.terrain, self.plot = terrain, plot
        tiles = tiles_around(plot)
        self._cells = cells = array("I", [terrain.index(x, y) for x, y in tiles])
        self._noise = noise = array("d", [swell(x, y) for x, y in tiles])
        self._heights = array("f", [terrain.heights[cell] for cell in cells])
        self._lower = array("d", [-value for value in self._edge("sand")])
        self.channel = array("d", self._edge("channel"))
        rock = [
            0.46 + 0.08 * wobble if terrain.is_rock(x, y) else -0.6
            for (x, y), wobble in zip(tiles, noise, strict=True)
        ]
        self.rock = array("d", rock)
        self._flats = [place for place in IN_SIGHT if terrain.grounds[cells[place]] == "flat"]
        """Where, in a field, the flats that may show in this plot are."""
        self.is_tidal = bool(self._flats)

    @property
    def _tiles(self) -> list[tuple[int, int]]:
        return tiles_around(self.plot)

    @property
    def flats(self) -> Bounds:
        """What holds all the flats, in units from the corner. No edge passes a tile's centre."""
        ys, xs = zip(*(divmod(place, SPAN) for place in self._flats), strict=True)
        edges = min(xs) - 0.6, min(ys) - 0.6, max(xs) + 1.6, max(ys) + 1.6
        west, north, east, south = ((edge - SPARE) * TILE for edge in edges)
        return west, north, east, south

    def water(self, high: bool) -> Field:
        return self._lower if high else self.channel

    def surf(self, high: bool) -> Field:
        return [wet + 0.1 + 0.04 * wobble for wet, wobble in self._with_noise(self.water(high))]

    def breakers(self, high: bool) -> Field:
        """The water around rocks."""
        return list(map(min, less(self.rock, -0.29), less(self.water(high), 0.1)))

    def flood(self, share: float) -> Field:
        """What a tide has reached when it has covered this share of the flats."""
        return less(self._lowness, -self._level(share))

    def flood_on_flats(self, share: float) -> tuple[float, float]:
        """The least and the most of that on the flats."""
        level, (least, most) = self._level(share), self._lowness_of_flats
        return level + least, level + most

    def _level(self, share: float) -> float:
        heights = self.terrain.flat_heights
        return 4 * heights[int(len(heights) * share)]

    @cached_property
    def _lowness(self) -> Field:
        return array("d", [0.12 * n - 4 * height for height, n in self._with_noise(self._heights)])

    @cached_property
    def _lowness_of_flats(self) -> tuple[float, float]:
        values = [self._lowness[place] for place in self._flats]
        return min(values), max(values)

    def below_dunes(self) -> Field:
        return [(0.88 - height) * 3 + 0.6 * n for height, n in self._with_noise(self._heights)]

    def lowland(self) -> Field:
        hollows = [(-0.08 - height) * 3 + 0.25 * n for height, n in self._with_noise(self._heights)]
        return list(map(min, hollows, less(self._lower, 0.3)))

    def depths(self) -> Iterator[tuple[float, Field]]:
        if max(self.channel) > 0:
            fields = self._far("channel"), self._beyond(), self._past_buoys(), self.channel
            rows = list(zip(*fields, strict=True))
            for darkness, share, distance in DEPTHS:
                field = [
                    min(max(min((s - share) * 4, (b - distance) / 2), p - darkness**2), c - 0.3)
                    for s, b, p, c in rows
                ]
                yield darkness, field

    def _past_buoys(self) -> Field:
        """The sea bed drops away at a line of buoys."""
        terrain = self.terrain
        return [
            min(0.4 + 0.5 * beyond, 0.85) + 0.12 * wobble
            if (beyond := terrain.beyond(x, y)) >= 0
            and terrain.edge(*terrain.nearest(x, y)) == "buoys"
            else -0.5
            for (x, y), wobble in zip(self._tiles, self._noise, strict=True)
        ]

    def out_of_bounds(self) -> Field:
        """What lies beyond an open edge. Elsewhere the rocks say where the shore ends."""
        terrain = self.terrain
        return (
            [min(terrain.beyond(x, y), 1) - 0.6 for x, y in self._tiles]
            if terrain.has_open_edge
            else [-1]
        )

    def shelves(self) -> Iterator[Field]:
        """The strata of a maze's walls, each set back from the one below."""
        if self.terrain.is_maze:
            yield [height - 0.2 + 0.05 * n for height, n in self._with_noise(self.rock)]
            yield [min(height - 0.3, 0.4 * n) for height, n in self._with_noise(self.rock)]

    def turf(self) -> Iterator[Field]:
        """The grass, and each terrace of it further inland."""
        grassy = [self.terrain.is_turf(x, y) for x, y in self._tiles]
        if any(grassy):
            yield [0.2 + 0.1 * n if grows else -0.95 for grows, n in self._with_noise(grassy)]
            rows = zip(grassy, self._beyond(), self._far("sand"), strict=True)
            inland = [min(beyond, (sand - 0.5) * 9) if grows else 0 for grows, beyond, sand in rows]
            for distance in TERRACES:
                yield less(inland, distance)

    def _with_noise(self, field: Field) -> Iterator[tuple[float, float]]:
        return zip(field, self._noise, strict=True)

    def _beyond(self) -> Field:
        distances = [self.terrain.beyond(x, y) for x, y in self._tiles]
        return [distance + 0.9 * wobble for distance, wobble in self._with_noise(distances)]

    def _far(self, ground: str) -> Field:
        shares = self.terrain.far[ground]
        return [shares[cell] for cell in self._cells]

    def _edge(self, ground: str) -> Field:
        shares, grounds = self.terrain.near[ground], self.terrain.grounds
        values = [(2 * shares[cell] - 1, grounds[cell] == ground) for cell in self._cells]
        return [
            (MOST if value > MOST else LEAST if value < LEAST else value)
            if inside
            else (-MOST if value < -MOST else -LEAST if value > -LEAST else value)
            for value, inside in values
        ]
