"""The twelve places of the coast."""

from typing import Final

from tideglass.app.cutscenes import backdrops
from tideglass.app.cutscenes.backdrops import Hour
from tideglass.app.cutscenes.maps.places import MapPlace, Resident, crag, stone, tuft, water
from tideglass.app.cutscenes.stained_glass import DRIFTWOOD, SUNLIGHT
from tideglass.art.colours import CORAL, GOLD, INK, PAPER, WHITE
from tideglass.art.finds import AQUA, ROSE, shard
from tideglass.art.pen import (
    Part,
    blob,
    cut,
    ellipse,
    flat,
    limb,
    line,
    placed,
    shaded,
    trace,
    wire,
)
from tideglass.art.picture import blend, disc

TIMBER: Final = shaded(DRIFTWOOD, 0.3)


def _turf(hour: Hour, knots: str) -> Part:
    return cut(hour.ground.turf, blob(knots), edge=0.8, ink=shaded(hour.ground.turf, 0.35))


def _dune(hour: Hour, x: float, y: float, size: float) -> Part:
    light = hour.ground
    hump = blob("-31,0! -21,-7 -10,-17 2,-19 16,-11 31,0! 0,3")
    lee = flat(light.flat, blob("2,-19! 16,-11 31,0! 2,2.8! 10,-3 8,-11"))
    face = blend(light.sand, light.sun, 0.5)
    return placed([*cut(face, hump, edge=0.7, ink=shaded(light.flat, 0.2)), lee], x, y, size=size)


def _post(x: float, y: float, height: float, width: float = 2.4) -> Part:
    return wire(TIMBER, width, [(x, y), (x, y - height)], edge=0.6)


def _first_light(hour: Hour) -> Part:
    pennant = cut(CORAL, blob("0,-40! 14,-35! 0,-30!"), edge=0.6)
    door = cut(shaded(hour.ground.flat, 0.75), blob("-9,1! -7,-8 0,-11 7,-8 9,1!"), edge=0.5)
    return [
        *placed([*pennant, *_post(0, -18, 22, 1.4), *_dune(hour, 2, 0, 1.05), *door], -14, 0),
        *water(hour, blob("12,18 26,11 46,10 58,16 46,23 26,24")),
        *tuft(hour, -40, -2),
        *stone(hour, 36, -6, 0.9),
        *stone(hour, 50, -2, 0.55),
        *placed(shard(0), -22, 15, size=0.5),
        *placed(shard(1), -8, 22, size=0.5),
        *placed(shard(2), 2, 11, size=0.5),
    ]


def _hopper_dunes(hour: Hour) -> Part:
    leap = [
        disc(shaded(hour.ground.turf, 0.4), *at, 0.9) for at in trace("-16,-14 -6,-33 10,-39")[::2]
    ]
    return [
        *tuft(hour, -28, -20),
        *_dune(hour, -26, 0, 1.15),
        *tuft(hour, 32, -20, 1.1),
        *_dune(hour, 34, 3, 1.25),
        *tuft(hour, 1, 4),
        *_dune(hour, 4, 22, 1),
        *tuft(hour, 44, 21, 0.8),
        *leap,
    ]


def _heron_point(hour: Hour) -> Part:
    return [
        *_turf(hour, "-56,-6 -40,-16 -12,-13 4,-6 -16,1 -42,2"),
        *tuft(hour, -34, -6),
        *stone(hour, -12, 2, 1.5),
        *stone(hour, 2, 9, 0.9),
        *crag(hour, "22,15! 24,7 36,3 50,6 55,14! 38,18", "26,8 36,4.5 48,7 37,10"),
        *stone(hour, 64, 15, 0.5),
    ]


def _fools_flats(hour: Hour) -> Part:
    light = hour.ground
    mud = shaded(light.flat, 0.1)
    boat = [
        *wire(TIMBER, 1.4, [(0, -6), (0, -32)], edge=0.5),
        *cut(PAPER, blob("2,-30! 15,-12! 2,-11!"), edge=0.6),
        *cut(0x4C72B0, blob("-19,-9! 21,-10! 15,0 0,3 -14,1"), edge=0.8),
        line(WHITE, 1.6, "-17,-6.5! 19,-7.5!"),
    ]
    creeks = ("16,36 13,20 -2,10 -26,6", "16,36 16,20 30,12 54,10")
    return [
        flat(mud, blob("-58,4 -36,-11 10,-14 52,-9 66,8 48,27 10,33 -34,26")),
        *(
            line(light.sand, 0.9, f"{x},{y} {x + 5},{y - 1} {x + 11},{y}")
            for x, y in ((-24, 20), (34, 22), (-8, -6), (-16, 25), (48, 2))
        ),
        *cut(light.shallows, *(limb(trace(each), 9, 5, 1.5) for each in creeks), ink=light.foam),
        *placed(boat, -24, -4, -14),
    ]


def _gull_island(hour: Hour) -> Part:
    nest = [
        disc(PAPER, -3, -3, 2.6),
        disc(PAPER, 2.5, -3.4, 2.6),
        *wire(DRIFTWOOD, 3.4, trace("-7,-1 0,1 7,-1"), edge=0.6),
    ]
    return [
        *crag(
            hour,
            "-22,14! -20,-2 -12,-12 14,-15 38,-10 44,2 47,14! 14,21",
            "-16,10! -14,-3! -6,0! -8,14!",
            "20,1! 30,-1! 33,14! 23,17!",
        ),
        *_turf(hour, "-17,-7 -8,-15 14,-18 37,-13 42,-5 28,-2 14,1 -2,-2"),
        *placed(nest, -3, -8),
        *(
            line(
                WHITE,
                1.3,
                f"{x - 5},{y - 1} {x - 2},{y - 2} {x},{y}! {x + 2},{y - 2} {x + 5},{y - 1}",
            )
            for x, y in ((-32, -24), (54, -28), (-20, -33))
        ),
    ]


def _causeway(hour: Hour) -> Part:
    light = hour.ground
    slab = blend(light.rock, light.sand, 0.5)
    tower = [
        *cut(slab, blob("-7,0! -6,-22! 6,-22! 7,0!"), edge=0.7),
        *cut(CORAL, blob("-8.5,-22! 0,-33! 8.5,-22!"), edge=0.7),
        line(INK, 3, "0,-1.5! 0,-5!"),
        disc(INK, 0, -15, 1.5),
    ]
    return [
        flat(light.shallows, limb([(-14, 13), (16, 6)], 24, 24)),
        flat(light.foam, limb([(-20, 14.5), (22, 5.2)], 11, 11)),
        *_turf(hour, "32,-2 40,-10 56,-10 64,-1 50,4"),
        *placed(tower, 48, -2),
        *(
            shape
            for x, y in ((-17, 10), (0, 5), (17, 1))
            for shape in (*_post(x, y, 17, 1.3), disc(CORAL, x, y - 18, 2.2))
        ),
        *(
            shape
            for n in range(7)
            for shape in cut(slab, ellipse(27 - 9 * n, 4 + 2.1 * n, 5, 3.6), edge=0.7)
        ),
        *stone(hour, -42, 0),
    ]


def _cuttle_cove(hour: Hour) -> Part:
    return [
        *crag(
            hour,
            "-38,14! -38,-10 -22,-27 10,-33 44,-26 60,-8 60,16! 46,14! 38,-2 10,-8 -16,-2 -25,14!",
            "-34,10! -33,-6! -27,-9! -29,10!",
            "48,-6! 55,-4! 56,12! 50,10!",
            "0,-21! 9,-22! 9,-11! 1,-10!",
        ),
        *_turf(hour, "-39,-7 -25,-28 10,-36 46,-28 61,-6 50,-9 36,-19 10,-23 -14,-19 -28,-8"),
        flat(hour.ground.channel, ellipse(11, 15, 12, 6)),
    ]


def _hollow_head(hour: Hour) -> Part:
    cave = blob("2,19! 3,0 14,-12 26,-2 29,20!")
    return [
        *crag(
            hour,
            "-40,12! -32,-8 -18,-28! 14,-36 40,-33! 47,-10 52,18! 10,22",
            "-26,8! -18,-18! -9,-20! -13,12!",
            "34,-22! 39,-24! 45,13! 37,14!",
        ),
        *_turf(hour, "-30,-12! -20,-30 12,-40 41,-36 42,-28! 26,-26 10,-24 -10,-22"),
        flat(shaded(hour.ground.rock, 0.8), cave),
        *(disc(SUNLIGHT, x, 4, 1.4) for x in (13, 19)),
        *crag(hour, "57,19! 59,0 63,-8 67,2 69,19!", "60,14! 62,-3! 64,14!"),
        *stone(hour, -10, 24, 0.6),
    ]


def _mink_creek(hour: Hour) -> Part:
    reeds = [
        shape
        for x, y, height in ((-30, -4, 22), (-24, -2, 27), (-18, -5, 20), (56, 8, 20), (61, 10, 15))
        for shape in (
            line(shaded(hour.ground.turf, 0.4), 1.1, f"{x},{y}! {x + 1},{y - height}!"),
            line(TIMBER, 3, f"{x + 0.8},{y - height + 7}! {x + 1},{y - height + 2}!"),
        )
    ]
    return [
        *_turf(hour, "-50,0 -34,-15 6,-19 46,-15 63,2 50,20 12,26 -26,18"),
        *water(hour, limb(trace("14,-20 -4,-9 -2,3 16,12 14,24 6,34"), 7, 10, 13)),
        *wire(DRIFTWOOD, 4, [(-14, 7), (10, -5)], edge=0.7),
        *reeds,
    ]


def _endless_strand(hour: Hour) -> Part:
    def hut(colour: int) -> Part:
        return [
            *cut(colour, blob("-8,0! -8,-15! 0,-22! 8,-15! 8,0!"), edge=0.7),
            *(line(WHITE, 1.5, f"{x},-1! {x},-15!") for x in (-5, 5)),
            flat(SUNLIGHT, blob("-2.4,0! -2.4,-11! 2.4,-11! 2.4,0!")),
            *wire(WHITE, 1.8, trace("-10,-14! 0,-23! 10,-14!"), edge=0.5),
        ]

    huts = enumerate((CORAL, AQUA, GOLD, ROSE))
    return [
        *(shape for n, colour in huts for shape in placed(hut(colour), 23 * n - 22, 1 - n % 2)),
        *(
            shape
            for x in (-8, 22, 52)
            for n in range(4)
            for shape in _post(x + 3 * n, 15 + 5 * n, 6 - 0.6 * n)
        ),
    ]


def _drowned_reef(hour: Hour) -> Part:
    wreck = [
        *wire(TIMBER, 2, [(2, -8), (2, -46)], [(-11, -37), (15, -37)], edge=0.6),
        *cut(PAPER, blob("-10,-36! 14,-36! 13,-24! 8,-28! 4,-19! -1,-26! -8,-22!"), edge=0.6),
        *cut(DRIFTWOOD, blob("-24,-8! -16,-12! -12,-8! 14,-12! 31,-19! 22,2! -22,12!"), edge=0.9),
        line(TIMBER, 0.9, "-22,-2! 24,-8!"),
        *(disc(INK, x, -5.5 - x / 7, 1.4) for x in (-4, 5, 14)),
    ]
    return [
        *placed(wreck, 14, 6, -12),
        *(disc(hour.ground.foam, 7 * n - 7, 22 - 2.6 * n, 4.4 - n % 2) for n in range(7)),
        *stone(hour, 42, 12, 1.1),
        *stone(hour, -26, -4, 0.9),
        *stone(hour, 58, -12, 0.6),
        *stone(hour, 30, 32, 0.6),
    ]


def _last_light(hour: Hour) -> Part:
    beams = [
        flat(
            blend(SUNLIGHT, WHITE, 0.5),
            [(14, -36), (14 + reach * way, -36 - reach / 6), (14 + reach * way, -36 + reach / 6)],
            0.28,
        )
        for way in (-1, 1)
        for reach in (22, 36, 50, 64)
    ]
    return [
        *beams,
        *crag(
            hour,
            "-18,18! -12,4 2,-2 28,-2 42,5 48,18! 14,24",
            "-12,15! -8,6! 0,8! -2,18!",
            "28,8! 38,7! 42,16! 31,19!",
        ),
        *_turf(hour, "-10,3 2,-4 28,-4 40,3 26,7 6,8"),
        *placed(backdrops.lighthouse().shapes, 14, 3, size=1.17),
        flat(SUNLIGHT, ellipse(14, -36, 7, 7), 0.5),
        *stone(hour, 54, 14, 0.6),
    ]


PLACES: Final = {
    "First Light": MapPlace(
        ("-66,8 -54,-10 -18,-16 22,-12 54,-10 68,8 58,28 20,31 -16,33 -52,30",),
        _first_light,
        Resident("eel", 38, 19, 0.3, swims=True),
    ),
    "Hopper Dunes": MapPlace(
        ("-66,10 -56,-8 -10,-12 40,-10 70,2 58,22 16,29 -22,26 -54,30",),
        _hopper_dunes,
        Resident("hopper", 20, -31, 0.5, 1, "glad"),
    ),
    "Heron Point": MapPlace(
        ("-66,10 -60,-12 -30,-20 4,-10 36,2 70,13! 34,21 -4,26 -48,32",),
        _heron_point,
        Resident("heron", 38, 8, 0.31),
    ),
    "Fool's Flats": MapPlace(
        ("-68,10 -46,-12 8,-17 56,-12 70,8 52,29 10,34 -50,31",),
        _fools_flats,
        Resident("beached eel", 32, 2, 0.36, mood="shocked"),
    ),
    "Gull Island": MapPlace(
        ("-32,12 -16,-2 12,-6 42,-2 55,13 40,26 12,29 -18,26", "-66,22 -54,14 -42,22 -54,30"),
        _gull_island,
        Resident("gull", 22, -8, 0.38, mood="sly"),
    ),
    "The Causeway": MapPlace(
        ("-68,14 -56,-4 -34,-6 -22,10 -30,27 -54,31", "22,4 32,-11 56,-14 70,2 60,18 36,19"),
        _causeway,
    ),
    "Cuttle Cove": MapPlace(
        (
            "-66,14 -48,-6 10,-16 58,-8 68,14 54,29 36,29 "
            "39,14 30,0 11,-4 -8,0 -17,14 -14,29 -50,31",
        ),
        _cuttle_cove,
        Resident("cuttlefish", 11, 17, 0.5, swims=True),
    ),
    "Hollow Head": MapPlace(
        ("-66,14 -48,-4 10,-6 56,2 71,16 50,27 6,30 -50,31",),
        _hollow_head,
    ),
    "Mink Creek": MapPlace(
        ("-66,12 -44,-14 6,-20 50,-16 68,4 54,25 10,32 -50,31",),
        _mink_creek,
        Resident("mink", 36, 8, 0.45),
    ),
    "Endless Strand": MapPlace(
        ("-74,14 -58,-2 0,-7 58,-5 76,8 58,20 0,21 -52,29",),
        _endless_strand,
    ),
    "Drowned Reef": MapPlace(
        (
            "-66,22 -54,14 -42,22 -54,30",
            "-38,-4 -26,-9 -14,-4 -26,1",
            "-6,12 14,4 44,3 54,11 20,18",
            "50,-12 58,-15 66,-12 58,-9",
            "22,31 30,28 38,31 30,34",
        ),
        _drowned_reef,
    ),
    "Last Light": MapPlace(
        ("-66,18 -46,6 -10,4 30,0 62,8 58,24 16,31 -20,27 -52,31",),
        _last_light,
    ),
}
"""By the shore's name."""
