"""Paint draw lists on a surface, touching only what has changed."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Final

import pygame
from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from tideglass.app.drawing import Box, Collage, DrawList, Op, Sprite, Text, Wash, differences
from tideglass.paint.lettering import text_bitmap
from tideglass.paint.raster import bitmap_of, box_bitmap, line_bitmap, paint_of
from tideglass.paint.store import STORE, Bitmap

NO_RECT: Final = Rect(0, 0, 0, 0)
MOST_PATCHES: Final = 120

Blit = tuple[Surface, Rect, Rect | None, int]
"""A bitmap, where it lands, the part of it to use, and how to blend it."""


class Painter:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._backdrop = _Layer(Surface(surface.size, 0, surface))
        self._front = _Layer(surface)
        self._next_washes: list[Bitmap] = []
        """The store does not keep these, so they are held until the backdrop changes."""
        STORE.suit(surface)

    def paint(self, drawing: DrawList) -> list[Rect]:
        """Return the parts of the surface that changed."""
        backdrop, front = self._backdrop, self._front
        patches = front.take(drawing.front)
        if drawing.backdrop is not backdrop.ops:
            beneath = self._few(backdrop.take(drawing.backdrop))
            backdrop.repaint(beneath, None)
            patches += beneath
            self._next_washes.clear()
        patches = self._few(patches)
        front.repaint(patches, backdrop.surface)
        for sprite in drawing.soon:
            bitmap = bitmap_of(sprite.picture, sprite.scale)
            if type(sprite.picture) is Wash:
                self._next_washes.append(bitmap)
        return patches

    def _few(self, patches: list[Rect]) -> list[Rect]:
        """Join the patches into one, if that is less to paint."""
        if len(patches) > 12:
            whole = patches[0].unionall(patches).clip(self.surface.get_rect())
            if len(patches) > MOST_PATCHES or sum([p.w * p.h for p in patches]) > whole.w * whole.h:
                return [whole]
        return patches


class _Layer:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.ops: Sequence[Op] = ()
        self._blits: list[Blit | Box] = []
        self._rects: list[Rect] = []

    def take(self, ops: Sequence[Op]) -> list[Rect]:
        """Return where these ops differ from the last."""
        blits, rects = self._blits, self._rects
        places, start, stop = differences(self.ops, ops)
        patches = []
        slid = False
        for place, after in zip_longest(places, places[1:]):
            before = NO_RECT if slid else rects[place]
            # An op that only moves up the list, as a footprint does with age, looks the same.
            if slid := after == place + 1 and ops[place] == self.ops[after]:
                rects[place], blits[place] = rects[after], blits[after]
                patches.append(before)
                continue
            now, blits[place] = self._placed(ops[place])
            rects[place] = now
            if before.colliderect(now):
                patches.append(before.union(now))
            else:
                patches += before, now
        if grown := len(ops) - len(self.ops):
            added = [self._placed(op) for op in ops[start : stop + grown]]
            patches += rects[start:stop] + [rect for rect, _ in added]
            rects[start:stop] = [rect for rect, _ in added]
            blits[start:stop] = [blit for _, blit in added]
        self.ops = ops
        return list(filter(None, patches))

    def repaint(self, patches: list[Rect], beneath: Surface | None) -> None:
        surface, blits, rects = self.surface, self._blits, self._rects
        for patch in patches:
            surface.set_clip(patch)
            if beneath:
                surface.blit(beneath, patch, patch)
            for place in patch.collidelistall(rects):
                blit = blits[place]
                if isinstance(blit, Box):
                    surface.fill(paint_of(blit.colour), patch.clip(blit.rect))
                else:
                    surface.blit(*blit)
        surface.set_clip(None)

    def _placed(self, op: Op) -> tuple[Rect, Blit | Box]:
        blend, clip = BLEND_PREMULTIPLIED, None
        if isinstance(op, Sprite):
            picture, scale, x, y, opacity, clip = op
            image, left, top = bitmap_of(picture, scale, opacity)
            if type(picture) is Collage and opacity == 1:
                blend = pygame.BLENDMODE_NONE
        elif isinstance(op, Text):
            x, y = op.x, op.y
            image, left, top = STORE.get(text_bitmap, op.text, op.face, op.size, op.colour)
        elif isinstance(op, Box):
            if op.opacity == 1 and not op.radius:
                return Rect(op.rect), op
            x, y = op.rect[:2]
            image, left, top = STORE.get(box_bitmap, op.rect[2:], op.colour, op.opacity, op.radius)
        else:
            x = y = 0
            image, left, top = STORE.get(line_bitmap, *op, self.surface.size)
        rect = Rect((x + left, y + top), image.size)
        shown = rect.clip(clip or rect)
        part = None if shown == rect else shown.move(-rect.x, -rect.y)
        return shown, (image, shown, part, blend)
