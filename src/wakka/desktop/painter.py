"""Paint draw lists on a surface, touching only what has changed. It needs no display."""

from itertools import pairwise
from typing import Final

import pygame

from wakka.app.drawing import Box, DrawList, Line, Op, Sprite, Text
from wakka.desktop.raster import bitmap_of, box_bitmap, rgb, text_bitmap

MOST_PATCHES: Final = 24

Placed = tuple[pygame.Rect, pygame.Surface | None, pygame.Rect | None]
"""Where an op lands, its bitmap if it has one, and the part of that to use."""


class Painter:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._backdrop = pygame.Surface(surface.get_size(), 0, surface)
        self._placed: dict[Op, Placed] = {}

    def paint(self, drawing: DrawList) -> list[pygame.Rect]:
        """Return the parts of the surface that changed."""
        if drawing.wipe:
            self._backdrop.fill(0)
        dirty = []
        for op in drawing.backdrop:
            placed = _place(op)
            _draw(self._backdrop, op, placed)
            dirty.append(placed[0])
        old, new = self._placed, {}
        for op in drawing.front:
            known = old.pop(op, None)
            if known is None:
                known = _place(op)
                dirty.append(known[0])
            new[op] = known
        dirty += [placed[0] for placed in old.values()]
        self._placed = new
        patches = [self.surface.get_rect()] if drawing.wipe else _merged(dirty)
        self._repaint(patches)
        return patches

    def _repaint(self, patches: list[pygame.Rect]) -> None:
        surface = self.surface
        items = list(self._placed.items())
        rects = [placed[0] for placed in self._placed.values()]
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(self._backdrop, patch, patch)
            for index in patch.collidelistall(rects):
                op, placed = items[index]
                _draw(surface, op, placed)
        surface.set_clip(None)


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in rects:
        index = rect.collidelist(patches)
        if index >= 0:
            patches[index] = patches[index].union(rect)
        elif len(patches) == MOST_PATCHES:
            return [rect.unionall(rects)]
        else:
            patches.append(rect)
    return patches


def _place(op: Op) -> Placed:
    if type(op) is Sprite:
        picture, scale, x, y, clip = op
        image, left, top = bitmap_of(picture, scale)
        rect = image.get_rect().move(x + left, y + top)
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
