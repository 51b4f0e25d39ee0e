"""The tide dial: a rock pool that fills and drains, in a ring that a bead goes round."""

from cmath import rect
from functools import cache
from math import asin, degrees, radians, sin
from typing import Final

from tideglass.art.colours import CHANNEL, CORAL, FLAT, INK, SAND, SHALLOWS, WHITE
from tideglass.art.picture import Picture, Shape, arc, blend, disc
from tideglass.draw.canvas import Canvas
from tideglass.engine.rules import FPS, SLACK_FRAMES, TURNING_FRAMES

_RING, _POOL = 20.5, 15.5
STEPS: Final = 60
_HALF: Final = SLACK_FRAMES + TURNING_FRAMES
_STARTS: Final = {"low": 0, "rising": SLACK_FRAMES, "high": _HALF, "falling": _HALF + SLACK_FRAMES}
_COLOURS: Final = {
    "low": FLAT,
    "rising": blend(SHALLOWS, WHITE, 0.3),
    "high": CHANNEL,
    "falling": blend(FLAT, SHALLOWS, 0.5),
}


def step_of(tide: str, progress: float) -> int:
    length = SLACK_FRAMES if tide in ("low", "high") else TURNING_FRAMES
    return int((_STARTS[tide] + progress * length) / (2 * _HALF) * STEPS)


def forecast(tide: str, frames_left: int) -> str:
    """Say how many seconds are left until the flats change."""
    frames = frames_left + TURNING_FRAMES * (tide in ("low", "high"))
    return f"{'Flood' if tide in ('low', 'rising') else 'Ebb'} in {-(-frames // FPS)}"


def draw_dial(canvas: Canvas, x: float, y: float, scale: float, step: int) -> None:
    frames = step / STEPS * 2 * _HALF
    turned = round(max(frames % _HALF - SLACK_FRAMES, 0) / TURNING_FRAMES, 1)
    ebbing = frames >= _HALF
    canvas.sprite(_face(1 - turned if ebbing else turned, ebbing), x, y, scale)
    bead = rect(_RING * scale, radians(_angle(frames)))
    canvas.sprite(_bead(), x + bead.real, y + bead.imag, scale)


def _angle(frames: float) -> float:
    """Low tide is at the bottom, and high tide at the top."""
    return 90 + (frames - SLACK_FRAMES / 2) / _HALF * 180


@cache
def _face(level: float, ebbing: bool) -> Picture:
    bounds = [*_STARTS.values(), 2 * _HALF]
    ring = [
        Shape(colour, 5, arc(0, 0, _RING, _angle(start) + 9, _angle(end) - 9))
        for colour, start, end in zip(_COLOURS.values(), bounds, bounds[1:], strict=False)
    ]
    surface = 9 - 18 * level
    dip = degrees(asin(surface / _POOL))
    bowl = arc(0, 0, _POOL, dip, 180 - dip)
    wave = [(bowl[0][0] * n / 8, surface + 1.1 * sin(n * 1.18)) for n in range(-7, 8)]
    way = 1 if ebbing else -1
    ink = WHITE if level > 0.5 else INK
    return Picture(
        [
            *ring,
            disc(SAND, 0, 0, _POOL),
            Shape(CHANNEL, 0, bowl + wave),
            Shape(ink, 2.4, ((0, -5 * way), (0, 5 * way))),
            Shape(ink, 2.4, ((-4.5, 0.5 * way), (0, 5 * way), (4.5, 0.5 * way))),
        ]
    )


@cache
def _bead() -> Picture:
    return Picture([disc(INK, 0, 0, 4.6), disc(CORAL, 0, 0, 3.2)])
