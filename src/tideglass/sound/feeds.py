"""Makes the music and the effects just before they are needed, a little in each frame."""

import math
from collections.abc import Callable
from typing import Final

from tideglass.sound import effects
from tideglass.sound.instruments import Notes
from tideglass.sound.music_mixer import Mood, MusicMixer
from tideglass.sound.synth import RATE, Work
from tideglass.sound.tunes import PIECES

EFFORT_A_FRAME: Final = 40_000
"""About a third of a millisecond. There is no clock here, so effort is counted instead."""
LEAD_SECONDS: Final = 0.3
"""How far ahead the music is made: more rides out a longer stall, less answers danger sooner."""
LEAST_LEAD_SECONDS: Final = 0.2
"""With less music than this in hand, more is made even in a busy frame."""
CROWD: Final = 2
"""How many effects may sound together before each new one is made quieter."""
CROWD_SECONDS: Final = 0.2


class Allowance:
    """What may be done in one frame: more in a slow one, up to a point."""

    def __init__(self, seconds: float) -> None:
        self._effort = EFFORT_A_FRAME * min(seconds * 60, 6)

    def spend_on(self, work: Work[bytes]) -> bytes:
        """Return the job's samples if this finishes it, or else none."""
        samples = b""
        try:
            while self._effort > 0:
                self._effort -= next(work)
        except StopIteration as finished:
            samples = finished.value
        return samples


class MusicFeed:
    def __init__(self, notes: Notes) -> None:
        self.tune: str | None = None
        self._notes = notes
        self._band: MusicMixer | None = None
        self._step: Work[bytes] | None = None
        self._ahead = 0.0

    def change_to(self, tune: str | None) -> None:
        """A tune that is stopped and asked for again goes on from the same bar."""
        self.tune, self._step, self._ahead = tune, None, 0
        if self._band:
            self._band.stop()
        if tune and not (self._band and self._band.piece is PIECES[tune]):
            self._band = MusicMixer(PIECES[tune], self._notes)

    def more(self, seconds: float, busy: bool, mood: Callable[[], Mood]) -> bytes:
        """Return the next step of the music, if it is due and ready."""
        self._ahead = max(self._ahead - seconds, 0)
        lead = LEAST_LEAD_SECONDS if busy else LEAD_SECONDS
        if not (self.tune and self._band) or self._ahead >= lead:
            return b""
        self._step = self._step or self._band.play_step(mood())
        if samples := Allowance(seconds).spend_on(self._step):
            self._step = None
            self._ahead += len(samples) / 2 / RATE
        return samples


class EffectFeed:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._wanted: list[str] = []
        self._making: dict[str, Work[bytes]] = {}
        self._made: set[str] = set()
        self._crowd = 0.0

    def prepare(self, name: str) -> None:
        if name not in self._made and name not in self._making:
            self._making[name] = effects.make(effects.EFFECTS[name], self._notes)

    def ask_for(self, name: str) -> None:
        self.prepare(name)
        if name not in self._wanted:
            self._wanted.append(name)

    def cancel(self) -> None:
        self._wanted, self._making = [], {}

    def new_samples(self, seconds: float, busy: bool) -> dict[str, bytes]:
        """Work on what is wanted now, and then on what was prepared, latest first."""
        finished: dict[str, bytes] = {}
        if not self._making or (busy and not self._wanted):
            return finished
        allowance = Allowance(seconds)
        for name in (*self._wanted, *reversed(self._making)):
            if name in self._making and (samples := allowance.spend_on(self._making[name])):
                finished[name] = samples
                self._made.add(name)
                del self._making[name]
        return finished

    def start(self, seconds: float) -> tuple[tuple[str, float], ...]:
        """Return the wanted effects that are ready, at gains that keep their sum from clipping."""
        self._crowd *= math.exp(-seconds / CROWD_SECONDS)
        ready = [name for name in self._wanted if name in self._made]
        if not ready:
            return ()
        self._wanted = [name for name in self._wanted if name not in ready]
        self._crowd += len(ready)
        return tuple((name, min(CROWD / self._crowd, 1)) for name in ready)
