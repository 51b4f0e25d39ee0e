"""The window itself: its size, its title, and showing pictures in it."""

import os
import warnings
from typing import Final

import pygame

from tideglass.app.input.events import Resize
from tideglass.art.logo import icon
from tideglass.art.picture import TILE
from tideglass.desktop.quiet import quietly
from tideglass.draw.draw_list import DrawList
from tideglass.errors import TideglassError
from tideglass.render.raster import bitmap_of
from tideglass.render.renderer import Renderer

NO_DISPLAY: Final = (
    "there is no display to open a window on; "
    "`tideglass run` plays without one, and `tideglass web` serves the game to a browser"
)
SHARE_OF_SCREEN: Final = 0.86
SHAPE: Final = 1.5
"""Width to height: room for a shore with the HUD, or learn mode's panel, beside it."""
ROOMY: Final = (1080, 720)
"""In points. A larger window magnifies everything, so text keeps its size on a dense screen."""
ICON_PIXELS: Final = 64


def density_for(width: int, height: int) -> float:
    """Quarter steps keep thin lines crisp, and spare a redrawing of the art at each resize."""
    fit = min(max(width, height) / ROOMY[0], min(width, height) / ROOMY[1])
    return max(int(fit * 4) / 4, 1)


class Window:
    def __init__(self, fullscreen: bool = False) -> None:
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
        # Through a texture, showing a few changed pixels costs ten times as much. Only X11 can do
        # without one, and a Mac that has XQuartz sets DISPLAY while SDL uses Cocoa.
        if pygame.display.get_driver() == "x11" and not os.environ.get("WAYLAND_DISPLAY"):
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        # It opens on the monitor that has the pointer, which may be any of them.
        room = min(min(w / SHAPE, h) for w, h in pygame.display.get_desktop_sizes())
        self._windowed_size = round(room * SHARE_OF_SCREEN * SHAPE), round(room * SHARE_OF_SCREEN)
        pygame.display.set_caption("Tideglass")
        pygame.display.set_icon(bitmap_of(icon(), ICON_PIXELS / TILE).image)
        self._open(fullscreen)
        pygame.key.stop_text_input()

    def _open(self, fullscreen: bool) -> None:
        self._fullscreen = fullscreen
        with warnings.catch_warnings(action="ignore"):  # any size that the system allows will do
            if fullscreen:
                pygame.display.set_mode((0, 0), pygame.FULLSCREEN)  # the size of its own monitor
            else:
                mode = self._windowed_size, pygame.RESIZABLE
                # On leaving fullscreen, X11 may ignore the first request.
                if pygame.display.set_mode(*mode).get_size() != mode[0]:
                    pygame.display.set_mode(*mode)
        self.refit()

    def refit(self) -> None:
        """Take up the window's present surface. It is blank until the next `show`."""
        surface = pygame.display.get_surface()
        assert surface is not None
        self._renderer = Renderer(surface)
        self.size = Resize(*surface.size, density_for(*surface.size))
        if not self._fullscreen:
            self._windowed_size = surface.size

    def toggle_fullscreen(self) -> None:
        self._open(not self._fullscreen)

    def show(self, drawing: DrawList) -> None:
        if patches := self._renderer.paint(drawing):
            pygame.display.update(patches)
