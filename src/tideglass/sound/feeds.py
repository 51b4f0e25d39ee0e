"""Makes the music and the effects just before they are needed."""

import math
from collections.abc import Callable
from typing import Final

from tideglass.sound.effects import samples_of
from tideglass.sound.music_mixer import Mood, MusicMixer
from tideglass.sound.synth import RATE
from tideglass.sound.tunes import PIECES

LEAD_SECONDS: Final = 0.3
"""How far ahead the music is made: more rides out a longer stall, less answers danger sooner."""
CROWD: Final = 2
"""How many effects may sound together before each new one is made quieter."""
CROWD_SECONDS: Final = 0.2


class MusicFeed:
    def __init__(self) -> None:
        self.tune: str | None = None
        self._mixer: MusicMixer | None = None
        self._ahead = 0.0

    def change_to(self, tune: str | None) -> None:
        """A tune that is stopped and asked for again goes on from the same bar."""
        self.tune, self._ahead = tune, 0
        if self._mixer:
            self._mixer.stop()
        if tune and not (self._mixer and self._mixer.piece is PIECES[tune]):
            self._mixer = MusicMixer(PIECES[tune])

    def more(self, seconds: float, mood: Callable[[], Mood]) -> bytes:
        """Return the next step of the music, if it is due."""
        self._ahead = max(self._ahead - seconds, 0)
        if not (self.tune and self._mixer) or self._ahead >= LEAD_SECONDS:
            return b""
        samples = self._mixer.play_step(mood())
        self._ahead += len(samples) / 2 / RATE
        return samples


class EffectFeed:
    def __init__(self) -> None:
        self._wanted: list[str] = []
        self._sent: set[str] = set()
        self._crowd = 0.0

    def ask_for(self, name: str) -> None:
        if name not in self._wanted:
            self._wanted.append(name)

    def cancel(self) -> None:
        self._wanted = []

    def new_samples(self) -> dict[str, bytes]:
        """Make the wanted effects that the host does not have yet."""
        new = {name: samples_of(name) for name in self._wanted if name not in self._sent}
        self._sent.update(new)
        return new

    def start(self, seconds: float) -> tuple[tuple[str, float], ...]:
        """Return the wanted effects, at gains that keep their sum from clipping."""
        wanted, self._wanted = self._wanted, []
        self._crowd = self._crowd * math.exp(-seconds / CROWD_SECONDS) + len(wanted)
        return tuple((name, min(CROWD / self._crowd, 1)) for name in wanted)
