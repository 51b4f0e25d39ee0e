"""The numbers in the rules. Times are in frames, and distances in columns plus rows.

Each hunter's own speed is in `kinds.py`, and its own ranges are in `hunters.py`.
"""

from typing import Final

FPS: Final = 60

SLACK_FRAMES: Final = 480
"""How long low tide lasts, and high tide."""
TURNING_FRAMES: Final = 120
STIRRING_FRAMES: Final = 60
"""How much warning a stranded hunter gives that it will soon be free."""

READY_FRAMES: Final = 75
CAUGHT_FRAMES: Final = 100
CLEARED_FRAMES: Final = 120

STEP_FRAMES: Final = 9
FINDS_A_FRAME: Final = 4
"""Carrying this many finds adds a frame to Tuck's step."""
MOST_LOAD_FRAMES: Final = 3
WADING_FRAMES: Final = 2
PRINTS: Final = 12
SHELLS: Final = 3

FIND_POINTS: Final = 10
MOST_FIND_POINTS: Final = 100
PEARL_POINTS: Final = 100
CLEARING_POINTS: Final = 500
PAR_POINTS: Final = 10
"""For each second under par."""
LURE_POINTS: Final = 250
MOST_LURE_POINTS: Final = 750

WAKING_FRAMES: Final = 120
WAKING_JITTER: Final = 60
WAIT_FRAMES: Final = 6
WAIT_JITTER: Final = 4
SQUEEZE_FRAMES: Final = 40
"""A hunter's step into a crevice, whatever the haste."""
TEMPTING_RANGE: Final = 4
SIGHT_RANGE: Final = 7
FEW_FINDS: Final = 3
"""With no more than this left lying, hunters hurry, and gulls stop guessing."""
MOST_HASTE: Final = 12
