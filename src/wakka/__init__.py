"""Pac-Man to play, to learn from and to train bots on. An unofficial tribute."""

from wakka.engine import frame as _frame
from wakka.engine.sight import Sight
from wakka.errors import WakkaError
from wakka.events import Event
from wakka.game import Game
from wakka.grid import Direction, Tile, moved
from wakka.mazes.maze import Maze
from wakka.mazes.problems import MazeError

__version__ = "1.0.0"

COMPILED = not str(_frame.__file__).endswith((".py", ".pyc"))
"""Whether this is the build that mypyc compiled."""

__all__ = [
    "COMPILED",
    "Direction",
    "Event",
    "Game",
    "Maze",
    "MazeError",
    "Sight",
    "Tile",
    "WakkaError",
    "moved",
]
