"""What can be asked for. The command line needs this before it loads any of the game."""

from typing import Final

MODE_NAMES: Final = {
    "coast": "Coast",
    "rockpools": "Rock pools",
    "drift": "Drift",
    "paddle": "Paddle",
}
MODES: Final = tuple(MODE_NAMES)
MAX_LEVEL: Final = 1_000_000
