"""Pictures of a game without a window, for clips and for agents that learn from pixels."""

import pygame

from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import DrawList
from tideglass.game.game import Game
from tideglass.render.renderer import Renderer
from tideglass.scene.game_picture import NO_EXTRAS, Extras, draw_game


class Camera:
    """`pixels` holds the last picture as RGB bytes, row by row, and is reused for the next."""

    def __init__(self, size: tuple[int, int], density: float = 1) -> None:
        self.size = size
        self.canvas = Canvas(*size, density)
        self.pixels = bytearray(size[0] * size[1] * 3)
        # Blending is several times faster in 32 bits, so only the patches are converted.
        self._renderer = Renderer(pygame.Surface(size, 0, 32), keeps_backdrop=True)
        self._rgb = pygame.image.frombuffer(self.pixels, size, "RGB")

    def render_game(self, game: Game, extras: Extras = NO_EXTRAS) -> None:
        draw_game(self.canvas, game, None, extras)
        self.render(self.canvas.finish())

    def render(self, drawing: DrawList) -> None:
        surface = self._renderer.surface
        for patch in self._renderer.paint(drawing):
            self._rgb.blit(surface, patch, patch)

    def save(self, path: str) -> None:
        pygame.image.save(self._rgb, path)
