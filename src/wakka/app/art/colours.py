"""The colours of menus and text."""

from typing import Final

BLACK: Final = 0x000000
WHITE: Final = 0xFFFFFF
TEXT: Final = 0xDEDEFF
DIM: Final = 0x9494B8
YELLOW: Final = 0xFFFF00
RED: Final = 0xFF3030
CYAN: Final = 0x00FFFF
PINK: Final = 0xFFB8FF
PEACH: Final = 0xFFB8AE
GREEN: Final = 0x50E878
BLUE: Final = 0x2121FF
NAVY: Final = 0x0C0C2C
SLATE: Final = 0x23235C
