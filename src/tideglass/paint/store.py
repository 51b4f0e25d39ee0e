"""The bitmaps that have been made, up to a limit in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Final, TypeVarTuple

import pygame

Bitmap = tuple[pygame.Surface, int, int]
"""Pixels with premultiplied alpha, and where their top left lies from the drawing's origin."""
Values = TypeVarTuple("Values")

LEAST_BYTES: Final = 14_000_000
WINDOWS_KEPT: Final = 3.25
"""Enough for a shore at both tides and its cast."""
OVERHEAD_BYTES: Final = 1000


class Store:
    """Drops the bitmap that has gone longest unused."""

    def __init__(self) -> None:
        self.limit = LEAST_BYTES
        self.used = 0
        self._bitmaps: OrderedDict[Hashable, Bitmap] = OrderedDict()

    def suit(self, window: pygame.Surface) -> None:
        self.limit = max(LEAST_BYTES, int(WINDOWS_KEPT * _bytes(window)))

    def get(self, make: Callable[[*Values], Bitmap], *values: *Values) -> Bitmap:
        key = make, values
        bitmaps = self._bitmaps
        if bitmap := bitmaps.get(key):
            bitmaps.move_to_end(key)
            return bitmap
        bitmaps[key] = bitmap = make(*values)
        self.used += _bytes(bitmap[0])
        while self.used > self.limit:
            self.used -= _bytes(bitmaps.popitem(last=False)[1][0])
        return bitmap


def _bytes(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.height + OVERHEAD_BYTES


STORE: Final = Store()
