"""The map of the rock pools: a shelf of weedy rock close to, with a gully from pool to pool."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.backdrops import AFTERGLOW, MIST, Hour
from tideglass.app.cutscenes.maps.places import MapPlace, ragged, scenery_of, stone
from tideglass.app.cutscenes.maps.pool_places import PLACES
from tideglass.app.cutscenes.maps.route import CELL, MapRoute
from tideglass.app.cutscenes.pool_life import barnacles, mussels, wrack
from tideglass.app.cutscenes.scaled_canvas import ArtLayer, ScaledCanvas
from tideglass.art.colours import WHITE
from tideglass.art.pen import Outline, blob, flat, grown, limb, line, placed, shaded
from tideglass.art.picture import Picture, Pieces, blend
from tideglass.scene.lighting import POOLS_TO_A_LIGHT
from tideglass.scene.terrain import tile_hash

__all__ = ["PLACES", "draw_ground"]

HOURS: Final = (MIST, AFTERGLOW)
BANDS: Final = 6
SLABS: Final = (
    "-30,2 -24,-11 2,-15 27,-9 31,4 8,12 -16,11",
    "-27,-6 -8,-16 22,-13 29,0 18,11 -20,10",
    "-32,0 -18,-12 14,-11 33,-2 20,10 -8,13",
)


def draw_ground(stage: ScaledCanvas, route: MapRoute, places: tuple[MapPlace, ...]) -> None:
    horizon, depth = route.horizon, route.height - route.horizon
    layers = [
        ArtLayer(MIST.sky, stage.top),
        ArtLayer(MIST.haze, 0.25 * horizon, 130, 3),
        ArtLayer(MIST.channel, 0.5 * horizon),
        ArtLayer(MIST.shallows, 0.75 * horizon, 60, 3),
        ArtLayer(MIST.ground.foam, horizon - 4, 46, 4),
    ]
    for band in range(BANDS):
        rock = shaded(_rock(band / (BANDS - 1)), 0.12)
        layers.append(ArtLayer(rock, horizon + depth * band / BANDS, 46, 4, 0.37 * band))
    stage.layer(*layers)
    stage.put(backdrops.sun(MIST), 0.8 * route.width, horizon / 2, 0.6, waterline=horizon / 2)
    for x, y, chance in _scattered(route, 58, 27):
        band = min(round((y - horizon) / depth * (BANDS - 1)), BANDS - 1)
        stage.put(_slab(_rock(band / (BANDS - 1)), chance % len(SLABS)), x, y)
    for x, y, chance in _scattered(route, 37, 31):
        if all(abs(x - u) > 0.4 * CELL[0] or abs(y - v) > 0.42 * CELL[1] for u, v in route.stops):
            stage.put(_litter(HOURS[y > horizon + depth / 2], chance % 7), x, y + 8)
    stage.put(_gullies(route, places), 0, 0)
    for index, (place, stop) in enumerate(zip(places, route.stops, strict=True)):
        stage.put(scenery_of(place, _hour(index)), *stop)


def _hour(index: int) -> Hour:
    return HOURS[index // POOLS_TO_A_LIGHT]


def _rock(depth: float) -> int:
    misty, glowing = (blend(hour.ground.rock, hour.ground.sand, 0.26) for hour in HOURS)
    return blend(misty, glowing, depth)


def _scattered(route: MapRoute, across: int, down: int) -> Iterator[tuple[float, float, int]]:
    """Yield places all over the rock, as uneven as cobbles, each with a number to choose by."""
    for row, y in enumerate(range(round(route.horizon) + 12, round(route.height) + down, down)):
        for x in range(row % 2 * across // 2, round(route.width) + across, across):
            chance = tile_hash(x, row, across)
            yield x + chance % 19 - 9, y + chance // 19 % 9 - 4, chance // 171


@cache
def _slab(colour: int, variant: int) -> Picture:
    top = blob(SLABS[variant])
    side = flat(shaded(colour, 0.2), [(x, y + 3) for x, y in top])
    return Picture([side, flat(blend(colour, WHITE, 0.04 * variant), top)])


@cache
def _litter(hour: Hour, kind: int) -> Picture:
    crack = line(shaded(hour.ground.rock, 0.3), 1, "-14,-2! -6,1! -1,-2! 7,2! 15,1!")
    star = placed(backdrops.starfish().shapes, size=0.55)
    stones = [*stone(hour, 0, 0, 0.7), *stone(hour, 9, 3, 0.4)]
    things = (stone(hour, 0, 0), barnacles(), wrack(hour), [crack], mussels(), stones, star)
    return Picture(things[kind])


@lru_cache(1)
def _gullies(route: MapRoute, places: tuple[MapPlace, ...]) -> Picture:
    return Picture(_water(route, places))


def _water(route: MapRoute, places: tuple[MapPlace, ...]) -> Pieces:
    """Each sheet of paper is laid over all the pools before the next, so that the water joins."""
    pools: list[tuple[Hour, Outline]] = [
        (_hour(index), ragged(blob(knots), *stop))
        for index, (place, stop) in enumerate(zip(places, route.stops, strict=True))
        for knots in place.outlines
    ]
    wet = [
        (_hour(n), limb(ragged(ragged(path)), 9, 3, 8, 3, 9))
        for n, path in enumerate(route.paths())
    ] + pools
    for hour, outline in wet:
        yield flat(shaded(hour.ground.rock, 0.45), [(x, y - 3) for x, y in grown(outline, 4.5)])
    yield from (flat(hour.ground.flat, grown(outline, 3.4)) for hour, outline in wet)
    yield from (flat(hour.ground.foam, grown(outline, 1.2)) for hour, outline in wet)
    yield from (flat(hour.ground.shallows, outline) for hour, outline in wet)
    yield from (flat(hour.ground.channel, grown(outline, -3.5)) for hour, outline in pools)
