"""What stands on the shore. All are dull and unlined, so that none looks like a find."""

from cmath import rect
from functools import cache
from math import tau

from tideglass.app.art.pen import Outline, Part, blob, ellipse, flat, line, placed, through
from tideglass.app.art.picture import Picture, Shape, blend, disc
from tideglass.app.scene.light import Light
from tideglass.dice import Dice

STONE_TINTS = (0x6F8BA8, 0xA08C7C, 0x8A7F9C)
WEED = 0x5E7A3A
THRIFT = 0xF3C6D3
DRIFTWOOD = 0xA98A68
HOLE = 0x3B2A26


def _lump(dice: Dice, across: float, down: float, corners: int = 7) -> Outline:
    """Return a polygon with worn corners, squarer than an ellipse so that it fills its tiles."""
    turn = dice.roll(100) / 100
    knots = []
    for corner in range(corners):
        spoke = rect(1, tau * (corner + turn + dice.roll(40) / 100) / corners)
        spoke *= (0.98 + dice.roll(12) / 100) / (spoke.real**4 + spoke.imag**4) ** 0.16
        knots.append(complex(spoke.real * across, spoke.imag * down))
    places = []
    for before, knot, after in zip(knots[-1:] + knots, knots, knots[1:] + knots[:1], strict=False):
        into, out = (before - knot) * 0.3, (after - knot) * 0.3
        places += [knot + into, knot + (into + out) / 4, knot + out]
    return [(place.real, place.imag) for place in places]


def _stone(dice: Dice, light: Light, across: float, down: float, weedy: bool) -> Part:
    colour = blend(light.rock, STONE_TINTS[dice.roll(3)], 0.1 + dice.roll(30) / 100)
    outline = _lump(dice, across, down, 6 + int(across + down) // 24)
    top = blend(colour, light.sun, 0.2)
    lean = -light.slant[0] / 4
    part = [
        flat(blend(colour, light.shade, 0.3), outline),
        *placed([flat(colour, outline)], lean / 2, -down * 0.09, size=0.9),
        *placed([flat(top, outline)], lean, -down * 0.2, size=0.76),
        *placed(
            [flat(blend(top, light.sun, 0.18), _lump(dice, across * 0.42, down * 0.34, 5))],
            lean * across / 5,
            -down * 0.36,
        ),
    ]
    if across < 11:
        return part
    for _ in range(dice.roll(4) + int(across * down) // 300):
        x, y = across * (dice.roll(90) - 40) / 100, down * (dice.roll(50) - 15) / 100
        part.append(disc(blend(colour, light.shade, 0.08), x, y, 0.8 + dice.roll(8) / 10))
    if weedy:
        green = _lit(WEED, light)
        for strand in range(3 + int(across) // 8):
            x = across * (dice.roll(130) - 65) / 100
            spine = through((x, down * 0.4), (x + 1.2, down * 0.65), (x - 0.6, down * 0.92))
            part.append(Shape(blend(green, light.shade, strand % 2 * 0.22), 3.6, spine))
    return part


@cache
def boulder(light: Light, wide: int, high: int, variant: int, weedy: bool) -> Picture:
    """Return rock to fill `wide` by `high` tiles; some single ones are a heap of three."""
    dice = Dice(variant * 977 + wide * 31 + high * 7)
    across, down = 16 * wide + 1, 16 * high + 1
    if wide == high == 1 and variant % 4 == 3:
        heap = ((-3, -3.5, 14), (9, 6, 8.5), (-6, 10, 7))
        stones = [placed(_stone(dice, light, r, r * 0.92, weedy), x, y) for x, y, r in heap]
        return Picture(shape for stone in stones for shape in stone)
    return Picture(_stone(dice, light, across, down, weedy))


@cache
def footing(light: Light, wide: int, high: int, wet: bool) -> Picture:
    """Return a boulder's shadow and, in water, the foam around it."""
    outline = _lump(Dice(wide + 2 * high), 16 * wide + 1, 16 * high + 0.5, 9)
    foam = [flat(light.foam, _lump(Dice(5), 16 * wide + 4.5, 16 * high + 4.5, 11), 0.42)]
    return Picture(foam * wet + placed([flat(light.shade, outline, 0.2)], *light.slant))


@cache
def rubble(light: Light) -> Picture:
    """Return what fills the gap between two boulders, so that none looks like a way through."""
    return Picture([flat(blend(light.rock, light.shade, 0.42), _lump(Dice(3), 11.5, 11.5))])


@cache
def pebbles(light: Light, variant: int) -> Picture:
    dice, colour = Dice(variant), blend(light.flat, light.rock, 0.3)
    spots = ((0, 0, 2.6), (5, 2.5, 1.6), (-3, 4, 1.3))[: 2 + variant % 2]
    part = [s for x, y, r in spots for s in placed([flat(colour, _lump(dice, r, r * 0.8))], x, y)]
    return Picture(placed(part, turn=variant * 70))


@cache
def grains(light: Light, variant: int) -> Picture:
    dice = Dice(variant + 40)
    spots = [(dice.roll(22) - 11, dice.roll(16) - 8) for _ in range(4)]
    return Picture([disc(blend(light.sand, light.flat, 0.85), x, y, 0.8) for x, y in spots])


@cache
def ripples(light: Light, variant: int, wet: bool) -> Picture:
    """Return the ribs that the tide leaves in the flats. Through water they are lines of light."""
    ribs = [
        Shape(light.foam if wet else light.shade, 1.3, rib, 0.16 if wet else 0.13)
        for x, y in ((0, -3), (4 - 7 * (variant % 2), 3))[: 1 + (variant < 3)]
        for rib in [through(*((x + u * 4.5, y + (u % 2) * 1.8) for u in range(-2, 3)))]
    ]
    return Picture(placed(ribs, turn=variant * 5 - 12))


@cache
def tuft(light: Light, variant: int, shade: float) -> Picture:
    colour, dice = (
        blend(light.turf, light.shade if shade > 0 else light.sun, abs(shade)),
        Dice(variant),
    )
    blades = []
    for lean in (-2, -1, 0, 1, 2)[variant % 2 :]:
        tip = lean * 3.2 + 1, -9 + abs(lean) * 1.6 - dice.roll(3)
        root = lean * 1.1
        blades.append(
            flat(colour, [(root - 1.2, 2), (root + lean * 0.4 - 0.8, -3), tip, (root + 1.2, 2)])
        )
    return Picture(blades)


@cache
def thrift(light: Light, variant: int) -> Picture:
    dice, petal = Dice(variant + 9), _lit(THRIFT if variant % 2 else light.foam, light)
    spots = [(x + dice.roll(4), y + dice.roll(3)) for x, y in ((-7, -2), (-1, -6), (3, 0), (-3, 2))]
    return Picture([disc(petal, x, y, 1.6) for x, y in spots])


@cache
def bush(light: Light, variant: int) -> Picture:
    dice, dark = Dice(variant + 20), blend(light.turf, light.shade, 0.4)
    puffs = [(x, y, 7 + dice.roll(4)) for x, y in ((0, -5), (-9, 1), (9, 2), (0, 4))]
    lean = -light.slant[0] / 3
    part = [
        *placed([flat(light.shade, ellipse(0, 3, 18, 11), 0.16)], *light.slant),
        *(disc(dark, x, y, r) for x, y, r in puffs),
        *(disc(blend(dark, light.turf, 0.42), x + lean, y - 2, r - 2.5) for x, y, r in puffs),
        *(disc(blend(dark, light.turf, 0.8), x + 2 * lean, y - 4, r / 3) for x, y, r in puffs[:3]),
    ]
    return Picture(placed(part, size=0.8 + variant * 0.16))


@cache
def kelp(light: Light, variant: int) -> Picture:
    frond = blob("0,0! -3.5,-5 -1,-10 -3,-15 0,-21! 1,-15 3.5,-10 1,-5")
    fronds = [
        placed([flat(light.deep, frond, 0.3)], turn=turn, size=size)
        for turn, size in ((-38, 0.7), (0, 0.9), (42, 0.6))
    ]
    return Picture(placed([shape for part in fronds for shape in part], 0, 8, variant * 16 - 16))


@cache
def burrow(light: Light) -> Picture:
    """Return Tuck's home: a mound with a ring of pebbles and a flag, to be seen from afar."""
    mound, flag = blend(light.flat, DRIFTWOOD, 0.35), 0xEE6A4D
    stones = [rect(1, tau * (step + 0.5) / 11) for step in range(11)]
    return Picture(
        [
            *placed([flat(light.shade, ellipse(0, 0, 18, 16), 0.16)], *light.slant),
            flat(mound, ellipse(0, 1, 18, 16)),
            flat(blend(mound, light.sun, 0.4), ellipse(0, -0.5, 16.5, 14)),
            *(disc(light.foam, 14.5 * at.real, 12.5 * at.imag, 2.1) for at in stones),
            flat(blend(HOLE, mound, 0.35), ellipse(0, 0, 11, 9.5)),
            flat(HOLE, ellipse(0, 1.5, 9.5, 7.8)),
            line(blend(HOLE, DRIFTWOOD, 0.4), 1.8, "13,-8! 15,-29!"),
            flat(flag, blob("15.5,-29! 22,-27.5 29,-23! 21,-21.5 14.8,-19!")),
        ]
    )


@cache
def cave(light: Light) -> Picture:
    arch = blob("-15,12! -15,-2 -8,-13 4,-15 14,-6 15,12!")
    mouth = blob("-9,12! -8.5,0 0,-7.5 8.5,0 9,12!")
    return Picture(
        [
            *placed([flat(light.shade, arch, 0.2)], *light.slant),
            flat(blend(light.rock, light.sun, 0.2), arch),
            *placed([flat(blend(light.rock, light.shade, 0.2), mouth)], 0, -2.4, size=1.2),
            flat(blend(light.shade, 0, 0.5), mouth),
            flat(light.shade, ellipse(0, 12, 9, 3.5), 0.4),
        ]
    )


@cache
def lair(light: Light, wet: bool) -> Picture:
    """Return a dark hollow in the sea bed, or a nest of dry weed."""
    if wet:
        return Picture([flat(light.deep, ellipse(0, 0, r, r * 0.8), 0.35) for r in (14, 9.5)])
    straw = through((-6, -9), (0, -11.5), (7, -10))
    colours = [blend(light.flat, DRIFTWOOD, share) for share in (0.45, 0.85)]
    twigs = [
        placed([Shape(colours[n % 2], 1.5, straw)], turn=n * 36, size=1 + n % 3 / 9)
        for n in range(10)
    ]
    return Picture(
        [disc(blend(light.sand, light.flat, 0.7), 0, 0, 11), *(s for t in twigs for s in t)]
    )


@cache
def way_out(light: Light, turn: int) -> Picture:
    """Return the chevrons at an open edge."""
    marks = [Shape(light.shade, 2.6, ((x - 3, -6), (x + 3, 0), (x - 3, 6)), 0.3) for x in (-4, 4)]
    return Picture(placed(marks, turn=turn))


def _lit(colour: int, light: Light) -> int:
    return blend(colour, light.rock, 0.2)
