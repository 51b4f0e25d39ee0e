"""The name in letters of sea glass, and the icon."""

from functools import cache
from typing import Final

from tideglass.app.art.colours import SAND, SHALLOWS, SHELL, WHITE
from tideglass.app.art.finds import AMBER, AQUA, GREEN, ROSE, bead, sparkle
from tideglass.app.art.pen import Part, blob, ellipse, flat, limb, placed, spiral, trace
from tideglass.app.art.picture import Picture, blend

DEEP: Final = 0x1F4B63
TIDE: Final = 0xFFFFFF
BOWL: Final = "34,-27 20,-37 4,-30 1,-13 14,0 34,-10"
ESS: Final = "25,-34 13,-38 2,-30 7,-21 19,-16 24,-7 13,1 0,-3"
LETTERS: Final = (
    (-208, 0, TIDE, ("-6,-57 9,-67 28,-62 45,-60 57,-70", "24,-60 23,-30 25,0")),
    (-153, 1, TIDE, ("0,-32 0,-16 0,0",)),
    (-130, -1, TIDE, (BOWL, "35,-64 34,-30 36,0")),
    (-71, 1, TIDE, ("33,-21 28,-33 16,-38 3,-29 1,-12 15,1 31,-3", "3,-15 18,-16 33,-21")),
    (-16, -1, SHELL, ("36,-36 36,-2 31,17 17,24 3,19",)),
    (44, 0, GREEN, ("0,-64 -1,-34 0,-11 8,0",)),
    (72, 1, AMBER, (BOWL, "35,-36 34,-16 37,0")),
    (131, -1, ROSE, (ESS,)),
    (178, 1, AQUA, (ESS,)),
)
"""Each letter's place, its colour, and the middle of each of its strokes."""
WEIGHT: Final = 12
COIL, PEARL = (1, -19), (-153, -52)
"""The bowl of the g is Tuck's shell, and a pearl tops the i."""


@cache
def logo() -> Picture:
    edges: Part = [flat(DEEP, ellipse(COIL[0], COIL[1] + 1.5, 26, 27.5))]
    faces: Part = []
    for x, y, colour, strokes in LETTERS:
        spines = [trace(stroke) for stroke in strokes]
        for spine in spines:
            edges += placed([flat(DEEP, limb(spine, WEIGHT + 8, WEIGHT + 8))], x, y + 1.5)
        body = blend(SHALLOWS, WHITE, 0.45) if colour == TIDE else colour
        faces += placed([flat(body, limb(spine, WEIGHT, WEIGHT)) for spine in spines], x, y)
        shine = blend(colour, WHITE, 0.5)
        faces += placed([flat(shine, limb(spine, 4, 6, 4)) for spine in spines], x - 1, y - 1.6)
    coil = [
        flat(SHELL, ellipse(0, 0, 22.5, 22.5)),
        flat(blend(SHELL, WHITE, 0.65), limb(spiral(17, 1.8)[3:], 3, 4.6, 4)),
    ]
    pearl = [flat(DEEP, ellipse(0, 1, 11, 11.5)), *bead(7.5)[1:]]
    gleams = placed(sparkle(9), 207, -46) + placed(sparkle(5), 216, -33)
    return Picture(
        placed([*edges, *faces, *placed(coil, *COIL), *placed(pearl, *PEARL), *gleams], 0, 22)
    )


@cache
def icon() -> Picture:
    """Return a square one tile wide. Tuck keeps to the middle, which survives any mask."""
    from tideglass.app.art.portraits.crabs import tuck
    from tideglass.app.art.portraits.faces import Manner

    ground = [
        flat(SHALLOWS, blob("-17,-17! 17,-17! 17,17! -17,17!")),
        flat(blend(SHALLOWS, WHITE, 0.4), ellipse(0, 0, 13.5, 13.5)),
        flat(WHITE, blob("-17,5.5! -8,4 3,5.5 17,3.5! 17,17! -17,17!")),
        flat(SAND, blob("-17,7! -8,5.5 3,7 17,5! 17,17! -17,17!")),
    ]
    return Picture(ground + placed(tuck(Manner()), -1.2, 8.6, size=0.19), (-16, -16, 16, 16))
