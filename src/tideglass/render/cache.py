"""The bitmaps that have been made, up to a limit in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Final

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

LEAST_BYTES: Final = 24_000_000
WINDOWS_KEPT: Final = 4
"""Enough for a shore at both tides, its animals, and the next shore."""
OVERHEAD_BYTES: Final = 1000


class Bitmap:
    """Pixels with premultiplied alpha, and where their top left lies from the drawing's origin."""

    def __init__(self, image: Surface, left: int = 0, top: int = 0) -> None:
        self.image = image
        self.rect = Rect((left, top), image.size)
        self.blend = BLEND_PREMULTIPLIED if image.get_blendmode() else 0


class BitmapCache:
    """When it is full, the bitmap that has gone longest without use is dropped."""

    def __init__(self) -> None:
        self.limit = LEAST_BYTES
        self.used = 0
        self._kept: OrderedDict[Hashable, Bitmap] = OrderedDict()

    def suit(self, window: Surface) -> None:
        self.limit = max(LEAST_BYTES, WINDOWS_KEPT * _bytes(window))

    def get(self, key: Hashable, make: Callable[[], Bitmap]) -> Bitmap:
        if bitmap := self._kept.get(key):
            self._kept.move_to_end(key)
            return bitmap
        bitmap = self._kept[key] = make()
        self.used += _bytes(bitmap.image)
        while self.used > self.limit:
            _, oldest = self._kept.popitem(last=False)
            self.used -= _bytes(oldest.image)
        return bitmap


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + OVERHEAD_BYTES


BITMAPS: Final = BitmapCache()
