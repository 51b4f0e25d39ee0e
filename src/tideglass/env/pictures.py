"""The `pixels` and `thumbnail` observations: the game's plain picture, above a row of gauges.

Each tile and each animal is drawn once from the game's art, and pictures are put together from
those, so that a new shore costs next to nothing.
"""

from functools import cache, lru_cache, partial
from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray

from tideglass.art import finds
from tideglass.art.animals import POSES, animal
from tideglass.art.colours import CHANNEL, CORAL, GOLD, INK, ROCK, SAND, SHALLOWS, SHELL, WHITE
from tideglass.art.picture import TILE
from tideglass.draw.draw_list import DrawList
from tideglass.engine.codes import TIDES
from tideglass.engine.rules import SHELLS
from tideglass.engine.stage import Stage
from tideglass.engine.state import State
from tideglass.env.sprites import Image, Sprites
from tideglass.env.writer import MOST_LOAD, TIDE_STEPS, Capacity, gauges_of
from tideglass.render.camera import Camera
from tideglass.render.raster import bitmap_of, paint_of
from tideglass.scene.actors import PLAIN_FIND_SIZE
from tideglass.scene.layout import lay_out
from tideglass.scene.lighting import NOON
from tideglass.scene.plain_tiles import PlainTiles
from tideglass.scene.terrain import Terrain
from tideglass.shores.marks import GROUND_UNDER, PEARL_MARKS

Pixels = NDArray[np.uint8]

PRINT_OPACITY: Final = 0.3
AMBER_GLASS: Final = 2
"""The colour that is least like a pearl or a hunter."""
# These are in the order of the engine's codes.
TIDE_COLOURS: Final = (SAND, WHITE, CHANNEL, ROCK)
MODE_COLOURS: Final = (ROCK, SHALLOWS, WHITE, GOLD, SHELL, CORAL)


class PictureMaker:
    """The shore is at the top left, so that a tile is at the same pixels on every shore."""

    def __init__(self, capacity: Capacity, tile: int, count: int) -> None:
        self._tile, self._sprites = tile, _sprites(tile)
        width, height = capacity.width * tile, capacity.height * tile
        self.shape = height + tile, width, 3
        self._grounds = [GroundPicture(tile) for _ in range(count)]
        self._pixels = np.zeros((height, width, 3), np.uint8)
        self._surface = pygame.image.frombuffer(self._pixels.data, (width, height), "RGB")
        self._hunters = capacity.hunters

    def paint(self, picture: Pixels, index: int, state: State) -> None:
        """Paint one of the games on a black picture."""
        ground, tile = self._grounds[index].of(state), self._tile
        height, width, _ = ground.shape
        shore = self._pixels[:height, :width]
        shore[:] = ground
        self._surface.fblits(self._sprites.placed(state), pygame.BLEND_PREMULTIPLIED)
        picture[:height, :width] = shore
        modes = [hunter.mode for hunter in state.hunters]
        picture[-tile : -tile // 2] = _blocks(self.shape[1], self._hunters, *modes)
        picture[-tile // 2 :] = _bars(self.shape[1], tile // 4, *gauges_of(state))


class GroundPicture:
    """One game's ground and finds, which seldom change."""

    def __init__(self, tile: int) -> None:
        self._tiles = _tiles(tile)
        self._shown: tuple[Stage, bytes, int] | None = None
        self._pixels: Pixels = np.empty(0, np.uint8)

    def of(self, state: State) -> Pixels:
        if self._shown != (state.stage, state.finds, state.tide):
            self._shown, shore = (state.stage, state.finds, state.tide), state.stage.shore
            marks = np.frombuffer("".join(shore.rows).encode(), np.uint8)
            is_lying = np.frombuffer(state.finds, np.uint8) != 0
            tiles = self._tiles[state.tide].take(2 * marks + is_lying, axis=0)
            rows = tiles.reshape(shore.height, shore.width, -1).transpose(0, 2, 1).copy()
            self._pixels = rows.view(np.uint8).reshape(shore.height * rows.shape[1], -1, 3)
        return self._pixels


@cache
def _tiles(tile: int) -> NDArray[np.void]:
    """For each tide, and each mark without and then with its find, a tile's rows of pixels."""
    tiles = np.zeros((len(TIDES), 256, tile), f"V{3 * tile}")
    camera, area = Camera((tile, tile)), (0, 0, tile, tile)
    for mark in GROUND_UNDER:
        view = PlainTiles(Terrain((mark,)), NOON, lay_out((1, 1), area, 1, None), area, 1)
        picture = finds.pearl() if mark in PEARL_MARKS else finds.glass(AMBER_GLASS)
        find = [view.sprite(picture, 0, 0, PLAIN_FIND_SIZE)]
        for number, tide in enumerate(TIDES):
            for is_lying, front in enumerate(([], find)):
                camera.render(DrawList(view.backdrop(view.water(tide, 0.5)), front))
                tiles[number, 2 * ord(mark) + is_lying] = np.frombuffer(camera.pixels, tiles.dtype)
    return tiles


@cache
def _sprites(tile: int) -> Sprites:
    prints = pygame.Surface((tile // 2, tile // 2), pygame.SRCALPHA)
    prints.fill(paint_of(NOON.shade, PRINT_OPACITY))
    return Sprites(tile, (prints, -tile // 4, -tile // 4), partial(_image, tile / TILE))


def _image(scale: float, name: str, way: int, mode: str, load: int) -> Image:
    bitmap = bitmap_of(animal(name, way, mode if mode in POSES else "still", 0, load), scale)
    return bitmap.image, bitmap.rect.left, bitmap.rect.top


@lru_cache(4096)
def _blocks(width: int, most_hunters: int, *modes: int) -> Pixels:
    """Blocks and bars can be read at any size, which figures and poses cannot."""
    line, block = np.full(width, INK), width // most_hunters
    for number, mode in enumerate(modes):
        line[number * block : (number + 1) * block] = MODE_COLOURS[mode]
    return _as_pixels(line)


@lru_cache(4096)
def _bars(width: int, unit: int, tide: int, tide_left: int, load: int, lives: int) -> Pixels:
    line, left = np.full(width, INK), 0
    for length, longest, colour in (
        (tide_left * 2, TIDE_STEPS * 2, TIDE_COLOURS[tide]),
        (load, MOST_LOAD, GOLD),
        (lives * 6, SHELLS * 6, CORAL),
    ):
        line[left * unit : (left + length) * unit] = colour
        left += longest + 2
    return _as_pixels(line)


def _as_pixels(colours: NDArray[np.integer]) -> Pixels:
    return colours.astype(">u4").view(np.uint8).reshape(-1, 4)[:, 1:].copy()
