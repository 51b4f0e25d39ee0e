"""The eight rock pools."""

from typing import Final

from tideglass.app.cutscenes.backdrops import Hour
from tideglass.app.cutscenes.maps.places import MapPlace, Resident, crag, stone, water
from tideglass.app.cutscenes.pool_life import anemone, limpet, mussels, wrack
from tideglass.art.colours import CORAL, GOLD, WHITE
from tideglass.art.finds import GREEN, ROSE, bead
from tideglass.art.pen import Part, blob, cut, ellipse, flat, limb, line, placed, shaded, trace
from tideglass.art.picture import blend, disc


def _wall(hour: Hour, knots: str, *widths: float) -> Part:
    """Return a low ridge of rock along a line."""
    light, spine = hour.ground, trace(knots)
    top = limb([(x, y - 3) for x, y in spine], *widths)
    side = cut(light.rock, limb(spine, *widths), top, edge=0.8, ink=shaded(light.rock, 0.5))
    return [*side, flat(blend(light.rock, light.sand, 0.34), top)]


def _limpet_lanes(hour: Hour) -> Part:
    ridges = ("-38,-3 -18,-6 2,-4", "16,-5 32,-6 48,-2", "-22,16 -4,14", "10,15 26,17 42,14")
    limpets = (
        (-28, -6, 1.1),
        (-10, -8, 1.5),
        (30, -8, 1.25),
        (-13, 12, 0.9),
        (20, 13, 1.3),
        (38, 12, 0.8),
    )
    return [
        *(shape for ridge in ridges for shape in _wall(hour, ridge, 7, 9, 7)),
        *(shape for x, y, size in limpets for shape in placed(limpet(), x, y, size=size)),
    ]


def _whelk(hour: Hour) -> Part:
    coil = "-34,14 -30,-6 6,-15 42,-6 48,12 20,25 -10,20 -14,5 6,0"
    return [*_wall(hour, coil, 6, 8, 7, 5), *placed(wrack(hour), 58, -10)]


def _sluices(hour: Hour) -> Part:
    def fall(x: float, y: float) -> Part:
        sheet = flat(hour.ground.shallows, blob("-5,0! 5,0! 6,15! -6,15!"))
        streaks = [line(WHITE, 1, f"{u},{2 + abs(u)}! {u * 1.1},13!") for u in (-3, 0, 3)]
        spray = [disc(WHITE, u, 15.5, 3.2 - abs(u) / 6) for u in (-6, -2, 2, 6)]
        return placed([sheet, *streaks, *spray], x, y)

    return [
        *crag(hour, "-34,6! -34,-12 -10,-20 40,-20 58,-10 57,6! 12,11"),
        *water(hour, blob("-29,-10 -8,-17 38,-17 53,-9 36,-3 -8,-3")),
        *crag(hour, "-10,-12! -9,-30 12,-36 36,-30 37,-12! 12,-10"),
        *water(hour, ellipse(13, -29, 19, 5)),
        *fall(13, -25),
        *(shape for x in (-16, 12, 40) for shape in fall(x, -4)),
    ]


def _eight_arms(hour: Hour) -> Part:
    return [
        *placed(mussels(), 52, -14),
        *stone(hour, -30, -16, 0.8),
        *placed(anemone(GOLD), 50, 30, size=0.6),
    ]


def _narrows(hour: Hour) -> Part:
    return [
        *crag(
            hour,
            "-12,3! -10,-20 0,-38 12,-34 20,-12 22,3! 5,6",
            "-7,-2! -6,-20! 1,-34! 5,-18! 2,1!",
        ),
        *crag(hour, "-8,33! -6,20 6,13 18,19 22,33! 6,36", "-4,23 5,15 14,19 4,22"),
        *placed(wrack(hour), 24, 34),
        *placed(limpet(), 12, -8, 20, 0.6),
    ]


def _blowhole(hour: Hour) -> Part:
    jets = ("12,2 10,-22 0,-36 -12,-30", "12,2 14,-22 24,-37 37,-30", "12,2 12,-22 12,-44")
    drops = ((-19, -22, 2), (44, -21, 2.2), (-10, -16, 1.4), (35, -14, 1.4), (26, -47, 1.5))
    return [
        *crag(hour, "-18,18! -8,4 0,-3 24,-3 33,5 43,18! 12,24", "-11,15! -2,4! 4,7! 0,18!"),
        flat(shaded(hour.ground.rock, 0.8), ellipse(12, 0, 11, 3.6)),
        *cut(WHITE, *(limb(trace(jet), 5, 7, 10) for jet in jets), ink=hour.ground.shallows),
        line(hour.ground.sky, 2, "12,0 12,-20 12,-38"),
        *(disc(WHITE, *drop) for drop in drops),
    ]


def _herons_aisle(hour: Hour) -> Part:
    pillar = crag(hour, "-6,0! -5,-18 0,-23 5,-18 6,0! 0,2", "-4,-2! -3,-18! 0,-20! 0,-1!")
    return [
        *(shape for n in range(4) for shape in placed(pillar, 19 * n - 38, -4 - n, size=1.1)),
        *(shape for n in range(5) for shape in placed(pillar, 19 * n - 24, 29 - n, size=0.6)),
    ]


def _anemone_deep(hour: Hour) -> Part:
    light = hour.ground
    ring = (
        (-26, -10, GREEN, 0.9),
        (2, -17, ROSE, 1.25),
        (36, -13, GOLD, 1),
        (58, 8, CORAL, 1.1),
        (40, 31, ROSE, 0.8),
        (-14, 31, CORAL, 0.7),
    )
    return [
        flat(blend(light.channel, light.deep, 0.6), ellipse(10, 8, 35, 16)),
        flat(shaded(light.deep, 0.3), ellipse(10, 9, 22, 10)),
        flat(WHITE, ellipse(10, 8, 10, 8), 0.25),
        *placed(bead(5), 10, 8),
        *(
            shape
            for x, y, colour, size in ring
            for shape in placed(anemone(colour), x, y, size=size)
        ),
    ]


PLACES: Final = {
    "Limpet Lanes": MapPlace(
        ("-52,0 -42,-18 4,-21 50,-18 62,4 52,26 6,29 -36,26",),
        _limpet_lanes,
    ),
    "The Whelk": MapPlace(
        ("-46,10 -36,-14 6,-24 50,-14 60,12 30,32 -20,31",),
        _whelk,
        Resident("grand shell", 18, 12, 0.4, 1),
    ),
    "The Sluices": MapPlace(
        ("-44,10 -30,-2 12,-4 56,-2 64,14 46,28 8,31 -30,26",),
        _sluices,
        Resident("eel", 28, 25, 0.22, swims=True),
    ),
    "Eight Arms": MapPlace(
        (
            "-12,2 -40,-4 -42,-10 -10,-7 -14,-22 -6,-24 8,-10 22,-26 30,-23 28,-8 60,-8 62,-1 "
            "34,6 64,16 60,22 28,16 32,32 24,34 10,19 -6,34 -14,31 -8,16 -34,19 -36,12",
        ),
        _eight_arms,
        Resident("octopus", 10, 13, 0.46, mood="sly"),
    ),
    "The Narrows": MapPlace(
        (
            "-56,4 -44,-14 -22,-12 -8,5 18,5 32,-12 56,-12 66,8 54,26 32,24 "
            "18,14 -8,14 -24,24 -46,20",
        ),
        _narrows,
        Resident("glass", -36, 6, 0.6),
    ),
    "The Blowhole": MapPlace(
        ("-40,14 -22,-2 12,-6 48,-2 62,14 44,30 10,33 -24,29",),
        _blowhole,
        Resident("mink", -36, -6, 0.36, 1, "shocked"),
    ),
    "Heron's Aisle": MapPlace(
        ("-58,10 -50,0 6,-3 60,-6 68,4 60,15 6,19 -50,20",),
        _herons_aisle,
        Resident("heron", 48, 9, 0.3),
    ),
    "Anemone Deep": MapPlace(
        ("-40,6 -26,-13 10,-20 46,-13 60,8 44,28 10,34 -26,27",),
        _anemone_deep,
    ),
}
"""By the shore's name."""
