"""What the gull and the heron have in common."""

from tideglass.art.pen import Part, cut, placed, star, stretched
from tideglass.art.poses import Act


def ruffles(act: Act, colour: int) -> Part:
    """Return the feathers that stand on end round a bird afloat."""
    if not act.stuck:
        return []
    return stretched(placed(cut(colour, star(11, 15, 9.5)), turn=5 * act.wave()), 1.1, 1)
