"""What screens draw on. They work in points; the canvas turns those into pixels."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from typing import Final, Literal

from tideglass.art.colours import INK, PAPER
from tideglass.art.picture import Picture, Point
from tideglass.art.text import Face, fitting, measure, printable
from tideglass.draw.draw_list import Box, DrawList, Line, Op, PixelRect, Rect, Sprite, Text

Align = Literal["left", "centre", "right"]

_SHIFTS: Final = {"left": 0, "centre": 0.5, "right": 1}
BASELINE: Final = 0.35
"""How far below the middle of a line its letters stand, as a share of their size."""
OPACITY_STEPS: Final = 32
"""Hosts keep a bitmap for each opacity, so a fade must not ask for hundreds."""
LONGEST_LINE: Final = 4096
"""In points."""


class Canvas:
    def __init__(self, width_px: int, height_px: int, density: float = 1) -> None:
        self.window: PixelRect = (0, 0, width_px, height_px)
        self.density = density
        self.width = width_px / density
        self.height = height_px / density
        self.ops: list[Op] = []
        """The layer being drawn, for those who work in pixels."""
        self._paper: list[Op] = [Box(self.window, PAPER)]
        self._backdrop = self._paper
        self._backdrop_key: Hashable = object()
        self._has_backdrop = False
        self._kept: dict[Hashable, list[Op]] = {}
        self._keeping: dict[Hashable, list[Op]] = {}
        self._soon: Iterator[Sprite] = iter(())
        self._soon_key: Hashable = None

    def finish(self, prefetch: bool = False) -> DrawList:
        """End a frame. Only one that a player is watching gains by prefetching."""
        backdrop = self._backdrop if self._has_backdrop else self._paper
        drawn = DrawList(backdrop, self.ops, next(self._soon, None) if prefetch else None)
        self.ops, self._has_backdrop = [], False
        self._kept, self._keeping = self._keeping, {}
        return drawn

    def backdrop(
        self, key: Hashable, draw: Callable[[], object], covers: PixelRect = (0, 0, 0, 0)
    ) -> None:
        """Name this frame's backdrop. Only a new one is drawn, with paper round what it covers."""
        if key != self._backdrop_key:
            paper: list[Op] = [Box(rect, PAPER) for rect in _around(covers, self.window)]
            front, self.ops = self.ops, paper
            draw()
            self._backdrop, self._backdrop_key, self.ops = self.ops, key, front
        self._has_backdrop = True

    def reuse(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Repeat what `draw` drew in the last frame, if the key has not changed since."""
        ops = self._kept.get(key)
        if ops is None:
            start = len(self.ops)
            draw()
            ops = self.ops[start:]
        else:
            self.ops += ops
        self._keeping[key] = ops

    def prepare(self, key: Hashable, soon: Iterable[Sprite]) -> None:
        """List the sprites that will be needed soon, unless the key is that of the last list.

        The host is given one in each frame. Give a generator, and they are made at that pace too.
        """
        if key != self._soon_key:
            self._soon_key, self._soon = key, iter(soon)

    def pixels(self, rect: Rect) -> PixelRect:
        return in_pixels(rect, self.density)

    def box(self, rect: Rect, colour: int, opacity: float = 1, radius: float = 0) -> None:
        _, _, width, height = pixels = self.pixels(rect)
        if width > 0 and height > 0:
            corner = min(round(radius * self.density), width // 2, height // 2)
            self.ops.append(Box(pixels, colour, _stepped(opacity), corner))

    def line(self, points: Iterable[Point], width: float, colour: int, opacity: float = 1) -> None:
        density = self.density
        pixels = tuple([(round(x * density), round(y * density)) for x, y in points])
        if pixels:
            self.ops.append(Line(pixels, max(round(width * density), 1), colour, _stepped(opacity)))

    def sprite(
        self,
        picture: Picture,
        x: float,
        y: float,
        scale: float = 1,
        opacity: float = 1,
        clip: Rect | None = None,
    ) -> None:
        """Draw a picture at `scale` points to an art unit. Each new scale is rasterized afresh."""
        density = self.density
        at = round(x * density), round(y * density)
        within = clip and self.pixels(clip)
        self.ops.append(Sprite(picture, scale * density, *at, _stepped(opacity), within))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: int = INK,
        align: Align = "left",
        face: Face = "text",
    ) -> None:
        """Write one line, whose middle is at `y`."""
        shown, width = _set(text[:LONGEST_LINE], size, face)
        if width > 0:
            density = self.density
            left = round((x - width * _SHIFTS[align]) * density)
            baseline = round((y + size * BASELINE) * density)
            across = max(round(width * density), 1)
            self.ops.append(Text(shown, face, size * density, colour, across, left, baseline))


def _around(hole: PixelRect, window: PixelRect) -> list[PixelRect]:
    (x, y, width, height), (_, _, across, down) = hole, window
    right, bottom = x + width, y + height
    sides = (0, y, x, height), (right, y, across - right, height)
    strips = (0, 0, across, y), *sides, (0, bottom, across, down - bottom)
    return [strip for strip in strips if min(strip[2:]) > 0]


def in_pixels(rect: Rect, density: float) -> PixelRect:
    x, y, width, height = rect
    left, top = round(x * density), round(y * density)
    return left, top, round((x + width) * density) - left, round((y + height) * density) - top


@lru_cache(512)
def _set(text: str, size: float, face: Face) -> tuple[str, float]:
    shown = printable(text)
    shown = shown[: fitting(shown, LONGEST_LINE, size, face)] if size > 0 else ""
    return shown, measure(shown, size, face)


def _stepped(opacity: float) -> float:
    return 1 if opacity >= 1 else max(round(opacity * OPACITY_STEPS), 0) / OPACITY_STEPS
