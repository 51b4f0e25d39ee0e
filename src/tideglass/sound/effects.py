"""The short sounds, by name."""

import math
from collections.abc import Callable
from functools import partial
from typing import Final

from tideglass.art.hunters import HUNTERS
from tideglass.sound.calls import cry
from tideglass.sound.instruments import (
    BASS,
    DAMPED_STRING,
    DRUM,
    GLASS,
    HARP,
    MUTED_STRING,
    STRING,
    WOOD,
    Instrument,
    Note,
    play,
    surf,
)
from tideglass.sound.notation import line_of
from tideglass.sound.synth import RATE, Wave, delayed, length, split

SCALE: Final = ("D5", "E5", "F#5", "A5", "B5", "D6", "E6", "F#6", "A6", "B6")
_CREST: Final = ("A6", "F#6", "E6", "F#6", "A6", "B6")
"""Past the top of the scale, the chimes rock along it."""
LONGEST_RUN: Final = len(SCALE) + 2 * len(_CREST)
_SLICE: Final = RATE // 4

Line = tuple[Instrument, float, str]
"""An instrument, its loudness and its notes."""
Recipe = Callable[[], Wave]


def _note_of_find(number: int) -> str:
    past = number - 1 - len(SCALE)
    return SCALE[number - 1] if past < 0 else _CREST[past % len(_CREST)]


def chime(load: int) -> str:
    """Name the sound of the find that makes a load this big."""
    return f"chime {_note_of_find(load)}"


def run(load: int) -> str:
    """Name the sound of banking a load."""
    return f"run {min(load, LONGEST_RUN)}"


def _phrase(step_seconds: float, *lines: Line) -> Recipe:
    def make() -> Wave:
        wave = 0
        for instrument, loudness, text in lines:
            for step, (pitch, _) in enumerate(line_of(text)):
                if pitch:
                    note = play(Note(instrument, pitch, loudness))
                    wave += delayed(note, round(step * step_seconds * RATE))
        return wave

    return make


def _run(load: int) -> Wave:
    """The load's chimes again, quickly, and then it drops into the burrow."""
    chimes = " ".join(_note_of_find(number) for number in range(1, load + 1))
    rests = ". " * load
    lines = (GLASS, 0.12, chimes), (HARP, 0.13, f"{rests} D4"), (HARP, 0.1, f"{rests} A4")
    return _phrase(min(0.07, 0.9 / load), *lines)()


def _wash(seconds: float, loudness: float, peak_at: float) -> Wave:
    """A wave that breaks when the share `peak_at` of it has passed."""
    wave, grains = 0, 28
    grain = round(seconds * RATE / grains)
    for number in range(grains):
        share = (number + 0.5) / grains
        swell = math.pow(min(share / peak_at, (1 - share) / (1 - peak_at)), 1.5)
        noise = surf(number, grain, loudness * swell, swell)
        wave += delayed(noise, number * grain)
    return wave


EFFECTS: Final[dict[str, Recipe]] = {
    "move": _phrase(0, (WOOD, 0.22, "A5")),
    "choose": _phrase(0.06, (DAMPED_STRING, 0.2, "A4 D5")),
    "back": _phrase(0.06, (MUTED_STRING, 0.26, "D5 A4")),
    "refuse": _phrase(0.09, (MUTED_STRING, 0.32, "Bb3 Bb3")),
    "star": _phrase(0.045, (GLASS, 0.13, "A5 D6 F#6 A6")),
    "count": _phrase(0, (WOOD, 0.17, "D6")),
    **{f"chime {name}": _phrase(0, (GLASS, 0.2, name)) for name in SCALE},
    **{run(load): partial(_run, load) for load in range(1, LONGEST_RUN + 1)},
    **{name: partial(cry, hunter.call) for name, hunter in HUNTERS.items()},
    "pearl": _phrase(0.04, (HARP, 0.1, "D5 A5"), (GLASS, 0.07, ". . D6 A6 D7")),
    "flood": partial(_wash, 1.7, 0.16, 0.75),
    "ebb": partial(_wash, 1.5, 0.14, 0.2),
    "stranded": _phrase(0.07, (WOOD, 0.24, "B4 F#4 . D4")),
    "lured": _phrase(0.075, (DAMPED_STRING, 0.22, "A4 D5 . B4 E5 . A5"), (DRUM, 0.18, "D3 . . A3")),
    # It waits for the fanfare of the shore that won it.
    "extra_life": _phrase(0.08, (GLASS, 0.11, ". . . . . . . . . . . . . . D6 A5 D6 F#6 . A6")),
    "caught": _phrase(
        0.085,
        (WOOD, 0.2, "D6"),
        (DRUM, 0.2, "A2"),
        (MUTED_STRING, 0.28, ". . Bb5 G5 E5 C#5 Bb4 G4 . E4"),
    ),
    "life_lost": _phrase(0.1, (MUTED_STRING, 0.26, "A3 D4")),
    "new_level": _phrase(0.06, (HARP, 0.1, "D4 A4 B4 E5")),
    "cleared": _phrase(
        0.11,
        (DAMPED_STRING, 0.22, ". . . F#5 - A4 D5 - E5 F#5 - A5"),
        (STRING, 0.23, ". . . . . . . . . . . . D6"),
        (BASS, 0.16, ". . . D3 - - A2 - - - - - D3"),
    ),
    "game_over": _phrase(
        0.18,
        (STRING, 0.23, "F#5 - A4 D5 - C#5 B4"),
        (BASS, 0.16, "D3 - - F#2 - - B2"),
    ),
}


def samples_of(name: str) -> bytes:
    wave = EFFECTS[name]()
    pieces = []
    while wave:
        piece, wave = split(wave, min(length(wave) + 1, _SLICE))
        pieces.append(piece)
    return b"".join(pieces)
