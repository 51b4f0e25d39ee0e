"""Turn boxes and lines into bitmaps."""

from itertools import pairwise

import pygame

from tideglass.draw.draw_list import Box, Line
from tideglass.render.cache import BITMAPS, Bitmap
from tideglass.render.raster import paint_of, thinned


def box_bitmap(box: Box) -> Bitmap:
    key = box.rect[2:], box.colour, box.opacity, box.radius
    return BITMAPS.get(key, lambda: _box(*key))


def line_bitmap(line: Line, window: tuple[int, int]) -> Bitmap:
    key = line, window
    return BITMAPS.get(key, lambda: _line(*key))


def _box(size: tuple[int, int], colour: int, opacity: float, radius: int) -> Bitmap:
    """Only the corners need drawing large."""
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(paint := paint_of(colour, opacity))
    if radius:
        large = pygame.Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
        pygame.draw.circle(large, paint, (4 * radius, 4 * radius), 4 * radius)
        disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
        for across, down in ((0, 0), (1, 0), (0, 1), (1, 1)):
            at = across * (size[0] - radius), down * (size[1] - radius)
            quarter = across * radius, down * radius, radius, radius
            image.blit(disc, at, quarter, pygame.BLEND_RGBA_MIN)
    return Bitmap(image)


def _line(line: Line, window: tuple[int, int]) -> Bitmap:
    """A line may cross the whole window, so it is smoothed by pygame and not drawn large."""
    points, width, colour, opacity = line
    xs, ys = zip(*points, strict=True)
    rect = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    rect = rect.inflate(width + 6, width + 6).clip((0, 0), window)
    image = pygame.Surface(rect.size, pygame.SRCALPHA)
    paint = paint_of(colour)
    image.fill((*paint[:3], 0))
    inside = [(x - rect.x, y - rect.y) for x, y in points]
    for start, end in pairwise(inside):
        pygame.draw.aaline(image, paint, start, end, width)
    for point in inside if width > 2 else ():
        pygame.draw.aacircle(image, paint, point, (width - 1) // 2)
    image = image.premul_alpha()
    return Bitmap(image if opacity == 1 else thinned(image, opacity), rect.x, rect.y)
