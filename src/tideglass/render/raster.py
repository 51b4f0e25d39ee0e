"""Turn pictures into bitmaps. pygame draws hard edges, so each is drawn large and shrunk."""

from collections.abc import Generator
from io import BytesIO
from itertools import pairwise
from math import ceil, floor, hypot, inf
from typing import Final

import pygame

from tideglass.art.picture import Picture, Point, Traced
from tideglass.draw.draw_list import Collage, Wash
from tideglass.render.cache import STORE, Bitmap

Paint = tuple[int, int, int, int]
Job = Generator[None, None, Bitmap]
"""Makes a bitmap in short steps, so that it can be spread over frames."""

CLEAR: Final = (0, 0, 0, 0)
BAND_PIXELS: Final = 260_000
"""A large picture is drawn in bands of this size, to keep each step short and memory low."""
SHAPES_TO_A_STEP: Final = 8
REPRIEVES: Final = 4
"""A stamp is slow to draw and quick to copy, so it should outlast the pictures that it is in."""


def paint_of(colour: int, opacity: float = 1) -> Paint:
    """Return a colour with premultiplied alpha."""
    red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
    if opacity == 1:
        return red, green, blue, 255
    return round(red * opacity), round(green * opacity), round(blue * opacity), round(255 * opacity)


def rasterizing(picture: Picture, scale: float, opacity: float = 1) -> Job:
    key = picture, scale, opacity
    if bitmap := STORE.find(key):
        return bitmap
    if opacity < 1:
        whole = yield from rasterizing(picture, scale)
        return STORE.keep(key, Bitmap(thinned(whole.image, opacity), *whole.rect.topleft))
    yield from picture.making()
    if isinstance(picture, Wash):
        for eraser in picture.stamps:
            yield from eraser.picture.making()
        return STORE.note(key, _washed(picture, scale))
    yield  # packing a large picture, which ends its making, is a step in itself
    bitmap = yield from _drawn(picture, scale)
    STORE.note(picture, bitmap)  # it can stand in for itself at another size
    return STORE.keep(key, bitmap)


def bitmap_of(picture: Picture, scale: float) -> Bitmap:
    job = rasterizing(picture, scale)
    try:
        while True:
            next(job)
    except StopIteration as done:
        bitmap: Bitmap = done.value
    return bitmap


def png_of(picture: Picture, scale: float) -> bytes:
    from PIL import Image  # it can undo the premultiplied alpha, which pygame cannot

    image, out = bitmap_of(picture, scale).image, BytesIO()
    pixels = Image.frombytes("RGBa", image.size, pygame.image.tobytes(image, "RGBA"))
    pixels.convert("RGBA").save(out, "png")
    return out.getvalue()


def sketch_of(picture: Picture) -> Bitmap | None:
    if not isinstance(picture, Collage):
        return None
    rows = picture.sketch
    pixels = b"".join([colour.to_bytes(3) for row in rows for colour in row])
    image = pygame.Surface((len(rows[0]), len(rows)), 0, 32)
    image.blit(pygame.image.frombuffer(pixels, image.size, "RGB"))
    return Bitmap(image)


def thinned(image: pygame.Surface, opacity: float) -> pygame.Surface:
    thin = pygame.Surface(image.size, pygame.SRCALPHA)
    thin.fill(paint_of(0xFFFFFF, opacity))
    thin.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return thin


def extent(picture: Picture, scale: float) -> pygame.Rect:
    west, north, east, south = picture.bounds
    left, top = floor(west * scale + 1e-6), floor(north * scale + 1e-6)
    right, bottom = ceil(east * scale - 1e-6), ceil(south * scale - 1e-6)
    return pygame.Rect(left, top, max(right - left, 1), max(bottom - top, 1))


def _washed(wash: Wash, scale: float) -> Bitmap:
    left, top, *size = extent(wash, scale)
    image = pygame.Surface(size, pygame.SRCALPHA)
    for colour, _, points, opacity in wash.zoomed(scale, left, top):
        _trace(image, paint_of(colour, opacity), points, 0)
    for eraser in wash.stamps:
        for _, _, points, _ in eraser.picture.zoomed(scale, left, top):
            _trace(image, CLEAR, points, 0)
    return Bitmap(image, left, top)


def _drawn(picture: Picture, scale: float) -> Job:
    left, top, width, height = extent(picture, scale)
    ground = picture.colour if isinstance(picture, Collage) else None
    image = pygame.Surface((width, height), pygame.SRCALPHA if ground is None else 0, 32)
    factor = 4 if max(width, height) < 80 else 3 if max(width, height) < 200 else 2
    rows = max(BAND_PIXELS // (width * factor**2), 1)
    shapes = []
    for shape in picture.zoomed(scale * factor, left * factor, top * factor):
        shapes.append((shape, _span(shape) if rows < height else (-inf, inf)))
        if not len(shapes) % SHAPES_TO_A_STEP:
            yield
    for start in range(0, height, rows) if shapes or ground is not None else ():
        yield
        band = image.subsurface(0, start, width, min(rows, height - start))
        large = pygame.Surface((width * factor, band.height * factor), pygame.SRCALPHA)
        if ground is not None:
            large.fill(paint_of(ground))
        north = start * factor
        for shape, (least, most) in shapes:
            if most >= north - factor and least <= north + large.height + factor:
                _draw(large, shape, north)
                yield
        pygame.transform.smoothscale(large, band.size, band)
    for stamp, x, y, turns in picture.stamps:
        yield
        shared = yield from rasterizing(stamp, scale)
        shared.reprieves = REPRIEVES
        part = _turned(shared, turns)
        at = floor(x * scale + 0.5) + part.rect.x - left, floor(y * scale + 0.5) + part.rect.y - top
        image.blit(part.image, at, None, pygame.BLEND_PREMULTIPLIED)
    return Bitmap(image, left, top)


def _span(shape: Traced) -> tuple[float, float]:
    _, width, points, _ = shape
    ys = [y for _, y in points] or [inf]
    return min(ys) - width, max(ys) + width


def _turned(bitmap: Bitmap, turns: int) -> Bitmap:
    if not turns:
        return bitmap
    left, top, width, height = bitmap.rect
    for _ in range(turns):
        left, top, width, height = -top - height, left, height, width
    return Bitmap(pygame.transform.rotate(bitmap.image, -90 * turns), left, top)


def _draw(surface: pygame.Surface, shape: Traced, top: int) -> None:
    colour, width, points, opacity = shape
    if top:
        points = [(x, y - top) for x, y in points]
    radius = max(width / 2, 1) if width else 0
    if opacity == 1:
        _trace(surface, paint_of(colour), points, radius)
    elif points:
        _glaze(surface, paint_of(colour, opacity), points, radius)


def _glaze(surface: pygame.Surface, paint: Paint, points: list[Point], radius: float) -> None:
    """Blend a see-through shape over the rest; pygame's own drawing would replace them."""
    xs, ys = zip(*points, strict=True)
    rect = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    rect = rect.inflate(2 * radius + 6, 2 * radius + 6).clip(surface.get_rect())
    sheet = pygame.Surface(rect.size, pygame.SRCALPHA)
    left, top = rect.topleft
    _trace(sheet, paint, [(x - left, y - top) for x, y in points], radius)
    surface.blit(sheet, rect, None, pygame.BLEND_PREMULTIPLIED)


def _trace(surface: pygame.Surface, paint: Paint, points: list[Point], radius: float) -> None:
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
