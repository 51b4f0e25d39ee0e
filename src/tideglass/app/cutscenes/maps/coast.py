"""The map of the coast: one winding strand, in a sea that goes from dawn down to night."""

from functools import cache, lru_cache
from math import hypot
from typing import Final

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.backdrops import DAWN, EVENING, MOONLIGHT, NOON, Hour
from tideglass.app.cutscenes.maps.coast_places import PLACES
from tideglass.app.cutscenes.maps.places import MapPlace, ragged, scenery_of, stone
from tideglass.app.cutscenes.maps.route import MapRoute
from tideglass.app.cutscenes.scaled_canvas import ArtLayer, ScaledCanvas
from tideglass.art.pen import Outline, blob, flat, grown, limb, shaded
from tideglass.art.picture import Picture, Pieces, Point, blend, disc
from tideglass.scene.lighting import LEVELS_TO_A_LIGHT
from tideglass.scene.terrain import tile_hash

__all__ = ["PLACES", "draw_ground"]

HOURS: Final = (DAWN, NOON, EVENING, MOONLIGHT)
SEA: Final = (0x8DBFD6, 0x4FB4BF, 0x35A0B2, 0x3B82A8, 0x565C9C, 0x2B3D78, 0x1A2A58)
"""From the horizon down."""
BANDS: Final = 13
OFFSHORE: Final = (PLACES["Gull Island"], PLACES["Drowned Reef"])
"""These are reached by stepping stones."""


def draw_ground(stage: ScaledCanvas, route: MapRoute, places: tuple[MapPlace, ...]) -> None:
    horizon, depth = route.horizon, route.height - route.horizon
    haze = blend(DAWN.sky, DAWN.haze, 0.55)
    stage.layer(
        ArtLayer(DAWN.sky, stage.top),
        ArtLayer(haze, 0.35 * horizon, 130, 3),
        ArtLayer(DAWN.haze, 0.7 * horizon, 130, 3, 0.4),
        *(
            ArtLayer(_sea(band), horizon + depth * band / BANDS, 70 * bool(band), 3, 0.37 * band)
            for band in range(BANDS)
        ),
    )
    stage.put(backdrops.sun(DAWN), route.stops[0][0] + 22, horizon - 4, 0.75, waterline=horizon)
    stage.put(_far_hills(), 0.6 * route.width, horizon, waterline=horizon)
    stage.put(backdrops.cloud(DAWN), 0.47 * route.width, 0.55 * horizon, 0.42)
    stage.put(backdrops.cloud(DAWN), 0.93 * route.width, 0.7 * horizon, 0.55)
    for number in range(round(route.width * depth / 3000)):
        x, share = tile_hash(number, 1) % int(route.width), tile_hash(number, 2) % 97 / 100 + 0.03
        glint = backdrops.stars() if share > 0.75 else backdrops.crest()
        stage.put(glint, x, horizon + share * depth, 0.55)
    stage.put(_strand(route, places), 0, 0)
    for index, (place, stop) in enumerate(zip(places, route.stops, strict=True)):
        stage.put(scenery_of(place, _hour(index)), *stop)


def _hour(index: int) -> Hour:
    return HOURS[index // LEVELS_TO_A_LIGHT]


def _sea(band: int) -> int:
    shade, share = divmod(band / BANDS * (len(SEA) - 1), 1)
    return blend(SEA[int(shade)], SEA[int(shade) + 1], share)


@cache
def _far_hills() -> Picture:
    far = blob("-110,2! -70,-7 -30,-4 20,-13 70,-6 120,-15 190,-8 260,2!")
    near = blob("-20,2! 30,-5 80,-3 140,-8 210,-3 300,2!")
    return Picture(
        [flat(blend(DAWN.sky, SEA[0], 0.3), far), flat(blend(SEA[0], SEA[4], 0.2), near)]
    )


@lru_cache(1)
def _strand(route: MapRoute, places: tuple[MapPlace, ...]) -> Picture:
    return Picture(_land(route, places))


def _land(route: MapRoute, places: tuple[MapPlace, ...]) -> Pieces:
    """Each sheet of paper is laid over the whole coast before the next, so that the land joins."""
    paths = [_between_places(path) for path in route.paths()]
    is_wet = [places[n] in OFFSHORE or places[n + 1] in OFFSHORE for n in range(len(paths))]
    land: list[tuple[Hour, Outline]] = [
        (_hour(n), limb(ragged(path), 16, 10, 16)) for n, path in enumerate(paths) if not is_wet[n]
    ]
    for index, (place, stop) in enumerate(zip(places, route.stops, strict=True)):
        land += [(_hour(index), ragged(blob(knots), *stop)) for knots in place.outlines]
    yield from (flat(hour.ground.shallows, grown(outline, 9)) for hour, outline in land)
    yield from (flat(hour.ground.foam, grown(outline, 4.6)) for hour, outline in land)
    for index, path in enumerate(paths):
        if is_wet[index]:
            for x, y in path[4::8]:
                yield from stone(_hour(index), x, y + 2, 0.5)
    yield from (flat(hour.ground.flat, grown(outline, 3)) for hour, outline in land)
    yield from (flat(hour.ground.sand, [(x, y - 1) for x, y in edge]) for hour, edge in land)
    for index, path in enumerate(paths):
        if not is_wet[index]:
            yield from (
                disc(shaded(_hour(index).ground.flat, 0.3), *at, 1.1) for at in ragged(path)[::4]
            )


def _between_places(path: Outline) -> Outline:
    def is_outside(point: Point, middle: Point) -> bool:
        return hypot((point[0] - middle[0]) / 50, (point[1] - middle[1]) / 14) > 1

    return [point for point in path if is_outside(point, path[0]) and is_outside(point, path[-1])]
