"""What the picture of a game shows besides the game itself."""

from typing import NamedTuple

from tideglass.grid import Direction
from tideglass.sketch import Drawing


class Extras(NamedTuple):
    best: int = 0
    target: str = ""
    """Words that take the place of the best score, such as "To beat 1,200"."""
    seconds_left: int | None = None
    """A round's clock, which takes the place of the time and the par."""
    caption: str = ""
    """A short note in the HUD, such as "Practice"."""
    calm: bool = False
    """Whether to leave out all motion and sparkle that only adorns."""
    badges: bool = False
    """Whether each hunter wears its letter."""
    turn: Direction | None = None
    """A turn that Tuck will take when he can."""
    hud: bool = True
    """Without a HUD the whole shore always shows, as agents need."""
    label: str = ""
    """Who is playing."""
    rival: str = "Rival"
    """The tag on a hunter that a player steers."""
    drawing: Drawing | None = None
    """What a bot or a demonstration has drawn on the shore."""
