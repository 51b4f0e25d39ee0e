"""Paint draw lists on a surface, touching only what has changed. It needs no display."""

from itertools import compress, count, pairwise
from operator import ne
from typing import Final

import pygame

from tideglass.app.drawing import Box, DrawList, Line, Op, Sprite, Text
from tideglass.desktop.raster import bitmap_of, box_bitmap, rgb, text_bitmap

MOST_PATCHES: Final = 40

Placed = tuple[pygame.Rect, pygame.Surface | None, pygame.Rect | None]
"""Where an op lands, its bitmap if it has one, and the part of that to use."""


class Painter:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._backdrop = pygame.Surface(surface.get_size(), 0, surface)
        self._ops: list[Op] = []
        self._placed: list[Placed] = []
        self._rects: list[pygame.Rect] = []

    def paint(self, drawing: DrawList) -> list[pygame.Rect]:
        """Return the parts of the surface that changed."""
        if drawing.wipe:
            self._backdrop.fill(0)
        dirty = []
        for op in drawing.backdrop:
            placed = _place(op)
            _draw(self._backdrop, op, placed)
            dirty.append(placed[0])
        dirty += self._take(drawing.front)
        if drawing.wipe:
            dirty = [self.surface.get_rect()]
        elif len(dirty) > MOST_PATCHES:
            dirty = [dirty[0].unionall(dirty)]
        self._repaint(dirty)
        return dirty

    def _take(self, ops: list[Op]) -> list[pygame.Rect]:
        """Screens draw in the same order each time, so ops are compared place by place."""
        old, placed, rects = self._ops, self._placed, self._rects
        dirty = rects[len(ops) :]
        del placed[len(ops) :], rects[len(ops) :]
        for index in compress(count(), map(ne, old, ops)):
            placed[index] = now = _place(ops[index])
            before, rect = rects[index], now[0]
            rects[index] = rect
            dirty += (before.union(rect),) if before.colliderect(rect) else (before, rect)
        for op in ops[len(old) :]:
            placed.append(now := _place(op))
            rects.append(now[0])
            dirty.append(now[0])
        self._ops = ops
        return dirty

    def _repaint(self, patches: list[pygame.Rect]) -> None:
        surface = self.surface
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(self._backdrop, patch, patch)
            for index in patch.collidelistall(self._rects):
                _draw(surface, self._ops[index], self._placed[index])
        surface.set_clip(None)


def _place(op: Op) -> Placed:
    if type(op) is Sprite:
        picture, scale, x, y, clip = op
        image, left, top = bitmap_of(picture, scale)
        rect = pygame.Rect((x + left, y + top), image.size)
        if clip is None:
            return rect, image, None
        shown = rect.clip(clip)
        return shown, image, shown.move(-rect.x, -rect.y)
    if isinstance(op, Text):
        image, left, top = text_bitmap(op.text, op.face, op.colour, op.scale, op.advance)
        return image.get_rect().move(op.x + left, op.y + top), image, None
    if isinstance(op, Box):
        rect = pygame.Rect(op.rect)
        see_through = op.opacity < 1
        return rect, box_bitmap(rect.size, *op[1:]) if see_through else None, None
    assert isinstance(op, Line)
    xs, ys = zip(*op.points, strict=True)
    rect = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return rect.inflate(2 * op.width + 4, 2 * op.width + 4), None, None


def _draw(surface: pygame.Surface, op: Op, placed: Placed) -> None:
    rect, image, part = placed
    if image is not None:
        surface.blit(image, rect, part, pygame.BLEND_PREMULTIPLIED)
    elif isinstance(op, Box):
        pygame.draw.rect(surface, rgb(op.colour), rect, border_radius=op.radius)
    elif isinstance(op, Line):
        for start, end in pairwise(op.points):
            pygame.draw.aaline(surface, rgb(op.colour), start, end, op.width)
