"""A hermit crab, a tide and six hunters: a game to play, to learn from and to train bots on."""

from tideglass.engine import frame as _frame
from tideglass.engine.sight import Sight
from tideglass.errors import TideglassError
from tideglass.game.events import Event
from tideglass.game.game import Game
from tideglass.grid import Direction, Tile, moved
from tideglass.shores.problems import ShoreError
from tideglass.shores.shore import Shore

__version__ = "2.0.0"

COMPILED = not str(_frame.__file__).endswith((".py", ".pyc"))
"""Whether this is the build that mypyc compiled."""

__all__ = [
    "COMPILED",
    "Direction",
    "Event",
    "Game",
    "Shore",
    "ShoreError",
    "Sight",
    "TideglassError",
    "Tile",
    "moved",
]
