"""Play the app's sound through SDL's mixer."""

from binascii import a2b_base64
from collections.abc import Callable
from typing import Final

import pygame

from tideglass.app.sound.speaker import Sound
from tideglass.app.sound.synth import RATE
from tideglass.desktop.quiet import quietly

BUFFER_SAMPLES: Final = 512
FADE_MS: Final = 160
MUSIC_CHANNELS: Final = 2
EFFECT_CHANNELS: Final = 14
HEAD_START_BYTES: Final = 2 * (RATE // 6)
BACKLOG_BYTES: Final = 2 * RATE


class Audio:
    """The device is opened when there is first something to play, so it never delays a picture."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._working: bool | None = None
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._effects_volume = 0.0
        self._music_volume = 0.0
        self._music_channel = 0
        self._waiting = b""

    def play(self, sound: Sound) -> None:
        if self._working is None and (sound.music or sound.samples):
            self._working = self._open()
        if self._working:
            self._play_music(sound)
            self._play_effects(sound)

    def _open(self) -> bool:
        try:
            with quietly():
                pygame.mixer.init(RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error as error:
            self._notify(f"No sound ({error}), so the game is silent.")
            return False
        pygame.mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
        pygame.mixer.set_reserved(MUSIC_CHANNELS)
        return True

    def _play_music(self, sound: Sound) -> None:
        if sound.stop_music:
            # Two channels take turns, so that one tune can fade while the next begins.
            fading = pygame.mixer.Channel(self._music_channel)
            if fading.get_busy():
                fading.queue(pygame.mixer.Sound(buffer=bytes(2)))  # else the queue plays on
                fading.fadeout(FADE_MS)
            self._music_channel, self._waiting = 1 - self._music_channel, b""
        if sound.music and len(self._waiting) < BACKLOG_BYTES:
            self._waiting += a2b_base64(sound.music)
        if not self._waiting:
            return
        channel = pygame.mixer.Channel(self._music_channel)
        if not channel.get_busy():
            channel.play(pygame.mixer.Sound(buffer=bytes(HEAD_START_BYTES)))
        if not channel.get_queue():
            samples, self._waiting = pygame.mixer.Sound(buffer=self._waiting), b""
            samples.set_volume(sound.music_volume)
            channel.queue(samples)

    def _play_effects(self, sound: Sound) -> None:
        if sound.stop_effects:
            for effect in self._effects.values():
                effect.fadeout(FADE_MS)
        for name, text in sound.samples.items():
            self._effects[name] = pygame.mixer.Sound(buffer=a2b_base64(text))
        for name, gain in sound.effects:
            self._effects[name].set_volume(gain * sound.effects_volume)
            self._effects[name].play()
