"""What screens draw on. They work in units; the canvas turns those into pixels."""

import textwrap
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from wakka.app.art.colours import TEXT
from wakka.app.art.font import CAP_HEIGHT, DISPLAY, PLAIN, Face, printable
from wakka.app.art.picture import Picture, Point
from wakka.app.drawing import Box, DrawList, Line, Op, Rect, Sprite, Text

PAGE_WIDTH: Final = 224
PAGE_HEIGHT: Final = 288
MIDDLE: Final = PAGE_WIDTH / 2

Align = Literal["left", "centre", "right"]
Area = tuple[float, float, float, float]
_SHIFTS: Final = {"left": 0, "centre": 1, "right": 2}


class View(NamedTuple):
    """Pixels to a unit, and the pixel at which (0, 0) lies."""

    scale: float
    left: int
    top: int


def snapped(scale: float) -> float:
    """Round a scale down until a tile is a whole number of pixels, which keeps walls seamless."""
    return max(int(scale * 8 + 1e-6), 1) / 8


@lru_cache(256)
def wrap(text: str, columns: int) -> list[str]:
    return textwrap.wrap(text, max(columns, 8)) or [""]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.window: Rect = (0, 0, width, height)
        self.view: View
        self.fit()
        self._page = self.view
        self.buttons: list[tuple[Rect, str]] = []
        self.painted_food = b""
        """The food that the backdrop shows."""
        self._front: list[Op] = []
        self._additions: list[Op] = []
        self._backdrop: Hashable = object()
        self._wanted: Hashable = None
        self._kept: dict[Hashable, list[Op]] = {}
        self._keeping: dict[Hashable, list[Op]] = {}

    def begin(self) -> None:
        self.buttons = []
        self.view = self._page

    def finish(self) -> DrawList:
        drawn = DrawList(self._wanted != self._backdrop, self._additions, self._front)
        self._backdrop, self._wanted = self._wanted, None
        self._kept, self._keeping = self._keeping, {}
        self._front, self._additions = [], []
        return drawn

    def fit(self, width: float = PAGE_WIDTH, height: float = PAGE_HEIGHT) -> None:
        """Centre a page of this many units in the window, as large as it will go."""
        _, _, across, down = self.window
        scale = snapped(min(across / width, down / height))
        self.view = View(scale, int(across - width * scale) // 2, int(down - height * scale) // 2)

    def use_backdrop(self, key: Hashable) -> bool:
        """Name this frame's backdrop. Say whether it is a new one, which must be painted."""
        self._wanted = key
        return key != self._backdrop

    def add_to_backdrop(self, ops: Iterable[Op]) -> None:
        self._additions += ops

    def reuse(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Repeat what `draw` drew in the last frame, if the key has not changed since."""
        ops = self._kept.get(key)
        if ops is None:
            start = len(self._front)
            draw()
            ops = self._front[start:]
        else:
            self._front += ops
        self._keeping[key] = ops

    def add(self, op: Op) -> None:
        self._front.append(op)

    def point(self, x: float, y: float) -> tuple[int, int]:
        scale, left, top = self.view
        return left + round(x * scale), top + round(y * scale)

    def rect(self, area: Area) -> Rect:
        x, y, width, height = area
        left, top = self.point(x, y)
        right, bottom = self.point(x + width, y + height)
        return left, top, right - left, bottom - top

    def sprite(
        self, picture: Picture, x: float, y: float, zoom: float = 1, clip: Rect | None = None
    ) -> None:
        scale, left, top = self.view
        self._front.append(
            Sprite(picture, scale * zoom, left + round(x * scale), top + round(y * scale), clip)
        )

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: int = TEXT,
        size: float = CAP_HEIGHT,
        align: Align = "centre",
        face: Face = DISPLAY,
    ) -> None:
        """Write one line. `y` is the top of the capitals and `size` is their height."""
        if not text:
            return
        scale = self.view.scale * size / CAP_HEIGHT
        advance = max(round(face.advance * scale), 1)
        left, top = self.point(x, y)
        left -= advance * len(text) * _SHIFTS[align] // 2
        self._front.append(Text(printable(text), face, colour, scale, left, top, advance))

    def columns(self, width: float, size: float) -> int:
        """Return how many plain characters fit in a width."""
        scale = self.view.scale
        return int(width * scale / max(round(PLAIN.advance * scale * size / CAP_HEIGHT), 1))

    def paragraph(
        self, text: str, y: float, colour: int = TEXT, size: float = 5, width: float = 204
    ) -> float:
        """Write wrapped, centred prose on the page. Return the y below it."""
        for line in wrap(text, self.columns(width, size)):
            self.text(line, MIDDLE, y, colour, size, face=PLAIN)
            y += size * 1.75
        return y

    def line(self, points: Iterable[Point], width: float, colour: int) -> None:
        pixels = tuple([self.point(x, y) for x, y in points])
        if len(pixels) > 1:
            self._front.append(Line(pixels, max(round(width * self.view.scale), 1), colour))

    def box(self, area: Area, colour: int, opacity: float = 1, radius: float = 0) -> None:
        self._front.append(Box(self.rect(area), colour, opacity, round(radius * self.view.scale)))

    def button(self, area: Area, action: str) -> None:
        """Make an area answer to a finger or the mouse."""
        self.buttons.append((self.rect(area), action))
