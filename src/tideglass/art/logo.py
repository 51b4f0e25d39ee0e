"""The name in letters of sea glass, and the icon."""

from functools import cache
from typing import Final

from tideglass.art.colours import CHANNEL, SAND, SHELL, WHITE
from tideglass.art.finds import AMBER, AQUA, GREEN, ROSE, bead, sparkle
from tideglass.art.pen import Outline, Part, ellipse, flat, limb, placed, spiral, trace
from tideglass.art.picture import TILE, Picture, Pieces, blend, disc
from tideglass.art.portraits.crabs import face_on

DEEP: Final = 0x1F4B63
FOAM: Final = 0x9FE0DA
BOWL: Final = "34,-27 20,-37 4,-30 1,-13 14,0 34,-10"
ESS: Final = "25,-34 13,-38 2,-30 7,-21 19,-16 24,-7 13,1 0,-3"
LETTERS: Final = (
    (-208, 22, WHITE, ("-6,-57 9,-67 28,-62 45,-60 57,-70", "24,-60 23,-30 25,0")),
    (-153, 23, WHITE, ("0,-32 0,-16 0,0",)),
    (-130, 21, WHITE, (BOWL, "35,-64 34,-30 36,0")),
    (-71, 23, WHITE, ("33,-21 28,-33 16,-38 3,-29 1,-12 15,1 31,-3", "3,-15 18,-16 33,-21")),
    (-16, 21, SHELL, ("36,-36 36,-2 31,17 17,24 3,19",)),
    (44, 22, GREEN, ("0,-64 -1,-34 0,-11 8,0",)),
    (72, 23, AMBER, (BOWL, "35,-36 34,-16 37,0")),
    (131, 21, ROSE, (ESS,)),
    (178, 23, AQUA, (ESS,)),
)
"""Each letter's place, its colour, and the middle of each of its strokes."""
WEIGHT: Final = 13.5
BORDER: Final = 5
COUNTERS: Final = (-112, -54, 90, 144, 191)
"""The middles of the round letters, which are filled in."""
COIL, PEARL = (1, 3), (-153, -29)
"""The bowl of the g is Tuck's shell, and a pearl tops the i."""


@cache
def logo() -> Picture:
    """Return the name, about 450 units wide and 120 high."""
    return Picture(_name())


def _name() -> Pieces:
    plate = [flat(DEEP, ellipse(*COIL, 28, 29)), flat(DEEP, ellipse(*PEARL, 13, 14))]
    plate += [flat(DEEP, ellipse(x, 4, 18, 20)) for x in COUNTERS]
    faces: Part = []
    for x, y, colour, strokes in LETTERS:
        spines = [trace(stroke) for stroke in strokes]
        deep, pale = (FOAM, WHITE) if colour == WHITE else (colour, blend(colour, WHITE, 0.5))
        plate += placed(_strokes(DEEP, WEIGHT + 2 * BORDER, spines), x, y + 1.5)
        faces += placed(_strokes(deep, WEIGHT, spines), x, y)
        faces += placed(_strokes(pale, 9.5 if colour == WHITE else 5.5, spines), x - 1, y - 1.6)
    coil = [
        flat(SHELL, ellipse(0, 0, 23, 23)),
        flat(blend(SHELL, WHITE, 0.65), limb(spiral(17, 1.8)[3:], 3, 4.6, 4)),
    ]
    trimmings = [*placed(coil, *COIL), *placed(bead(8), *PEARL), *placed(sparkle(11), 203, -41)]
    yield from plate + faces + trimmings


def _strokes(colour: int, width: float, spines: list[Outline]) -> Part:
    return [flat(colour, limb(spine, width, width)) for spine in spines]


@cache
def icon() -> Picture:
    """Return a square one tile wide. Tuck keeps to the middle, which survives any mask."""
    half = TILE / 2
    ground = [disc(CHANNEL, 0, 0, TILE), disc(SAND, 0, 0, 14.5)]
    return Picture(ground + placed(face_on(), 0.3, 0.8, size=0.228), (-half, -half, half, half))
