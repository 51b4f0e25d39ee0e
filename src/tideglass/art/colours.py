"""The palette, as 0xRRGGBB."""

from typing import Final

INK: Final = 0x26343F
MUTED: Final = 0x5C6A75
PAPER: Final = 0xFBF4E2
WHITE: Final = 0xFFFFFF

# Each ground is a clear step darker than the last, so that they differ in greyscale too.
SAND: Final = 0xF6E7C4
FLAT: Final = 0xDFC697
SHALLOWS: Final = 0x68C2BF
CHANNEL: Final = 0x3597A8
ROCK: Final = 0x66727F

CORAL: Final = 0xEE6A4D
ALARM: Final = 0xC21F30
SHELL: Final = 0x8E6BB5
GOLD: Final = 0xF2B134
