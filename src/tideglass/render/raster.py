"""Turn pictures into bitmaps. pygame draws hard edges, so each is drawn large and shrunk."""

from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from math import ceil, floor, hypot
from typing import Final

import pygame
from PIL import Image

from tideglass.art.picture import Picture, Point
from tideglass.draw.draw_list import Collage, Wash
from tideglass.render.cache import BITMAPS, Bitmap

Paint = tuple[int, int, int, int]

CLEAR: Final = (0, 0, 0, 0)
BAND_PIXELS: Final = 600_000
"""A larger drawing is made in bands, which saves 30 MB when a picture fills the window."""


def paint_of(colour: int, opacity: float = 1) -> Paint:
    """Return a colour with premultiplied alpha."""
    red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
    if opacity == 1:
        return red, green, blue, 255
    return round(red * opacity), round(green * opacity), round(blue * opacity), round(255 * opacity)


def bitmap_of(picture: Picture, scale: float, opacity: float = 1) -> Bitmap:
    if isinstance(picture, Wash):  # it is quick to make, and a tide's worth would fill the cache
        return _washed(picture, scale)
    return BITMAPS.get((picture, scale, opacity), lambda: _rasterized(picture, scale, opacity))


def png_of(picture: Picture, scale: float) -> bytes:
    """Pillow can undo the premultiplied alpha, which pygame cannot."""
    image, out = bitmap_of(picture, scale).image, BytesIO()
    pixels = Image.frombytes("RGBa", image.size, pygame.image.tobytes(image, "RGBA"))
    pixels.convert("RGBA").save(out, "png")
    return out.getvalue()


def thinned(image: pygame.Surface, opacity: float) -> pygame.Surface:
    thin = pygame.Surface(image.size, pygame.SRCALPHA)
    thin.fill(paint_of(0xFFFFFF, opacity))
    thin.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return thin


def _rasterized(picture: Picture, scale: float, opacity: float) -> Bitmap:
    if opacity < 1:
        whole = bitmap_of(picture, scale)
        return Bitmap(thinned(whole.image, opacity), *whole.rect.topleft)
    return _drawn(picture, scale)


def _extent(picture: Picture, scale: float) -> pygame.Rect:
    west, north, east, south = picture.bounds
    left, top = floor(west * scale + 1e-6), floor(north * scale + 1e-6)
    right, bottom = ceil(east * scale - 1e-6), ceil(south * scale - 1e-6)
    return pygame.Rect(left, top, max(right - left, 1), max(bottom - top, 1))


def _washed(wash: Wash, scale: float) -> Bitmap:
    left, top, *size = _extent(wash, scale)
    image = pygame.Surface(size, pygame.SRCALPHA)
    for colour, _, points, opacity in wash.zoomed(scale, left, top):
        _trace(image, paint_of(colour, opacity), points, 0)
    for eraser in wash.stamps:
        for shape in eraser.picture.zoomed(scale, left, top):
            _trace(image, CLEAR, shape.points, 0)
    return Bitmap(image, left, top)


def _drawn(picture: Picture, scale: float) -> Bitmap:
    left, top, width, height = _extent(picture, scale)
    ground = picture.colour if isinstance(picture, Collage) else None
    image = pygame.Surface((width, height), pygame.SRCALPHA if ground is None else 0, 32)
    factor = 4 if max(width, height) < 80 else 3 if max(width, height) < 200 else 2
    rows = max(BAND_PIXELS // (width * factor**2), 1)
    for start in range(0, height, rows) if picture.styles or ground is not None else ():
        band = image.subsurface(0, start, width, min(rows, height - start))
        large = pygame.Surface((width * factor, band.height * factor), pygame.SRCALPHA)
        if ground is not None:
            large.fill(paint_of(ground))
        shapes = picture.zoomed(scale * factor, left * factor, (top + start) * factor)
        for colour, thickness, points, opacity in shapes:
            draw = _glaze if opacity < 1 and points else _trace
            draw(large, paint_of(colour, opacity), points, thickness and max(thickness / 2, 1))
        pygame.transform.smoothscale(large, band.size, band)
    for stamp, x, y, turns in picture.stamps:
        part = _turned(bitmap_of(stamp, scale), turns)
        at = floor(x * scale + 0.5) + part.rect.x - left, floor(y * scale + 0.5) + part.rect.y - top
        image.blit(part.image, at, None, pygame.BLEND_PREMULTIPLIED)
    return Bitmap(image, left, top)


def _turned(bitmap: Bitmap, turns: int) -> Bitmap:
    if not turns:
        return bitmap
    left, top, width, height = bitmap.rect
    for _ in range(turns):
        left, top, width, height = -top - height, left, height, width
    return Bitmap(pygame.transform.rotate(bitmap.image, -90 * turns), left, top)


def _glaze(surface: pygame.Surface, paint: Paint, points: Sequence[Point], radius: float) -> None:
    """Blend a see-through shape over the rest; pygame's own drawing would replace them."""
    xs, ys = zip(*points, strict=True)
    rect = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    rect = rect.inflate(2 * radius + 6, 2 * radius + 6).clip(surface.get_rect())
    sheet = pygame.Surface(rect.size, pygame.SRCALPHA)
    left, top = rect.topleft
    _trace(sheet, paint, [(x - left, y - top) for x, y in points], radius)
    surface.blit(sheet, rect, None, pygame.BLEND_PREMULTIPLIED)


def _trace(surface: pygame.Surface, paint: Paint, points: Sequence[Point], radius: float) -> None:
    if not radius:
        if len(points) > 2:
            pygame.draw.polygon(surface, paint, points)
        return
    pixels = [(round(x), round(y)) for x, y in points]
    for pixel in pixels:
        pygame.draw.circle(surface, paint, pixel, round(radius))
    reach = round(radius) - 0.5  # a polygon includes its far edge, and a circle does not
    for (u, v), (x, y) in pairwise(pixels):
        if length := hypot(x - u, y - v) / reach:
            dx, dy = (v - y) / length, (x - u) / length
            corners = ((u + dx, v + dy), (x + dx, y + dy), (x - dx, y - dy), (u - dx, v - dy))
            pygame.draw.polygon(surface, paint, corners)
