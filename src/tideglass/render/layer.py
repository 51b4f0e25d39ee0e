"""One layer of a draw list, as strokes on a surface. What is not yet made has a stand-in."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from typing import Final

from pygame import Rect, Surface, transform

from tideglass.draw.draw_list import Box, Collage, Op, Sprite, Text, differences
from tideglass.render.cache import STORE, Bitmap
from tideglass.render.prefetch import Prefetcher
from tideglass.render.raster import extent, paint_of, sketch_of
from tideglass.render.shapes import box_bitmap, line_bitmap

NO_RECT: Final = Rect(0, 0, 0, 0)
VEIL_ROWS: Final = 32
NEARBY: Final = 16
"""In pixels. An op this near to the one that it replaces is taken for its next pose."""

Stroke = tuple[Callable[[], object], Bitmap | None, bool]
"""How to paint an op, the bitmap that it shows at its own size, and whether it is a stand-in."""


class Layer:
    def __init__(self, surface: Surface, studio: Prefetcher) -> None:
        self.ops: Sequence[Op] = ()
        self.is_behind = False
        """Whether it may have stand-ins."""
        self._surface, self._studio = surface, studio
        self._strokes: list[Stroke] = []
        self._rects: list[Rect] = []

    def take(self, ops: Sequence[Op]) -> list[Rect]:
        """Return where the picture must change to show these ops."""
        was_behind = self.is_behind
        patches = [] if ops is self.ops else self._change_to(ops)
        return patches + self._catch_up() if was_behind else patches

    def paint(self, patch: Rect) -> None:
        """The surface must be clipped to the patch."""
        strokes = self._strokes
        for place in patch.collidelistall(self._rects):
            strokes[place][0]()

    def _change_to(self, ops: Sequence[Op]) -> list[Rect]:
        old, strokes, rects = self.ops, self._strokes, self._rects
        places, start, stop = differences(old, ops)
        patches, changes = [], []
        slid = False
        for place, after in zip_longest(places, places[1:]):
            before = NO_RECT if slid else rects[place]
            # An op that only moves up the list, as a footprint does with age, looks the same.
            if slid := after == place + 1 and ops[place] == old[after]:
                changes.append((place, rects[after], strokes[after]))
                patches.append(before)
                continue
            now, stroke = self._placed(ops[place]) or self._stand_in(ops, place)
            changes.append((place, now, stroke))
            if before.colliderect(now):
                patches.append(before.union(now))
            else:
                patches += before, now
        if grown := len(ops) - len(old):
            fresh = range(start, stop + grown)
            added = [self._placed(ops[at]) or self._stand_in(ops, at) for at in fresh]
            patches += rects[start:stop] + [rect for rect, _ in added]
            rects[start:stop] = [rect for rect, _ in added]
            strokes[start:stop] = [stroke for _, stroke in added]
        for place, now, stroke in changes:  # only now, since stand-ins come from the old strokes
            rects[place], strokes[place] = now, stroke
        self.ops = ops
        return list(filter(None, patches))

    def _catch_up(self) -> list[Rect]:
        patches = []
        self.is_behind = False
        for place, (_, _, stands_in) in enumerate(self._strokes):
            if stands_in and (placed := self._placed(self.ops[place])):
                before = self._rects[place]
                self._rects[place], self._strokes[place] = placed
                patches.append(before.union(placed[0]) if before else placed[0])
            elif stands_in:
                self.is_behind = True
                break
        return patches

    def _placed(self, op: Op) -> tuple[Rect, Stroke] | None:
        if isinstance(op, Sprite):
            bitmap = self._studio.sprite(op)
            return self._blitted(bitmap, op.x, op.y, op.clip) if bitmap else None
        if isinstance(op, Text):
            bitmap = self._studio.text(op)
            return self._blitted(bitmap, op.x, op.y) if bitmap else None
        if not isinstance(op, Box):
            return self._blitted(line_bitmap(op, self._surface.size), 0, 0)
        if op.radius:
            return self._blitted(box_bitmap(op), *op.rect[:2])
        rect = self._surface.get_rect().clip(op.rect)
        if op.opacity == 1:
            return rect, (partial(self._surface.fill, paint_of(op.colour), rect), None, False)
        # A veil may cover the window, so one strip of it is repeated.
        strip = box_bitmap(op._replace(rect=(0, 0, rect.width, min(rect.height, VEIL_ROWS))))
        blits = [
            (strip.image, (rect.x, y), (0, 0, rect.width, rect.bottom - y), strip.blend)
            for y in range(rect.top, rect.bottom, VEIL_ROWS)
        ]
        return rect, (partial(self._surface.blits, blits, False), None, False)

    def _blitted(
        self,
        bitmap: Bitmap,
        x: int,
        y: int,
        clip: Sequence[int] | None = None,
        stands_in: bool = False,
    ) -> tuple[Rect, Stroke]:
        whole = bitmap.rect.move(x, y)
        shown = whole.clip(clip) if clip else whole
        part = shown.move(-whole.x, -whole.y)
        blit = partial(self._surface.blit, bitmap.image, shown, part, bitmap.blend)
        return shown, (blit, bitmap, stands_in)

    def _stand_in(self, ops: Sequence[Op], place: int) -> tuple[Rect, Stroke]:
        """Use itself at another size, or its last pose, or its sketch, or else nothing."""
        op = ops[place]
        assert isinstance(op, Sprite | Text)
        self.is_behind = True
        opaque = op if isinstance(op, Sprite) and op.opacity == 1 else None
        if opaque and (resized := STORE.find(opaque.picture)):
            return self._stretched(resized, opaque)
        if last := self._last_pose(op, place, ops):
            clip = op.clip if isinstance(op, Sprite) else None
            return self._blitted(last, op.x, op.y, clip, stands_in=True)
        if opaque and (sketch := sketch_of(opaque.picture)):
            return self._stretched(sketch, opaque)
        return NO_RECT, (tuple, None, True)

    def _stretched(self, bitmap: Bitmap, op: Sprite) -> tuple[Rect, Stroke]:
        whole = extent(op.picture, op.scale).move(op.x, op.y)
        shown = whole.clip(op.clip or whole)
        return shown, (partial(self._stretch, bitmap, whole, shown), None, True)

    def _last_pose(self, op: Sprite | Text, place: int, ops: Sequence[Op]) -> Bitmap | None:
        """Find what an op takes over from. If the list has shifted, that is in another place."""
        nearby = Rect(op.x, op.y, 0, 0).inflate(2 * NEARBY, 2 * NEARBY).collidelistall(self._rects)
        old = self.ops
        found = [
            (_gap(op, last), at != place, at)
            for at in {place, *nearby}
            if at < len(old) and isinstance(last := old[at], Sprite | Text)
            if self._strokes[at][1] and _follows(op, last) and last not in ops
        ]
        return self._strokes[min(found)[2]][1] if found else None

    def _stretch(self, bitmap: Bitmap, whole: Rect, shown: Rect) -> None:
        image, part = bitmap.image, shown.move(-whole.x, -whole.y)
        if image.size == (1, 1) and not bitmap.blend:
            self._surface.fill(image.get_at((0, 0)), shown)
        else:
            self._surface.blit(transform.scale(image, whole.size), shown, part, bitmap.blend)


def _follows(op: Sprite | Text, last: Op) -> bool:
    if isinstance(op, Sprite) and isinstance(last, Sprite):
        new, old = op.picture, last.picture
        same_ground = not isinstance(new, Collage) or new.sketch == getattr(old, "sketch", None)
        alike = op.scale == last.scale and type(new) is type(old) and same_ground
    elif isinstance(op, Text) and isinstance(last, Text):
        alike = op.size == last.size
    else:
        return False
    return alike and _gap(op, last) <= NEARBY


def _gap(op: Sprite | Text, other: Sprite | Text) -> int:
    return abs(op.x - other.x) + abs(op.y - other.y)
