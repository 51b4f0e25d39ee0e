"""The part of a shore that is in sight, in pixels."""

from abc import ABC, abstractmethod
from typing import ClassVar, Final

from tideglass.art.picture import TILE, Picture
from tideglass.draw.draw_list import Op, PixelRect, Sprite
from tideglass.scene.layout import Layout
from tideglass.scene.lighting import Light
from tideglass.scene.terrain import Terrain

NOTHING: Final = Sprite(Picture(()), 1, 0, 0, clip=(0, 0, 0, 0))
"""Holds a place in the draw list, so that the ops after it do not seem to have changed."""

Water = tuple[bool, int]
"""Whether the flats are wet, and how many steps up them the tide is; 0 if it is not turning."""


class View(ABC):
    is_plain: ClassVar[bool]
    """Whether all that only adorns is left out."""
    flood_steps: ClassVar[int]

    def __init__(
        self, terrain: Terrain, light: Light, layout: Layout, area: PixelRect, density: float
    ) -> None:
        self.terrain, self.light, self.layout, self.area = terrain, light, layout, area
        self.tile = round(layout.tile_size * density, 6)
        self.scale = self.tile / TILE
        self.left, self.top = round(layout.left * density), round(layout.top * density)
        self.emphasis = min(max(1.6 - layout.tile_size / 64, 1.05), 1.35)
        """How much larger than life the hunters are. They need it most where tiles are small."""
        self.columns, self.rows = self.tiles(spare=1)
        """Where anything that may show is."""

    @abstractmethod
    def backdrop(self, water: Water) -> list[Op]: ...

    def water(self, tide: str, progress: float) -> Water:
        if tide in ("low", "high"):
            return tide == "high", 0
        step = min(int(progress * self.flood_steps), self.flood_steps - 1)
        return (False, step + 1) if tide == "rising" else (True, self.flood_steps - step)

    def sprite(
        self, picture: Picture, x: float, y: float, size: float = 1, opacity: float = 1
    ) -> Sprite:
        """Return a picture whose origin is at a tile's centre."""
        tile = self.tile
        across, down = self.left + int((x + 0.5) * tile), self.top + int((y + 0.5) * tile)
        return Sprite(picture, self.scale * size, across, down, opacity, self.area)

    def tiles(self, spare: int = 0) -> tuple[range, range]:
        """Return the columns and the rows that show, and `spare` more on each side."""
        x, y, width, height = self.area
        left, top, tile = x - self.left, y - self.top, self.tile
        return (
            range(int(left // tile) - spare, int((left + width - 1) // tile) + 1 + spare),
            range(int(top // tile) - spare, int((top + height - 1) // tile) + 1 + spare),
        )
