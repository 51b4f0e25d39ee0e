"""What stands on the shore. All are dull and unlined, so that none looks like a find."""

from cmath import rect
from functools import cache
from math import tau
from typing import Final

from tideglass.art.colours import CORAL, SHELL, WHITE
from tideglass.art.pen import blob, ellipse, flat, line, placed, star, through
from tideglass.art.picture import Picture, Shape, blend, disc
from tideglass.dice import Dice
from tideglass.scene.boulders import lump
from tideglass.scene.lighting import Light

THRIFT: Final = 0xF3C6D3
DRIFTWOOD: Final = 0xA98A68
HOLE: Final = 0x3B2A26


@cache
def pebbles(light: Light, variant: int) -> Picture:
    dice, colour = Dice(variant), blend(light.flat, light.rock, 0.3)
    spots = ((0, 0, 2.6), (5, 2.5, 1.6), (-3, 4, 1.3))[: 2 + variant % 2]
    part = [s for x, y, r in spots for s in placed([flat(colour, lump(dice, r, r * 0.8))], x, y)]
    return Picture(placed(part, turn=variant * 70))


@cache
def grains(light: Light, variant: int) -> Picture:
    dice = Dice(variant + 40)
    spots = [(int(dice.roll(22)) - 11, int(dice.roll(16)) - 8) for _ in range(4)]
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
        tip = lean * 3.2 + 1, -9 + abs(lean) * 1.6 - int(dice.roll(3))
        root = lean * 1.1
        blades.append(
            flat(colour, [(root - 1.2, 2), (root + lean * 0.4 - 0.8, -3), tip, (root + 1.2, 2)])
        )
    return Picture(blades)


@cache
def thrift(light: Light, variant: int) -> Picture:
    dice, petal = Dice(variant + 9), blend(light.sun, THRIFT, variant % 2)
    spots = [
        (x + int(dice.roll(4)), y + int(dice.roll(3)))
        for x, y in ((-7, -2), (-1, -6), (3, 0), (-3, 2))
    ]
    return Picture([disc(petal, x, y, 1.6) for x, y in spots])


@cache
def bush(light: Light, variant: int) -> Picture:
    dice, dark = Dice(variant + 20), blend(light.turf, light.shade, 0.4)
    puffs = [(x, y, 7 + int(dice.roll(4))) for x, y in ((0, -5), (-9, 1), (9, 2), (0, 4))]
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
def shoal(light: Light, variant: int) -> Picture:
    fish = [flat(light.deep, blob("5,0! 1,-1.8 -3,0! -6,-2! -6,2! -3,0! 1,1.8"), 0.45)]
    part = [shape for x, y in ((6, 0), (-3, -5), (-6, 4)) for shape in placed(fish, x, y)]
    return Picture(placed(part, turn=variant * 110 - 20))


@cache
def burrow(light: Light) -> Picture:
    """Return Tuck's home: a mound with a ring of pebbles and a flag, to be seen from afar."""
    mound = blend(light.flat, DRIFTWOOD, 0.35)
    stones = [rect(1, tau * (step + 0.5) / 11) for step in range(11)]
    return Picture(
        [
            *placed([flat(light.shade, ellipse(0, 0, 18, 16), 0.16)], *light.slant),
            flat(mound, ellipse(0, 1, 18, 16)),
            flat(blend(mound, light.sun, 0.4), ellipse(0, -0.5, 16.5, 14)),
            *(
                disc(
                    blend(light.flat, light.foam, 0.6 + n % 3 / 5),
                    14.5 * at.real,
                    12.5 * at.imag,
                    2 + n % 2 / 2,
                )
                for n, at in enumerate(stones)
            ),
            flat(blend(HOLE, mound, 0.35), ellipse(0, 0, 11, 9.5)),
            flat(HOLE, ellipse(0, 1.5, 9.5, 7.8)),
            line(blend(HOLE, DRIFTWOOD, 0.4), 1.8, "13,-8! 15,-29!"),
            flat(CORAL, blob("15.5,-29! 22,-27.5 29,-23! 21,-21.5 14.8,-19!")),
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
def crevice(light: Light, upright: bool) -> Picture:
    """Return two jaws of rock, and between them a trail of dots in the colour of Tuck's shell."""
    jaw = blob("-13,21 -13,12 -7,7 0,8 7,7 13,12 13,21 0,24")
    jaws = [placed([flat(0, jaw)], turn=side + 90 * upright)[0].points for side in (0, 180)]
    part = [flat(blend(light.rock, light.shade, 0.55), outline) for outline in jaws]
    part += placed([flat(light.rock, outline) for outline in jaws], 0, -2.5)
    dots = [disc(ink, x, 0, r) for ink, r in ((WHITE, 3.9), (SHELL, 2.6)) for x in (-10, 0, 10)]
    return Picture(part + placed(dots, 0, -1, 90 * upright))


@cache
def rock_life(light: Light, variant: int) -> Picture:
    """Return what grows on a maze's walls. It is dim, so that they stay plainly walls."""
    dice, rock = Dice(variant), blend(light.rock, light.sun, 0.1)
    if variant % 4 == 0:  # a hollow that keeps its water
        rim = lump(dice, 8, 5.5)
        water = flat(blend(rock, light.shallows, 0.6), rim)
        return Picture([flat(blend(rock, light.shade, 0.4), rim), *placed([water], 0, 1, size=0.8)])
    if variant % 4 == 1:  # wrack
        frond = blob("0,0! -2.5,-4 -1,-9 1.5,-10 2,-4")
        green = blend(rock, light.turf, 0.8)
        turns = (110, 160, 205, 255)
        return Picture(s for turn in turns for s in placed([flat(green, frond)], 0, -3, turn))
    if variant % 4 == 2:  # barnacles
        spots = ((-4, -2, 2.8), (2, -3, 2.1), (0, 3, 2.4), (6, 1, 1.6))
        part = [disc(blend(rock, light.sun, 0.45), x, y, r) for x, y, r in spots]
        part += [disc(rock, x, y, r / 3) for x, y, r in spots]
        return Picture(placed(part, turn=variant * 50))
    tentacles = flat(blend(rock, CORAL, 0.5), star(9, 7, 3.8))  # an anemone
    return Picture([tentacles, disc(blend(rock, CORAL, 0.15), 0, 0, 2)])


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
