"""What a stop on a map is made of, and the parts that both maps draw with.

A place is seen from a little above, as on a picture map. It fills about 150 by 90 units round its
origin, and leaves its bottom left corner to the marker.
"""

from collections.abc import Callable
from functools import cache
from math import sin
from typing import NamedTuple

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.backdrops import Hour
from tideglass.app.cutscenes.scaled_canvas import ScaledCanvas
from tideglass.art.faces import STEPS, Manner, Mood
from tideglass.art.pen import Outline, Part, blob, cut, ellipse, flat, grown, placed, shaded
from tideglass.art.picture import Picture, Point, blend
from tideglass.art.portraits import portrait


class Resident(NamedTuple):
    who: str
    x: float
    y: float
    size: float
    facing: int = -1
    mood: Mood = "calm"
    swims: bool = False


class MapPlace(NamedTuple):
    outlines: tuple[str, ...]
    """The knots of its land on the coast, or of its water among the rocks."""
    scenery: Callable[[Hour], Part]
    resident: Resident | None = None


@cache
def scenery_of(place: MapPlace, hour: Hour) -> Picture:
    return Picture(place.scenery(hour))


def draw_resident(stage: ScaledCanvas, place: MapPlace, stop: Point, seconds: float) -> None:
    if place.resident:
        who, x, y, size, facing, mood, swims = place.resident
        x, y = stop[0] + x, stop[1] + y
        picture = portrait(who, Manner(mood, step=int(seconds * 6) % STEPS), facing)
        stage.put(picture, x, y + 2 * swims, size, waterline=y if swims else None)
        if swims:
            stage.put(backdrops.ripple(backdrops.girth(picture, 0.45)), x, y, size)


def ragged(outline: Outline, x: float = 0, y: float = 0) -> Outline:
    """Return an outline moved to a place, and bent so that nothing is a perfect oval or a pipe."""
    moved = [(x + u, y + v) for u, v in outline]
    return [(u + 1.6 * sin(0.21 * v + 0.05 * u), v + 2 * sin(0.15 * u)) for u, v in moved]


def crag(hour: Hour, outline: str, *faces: str) -> Part:
    """Return a rock, with some faces that catch the light."""
    light = hour.ground
    lit = [flat(blend(light.rock, light.sand, 0.34), blob(face)) for face in faces]
    return [*cut(light.rock, blob(outline), edge=0.8, ink=shaded(light.rock, 0.5)), *lit]


def stone(hour: Hour, x: float, y: float, size: float = 1) -> Part:
    part = crag(hour, "-9,0 -8,-7 -2,-11 6,-9 10,-1 1,2", "-6,-6 -2,-9.5 5,-8 0,-5.5")
    return placed([flat(hour.ground.shade, ellipse(1.5, 1, 11, 2.6), 0.2), *part], x, y, size=size)


def tuft(hour: Hour, x: float, y: float, size: float = 1) -> Part:
    return placed(backdrops.grass(hour).shapes, x, y, size=0.27 * size)


def water(hour: Hour, outline: Outline) -> Part:
    """Return water with a line of foam, which is deeper in the middle."""
    light = hour.ground
    return [
        *cut(light.shallows, outline, edge=1.3, ink=light.foam),
        flat(light.channel, grown(outline, -2.4)),
    ]
