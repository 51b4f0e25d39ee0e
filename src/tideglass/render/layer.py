"""One layer of a draw list, kept ready to paint any part of a surface."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import Rect, Surface

from tideglass.draw.draw_list import Box, Line, Op, Sprite, Text, differences
from tideglass.render.cache import BITMAPS, Bitmap
from tideglass.render.lettering import text_bitmap
from tideglass.render.raster import bitmap_of, paint_of
from tideglass.render.shapes import box_bitmap, line_bitmap

VEIL_ROWS: Final = 32

Blit = Callable[[], object]


class Layer:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._ops: Sequence[Op] = ()
        self._rects: list[Rect] = []
        self._blits: list[Blit] = []

    def take(self, ops: Sequence[Op]) -> list[Rect]:
        """Return where the picture must change to show these ops."""
        old, rects, blits = self._ops, self._rects, self._blits
        if ops is old:
            return []
        places, start, stop = differences(old, ops)
        patches = []
        for place in places:
            before = rects[place]
            rects[place], blits[place] = now, _ = self._placed(ops[place])
            patches += [before.union(now)] if before.colliderect(now) else [before, now]
        if grown := len(ops) - len(old):
            added = [self._placed(op) for op in ops[start : stop + grown]]
            patches += rects[start:stop] + [rect for rect, _ in added]
            rects[start:stop] = [rect for rect, _ in added]
            blits[start:stop] = [blit for _, blit in added]
        self._ops = ops
        return list(filter(None, patches))

    def paint(self, patch: Rect) -> None:
        """The surface must be clipped to the patch."""
        blits = self._blits
        for place in patch.collidelistall(self._rects):
            blits[place]()

    def _placed(self, op: Op) -> tuple[Rect, Blit]:
        if isinstance(op, Sprite):
            return self._blitted(bitmap_of(op.picture, op.scale, op.opacity), op.x, op.y, op.clip)
        if isinstance(op, Text):
            key = op.text, op.face, op.size, op.colour
            return self._blitted(BITMAPS.get(key, lambda: text_bitmap(*key)), op.x, op.y)
        if isinstance(op, Line):
            return self._blitted(line_bitmap(op, self._surface.size), 0, 0)
        return self._blitted(box_bitmap(op), *op.rect[:2]) if op.radius else self._filled(op)

    def _blitted(
        self, bitmap: Bitmap, x: int, y: int, clip: Sequence[int] | None = None
    ) -> tuple[Rect, Blit]:
        whole = bitmap.rect.move(x, y)
        shown = whole.clip(clip) if clip else whole
        part = shown.move(-whole.x, -whole.y)
        return shown, partial(self._surface.blit, bitmap.image, shown, part, bitmap.blend)

    def _filled(self, box: Box) -> tuple[Rect, Blit]:
        rect = self._surface.get_rect().clip(box.rect)
        if box.opacity == 1:
            return rect, partial(self._surface.fill, paint_of(box.colour), rect)
        # A veil may cover the window, so one strip of it is repeated.
        strip = box_bitmap(box._replace(rect=(0, 0, rect.width, min(rect.height, VEIL_ROWS))))
        blits = [
            (strip.image, (rect.x, y), (0, 0, rect.width, rect.bottom - y), strip.blend)
            for y in range(rect.top, rect.bottom, VEIL_ROWS)
        ]
        return rect, partial(self._surface.blits, blits, False)
