"""The bitmaps that have been made, up to a limit in bytes."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import ClassVar, Final
from weakref import WeakValueDictionary

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

LEAST_BYTES: Final = 12_000_000
WINDOWS_KEPT: Final = 2.8
"""Enough for a shore at both tides and its cast."""
SPARE_SHARE: Final = 0.2
"""So much is kept even if what is in use fills the limit, or animation would crawl."""
OVERHEAD_BYTES: Final = 1000


class Bitmap:
    """Pixels with premultiplied alpha, and where their top left lies from the drawing's origin."""

    total_bytes: ClassVar[int] = 0

    def __init__(self, image: Surface, left: int = 0, top: int = 0) -> None:
        self.image = image
        self.rect = Rect((left, top), image.size)
        self.blend = BLEND_PREMULTIPLIED if image.get_blendmode() else 0
        self.bytes = _bytes(image)
        self.reprieves = 0
        """How often the store will pass it over when its turn comes to go."""
        Bitmap.total_bytes += self.bytes

    def __del__(self) -> None:
        type(self).total_bytes -= self.bytes


class BitmapCache:
    """Finds any bitmap that is still in use, and keeps those most recently used while they fit."""

    def __init__(self) -> None:
        self.limit = LEAST_BYTES
        self.used = 0
        self._kept: OrderedDict[Hashable, Bitmap] = OrderedDict()
        self._in_use: WeakValueDictionary[Hashable, Bitmap] = WeakValueDictionary()

    def suit(self, window: Surface) -> None:
        self.limit = max(LEAST_BYTES, int(WINDOWS_KEPT * _bytes(window)))

    def find(self, key: Hashable) -> Bitmap | None:
        if bitmap := self._kept.get(key):
            self._kept.move_to_end(key)
            return bitmap
        return self._in_use.get(key)

    def note(self, key: Hashable, bitmap: Bitmap) -> Bitmap:
        """Let a bitmap be found, but only for as long as something else holds it."""
        self._in_use[key] = bitmap
        while self.limit < Bitmap.total_bytes < self.used / SPARE_SHARE:
            name, oldest = self._kept.popitem(last=False)
            if oldest.reprieves:
                oldest.reprieves -= 1
                self._kept[name] = oldest
            else:
                self.used -= oldest.bytes
        return bitmap

    def keep(self, key: Hashable, bitmap: Bitmap) -> Bitmap:
        if self._kept.setdefault(key, bitmap) is bitmap:
            self.used += bitmap.bytes
        return self.note(key, bitmap)


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + OVERHEAD_BYTES


STORE: Final = BitmapCache()
