"""Turns what happens in the app into what a host should play, making sounds as they are needed."""

from __future__ import annotations

import math
from binascii import b2a_base64
from collections.abc import Mapping
from typing import TYPE_CHECKING, Final, NamedTuple

from tideglass.app.sound import cues, effects
from tideglass.app.sound.band import Band, Mood
from tideglass.app.sound.instruments import Notes
from tideglass.app.sound.synth import RATE, Work
from tideglass.app.sound.tunes import PIECES

if TYPE_CHECKING:
    from tideglass.game.game import Game

LEAD_SECONDS: Final = 0.3
"""How far ahead the music is made: more rides out a longer stall, less answers danger sooner."""
EFFORT_A_FRAME: Final = 50_000
CROWD: Final = 2.5
"""How many effects may sound together before each new one is made quieter."""
CROWD_SECONDS: Final = 0.3
TUNE_MOODS: Final = {"title": Mood(0.7), "interlude": Mood(0.1), "ending": Mood(1)}


class Sound(NamedTuple):
    """One frame's sound. Samples are base64, of signed little-endian 16-bit mono at `RATE`."""

    stop_music: bool
    """Fade out the music, and forget what is queued. This and `stop_effects` come first."""
    stop_effects: bool
    music: str
    """Samples to follow, with no gap, the music that has been sent so far."""
    samples: Mapping[str, str]
    """New effects, by name. Each is sent once, and the host keeps it."""
    effects: tuple[tuple[str, float], ...]
    """Effects to start now, each with its own gain."""
    music_volume: float
    effects_volume: float


def _text(samples: bytes) -> str:
    return b2a_base64(samples, newline=False).decode()


class Speaker:
    def __init__(self) -> None:
        self._notes = Notes()
        self._effort = 0
        self._hushed = False
        self._tune: str | None = None
        self._game: Game | None = None
        self._band: Band | None = None
        self._playing: str | None = None
        self._step: Work[bytes] | None = None
        self._ahead = 0.0
        self._load = 0
        self._wanted: list[str] = []
        self._making: dict[str, Work[bytes]] = {}
        self._sent: set[str] = set()
        self._audible = False
        self._crowd = 0.0

    def effect(self, name: str) -> None:
        if name not in self._wanted:
            self._wanted.append(name)

    def hear(self, game: Game) -> None:
        """Call this after each frame of a game that is being played or watched."""
        if game.events:
            for name in cues.effects_of(game, self._load):
                self.effect(name)
        load = game.crab.load
        if load and load != self._load:
            self._prepare(effects.run(load))
        self._load = load

    def play_along(self, game: Game) -> None:
        """Keep a game's music going for this frame."""
        self._tune, self._game = cues.piece_for(game), game

    def play_tune(self, name: str) -> None:
        """Keep "title", "interlude" or "ending" going for this frame."""
        self._tune, self._game = name, None

    def hush(self) -> None:
        """Cut off all that has been asked for so far."""
        self._hushed, self._tune, self._wanted = True, None, []

    def take(self, seconds: float, music_volume: float, effects_volume: float) -> Sound:
        """Return the sound of a frame that came `seconds` after the last."""
        tune = self._tune if music_volume else None
        stop_music = self._playing is not None and (self._hushed or tune != self._playing)
        stop_effects = self._audible and (self._hushed or not effects_volume)
        self._audible = effects_volume > 0
        if stop_music or tune != self._playing:
            self._change_to(tune)
        if not effects_volume:
            self._wanted, self._making = [], {}
        # Slow frames may each do more. Each half has a share, so that neither starves the other.
        share = round(EFFORT_A_FRAME * min(max(seconds * 60, 1), 3)) // 2
        self._effort = 2 * share if self._ahead >= LEAD_SECONDS / 2 or not tune else share
        samples = self._make_effects()
        self._effort += 0 if self._ahead >= LEAD_SECONDS / 2 else share
        music = self._make_music(seconds)
        started = self._start_effects(seconds)
        self._tune, self._game, self._hushed = None, None, False
        return Sound(
            stop_music, stop_effects, music, samples, started, music_volume, effects_volume
        )

    def _advance(self, work: Work[bytes]) -> bytes | None:
        """Spend this frame's effort on a job. Return its samples if that finishes it."""
        try:
            while self._effort > 0:
                self._effort -= next(work)
        except StopIteration as finished:
            return bytes(finished.value)
        return None

    def _change_to(self, tune: str | None) -> None:
        self._playing, self._step, self._ahead = tune, None, 0
        if self._band:
            self._band.stop()
        if tune and not (self._band and self._band.piece is PIECES[tune]):
            self._band = Band(PIECES[tune], self._notes)

    def _make_music(self, seconds: float) -> str:
        self._ahead = max(self._ahead - seconds, 0)
        if not (self._band and self._playing) or self._ahead >= LEAD_SECONDS:
            return ""
        if self._step is None:
            mood = cues.mood_of(self._game) if self._game else TUNE_MOODS[self._playing]
            self._step = self._band.play_step(mood)
        if (samples := self._advance(self._step)) is None:
            return ""
        self._step = None
        self._ahead += len(samples) / 2 / RATE
        return _text(samples)

    def _prepare(self, name: str) -> None:
        if name not in self._sent and name not in self._making:
            self._making[name] = effects.make(name, self._notes)

    def _make_effects(self) -> dict[str, str]:
        for name in self._wanted:
            self._prepare(name)
        made = {}
        for name in (*self._wanted, *self._making):
            if name in self._making and (samples := self._advance(self._making[name])):
                made[name] = _text(samples)
                self._sent.add(name)
                del self._making[name]
        return made

    def _start_effects(self, seconds: float) -> tuple[tuple[str, float], ...]:
        self._crowd *= math.exp(-seconds / CROWD_SECONDS)
        ready = [name for name in self._wanted if name in self._sent]
        if not ready:
            return ()
        self._wanted = [name for name in self._wanted if name not in ready]
        gain = min(CROWD / (self._crowd + len(ready)), 1)
        self._crowd += len(ready)
        return tuple((name, gain) for name in ready)
