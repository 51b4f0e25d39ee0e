"""How time passes in a game that is in progress."""

from enum import Enum, auto
from typing import Final

BEAT_SECONDS: Final = 0.3
COUNTDOWN_SECONDS: Final = 3 * BEAT_SECONDS


class PlayState(Enum):
    RUNNING = auto()
    AUTOPILOT = auto()
    """The autopilot drives until the player steers."""
    WAITING = auto()
    """Nothing moves until the player does."""
    COUNTING = auto()
    REWINDING = auto()
