"""Turn pictures into bitmaps. pygame draws hard edges, so each is drawn large and shrunk."""

from functools import lru_cache
from io import BytesIO
from math import ceil, floor, hypot

import pygame

from tideglass.app.art.font import Face, glyph
from tideglass.app.art.picture import Picture, Point

Bitmap = tuple[pygame.Surface, int, int]
"""Pixels with premultiplied alpha, and where their top left lies from the picture's origin."""


def rgb(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


@lru_cache(1024)
def bitmap_of(picture: Picture, scale: float) -> Bitmap:
    left, top = (floor(edge * scale) for edge in picture.bounds[:2])
    right, bottom = (ceil(edge * scale - 1e-6) for edge in picture.bounds[2:])
    size = max(right - left, 1), max(bottom - top, 1)
    factor = 4 if max(size) < 64 else 3 if max(size) < 128 else 2
    large = pygame.Surface((size[0] * factor, size[1] * factor), pygame.SRCALPHA)
    zoom, x0, y0 = scale * factor, left * factor, top * factor
    for colour, width, outline in picture.shapes:
        points = [(x * zoom - x0, y * zoom - y0) for x, y in outline]
        if width:
            _stroke(large, rgb(colour), points, max(width * zoom / 2, 1))
        else:
            pygame.draw.polygon(large, rgb(colour), points)
    return pygame.transform.smoothscale(large, size), left, top


def png_of(picture: Picture, scale: float) -> bytes:
    out = BytesIO()
    pygame.image.save(bitmap_of(picture, scale)[0], out, "png")
    return out.getvalue()


def _stroke(
    surface: pygame.Surface, colour: tuple[int, int, int], points: list[Point], radius: float
) -> None:
    previous = None
    reach = round(radius) - 0.5  # a polygon includes its far edge, and a circle does not
    for x, y in points:
        pygame.draw.circle(surface, colour, (round(x), round(y)), round(radius))
        x, y = round(x), round(y)
        if previous and previous != (x, y):
            u, v = previous
            length = hypot(x - u, y - v) / reach
            dx, dy = (v - y) / length, (x - u) / length
            corners = ((u + dx, v + dy), (x + dx, y + dy), (x - dx, y - dy), (u - dx, v - dy))
            pygame.draw.polygon(surface, colour, corners)
        previous = x, y


@lru_cache(96)
def text_bitmap(text: str, face: Face, colour: int, scale: float, advance: int) -> Bitmap:
    margin = ceil(2 * scale) + 1
    size = len(text) * advance + 2 * margin, ceil(9 * scale) + 2 * margin
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for place, char in enumerate(text):
        if char != " ":
            image, left, top = bitmap_of(glyph(char, face, colour), scale)
            at = margin + place * advance + left, margin + top
            surface.blit(image, at, special_flags=pygame.BLEND_RGBA_MAX)
    return surface, -margin, -margin


@lru_cache(32)
def box_bitmap(size: tuple[int, int], colour: int, opacity: float, radius: int) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    paint = [round(channel * opacity) for channel in (*rgb(colour), 255)]
    pygame.draw.rect(surface, paint, surface.get_rect(), border_radius=radius)
    return surface
