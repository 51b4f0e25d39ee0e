"""A place on the canvas with its own origin and scale, so that one picture suits any window."""

from functools import cache
from math import ceil, cos, tau
from typing import Final, NamedTuple

from tideglass.art.pen import flat
from tideglass.art.picture import Picture
from tideglass.draw.canvas import Canvas

SWELL_POINTS: Final = 24


class ArtLayer(NamedTuple):
    colour: int
    level: float
    wavelength: float = 0
    height: float = 0
    shift: float = 0
    """How far along its waves are moved, in wavelengths."""


class ScaledCanvas(NamedTuple):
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

    def layer(self, *layers: ArtLayer) -> None:
        """Lay sheets of paper across the canvas, each from its own level down to the next's."""
        ends = [layer.level for layer in layers[1:]] + [self.bottom]
        for layer, end in zip(layers, ends, strict=True):
            top, depth = self.y + layer.level * self.scale, (end + 1 - layer.level) * self.scale
            self.canvas.box((0, top, self.canvas.width, depth), layer.colour)
            if layer.wavelength:
                self._ruffle(layer, top)

    def _ruffle(self, layer: ArtLayer, y: float) -> None:
        """Repeat one wave along a layer's edge. It is whole pixels long, so as to leave no seam."""
        canvas, wave = self.canvas, _swell(layer.colour, layer.wavelength, layer.height)
        pixels = ceil(layer.wavelength * self.scale * canvas.density)
        first = round(self.x * canvas.density + layer.shift * pixels) % pixels - pixels
        for x in range(first, canvas.window[2], pixels):
            canvas.sprite(wave, x / canvas.density, y, pixels / canvas.density / layer.wavelength)


def staged(canvas: Canvas, width: float, height: float, floor: float) -> ScaledCanvas:
    """Return the largest stage that shows so many units, `floor` of them below its origin."""
    scale = min(canvas.width / width, canvas.height / height)
    spare = canvas.height - height * scale
    return ScaledCanvas(
        canvas, canvas.width / 2, canvas.height - floor * scale - 0.3 * spare, scale
    )


@cache
def _swell(colour: int, length: float, height: float) -> Picture:
    shares = [step / SWELL_POINTS for step in range(-1, SWELL_POINTS + 2)]
    crest = [(length * share, height * (cos(tau * share) - 1) / 2 - 1) for share in shares]
    foot = [(crest[-1][0], 4), (crest[0][0], 4)]
    return Picture([flat(colour, crest + foot)], (0, -height - 2, length, 2))
