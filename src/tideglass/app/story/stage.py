"""A place on the canvas with its own origin and scale, so that one picture suits any window."""

from functools import cache
from math import ceil, cos, tau
from typing import Final, NamedTuple

from tideglass.app.art.pen import flat
from tideglass.app.art.picture import Picture
from tideglass.app.canvas import Canvas

SWELL_POINTS: Final = 24


class Stage(NamedTuple):
    canvas: Canvas
    x: float
    y: float
    scale: float

    @property
    def left(self) -> float:
        return -self.x / self.scale

    @property
    def right(self) -> float:
        return (self.canvas.width - self.x) / self.scale

    @property
    def top(self) -> float:
        return -self.y / self.scale

    @property
    def bottom(self) -> float:
        return (self.canvas.height - self.y) / self.scale

    def put(
        self,
        picture: Picture,
        x: float,
        y: float,
        size: float = 1,
        opacity: float = 1,
        waterline: float | None = None,
    ) -> None:
        """Draw a picture, but none of it below the waterline."""
        canvas, left, top, scale = self
        clip = None if waterline is None else (0, 0, canvas.width, max(top + waterline * scale, 0))
        canvas.sprite(picture, left + x * scale, top + y * scale, size * scale, opacity, clip)

    def fill(self, colour: int, top: float, bottom: float) -> None:
        rect = 0, self.y + top * self.scale, self.canvas.width, (bottom - top) * self.scale
        self.canvas.box(rect, colour)

    def waves(self, colour: int, y: float, length: float, height: float, shift: float = 0) -> None:
        """Lay a wavy edge along a level. One wave is repeated, so it must be whole pixels long."""
        canvas = self.canvas
        step = ceil(length * self.scale * canvas.density) / canvas.density
        wave, first = _swell(colour, length, height), round(self.x + shift * step) % step - step
        first = round(first * canvas.density) / canvas.density
        for count in range(ceil(canvas.width / step) + 1):
            canvas.sprite(wave, first + count * step, self.y + y * self.scale, step / length)


@cache
def _swell(colour: int, length: float, height: float) -> Picture:
    shares = [step / SWELL_POINTS for step in range(-1, SWELL_POINTS + 2)]
    crest = [(length * share, height * (cos(tau * share) - 1) / 2 - 1) for share in shares]
    foot = [(crest[-1][0], 4), (crest[0][0], 4)]
    return Picture([flat(colour, crest + foot)], (0, -height - 2, length, 2))
