"""The engine's small numbers, and the words that users see in their place."""

from typing import Final

NEVER: Final = 1 << 60

READY: Final = 0
PLAYING: Final = 1
CAUGHT: Final = 2
CLEARED: Final = 3
OVER: Final = 4
PHASES: Final[tuple[str, ...]] = ("ready", "playing", "caught", "cleared", "over")

LOW: Final = 0
RISING: Final = 1
HIGH: Final = 2
FALLING: Final = 3
TIDES: Final[tuple[str, ...]] = ("low", "rising", "high", "falling")

ASLEEP: Final = 0
STRANDED: Final = 1
TEMPTED: Final = 2
RETREATING: Final = 3
RESTING: Final = 4
HUNTING: Final = 5
MODES: Final[tuple[str, ...]] = (
    "asleep",
    "stranded",
    "tempted",
    "retreating",
    "resting",
    "hunting",
)

UNSTEERED: Final = 5
"""A hunter's stick, when no player holds it."""

TOOK_GLASS: Final = 1
TOOK_PEARL: Final = 1 << 1
BANKED: Final = 1 << 2
WOKE: Final = 1 << 3
WAS_TEMPTED: Final = 1 << 4
SIGHTED: Final = 1 << 5
WAS_STRANDED: Final = 1 << 6
LURED: Final = 1 << 7
TIDE_CHANGED: Final = 1 << 8
WON_SHELL: Final = 1 << 9
WAS_CAUGHT: Final = 1 << 10
LOST_SHELL: Final = 1 << 11
WAS_CLEARED: Final = 1 << 12
BEGAN_LEVEL: Final = 1 << 13
BEGAN_LIFE: Final = 1 << 14
ENDED: Final = 1 << 15
"""These bits are in the order of `game.events.Event`."""
