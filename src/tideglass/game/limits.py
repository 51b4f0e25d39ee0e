"""What can be asked for. The command line needs this before it loads any of the game."""

from typing import Final

MODES: Final = ("coast", "rockpools", "drift", "paddle")
MAX_LEVEL: Final = 1_000_000
