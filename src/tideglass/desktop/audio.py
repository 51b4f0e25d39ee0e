"""Play the app's sounds through SDL's mixer."""

from collections.abc import Callable
from typing import Final

import pygame

from tideglass.app.app import Output
from tideglass.app.sound.synth import RATE
from tideglass.app.sound.tunes import SOUNDS
from tideglass.desktop.quiet import quietly

BUFFER_SAMPLES: Final = 1024
FADE_MS: Final = 30
LOOP_CHANNELS: Final = 2


class Audio:
    """The device is opened after the first picture, so that it never delays that."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._unmade = list(reversed(SOUNDS))
        self._loop: str | None = None
        self._loop_channel = 0
        self._volume = -1.0
        self._working: bool | None = None

    def play(self, output: Output) -> None:
        if self._working is None:
            self._working = self._open()
        if not self._working:
            return
        if self._unmade:  # one in each frame, so that none is made at the moment it is needed
            self._sound(self._unmade.pop())
        if output.volume != self._volume:
            self._volume = output.volume
            for sound in self._sounds.values():
                sound.set_volume(output.volume)
        if output.hush:
            pygame.mixer.fadeout(FADE_MS)
            self._loop = None
        if output.loop != self._loop:
            self._change_loop(output.loop)
        for name in output.sounds:
            self._sound(name).play()

    def _open(self) -> bool:
        try:
            with quietly():
                pygame.mixer.init(RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error as error:
            self._notify(f"No sound ({error}), so the game is silent.")
            return False
        pygame.mixer.set_reserved(LOOP_CHANNELS)
        return True

    def _change_loop(self, name: str | None) -> None:
        """Two channels take turns, so the old loop can fade instead of being cut off."""
        pygame.mixer.Channel(self._loop_channel).fadeout(FADE_MS)
        self._loop, self._loop_channel = name, 1 - self._loop_channel
        if name:
            pygame.mixer.Channel(self._loop_channel).play(self._sound(name), loops=-1)

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(buffer=SOUNDS[name]())
            self._sounds[name].set_volume(max(self._volume, 0))
        return self._sounds[name]
