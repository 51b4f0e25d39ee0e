"""Turn SDL's events into the app's."""

from collections.abc import Iterator
from typing import Final, Literal

import pygame

from tideglass.app.input.events import Button, Close, InputEvent, Interrupt, Pointer, StoreChanged
from tideglass.app.input.keys import letter_of
from tideglass.app.input.presses import WAYS
from tideglass.desktop.clipboard import paste
from tideglass.desktop.gamepads import Gamepads
from tideglass.desktop.keyboard import key_of
from tideglass.desktop.watcher import opened
from tideglass.desktop.window import Window

_PHASES: Final[dict[int, Literal["down", "move", "up"]]] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}


class Inputs:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._gamepads = Gamepads()
        self._away = False

    def take(self) -> list[InputEvent]:
        taken: list[InputEvent] = []
        resized = False
        for event in pygame.event.get():
            resized |= event.type in (pygame.WINDOWSIZECHANGED, pygame.VIDEORESIZE)
            taken += self._translate(event)
        if resized:
            self._window.refit()
            taken.append(self._window.size)
        return taken

    def _translate(self, event: pygame.Event) -> Iterator[InputEvent]:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            key = key_of(event)
            yield paste() if key.down and key.command and letter_of(key) == "v" else key
        elif kind == pygame.QUIT:
            yield Close()
        elif kind in _PHASES:
            if event.buttons[0] if kind == pygame.MOUSEMOTION else event.button == 1:
                x, y = (pixels / self._window.size.density for pixels in event.pos)
                yield Pointer(_PHASES[kind], x, y, mouse=not getattr(event, "touch", False))
        elif kind == pygame.MOUSEWHEEL:
            sideways = pygame.key.get_mods() & pygame.KMOD_SHIFT
            across, down = (event.x - event.y, 0) if sideways else (event.x, -event.y)
            for way, notches in zip(WAYS, (-down, -across, down, across), strict=True):
                yield from [Button(f"wheel {way}", True)] * notches
        elif kind == pygame.WINDOWEXPOSED:
            pygame.display.flip()
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._away = True
            yield Interrupt()
        elif kind == pygame.WINDOWFOCUSGAINED and self._away:
            yield StoreChanged()  # the player may have been in another window of the game
        elif kind == pygame.DROPFILE:
            yield opened("any", event.file)  # a kind that never runs as code
        else:
            yield from self._gamepads.translate(event)
