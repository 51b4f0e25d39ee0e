"""The map of the rock pools: a shelf of weedy rock close to, with a gully from pool to pool."""

from functools import cache, lru_cache
from typing import Final

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.backdrops import AFTERGLOW, MIST, Hour
from tideglass.app.cutscenes.maps.places import MapPlace, stone
from tideglass.app.cutscenes.maps.route import CELL, MapRoute
from tideglass.app.cutscenes.maps.pool_places import PLACES
from tideglass.app.cutscenes.pool_life import barnacles, mussels, wrack
from tideglass.app.cutscenes.scaled_canvas import ArtLayer, ScaledCanvas
from tideglass.art.pen import Outline, blob, flat, grown, limb, line, placed, shaded
from tideglass.art.picture import Picture, Pieces, blend
from tideglass.scene.lighting import POOLS_TO_A_LIGHT
from tideglass.scene.terrain import luck

__all__ = ["PLACES", "draw_ground"]

HOURS: Final = (MIST, AFTERGLOW)
LEDGES: Final = 7


def draw_ground(stage: ScaledCanvas, route: MapRoute, places: tuple[MapPlace, ...]) -> None:
    horizon, depth = route.horizon, route.height - route.horizon
    layers = [
        ArtLayer(MIST.sky, stage.top),
        ArtLayer(MIST.haze, 0.25 * horizon, 130, 3),
        ArtLayer(MIST.channel, 0.5 * horizon),
        ArtLayer(MIST.shallows, 0.75 * horizon, 60, 3),
        ArtLayer(MIST.ground.foam, horizon - 4, 46, 4),
    ]
    for ledge in range(LEDGES):
        rock = blend(MIST.ground.rock, AFTERGLOW.ground.rock, ledge / (LEDGES - 1))
        level, length = horizon + depth * ledge / LEDGES, 110 + luck(ledge, 0) % 90
        layers += [
            ArtLayer(shaded(rock, 0.2), level, length, 9, 0.37 * ledge),
            ArtLayer(rock, level + 4, length, 8, 0.37 * ledge + 0.05),
        ]
    stage.layer(*layers)
    for number in range(round(route.width / 34)):
        x, size = 34 * number + luck(number, 3) % 24, (1, 1.5, 0.7)[luck(number, 4) % 3]
        stage.put(_litter(MIST, 0), x, horizon + luck(number, 5) % 5, size)
    for number in range(round(route.width * depth / 800)):
        x, share = luck(number, 1) % int(route.width), luck(number, 2) % 95 / 100 + 0.06
        y = horizon + share * depth
        if all(abs(x - u) > 0.38 * CELL[0] or abs(y - v) > 0.4 * CELL[1] for u, v in route.stops):
            stage.put(_litter(HOURS[share > 0.5], number % 7), x, y)
    stage.put(_gullies(route, places), 0, 0)
    for index, (place, stop) in enumerate(zip(places, route.stops, strict=True)):
        stage.put(_scenery(place, _hour(index)), *stop)


def _hour(index: int) -> Hour:
    return HOURS[index // POOLS_TO_A_LIGHT]


@cache
def _scenery(place: MapPlace, hour: Hour) -> Picture:
    return Picture(place.scenery(hour))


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
        (_hour(index), [(x + u, y + v) for u, v in blob(knots)])
        for index, (place, (x, y)) in enumerate(zip(places, route.stops, strict=True))
        for knots in place.outlines
    ]
    wet = [(_hour(n), limb(path, 6, 4, 7, 4, 6)) for n, path in enumerate(route.paths())] + pools
    for hour, outline in wet:
        yield flat(shaded(hour.ground.rock, 0.45), [(x, y - 3) for x, y in grown(outline, 5.5)])
    yield from (flat(hour.ground.flat, grown(outline, 4.5)) for hour, outline in wet)
    yield from (flat(hour.ground.foam, grown(outline, 1.2)) for hour, outline in wet)
    yield from (flat(hour.ground.shallows, outline) for hour, outline in wet)
    yield from (flat(hour.ground.channel, grown(outline, -3.5)) for hour, outline in pools)
