"""The maps of the coast and of the rock pools."""

from collections.abc import Sequence
from typing import Final

from tideglass.app.cutscenes.maps import coast, markers, pools
from tideglass.app.cutscenes.maps.places import draw_resident
from tideglass.app.cutscenes.maps.route import CELL, lay_route
from tideglass.app.cutscenes.scaled_canvas import ScaledCanvas
from tideglass.app.ui.widgets import TARGET
from tideglass.art.colours import PAPER
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.game.campaigns import CAMPAIGNS

MAPS: Final = {
    "coast": (coast.draw_ground, coast.PLACES),
    "rockpools": (pools.draw_ground, pools.PLACES),
}


def draw_map(
    canvas: Canvas,
    area: Rect,
    mode: str,
    stars: Sequence[Sequence[str]],
    reached: int,
    chosen: int,
    seconds: float,
) -> list[Rect]:
    """Return where each shore can be pressed. `reached` and `chosen` are levels, from 1.

    `stars` names those won on each shore. The map becomes the backdrop, with paper below it.
    """
    (left, top, width, height), (draw_ground, all_places) = area, MAPS[mode]
    names = [stop.name for stop in CAMPAIGNS[mode]]
    places, route = tuple(all_places[name] for name in names), lay_route(len(names), width, height)
    stage = ScaledCanvas(canvas, left, top, route.scale)

    def draw_still() -> None:
        draw_ground(stage, route, places)
        canvas.box((0, top + height, canvas.width, canvas.height - top - height), PAPER)

    canvas.backdrop(("map", mode, area), draw_still)
    for level, (place, stop) in enumerate(zip(places, route.stops, strict=True), 1):
        draw_resident(stage, place, stop, seconds if level == chosen else 0)
    for level, (name, stop) in enumerate(zip(names, route.stops, strict=True), 1):
        markers.draw_marker(stage, stop, level, name, stars[level - 1], level <= reached)
    markers.draw_tuck(stage, route.stops[chosen - 1], seconds)
    across, down = (max(0.92 * side * route.scale, TARGET) for side in CELL)
    middles = [(left + x * route.scale, top + y * route.scale) for x, y in route.stops]
    return [(x - across / 2, y - down / 2, across, down) for x, y in middles]
