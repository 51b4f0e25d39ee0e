"""Where the small pictures of the prints, the hunters and Tuck go. This is compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, final

from tideglass.engine.codes import MODES
from tideglass.engine.state import State
from tideglass.engine.views import CrabView, HunterView, WalkerView
from tideglass.env.writer import MOST_LOAD
from tideglass.kinds import NAMES

if TYPE_CHECKING:
    from mypy_extensions import i64

Image = tuple[Any, int, int]
"""A surface, and where its top left lies from the centre of a tile."""
_VARIANTS: Final[i64] = max(len(MODES), MOST_LOAD + 1)
_CRAB: Final[i64] = len(NAMES)


@final
class Sprites:
    """`draw` is asked once for each image: given a name, a way, a hunter's mode and a load."""

    def __init__(self, tile: i64, prints: Image, draw: Callable[[str, int, str, int], Image]):
        self._tile: Final = tile
        self._prints: Final = prints
        self._draw: Final = draw
        self._images: Final[dict[int, Image]] = {}

    def placed(self, state: State) -> list[tuple[Any, tuple[int, int]]]:
        """Return each surface with its place. Tuck comes last, so that nothing hides him."""
        tile, prints = self._tile, state.prints
        surface, left, top = self._prints
        left, top = left + tile // 2, top + tile // 2
        placed = [
            (surface, (int(prints[at] * tile + left), int(prints[at + 1] * tile + top)))
            for at in range(0, len(prints), 2)
        ]
        for hunter in state.hunters:
            image = self._image(hunter.kind, hunter.way, hunter.mode)
            placed.append(self._at(image, HunterView(state, hunter.number)))
        image = self._image(_CRAB, state.crab.way, min(len(state.load), MOST_LOAD))
        placed.append(self._at(image, CrabView(state)))
        return placed

    def _image(self, who: i64, way: i64, variant: i64) -> Image:
        key = (who * _VARIANTS + variant) * 4 + way
        if key not in self._images:
            if who == _CRAB:
                self._images[key] = self._draw("crab", way, "", variant)
            else:
                self._images[key] = self._draw(NAMES[who], way, MODES[variant], 0)
        return self._images[key]

    def _at(self, image: Image, walker: WalkerView) -> tuple[Any, tuple[int, int]]:
        (surface, left, top), (x, y), tile = image, walker.position, int(self._tile)
        return surface, (int((x + 0.5) * tile) + left, int((y + 0.5) * tile) + top)
