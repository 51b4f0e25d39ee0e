"""The cast from the side, for the title and the scenes. Each stands on its origin, facing right."""

from functools import cache
from typing import Final

from tideglass.art.faces import Manner
from tideglass.art.hunters import HUNTERS, eel
from tideglass.art.pen import stretched
from tideglass.art.picture import Picture
from tideglass.art.portraits import crabs, props

SITTERS: Final = {
    "tuck": crabs.tuck,
    "bare": crabs.bare,
    "hiding": crabs.hiding,
    "tiptoeing": crabs.tiptoeing,
    "empty shell": crabs.empty_shell,
    "squatter": crabs.squatter,
    "grand shell": crabs.grand_shell,
    "elder": crabs.elder,
    **{name: hunter.portrait for name, hunter in HUNTERS.items()},
    "beached eel": eel.beached,
    "heart": props.heart,
    "query": props.query,
    "splash": props.splash,
    "pearl": props.pearl,
    "glass": props.glass,
}


@cache
def portrait(name: str, manner: Manner, facing: int = 1) -> Picture:
    """Return someone facing right (1) or left (-1)."""
    return Picture(stretched(SITTERS[name](manner), facing, 1))
