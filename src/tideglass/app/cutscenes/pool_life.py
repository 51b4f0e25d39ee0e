"""What clings to the rocks, on the map of the pools and in their ending."""

from tideglass.app.cutscenes.backdrops import Hour
from tideglass.art.colours import PAPER, WHITE
from tideglass.art.pen import Part, blob, cut, limb, line, placed, shaded, trace
from tideglass.art.picture import blend, disc

LIMPET, MUSSEL = 0xE8C98F, 0x2C3563


def anemone(colour: int, opened: float = 1) -> Part:
    """It stands on its origin, and is about 24 units across when fully open."""
    tentacle = limb(trace("0,0 0.8,-6 0,-12"), 3.6, 3, 2)
    pale = blend(colour, WHITE, 0.45)
    crown = [
        shape
        for turn in (-88, 88, -62, 62, -36, 36, -12, 12)
        for shape in placed(
            [*cut(pale, tentacle, edge=0.6, ink=shaded(colour, 0.4)), disc(WHITE, 0, -11.5, 0.9)],
            turn / 30,
            -7,
            turn * opened,
            0.3 + 0.7 * opened,
        )
    ]
    return [*crown, *cut(colour, blob("-7,0 -5,-4 -5,-8 0,-10 5,-8 5,-4 7,0 0,2"), edge=0.7)]


def limpet() -> Part:
    ribs = [line(shaded(LIMPET, 0.35), 0.7, f"{x / 5},-9! {x},0.5!") for x in (-5, 0, 5)]
    return [*cut(LIMPET, blob("-9,0! -1,-11 1,-11 9,0! 0,2.5"), edge=0.7), *ribs]


def barnacles() -> Part:
    places = ((0, 0, 2.6), (5.5, 1.5, 2), (-4, 3, 1.8), (1.5, 5, 1.5))
    rims = [disc(shaded(PAPER, 0.2), x, y, radius) for x, y, radius in places]
    return rims + [disc(shaded(PAPER, 0.65), x, y - 0.3, radius / 2.6) for x, y, radius in places]


def mussels() -> Part:
    shell = [
        *cut(MUSSEL, blob("0,0! -2.6,-6 0,-10 3,-6"), edge=0.5),
        line(0x8FA0DC, 0.8, "-1,-5 0,-8"),
    ]
    return [shape for turn in (-60, 55, -5) for shape in placed(shell, turn / 30, 0, turn)]


def wrack(hour: Hour) -> Part:
    colour = blend(hour.ground.turf, 0xA8A03C, 0.5)
    frond = [
        *cut(colour, limb(trace("0,0 2,-6 -1,-11 1,-17"), 1.5, 4, 3, 3.6), edge=0.5),
        disc(blend(colour, WHITE, 0.4), 1.2, -7, 1),
    ]
    return [shape for turn in (-55, 50, -8) for shape in placed(frond, turn=turn, size=0.9)]
