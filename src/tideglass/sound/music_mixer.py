"""Plays a piece, a step at a time, in stems whose gains follow the mood.

The stems are mixed here, into one stream, so they cannot drift apart. A note takes its gain as it
is struck and then rings on untouched, so no change of mood can click.
"""

import math
from collections.abc import Iterator
from typing import Final, NamedTuple

from tideglass.sound import instruments
from tideglass.sound.instruments import Note, play, surf
from tideglass.sound.notation import BAR, BEAT, OCTAVE, BarStep, Piece, bars_of, pitch_of, steps_of
from tideglass.sound.synth import RATE, split

LILT: Final = (1.07, 0.95, 0.98)
"""The first step of each beat is leant on."""
STRESS: Final = (1, 0.74, 0.82, 0.92, 0.74, 0.84)
RIPPLE: Final = (0, 1, 2, 3, 2, 1)
LOWEST_BASS: Final = pitch_of("F#2")
LOWEST_CHORD: Final = pitch_of("G3")
DRUM_PITCH: Final = pitch_of("D3")
TICK_PITCHES: Final = (pitch_of("E6"), pitch_of("B5"))
SWELL_STEPS: Final = 4 * BAR
QUIETEST: Final = 0.01


class Mood(NamedTuple):
    """Each from 0 to 1."""

    water: float
    danger: float = 0
    presence: float = 1
    """Low while the music makes way for a jingle."""


def _from(lowest: int, semitone: int) -> int:
    """Return the first pitch of this name from `lowest` up. Chords so placed move smoothly."""
    return lowest + (semitone - lowest) % OCTAVE


def _bass(bar: list[BarStep], place: int) -> int:
    """Under a held chord the bass rocks to the fifth, unless the tune is already there."""
    chord, pitch, _ = bar[place]
    if place == 0 or chord != bar[0].chord or chord.bass != chord.root:
        return chord.bass
    return chord.third if pitch and (pitch - chord.fifth) % OCTAVE == 0 else chord.fifth


def arrange(bar: list[BarStep], place: int, mood: Mood) -> Iterator[Note]:
    """Yield the notes that start on one step of a bar."""
    chord, pitch, held = bar[place]
    triad = sorted(_from(LOWEST_CHORD, semitone) for semitone in chord[:3])
    if pitch:
        string = instruments.STRING if held >= BEAT else instruments.DAMPED_STRING
        yield Note(string, pitch, 0.25 - 0.04 * mood.danger)
    if place % BEAT == 0:
        yield Note(instruments.BASS, _from(LOWEST_BASS, _bass(bar, place)), 0.18)
    # On dry sand the chords trot; in the water they ripple.
    if place % BEAT == BEAT - 1:
        for each in triad[1:]:
            yield Note(instruments.MUTED_STRING, each, 0.11 * (1 - mood.water))
    yield Note(instruments.HARP, [*triad, triad[0] + OCTAVE][RIPPLE[place]], 0.115 * mood.water)
    # Danger is a heartbeat on a drum, and wood that ticks high enough for a phone to play.
    if place % BEAT != 1:
        yield Note(instruments.DRUM, DRUM_PITCH, 0.15 * mood.danger)
    if place % BEAT != 0:
        yield Note(instruments.WOOD, TICK_PITCHES[place % BEAT - 1], 0.2 * mood.danger)


class MusicMixer:
    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self._bars = bars_of(piece)
        self._step = 0
        self._ringing = 0

    def stop(self) -> None:
        """Damp every string, and be ready to take the bar again."""
        self._step -= self._step % BAR
        self._ringing = 0

    def _bar(self, number: int) -> list[BarStep]:
        """Every other time round, the tune sits out its first quarter, to rest the ear."""
        times, number = divmod(number, len(self._bars))
        bar = steps_of(self._bars[number])
        if times % 2 and number < len(self._bars) // 4:
            return [step._replace(pitch=None) for step in bar]
        return bar

    def play_step(self, mood: Mood) -> bytes:
        number, place = divmod(self._step, BAR)
        samples = round(self.piece.step_seconds * LILT[place % BEAT] * RATE)
        for note in arrange(self._bar(number), place, mood):
            loudness = note.loudness * STRESS[place] * mood.presence
            if loudness >= QUIETEST:
                self._ringing += play(note._replace(loudness=loudness))
        # A wave gathers quickly and draws back slowly, once in each phrase.
        swell = math.sin(math.pi * (self._step % SWELL_STEPS / SWELL_STEPS) ** 0.7) ** 2
        loudness = (0.012 + 0.036 * mood.water) * (0.35 + 0.65 * swell)
        self._ringing += surf(self._step, samples, loudness, swell * 0.8)
        sound, self._ringing = split(self._ringing, samples)
        self._step += 1
        return sound
