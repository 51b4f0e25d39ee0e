"""The `pixels` and `thumbnail` observations: the game's own picture, above a row of gauges."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from tideglass.app.art.colours import CHANNEL, CORAL, GOLD, INK, ROCK, SAND, SHALLOWS, SHELL, WHITE
from tideglass.app.scene.picture import Extras, draw_game
from tideglass.engine.rules import SHELLS
from tideglass.engine.state import State
from tideglass.env.writer import MOST_LOAD, TIDE_STEPS, Room, gauges_of
from tideglass.game.game import game_of
from tideglass.paint.camera import Camera

STILL: Final = Extras(calm=True, hud=False)
# These are in the order of the engine's codes.
TIDE_COLOURS: Final = (SAND, WHITE, CHANNEL, ROCK)
MODE_COLOURS: Final = (ROCK, SHALLOWS, WHITE, GOLD, SHELL, CORAL)


class Easel:
    """The shore is at the top left, so that a tile is at the same pixels on every shore."""

    def __init__(self, room: Room, tile_pixels: int) -> None:
        self._tile = tile_pixels
        width, height = room.width * tile_pixels, (room.height + 1) * tile_pixels
        self.shape = height, width, 3
        self._block = width // room.hunters
        self._camera = Camera((width, height))
        self._pixels = np.frombuffer(self._camera.pixels, np.uint8).reshape(self.shape)

    def picture(self, state: State) -> NDArray[Any]:
        """Return an array that the next call will overwrite."""
        canvas, shore, tile = self._camera.canvas, state.stage.shore, self._tile
        gauges = *gauges_of(state), *[hunter.mode for hunter in state.hunters]
        canvas.reuse(gauges, lambda: self._draw_gauges(*gauges))
        draw_game(canvas, game_of(state), (0, 0, shore.width * tile, shore.height * tile), STILL)
        self._camera.develop(canvas.finish())
        return self._pixels

    def _draw_gauges(self, tide: int, tide_left: int, load: int, lives: int, *modes: int) -> None:
        """Blocks and bars can be read at any size, which figures and poses cannot."""
        canvas, unit = self._camera.canvas, self._tile // 4
        top, middle, left = canvas.height - 4 * unit, canvas.height - 2 * unit, 0
        canvas.box((0, top, canvas.width, 4 * unit), INK)
        for number, mode in enumerate(modes):
            canvas.box((number * self._block, top, self._block, 2 * unit), MODE_COLOURS[mode])
        for value, most, colour in (
            (tide_left * 2, TIDE_STEPS * 2, TIDE_COLOURS[tide]),
            (load, MOST_LOAD, GOLD),
            (lives * 6, SHELLS * 6, CORAL),
        ):
            canvas.box((left, middle, value * unit, 2 * unit), colour)
            left += (most + 2) * unit
