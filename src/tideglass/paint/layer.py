"""One layer of a draw list, as blits on a surface. What is not yet made has a stand-in."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Final

from pygame import Rect, Surface, transform

from tideglass.app.drawing import Box, Collage, Op, PixelRect, Sprite, Text, differences
from tideglass.paint.raster import extent, sketch_of
from tideglass.paint.shapes import box_bitmap, line_bitmap
from tideglass.paint.store import STORE, Bitmap
from tideglass.paint.studio import Studio

NO_RECT: Final = Rect(0, 0, 0, 0)
STRIP_ROWS: Final = 32
NEARBY: Final = 16
"""In pixels. An op this near to the one that it replaces is taken for its next pose."""

Blit = tuple[Surface, Rect, Rect, int]
Stroke = tuple[Rect, Sequence[Blit], Bitmap | None, bool]
"""Where an op is, how to paint it, its bitmap at its own size, and whether it is a stand-in."""


class Layer:
    def __init__(self, window: Rect, studio: Studio) -> None:
        self.ops: Sequence[Op] = ()
        self.is_behind = False
        """Whether it may have stand-ins."""
        self._window, self._studio = window, studio
        self._strokes: list[Stroke] = []
        self._rects: list[Rect] = []

    def take(self, ops: Sequence[Op]) -> list[Rect]:
        """Return where the picture must change to show these ops."""
        was_behind = self.is_behind
        patches = [] if ops is self.ops else self._change_to(ops)
        return patches + self._catch_up() if was_behind else patches

    def blits(self, patch: Rect) -> list[Blit]:
        """Return what paints a patch. It may reach beyond it."""
        strokes = self._strokes
        return [blit for place in patch.collidelistall(self._rects) for blit in strokes[place][1]]

    def _change_to(self, ops: Sequence[Op]) -> list[Rect]:
        old, strokes, rects = self.ops, self._strokes, self._rects
        places, start, stop = differences(old, ops)
        patches = []
        slid = False
        for place, after in zip_longest(places, places[1:]):
            op, before = ops[place], NO_RECT if slid else rects[place]
            # An op that only moves up the list, as a footprint does with age, looks the same.
            if slid := after == place + 1 and op == old[after]:
                rects[place], strokes[place] = rects[after], strokes[after]
                patches.append(before)
                continue
            stroke = strokes[place] = self._placed(op) or self._stand_in(op, place)
            now = rects[place] = stroke[0]
            if before.colliderect(now):
                patches.append(before.union(now))
            else:
                patches += before, now
        if grown := len(ops) - len(old):
            added = [self._placed(op) or self._stand_in(op) for op in ops[start : stop + grown]]
            patches += rects[start:stop]
            strokes[start:stop], rects[start:stop] = added, [stroke[0] for stroke in added]
            patches += rects[start : stop + grown]
        self.ops = ops
        return list(filter(None, patches))

    def _catch_up(self) -> list[Rect]:
        patches = []
        self.is_behind = False
        for place, (before, _, _, stands_in) in enumerate(self._strokes):
            if stands_in and (stroke := self._placed(self.ops[place])):
                self._rects[place], self._strokes[place] = stroke[0], stroke
                patches.append(before.union(stroke[0]) if before else stroke[0])
            elif stands_in:
                self.is_behind = True
                break
        return patches

    def _placed(self, op: Op) -> Stroke | None:
        if isinstance(op, Sprite):
            bitmap = self._studio.sprite(op)
            return _blitted(bitmap, op.x, op.y, op.clip) if bitmap else None
        if isinstance(op, Text):
            bitmap = self._studio.text(op)
            return _blitted(bitmap, op.x, op.y) if bitmap else None
        if not isinstance(op, Box):
            return _blitted(line_bitmap(op, self._window.size), 0, 0)
        if op.radius:
            return _blitted(box_bitmap(op), *op.rect[:2])
        # A box may cover the window, so one strip of it is repeated.
        rect = self._window.clip(op.rect)
        strip = box_bitmap(op._replace(rect=(0, 0, rect.width, min(rect.height, STRIP_ROWS))))
        rows = range(rect.top, rect.bottom, STRIP_ROWS)
        blits = [blit for y in rows for blit in _blitted(strip, rect.x, y, rect)[1]]
        return rect, blits, strip, False

    def _stand_in(self, op: Op, place: int | None = None) -> Stroke:
        """Use its last pose, or itself at another size, or its sketch, or else nothing."""
        assert isinstance(op, Sprite | Text)
        self.is_behind = True
        clip = op.clip if isinstance(op, Sprite) else None
        if (
            place is not None
            and (last := self._strokes[place][2])
            and _follows(op, self.ops[place])
        ):
            return _blitted(last, op.x, op.y, clip, stands_in=True)
        if isinstance(op, Sprite) and op.opacity == 1:
            other = STORE.find(op.picture)
            if image := other.image if other else sketch_of(op.picture):
                whole = extent(op.picture, op.scale)
                stretched = Bitmap(transform.scale(image, whole.size), *whole.topleft)
                return _blitted(stretched, op.x, op.y, clip, stands_in=True)
        return NO_RECT, (), None, True


def _blitted(
    bitmap: Bitmap, x: int, y: int, clip: PixelRect | Rect | None = None, stands_in: bool = False
) -> Stroke:
    whole = bitmap.rect.move(x, y)
    shown = whole.clip(clip) if clip else whole
    part = shown.move(-whole.x, -whole.y)
    return shown, ((bitmap.image, shown, part, bitmap.blend),), bitmap, stands_in


def _follows(op: Sprite | Text, last: Op) -> bool:
    if isinstance(op, Sprite) and isinstance(last, Sprite):
        new, old = op.picture, last.picture
        same_ground = not isinstance(new, Collage) or new.sketch == getattr(old, "sketch", None)
        alike = op.scale == last.scale and type(new) is type(old) and same_ground
    elif isinstance(op, Text) and isinstance(last, Text):
        alike = op.size == last.size
    else:
        return False
    return alike and abs(op.x - last.x) + abs(op.y - last.y) <= NEARBY
