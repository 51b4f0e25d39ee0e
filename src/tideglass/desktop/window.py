"""The window itself: its size, its title, and showing pictures in it."""

import os
import warnings
from typing import Final

import pygame

from tideglass.app.art.logo import icon
from tideglass.app.canvas import snapped
from tideglass.app.drawing import DrawList
from tideglass.app.looks import Look
from tideglass.desktop.painter import Painter
from tideglass.desktop.quiet import quietly
from tideglass.desktop.raster import bitmap_of
from tideglass.errors import TideglassError

NO_DISPLAY: Final = (
    "there is no display to open a window on; "
    "`tideglass run` plays without one, and `tideglass web` serves the game to a browser"
)
SHARE_OF_SCREEN: Final = 0.86
LARGEST_FIRST_SCALE: Final = 5
WIDE_SHAPE: Final = 1.5


class Window:
    def __init__(self, look: Look, wide: bool = False, fullscreen: bool = False) -> None:
        # Through a texture, showing a few changed pixels costs ten times as much.
        if os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        os.environ.setdefault("SDL_VIDEO_CENTERED", "1")
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            with quietly():
                pygame.display.init()
        except pygame.error as error:
            raise TideglassError(f"{NO_DISPLAY} ({error})") from None
        invisible = pygame.display.get_driver() in ("offscreen", "dummy")
        if invisible and not os.environ.get("SDL_VIDEODRIVER"):
            raise TideglassError(NO_DISPLAY)
        self._desktop = pygame.display.get_desktop_sizes()[0]
        self._fullscreen = False
        self._widened = wide
        self._windowed_size = self._wide(self._first_size(look)) if wide else self._first_size(look)
        pygame.display.set_caption(look.window_title)
        pygame.display.set_icon(bitmap_of(icon(), 64 / 24)[0])
        self._open(fullscreen)
        pygame.key.stop_text_input()

    def _first_size(self, look: Look) -> tuple[int, int]:
        room = [side * SHARE_OF_SCREEN for side in self._desktop]
        fixed = look.window_size
        if fixed and fixed[0] <= self._desktop[0] and fixed[1] <= self._desktop[1] * 0.9:
            return fixed
        width, height = look.screen
        scale = snapped(min(room[0] / width, room[1] / height, LARGEST_FIRST_SCALE))
        scale = int(scale) if scale > 3 or (width > height and scale > 1) else scale
        return round(width * scale), round(height * scale)

    def _wide(self, size: tuple[int, int]) -> tuple[int, int]:
        width, height = size
        return max(width, min(int(height * WIDE_SHAPE), int(self._desktop[0] * 0.96))), height

    def _open(self, fullscreen: bool) -> None:
        self._fullscreen = fullscreen
        mode = (
            (self._desktop, pygame.FULLSCREEN)
            if fullscreen
            else (self._windowed_size, pygame.RESIZABLE)
        )
        with warnings.catch_warnings(action="ignore"):  # any size that the system allows will do
            # On leaving fullscreen, X11 may ignore the first request.
            if pygame.display.set_mode(*mode).get_size() != mode[0]:
                pygame.display.set_mode(*mode)
        self.refit()

    def refit(self) -> None:
        """Take up the window's present surface. The next picture must be a whole one."""
        surface = pygame.display.get_surface()
        assert surface is not None
        self._painter = Painter(surface)
        self.size = surface.get_size()
        if not self._fullscreen:
            self._windowed_size = self.size

    def toggle_fullscreen(self) -> None:
        self._open(not self._fullscreen)

    def widen(self) -> bool:
        """Make room for text beside the maze, the first time only. Say whether the size changed."""
        if self._widened or self._fullscreen:
            return False
        self._widened = True
        self._windowed_size = self._wide(self.size)
        self._open(fullscreen=False)
        return True

    def show(self, drawing: DrawList) -> None:
        if patches := self._painter.paint(drawing):
            pygame.display.update(patches)
