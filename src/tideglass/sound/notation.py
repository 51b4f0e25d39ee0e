"""Reading music that is written as text.

A line of notes has a word for each step: a note such as `F#5` or `Bb4`, `-` to hold the last
one, or `.` for a rest. A bar is a chord, a colon and six steps, as in `D/F#: A4 - D5 F#5 - -`.
Two chords, as in `Em,A`, take half of the bar each. Bars end at `|` or at the end of the line.
"""

from itertools import takewhile
from typing import Final, NamedTuple

BAR: Final = 6
BEAT: Final = 3
OCTAVE: Final = 12


class Chord(NamedTuple):
    """Its notes are semitones above C."""

    root: int
    third: int
    fifth: int
    bass: int


class BarStep(NamedTuple):
    chord: Chord
    pitch: int | None
    held: int
    """How many steps the note lasts."""


class Piece(NamedTuple):
    step_seconds: float
    parts: tuple[str, ...]


def _semitone(name: str) -> int:
    return "C D EF G A B".index(name[0]) + {"": 0, "#": 1, "b": -1}[name[1:]]


def pitch_of(name: str) -> int:
    return _semitone(name[:-1]) + OCTAVE * (int(name[-1]) + 1)


def chord_of(name: str) -> Chord:
    triad, _, bass = name.partition("/")
    root = _semitone(triad.removesuffix("m"))
    third = root + (3 if triad.endswith("m") else 4)
    return Chord(root, third, root + 7, _semitone(bass) if bass else root)


def line_of(text: str) -> list[tuple[int | None, int]]:
    """Return, for each step, the pitch that starts on it and how many steps that lasts."""
    words = text.split()
    return [
        (None, 0)
        if word in ("-", ".")
        else (pitch_of(word), 1 + len(list(takewhile("-".__eq__, words[step + 1 :]))))
        for step, word in enumerate(words)
    ]


def bars_of(piece: Piece) -> list[str]:
    bars = "|".join(piece.parts).replace("\n", "|").split("|")
    return [bar.strip() for bar in bars if bar.strip()]


def steps_of(bar: str) -> list[BarStep]:
    names, notes = bar.split(":")
    chords = [chord_of(name) for name in names.split(",")]
    beats = [chords[0]] * BEAT + [chords[-1]] * BEAT
    return [BarStep(chord, *note) for chord, note in zip(beats, line_of(notes), strict=True)]
