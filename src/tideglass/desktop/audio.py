"""Play the app's sound through SDL's mixer."""

from array import array
from collections import deque
from collections.abc import Callable
from typing import Final

import pygame

from tideglass.desktop.quiet import quietly
from tideglass.sound.output import Sound
from tideglass.sound.synth import RATE

BUFFER_SAMPLES: Final = 512
EFFECT_CHANNELS: Final = 16
EFFECT_FADE_MS: Final = 200
MUSIC_FADE_SAMPLES: Final = 1500
HEAD_START_SAMPLES: Final = RATE // 8
BACKLOG: Final = 5


class Audio:
    """The device is opened when there is first something to play, so it never delays a picture."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._mixer: _Mixer | None = None
        self._tried = False

    def play(self, sound: Sound) -> None:
        if not self._tried and (sound.music or sound.samples):
            self._tried = True
            try:
                self._mixer = _Mixer()
            except pygame.error as error:
                self._notify(f"No sound ({error}), so the game is silent.")
        if self._mixer:
            self._mixer.play_music(sound)
            self._mixer.play_effects(sound)


class _Mixer:
    def __init__(self) -> None:
        with quietly():
            pygame.mixer.init(RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
        pygame.mixer.set_num_channels(1 + EFFECT_CHANNELS)
        self._music, *self._voices = map(pygame.mixer.Channel, range(1 + EFFECT_CHANNELS))
        self._waiting: deque[pygame.mixer.Sound] = deque(maxlen=BACKLOG)
        self._effects: dict[str, pygame.mixer.Sound] = {}

    def play_music(self, sound: Sound) -> None:
        """SDL joins one queued piece to the one that is playing with no gap. Others wait here."""
        if sound.stop_music:
            if last := self._music.get_queue():
                _fade_out(last)
            elif self._waiting and self._music.get_busy():
                self._music.queue(_fade_out(self._waiting[0]))
            self._waiting.clear()
        if sound.music:
            self._waiting.append(pygame.mixer.Sound(buffer=sound.music))
            self._waiting[-1].set_volume(sound.music_volume)
        if self._waiting and not self._music.get_queue():
            if not self._music.get_busy():
                self._music.play(pygame.mixer.Sound(buffer=bytes(2 * HEAD_START_SAMPLES)))
            self._music.queue(self._waiting.popleft())

    def play_effects(self, sound: Sound) -> None:
        if sound.stop_effects:
            for voice in self._voices:
                voice.fadeout(EFFECT_FADE_MS)
        for name, samples in sound.samples.items():
            self._effects[name] = pygame.mixer.Sound(buffer=samples)
        for name, gain in sound.effects:
            if free := next((voice for voice in self._voices if not voice.get_busy()), None):
                free.set_volume(gain * sound.effects_volume)
                free.play(self._effects[name])


def _fade_out(piece: pygame.mixer.Sound) -> pygame.mixer.Sound:
    """Rewrite a piece to die away. SDL's own fade breaks off with a click when a piece ends."""
    samples = memoryview(piece).cast("B").cast("h")  # type: ignore[arg-type]
    faded = array("h", bytes(samples.nbytes))
    for at, sample in enumerate(samples[:MUSIC_FADE_SAMPLES]):
        faded[at] = sample * (MUSIC_FADE_SAMPLES - at) // MUSIC_FADE_SAMPLES
    samples[:] = faded
    return piece
