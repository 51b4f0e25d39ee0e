"""The small integers that the engine counts in. Plain constants compile to immediate values."""

from typing import Final

# Directions, as in wakka.Direction. `way ^ 2` is the opposite way; odd ways are sideways.
UP: Final = 0
LEFT: Final = 1
DOWN: Final = 2
RIGHT: Final = 3
NOWHERE: Final = 4

# A tile is 8 pixels a side, and its centre is a little to the left of its middle.
TILE: Final = 8
CENTRE_X: Final = 3
CENTRE_Y: Final = 4

# Phases. The joystick is read in the first three.
READY: Final = 0
PLAYING: Final = 1
GHOST_EATEN: Final = 2
DYING: Final = 3
CLEARED: Final = 4
OVER: Final = 5
PHASE_NAMES: Final = ("ready", "playing", "ghost_eaten", "dying", "cleared", "over")

# Where a ghost is. From RETURNING on it is only eyes.
ROAMING: Final = 0
WAITING: Final = 1
LEAVING: Final = 2
RETURNING: Final = 3
ENTERING: Final = 4
RESTING: Final = 5

# What a ghost is doing, as users are told.
IN_HOUSE: Final = 0
SCATTER: Final = 1
CHASE: Final = 2
FRIGHTENED: Final = 3
EYES: Final = 4
MODE_NAMES: Final = ("house", "scatter", "chase", "frightened", "eyes")

# A ghost's gaits. Each has its own speed and its own credit.
NORMAL_GAIT: Final = 0
BLUE_GAIT: Final = 1
TUNNEL_GAIT: Final = 2
EYES_GAIT: Final = 3
ELROY_GAIT: Final = 4

# What lies on a cell.
DOT: Final = 1
PELLET: Final = 2

# Marks on a cell, as bits.
TUNNEL: Final = 1
RED_ZONE: Final = 2
PORTAL: Final = 4
BEYOND: Final = 8

# What happened in a step, as bits, in the order of wakka.Event.
ATE_DOT: Final = 1
ATE_PELLET: Final = 2
ATE_GHOST: Final = 4
ATE_FRUIT: Final = 8
FRUIT_APPEARED: Final = 16
GAINED_LIFE: Final = 32
WAS_CAUGHT: Final = 64
LOST_LIFE: Final = 128
CLEARED_LEVEL: Final = 256
BEGAN_LEVEL: Final = 512
GAME_ENDED: Final = 1024
