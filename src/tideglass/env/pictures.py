"""The `pixels` and `thumbnail` observations: the game's own picture, above a row of gauges."""

from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from tideglass.art.colours import CHANNEL, CORAL, GOLD, INK, ROCK, SAND, SHALLOWS, SHELL, WHITE
from tideglass.engine.rules import SHELLS
from tideglass.engine.state import State
from tideglass.env.writer import MOST_LOAD, TIDE_STEPS, Capacity, gauges_of
from tideglass.game.game import game_of
from tideglass.render.camera import Camera
from tideglass.scene.game_picture import Extras, draw_game

STILL: Final = Extras(calm=True, hud=False)
# These are in the order of the engine's codes.
TIDE_COLOURS: Final = (SAND, WHITE, CHANNEL, ROCK)
MODE_COLOURS: Final = (ROCK, SHALLOWS, WHITE, GOLD, SHELL, CORAL)


class PictureMaker:
    """The shore is at the top left, so that a tile is at the same pixels on every shore."""

    def __init__(self, capacity: Capacity, tile_pixels: int) -> None:
        self._capacity, self._tile = capacity, tile_pixels
        width, height = capacity.width * tile_pixels, capacity.height * tile_pixels
        self.shape = height + tile_pixels, width, 3
        self._camera = Camera((width, height))
        self._pixels = np.frombuffer(self._camera.pixels, np.uint8).reshape(height, width, 3)

    def picture(self, state: State) -> NDArray[np.uint8]:
        canvas, shore, tile = self._camera.canvas, state.stage.shore, self._tile
        draw_game(canvas, game_of(state), (0, 0, shore.width * tile, shore.height * tile), STILL)
        self._camera.develop(canvas.finish())
        modes = [hunter.mode for hunter in state.hunters]
        return np.concatenate(
            (self._pixels, _gauges(self._capacity, tile, *gauges_of(state), *modes))
        )


@lru_cache(256)
def _gauges(
    capacity: Capacity, tile: int, tide: int, tide_left: int, load: int, lives: int, *modes: int
) -> NDArray[np.uint8]:
    """Blocks and bars can be read at any size, which figures and poses cannot."""
    strip = np.full((tile, capacity.width * tile), INK, ">u4")
    blocks, bars = strip[: tile // 2], strip[tile // 2 :]
    block, unit, left = capacity.width * tile // capacity.hunters, tile // 4, 0
    for number, mode in enumerate(modes):
        blocks[:, number * block : (number + 1) * block] = MODE_COLOURS[mode]
    for length, longest, colour in (
        (tide_left * 2, TIDE_STEPS * 2, TIDE_COLOURS[tide]),
        (load, MOST_LOAD, GOLD),
        (lives * 6, SHELLS * 6, CORAL),
    ):
        bars[:, left * unit : (left + length) * unit] = colour
        left += longest + 2
    return strip.view(np.uint8).reshape(tile, -1, 4)[..., 1:].copy()
