"""Players that are programs. A bot is asked for a move in each frame of play."""

from collections.abc import Callable

from tideglass.game.game import Game
from tideglass.grid import Direction

Bot = Callable[[Game], Direction | None]
