"""The seaside as Tuck sees it, and the things that stand about in it."""

from functools import cache
from math import sin
from typing import Final, NamedTuple

from tideglass.app.cutscenes.scaled_canvas import ArtLayer, ScaledCanvas
from tideglass.art.colours import CORAL, GOLD, INK, ROCK, WHITE
from tideglass.art.pen import (
    blob,
    cut,
    ellipse,
    flat,
    grown,
    limb,
    line,
    placed,
    shaded,
    star,
    trace,
)
from tideglass.art.picture import Picture, Shape, blend, disc
from tideglass.scene import lighting


class Hour(NamedTuple):
    sky: int
    haze: int
    sun: int
    channel: int
    shallows: int
    ground: lighting.Light


# From this low down the water reflects the sky, so it has colours of its own.
DAWN: Final = Hour(0xD5CCF0, 0xFFE3CF, 0xFFC46B, 0x7FA6D2, 0xB0D3DE, lighting.DAWN)
NOON: Final = Hour(0x7FD0EE, 0xE9F7EE, 0xFFD95E, 0x35A0B2, 0x72CCC8, lighting.NOON)
EVENING: Final = Hour(0xD97F9C, 0xFFD699, 0xFFF1C2, 0x6F66A6, 0xA892C0, lighting.EVENING)
MOONLIGHT: Final = Hour(0x1C2650, 0x46598F, 0xF7F3D9, 0x1F3D6B, 0x3A6F96, lighting.MOON)
MIST: Final = Hour(0xC4E2DC, 0xF0F7EC, 0xFFFBE0, 0x5FB0A8, 0x9BD6C8, lighting.MIST)
AFTERGLOW: Final = Hour(0x4A3A78, 0xF7A08E, 0xFFF1C2, 0x4F4F8C, 0x9A7BAA, lighting.AFTERGLOW)
HORIZON, SHORELINE = -128, -44
CRESTS: Final = ((0.07, 44), (0.24, 14), (0.42, 40), (0.56, 12), (0.76, 42), (0.94, 16))


def draw_seaside(stage: ScaledCanvas, hour: Hour) -> None:
    """Cover the canvas with sky, sea and sand. The cast stands on the level y = 0."""
    rise = max(HORIZON - stage.top, 120) / 5
    skies = [
        ArtLayer(
            blend(hour.sky, hour.haze, step / 3), HORIZON - rise * (4 - step), 130, 4, step / 3
        )
        for step in (1, 2, 3)
    ]
    stage.layer(
        ArtLayer(hour.sky, stage.top),
        *skies,
        ArtLayer(hour.channel, HORIZON),
        ArtLayer(blend(hour.channel, hour.shallows, 0.5), HORIZON + 30, 56, 4),
        ArtLayer(hour.shallows, HORIZON + 58, 84, 5),
        ArtLayer(hour.ground.foam, SHORELINE - 4, 130, 7),
        ArtLayer(hour.ground.flat, SHORELINE + 1, 130, 6, 0.05),
        ArtLayer(hour.ground.sand, SHORELINE + 20, 170, 6, 0.4),
    )


def draw_distance(stage: ScaledCanvas, hour: Hour, sun_x: float, sun_y: float) -> None:
    stage.put(sun(hour), sun_x, sun_y, waterline=HORIZON)
    stage.put(headland(hour), stage.left + 50, HORIZON, waterline=HORIZON)
    if hour is MOONLIGHT:
        for across, down in ((0.1, 0.4), (0.88, 0.2), (0.33, 0.1), (0.7, 0.7)):
            x = stage.left + across * (stage.right - stage.left)
            stage.put(stars(), x, stage.top + 14 + down * (HORIZON - stage.top))
    else:
        stage.put(cloud(hour), stage.left + 140, HORIZON - 26, 0.62)
        stage.put(cloud(hour), stage.right - 34, stage.top + 38)
        if stage.top < 4 * HORIZON:
            stage.put(cloud(hour), stage.left + 90, 0.68 * stage.top, 1.2)


def draw_crests(stage: ScaledCanvas, seconds: float) -> None:
    """Let a few small waves drift to and fro."""
    for index, (across, depth) in enumerate(CRESTS):
        x = stage.left + across * (stage.right - stage.left) + 7 * sin(0.8 * seconds + 2 * index)
        stage.put(crest(), x, HORIZON + depth)


def draw_foreground(stage: ScaledCanvas, hour: Hour) -> None:
    """Dress the bottom corners, which menus and players leave free."""
    floor = stage.bottom
    stage.put(grass(hour), stage.left + 16, floor + 4)
    stage.put(boulders(hour), stage.right - 26, floor + 4)
    stage.put(starfish(), stage.left + 62, floor - 16)
    for across, down in ((0.2, 0.3), (0.84, 0.42), (0.28, 0.66), (0.62, 0.86)):
        stage.put(pebbles(hour), stage.left + across * (stage.right - stage.left), floor * down + 8)


@cache
def sun(hour: Hour) -> Picture:
    if hour is MOONLIGHT:
        crescent = flat(hour.sun, blob("4,-23! -18,-15 -21,9 -2,23 21,10! 0,9 -5,-8"))
        return Picture([Shape(hour.sun, 66, [(0, 0)], 0.12), crescent])
    return Picture([flat(hour.sun, star(12, 36, 26), 0.5), disc(hour.sun, 0, 0, 22)])


@cache
def cloud(hour: Hour) -> Picture:
    outline = blob("-40,0! -40,-10 -26,-14! -17,-27 2,-25! 16,-26 23,-14! 37,-11 40,0!")
    return Picture([flat(blend(hour.haze, WHITE, 0.75), outline)])


@cache
def crest() -> Picture:
    return Picture([Shape(WHITE, 1.6, trace("-10,0! -5,2.4 0,-1! 5,2.4 10,0!"), 0.6)])


@cache
def stars() -> Picture:
    places = ((-30, 6, 1), (0, -10, 1.7), (22, 14, 1.1), (44, -4, 0.8), (-8, 28, 0.8))
    return Picture([disc(MOONLIGHT.sun, *place) for place in places])


@cache
def lighthouse() -> Picture:
    return Picture(
        [
            *cut(WHITE, blob("-7,0! -4.5,-30! 4.5,-30! 7,0!"), edge=0.8, ink=ROCK),
            flat(CORAL, blob("-6.4,-7! -5.8,-14! 5.8,-14! 6.4,-7!")),
            flat(CORAL, blob("-5.2,-21! -4.7,-27! 4.7,-27! 5.2,-21!")),
            flat(GOLD, blob("-3.4,-30! -3.4,-37! 3.4,-37! 3.4,-30!")),
            line(ROCK, 1.8, "-6,-30! 6,-30!"),
            flat(CORAL, blob("-6,-36! 0,-43! 6,-36!")),
        ]
    )


@cache
def headland(hour: Hour) -> Picture:
    cliff = blob("-60,2! -60,-30! -25,-29 15,-22 30,-18! 38,-7 62,2!")
    turf = blob("-60,-22! -60,-31! -25,-30 15,-23 31,-18! 8,-16 -25,-21")
    far = blend(hour.sky, hour.channel, 0.5)
    land = [flat(blend(ROCK, far, 0.5), cliff), flat(blend(hour.ground.turf, far, 0.4), turf)]
    return Picture([*placed(lighthouse().shapes, 2, -21, size=0.8), *land])


@cache
def grass(hour: Hour) -> Picture:
    blade = limb(trace("0,0 1,-26 9,-52"), 6, 4.5, 0.6)
    tuft = []
    for index, turn in enumerate((-42, 36, -24, 18, -8, 52, 4)):
        colour = blend(shaded(hour.ground.turf, 0.22 * (index % 2)), hour.ground.flat, 0.2)
        tuft += placed([flat(colour, blade)], turn / 5, 0, turn, 1 - abs(turn) / 150)
    return Picture(tuft)


@cache
def boulders(hour: Hour) -> Picture:
    stone, top = (
        blend(hour.ground.rock, hour.ground.flat, 0.12),
        blend(hour.ground.rock, hour.ground.sand, 0.36),
    )
    boulder = [
        flat(stone, blob("-30,0! -31,-16 -18,-34 8,-38 27,-24 31,0!")),
        flat(top, blob("-27,-17 -16,-32 7,-36 21,-26 2,-20")),
    ]
    return Picture([*placed(boulder, 8), *placed(boulder, -34, size=0.52)])


@cache
def starfish() -> Picture:
    arm = flat(0xF0A078, limb([(0, 0), (0, -10)], 7, 3))
    arms = [shape for n in range(5) for shape in placed([arm], turn=72 * n + 15)]
    return Picture([*arms, disc(0xFBD3B8, 0, 0, 1.6)])


@cache
def pebbles(hour: Hour) -> Picture:
    places = ((0, 0, 4, 2.4), (10, 3, 2.2, 1.4), (-9, 5, 1.6, 1.1))
    return Picture([flat(hour.ground.flat, ellipse(*place)) for place in places])


@cache
def pool(hour: Hour) -> Picture:
    """Return a rock pool whose surface is at the level where the cast stands."""
    water = blob("-84,2 -55,-12 0,-15 60,-12 88,3 58,19 -5,23 -58,17")
    return Picture(
        [
            flat(hour.ground.flat, grown(water, 6)),
            *cut(hour.shallows, water, edge=2, ink=hour.ground.foam),
            flat(blend(hour.shallows, hour.channel, 0.5), ellipse(4, 5, 62, 11)),
        ]
    )


def girth(picture: Picture, share: float) -> int:
    """Return a share of a picture's width, in steps so coarse that all its poses agree."""
    left, _, right, _ = picture.bounds
    return 8 * round(share * (right - left) / 8)


@cache
def shadow(reach: float) -> Picture:
    return Picture([flat(INK, ellipse(0, 0, reach, 2 + reach / 12), 0.14)])


@cache
def ripple(reach: float) -> Picture:
    lip = [(reach * share, 3 * (1 - share**2)) for share in (-1, -0.8, -0.4, 0, 0.4, 0.8, 1)]
    return Picture([flat(WHITE, limb([(x, y - 2.5) for x, y in lip], 1.5, 4.5, 1.5))])
