"""A window that shows a game which something else is playing."""

import pygame

from tideglass.app.canvas import Canvas
from tideglass.app.looks import look_of
from tideglass.app.scene import Extras, Scene
from tideglass.desktop.window import Window
from tideglass.game import Game


class Viewer:
    def __init__(self, game: Game) -> None:
        self._window: Window | None = Window(look_of(game.rules.name))
        self._canvas = Canvas(*self._window.size)
        self._clock = pygame.time.Clock()

    def show(self, game: Game, pictures_a_second: float) -> None:
        """Once the user has closed the window, the game goes on unseen and at full speed."""
        window = self._window
        if window is None:
            return
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.close()
                return
            if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                window.refit()
                self._canvas = Canvas(*window.size)
        Scene(self._canvas, game, Extras()).draw()
        window.show(self._canvas.finish())
        self._clock.tick(pictures_a_second)

    def close(self) -> None:
        self._window = None
        pygame.display.quit()
