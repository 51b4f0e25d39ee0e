"""Pictures of a game without a window, for clips and for agents that learn from pixels."""

import pygame

from tideglass.app.canvas import Canvas
from tideglass.app.drawing import DrawList
from tideglass.app.looks import look_of
from tideglass.app.scene import Extras, Scene
from tideglass.desktop.painter import Painter
from tideglass.engine.codes import TILE
from tideglass.game import Game


def natural_size(game: Game) -> tuple[int, int]:
    """Return the size at which a tile is eight pixels."""
    look = look_of(game.rules.name)
    left, top, right, bottom = look.margins
    width, height = game.maze.width * TILE + left + right, game.maze.height * TILE + top + bottom
    return max(width, look.screen[0]), max(height, look.screen[1])


class Camera:
    """`pixels` holds the last picture as RGB bytes, row by row, and is reused for the next."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.canvas = Canvas(*size)
        self.pixels = bytearray(size[0] * size[1] * 3)
        # Blending is several times faster in 32 bits, so only the patches are converted.
        self._painter = Painter(pygame.Surface(size, 0, 32))
        self._rgb = pygame.image.frombuffer(self.pixels, size, "RGB")

    def shoot(self, game: Game) -> None:
        Scene(self.canvas, game, Extras()).draw()
        self.develop(self.canvas.finish())

    def develop(self, drawing: DrawList) -> None:
        for patch in self._painter.paint(drawing):
            self._rgb.blit(self._painter.surface, patch, patch)
