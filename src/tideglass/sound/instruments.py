"""What the music and the effects are played on."""

import math
from functools import lru_cache
from typing import Final, NamedTuple

from tideglass.sound.synth import FULL, RATE, UNITY, Wave, noise, ring, wave_of

Instrument = tuple[tuple[float, float, float], ...]
"""Its partials: each one's multiple of the pitch, its strength, and its seconds of decay."""

HIGHEST_HERTZ: Final = 0.42 * RATE
KEPT_NOTES: Final = 128
"""About 8 MB, which is enough for any one piece and the effects."""
_SURF_TAPS: Final = 20


def _string(decay: float, partials: int) -> Instrument:
    """A string plucked near one end. Its high partials are weaker, and die sooner."""
    return tuple(
        (n, 0.96 * math.sin(n * math.pi / 7.5) / n**1.45, decay / n**0.8)
        for n in range(1, partials + 1)
    )


STRING: Final = _string(0.36, 6)
DAMPED_STRING: Final = _string(0.2, 6)
HARP: Final = _string(0.26, 4)
MUTED_STRING: Final = _string(0.07, 6)
# A partial that starts by cancelling another gives a soft attack.
BASS: Final[Instrument] = ((1, 0.66, 0.25), (1, -0.66, 0.012), (2, 0.3, 0.2), (3, 0.14, 0.12))
GLASS: Final[Instrument] = ((1, 0.75, 0.15), (2.76, 0.17, 0.05), (5.4, 0.07, 0.02))
WOOD: Final[Instrument] = ((1, 0.75, 0.035), (3.9, 0.2, 0.01))
DRUM: Final[Instrument] = ((1, 0.5, 0.07), (1.59, 0.3, 0.045), (2.3, 0.2, 0.03), (4.1, 0.1, 0.01))


class Note(NamedTuple):
    instrument: Instrument
    pitch: int
    """In semitones, with middle C at 60."""
    loudness: float


def hertz_of(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


def play(note: Note) -> Wave:
    return _strike(note.instrument, note.pitch) * round(note.loudness * UNITY)


@lru_cache(KEPT_NOTES)
def _strike(instrument: Instrument, pitch: int) -> Wave:
    wave = 0
    for multiple, strength, decay in instrument:
        if (hertz := multiple * hertz_of(pitch)) < HIGHEST_HERTZ:
            wave += ring(hertz, strength, decay)
    return wave


def surf(seed: int, samples: int, loudness: float, foam: float) -> Wave:
    """Make noise that is a deep wash with `foam` at 0, and hisses as it rises to 1."""
    width = 3.2 - 2.3 * foam
    taps = [n * math.exp(-n / width) * (1 - n / _SURF_TAPS) for n in range(1, _SURF_TAPS)]
    gain = loudness * FULL * UNITY / 256 / math.hypot(*taps)
    return noise(seed, samples) * wave_of(gain * tap for tap in taps)
