"""The map of the coast: one winding spit of sand on a sheet folded in four, from dawn to night."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import cos, dist, sin, tau
from typing import Final, NamedTuple

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.scaled_canvas import ScaledCanvas
from tideglass.app.widgets import TARGET
from tideglass.art.colours import CORAL, GOLD, INK, MUTED, PAPER, WHITE
from tideglass.art.faces import STEPS, Manner
from tideglass.art.finds import GLASS_COLOURS
from tideglass.art.glyphs import glyph
from tideglass.art.pen import (
    Outline,
    Part,
    flat,
    grown,
    limb,
    line,
    placed,
    shaded,
    through,
)
from tideglass.art.picture import Picture, Pieces, Point, Shape, arc, blend, disc
from tideglass.art.portraits import portrait
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Collage, Rect

HOURS: Final = (backdrops.DAWN, backdrops.NOON, backdrops.EVENING, backdrops.MOONLIGHT)
STOPS_A_FOLD: Final = 3
CELL: Final = (120, 82)
"""The room that a stop needs, in the map's own units."""
SMALLEST: Final = 0.3
CLEARING: Final = 30
LOCKED: Final = 0xC2C0C4


class MapSheet(NamedTuple):
    """The map's size in its own units. A wide one is folded across, and a tall one down."""

    width: float
    height: float

    @property
    def wide(self) -> bool:
        return self.width / self.height > 1.3

    def fold(self, index: int) -> tuple[float, float, float, float]:
        start, end = index / len(HOURS), (index + 1) / len(HOURS)
        if self.wide:
            return start * self.width, 0, end * self.width, self.height
        return 0, start * self.height, self.width, end * self.height

    def stops(self) -> list[Point]:
        """Return the stops in order. They wander from their cells as far as there is room."""
        columns, rows = (len(HOURS), STOPS_A_FOLD) if self.wide else (STOPS_A_FOLD, len(HOURS))
        across, down = self.width / columns, self.height / rows
        places = []
        for index in range(len(HOURS) * STOPS_A_FOLD):
            fold, along = divmod(index, STOPS_A_FOLD)
            along = STOPS_A_FOLD - 1 - along if fold % 2 else along
            column, row = (fold, along) if self.wide else (along, fold)
            x = (column + 0.5) * across + (across - CELL[0]) * 0.32 * cos(2.6 * index + 2.4)
            y = (row + 0.5) * down + (down - CELL[1]) * 0.25 * sin(2.2 * index)
            places.append((x, y))
        return places


def draw_chart(
    canvas: Canvas, area: Rect, stars: Sequence[int], reached: int, chosen: int, seconds: float
) -> list[Rect]:
    """Return where each shore can be pressed. `reached` and `chosen` are levels, from 1."""
    left, top, width, height = area
    columns, rows = (4, 3) if MapSheet(width, height).wide else (3, 4)
    snug = min(width / columns / CELL[0], height / rows / CELL[1])
    stage = ScaledCanvas(canvas, left, top, max(min(snug, snug**0.85), SMALLEST))
    sheet = MapSheet(width / stage.scale, height / stage.scale)
    stops = sheet.stops()[: len(stars)]

    def draw_still() -> None:
        for index in range(len(HOURS)):
            stage.put(_fold(sheet, index), 0, 0)
        for level, (stop, won) in enumerate(zip(stops, stars, strict=True), start=1):
            _draw_stop(stage, stop, level, won, level <= reached)

    canvas.backdrop(("chart", area, tuple(stars), reached), draw_still)
    x, y = stops[chosen - 1]
    stage.put(_halo(), x, y - 6)
    tuck = portrait("tuck", Manner(step=int(seconds * 8) % STEPS))
    stage.put(tuck, x - 35, y + 9, 0.33)
    side = TARGET * max(stage.scale, 1)
    middles = [(left + x * stage.scale, top + y * stage.scale) for x, y in stops]
    return [(x - side / 2, y - side / 2, side, side) for x, y in middles]


def _draw_stop(stage: ScaledCanvas, stop: Point, level: int, stars: int, is_open: bool) -> None:
    canvas, left, top, scale = stage
    x, y = stop
    colour = GLASS_COLOURS[(level - 1) % len(GLASS_COLOURS)] if stars else PAPER
    stage.put(_marker(colour if is_open else LOCKED), x, y - 6)
    middle = left + x * scale, top + (y - 6) * scale
    canvas.text(str(level), *middle, 19 * scale, INK if is_open else MUTED, "centre", "bold")
    if not is_open:
        stage.put(glyph("lock", shaded(MUTED, 0.3)), x, y + 20, 0.55)
    for place in range(3 * is_open):
        at = x + 14 * (place - 1), y + 22 - 2 * abs(place - 1)
        if place < stars:
            stage.put(glyph("star", shaded(GOLD, 0.55)), *at, 0.64)
            stage.put(glyph("star", GOLD), *at, 0.48)
        else:
            stage.put(glyph("star outline", MUTED), *at, 0.48, opacity=0.7)


@cache
def _marker(colour: int) -> Picture:
    face = disc(blend(colour, WHITE, 0.55), 0, 0, 13)
    return Picture([disc(shaded(colour, 0.55), 0, 0.8, 17.4), disc(colour, 0, 0, 16), face])


@cache
def _halo() -> Picture:
    ring = arc(0, 0.5, 19, 0, 360)
    return Picture([Shape(WHITE, 6, ring), Shape(CORAL, 3.6, ring)])


@lru_cache(len(HOURS))
def _fold(sheet: MapSheet, index: int) -> Picture:
    return Collage(HOURS[index].channel, _pieces_of_fold(sheet, index), sheet.fold(index))


def _pieces_of_fold(sheet: MapSheet, index: int) -> Pieces:
    hour, stops = HOURS[index], sheet.stops()
    first = index * STOPS_A_FOLD
    near = range(max(first - 1, 0), min(first + STOPS_A_FOLD + 1, len(stops)))
    paths = [_path(stops[n], stops[n + 1], n) for n in near[:-1]]
    land = [_bank(*stops[n], n) for n in near] + [limb(path, 24, 11, 24) for path in paths]
    ground = hour.ground
    yield from _swell(sheet, index)
    for colour, margin in (
        (hour.shallows, 11),
        (ground.foam, 5.5),
        (ground.flat, 4),
        (ground.sand, 0),
    ):
        yield from (flat(colour, grown(outline, margin)) for outline in land)
    for step in (step for path in paths for step in path[::2]):
        if all(dist(step, stop) > CLEARING for stop in stops):
            yield disc(shaded(ground.flat, 0.25), *step, 1.4)
    left, top, _, _ = sheet.fold(index)
    yield from placed(backdrops.sun(hour).shapes, left + 15, top + 15, size=0.36)
    for n in range(first, first + STOPS_A_FOLD):
        x, y = stops[n]
        yield from placed(_landmark(n, hour), x + 31, y + 5)


def _path(start: Point, end: Point, index: int) -> Outline:
    (x, y), (u, v), bend = start, end, 0.16 * (-1) ** index
    return through(start, ((x + u) / 2 + (v - y) * bend, (y + v) / 2 + (x - u) * bend), end)


def _bank(x: float, y: float, index: int) -> Outline:
    """Return the sand round a stop, which is never the same shape twice."""
    angles = [tau * step / 48 for step in range(48)]
    swells = [1 + 0.08 * sin(3 * a + 2 * index) + 0.05 * sin(5 * a + index**2) for a in angles]
    return [
        (x + 43 * s * cos(a), y + 2 + 29 * s * sin(a)) for a, s in zip(angles, swells, strict=True)
    ]


def _swell(sheet: MapSheet, index: int) -> Part:
    """Return little waves all over a fold. The land is laid on top of them."""
    left, top, right, bottom = sheet.fold(index)
    wave = line(HOURS[index].shallows, 1.3, "-6,0! -3,1.6 0,-1! 3,1.6 6,0!")
    return [
        shape
        for row, y in enumerate(range(round(top) + 8, round(bottom), 23))
        for x in range(round(left) + 10 + row * 19 % 46, round(right) - 8, 46)
        for shape in placed([wave], x, y)
    ]


def _landmark(index: int, hour: backdrops.Hour) -> Part:
    if index == len(HOURS) * STOPS_A_FOLD - 1:
        return placed(backdrops.lighthouse().shapes, size=0.85)
    sights = (
        (backdrops.grass(hour), 0.42),
        (backdrops.boulders(hour), 0.3),
        (backdrops.starfish(), 0.65),
    )
    picture, size = sights[(index + index // STOPS_A_FOLD) % len(sights)]
    return placed(picture.shapes, size=size)
