"""Turn pictures into bitmaps. pygame draws hard edges, so each is drawn large and shrunk."""

from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from math import ceil, floor, hypot
from weakref import WeakValueDictionary

import pygame

from tideglass.app.art.picture import Picture, Point
from tideglass.app.drawing import Collage, Wash
from tideglass.paint.store import STORE, Bitmap

Paint = tuple[int, int, int, int]

_WASHES_ON_SHOW: WeakValueDictionary[tuple[Wash, float], pygame.Surface] = WeakValueDictionary()


def paint_of(colour: int, opacity: float = 1) -> Paint:
    """Return a colour with premultiplied alpha."""
    red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
    if opacity == 1:
        return red, green, blue, 255
    return round(red * opacity), round(green * opacity), round(blue * opacity), round(255 * opacity)


def bitmap_of(picture: Picture, scale: float, opacity: float = 1) -> Bitmap:
    if type(picture) is Wash:
        return _washed(picture, scale)
    if opacity == 1:
        return STORE.get(_rasterize, picture, scale)
    return STORE.get(_faded, picture, scale, opacity)


def png_of(picture: Picture, scale: float) -> bytes:
    from PIL import Image  # it can undo the premultiplied alpha, which pygame cannot

    image, out = bitmap_of(picture, scale)[0], BytesIO()
    pixels = Image.frombytes("RGBa", image.size, pygame.image.tobytes(image, "RGBA"))
    pixels.convert("RGBA").save(out, "png")
    return out.getvalue()


def _faded(picture: Picture, scale: float, opacity: float) -> Bitmap:
    image, left, top = bitmap_of(picture, scale)
    return _thinned(image, opacity), left, top


def _thinned(image: pygame.Surface, opacity: float) -> pygame.Surface:
    thin = pygame.Surface(image.size, pygame.SRCALPHA)
    thin.fill(paint_of(0xFFFFFF, opacity))
    thin.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return thin


def _extent(picture: Picture, scale: float) -> tuple[tuple[int, int], int, int]:
    left, top = (floor(edge * scale + 1e-6) for edge in picture.bounds[:2])
    right, bottom = (ceil(edge * scale - 1e-6) for edge in picture.bounds[2:])
    return (max(right - left, 1), max(bottom - top, 1)), left, top


def _washed(wash: Wash, scale: float) -> Bitmap:
    size, left, top = _extent(wash, scale)
    image = _WASHES_ON_SHOW.get((wash, scale))
    if image is None:
        image = _WASHES_ON_SHOW[wash, scale] = pygame.Surface(size, pygame.SRCALPHA)
        for colour, _, outline, opacity in wash.shapes:
            points = [(x * scale - left, y * scale - top) for x, y in outline]
            _trace(image, paint_of(colour, opacity), points, 0)
    return image, left, top


def _rasterize(picture: Picture, scale: float) -> Bitmap:
    size, left, top = _extent(picture, scale)
    factor = 4 if max(size) < 80 else 3 if max(size) < 200 else 2
    shapes = picture.shapes
    factor = factor if shapes else 1
    large = pygame.Surface((size[0] * factor, size[1] * factor), pygame.SRCALPHA)
    if isinstance(picture, Collage):
        large.fill(paint_of(picture.colour))
    zoom, x0, y0 = scale * factor, left * factor, top * factor
    for colour, width, outline, opacity in shapes:
        points = [(x * zoom - x0, y * zoom - y0) for x, y in outline]
        radius = max(width * zoom / 2, 1) if width else 0
        if opacity == 1:
            _trace(large, paint_of(colour), points, radius)
        elif points:
            _glaze(large, paint_of(colour, opacity), points, radius)
    image = pygame.transform.smoothscale(large, size) if factor > 1 else large
    if isinstance(picture, Collage):
        image = _stamped(image, picture, scale, left, top)
    return image, left, top


def _stamped(
    ground: pygame.Surface, collage: Collage, scale: float, left: int, top: int
) -> pygame.Surface:
    image = pygame.Surface(ground.size, 0, 32)
    ground.set_alpha(None)
    image.blit(ground)
    for stamp, x, y in collage.stamps:
        part, across, down = bitmap_of(stamp, scale)
        at = floor(x * scale) + across - left, floor(y * scale) + down - top
        image.blit(part, at, None, pygame.BLEND_PREMULTIPLIED)
    return image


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


def box_bitmap(size: tuple[int, int], colour: int, opacity: float, radius: int) -> Bitmap:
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
    return image, 0, 0


def line_bitmap(
    points: Sequence[Point], width: int, colour: int, opacity: float, window: tuple[int, int]
) -> Bitmap:
    """A line may cross the whole window, so it is smoothed by pygame and not drawn large."""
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
    return image if opacity == 1 else _thinned(image, opacity), rect.x, rect.y
