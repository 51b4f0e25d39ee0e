"""The bots that come with the game, by name. Each is made from a seed."""

from collections.abc import Callable
from typing import Final

from tideglass.bots import Bot
from tideglass.bots.autopilot import Autopilot
from tideglass.bots.late import LatePlayer
from tideglass.bots.wanderer import Wanderer

BUILT_IN: Final[dict[str, Callable[[int], Bot]]] = {
    "autopilot": Autopilot,
    "late": LatePlayer,
    "random": Wanderer,
}
