"""Small things that the scenes need, and the signs that stand in for words."""

from tideglass.art.colours import WHITE
from tideglass.art.faces import RIM, Manner
from tideglass.art.finds import GLASS_COLOURS, ROSE, bead, shard
from tideglass.art.pen import Part, blob, cut, line, placed, trace, wire


def heart(manner: Manner) -> Part:
    outline = blob("0,0! -12,-12 -11,-22 -4,-23 0,-18! 4,-23 11,-22 12,-12")
    whole = [*cut(ROSE, outline, edge=RIM), line(WHITE, 2, "-9,-15 -8.5,-18.5 -6,-19.5")]
    return placed(whole, size=1 + 0.06 * manner.swing())


def query(manner: Manner) -> Part:
    hook = trace("-7,-25 -1,-30 7,-26 5,-19 0,-15 0,-11")
    return placed(wire(WHITE, 4.5, hook, [(0, -2)], edge=RIM), turn=8 * manner.swing())


def splash(manner: Manner) -> Part:
    drop = placed(cut(WHITE, blob("-16,0! 2,-4.5 7,0 2,4.5"), edge=0), 30)
    return [shape for turn in range(-150, 0, 30) for shape in placed(drop, turn=turn)]


def pearl(manner: Manner) -> Part:
    return placed(bead(10), 0, -11)


def glass(manner: Manner) -> Part:
    return placed(shard(GLASS_COLOURS.index(ROSE)), 0, -12, size=1.5)
