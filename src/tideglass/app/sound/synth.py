"""A wavetable synthesizer, like the sound chips of the time.

It never loops over samples in Python: a pitch is a stride through a table, a volume is a byte
translation, and mixing is the addition of long integers. The output is 16-bit mono.
"""

import math
from collections.abc import Iterable
from functools import cache
from typing import Final, NamedTuple

RATE: Final = 22050
_CYCLE: Final = 16384
_CHUNK: Final = 110
_LOUDNESS_STEPS: Final = 48
_VOICES: Final = 2
_SILENCE: Final = 0x8000 // _VOICES
_SIGN: Final = bytes(value ^ 0x80 for value in range(256))

Wave = tuple[float, ...]
"""The strength of each harmonic."""

FLUTE: Final[Wave] = (1, 0.12, 0.1)
REED: Final[Wave] = (1, 0, 0.33, 0, 0.2)
BRASS: Final[Wave] = (1, 0.55, 0.33, 0.22)


class Glide(NamedTuple):
    """A sound that slides from one pitch, in hertz, and one volume to another."""

    seconds: float
    start: float
    end: float
    volume: float = 1
    end_volume: float = 1


@cache
def _table(wave: Wave) -> bytes:
    angles = [2 * math.pi * step / 256 for step in range(256)]
    levels = [sum(part * math.sin(angle * n) for n, part in enumerate(wave, 1)) for angle in angles]
    peak = max(levels)
    cycle = b"".join(bytes([128 + round(127 * level / peak)]) * (_CYCLE // 256) for level in levels)
    return cycle * 20  # enough for one chunk of the highest note


@cache
def _amplifier(loudness: int) -> tuple[bytes, bytes]:
    """Return tables from a wave's byte to the low and the high byte of a sample."""
    gain = (_SILENCE - 1) * loudness / _LOUDNESS_STEPS / 128
    samples = [_SILENCE + round((value - 128) * gain) for value in range(256)]
    return bytes([sample & 255 for sample in samples]), bytes([sample >> 8 for sample in samples])


def voice(wave: Wave, glides: Iterable[Glide]) -> bytes:
    """Render one voice. It ends on a whole cycle, so it can loop or be joined without a click."""
    table = _table(wave)
    lows, highs = [], []
    phase, stride, (low, high) = 0, 1, _amplifier(0)
    for seconds, start, end, volume, end_volume in glides:
        chunks = max(round(seconds * RATE / _CHUNK), 1)
        for chunk in range(chunks):
            share = (chunk + 0.5) / chunks
            stride = round(start * (end / start) ** share * _CYCLE / RATE)
            low, high = _amplifier(
                round(_LOUDNESS_STEPS * (volume + (end_volume - volume) * share))
            )
            piece = table[phase : phase + stride * _CHUNK : stride]
            phase = (phase + stride * _CHUNK) % _CYCLE
            lows.append(piece.translate(low))
            highs.append(piece.translate(high))
    tail = table[phase:_CYCLE:stride] if phase else b""
    low_bytes = b"".join([*lows, tail.translate(low)])
    samples = bytearray(2 * len(low_bytes))
    samples[0::2] = low_bytes
    samples[1::2] = b"".join([*highs, tail.translate(high)])
    return bytes(samples)


def _padded(samples: bytes, size: int) -> bytes:
    return samples + _SILENCE.to_bytes(2, "little") * ((size - len(samples)) // 2)


@cache
def _note(wave: Wave, name: str, seconds: float, volume: float) -> bytes:
    size = 2 * round(seconds * RATE)
    if name == "-":
        return _padded(b"", size)
    semitone = "C D EF G A B".index(name[0]) + name.count("#") + 12 * int(name[-1]) - 57
    pitch = 440 * 2 ** (semitone / 12)
    envelope = ((0.01, volume / 2, volume), (seconds * 0.9 - 0.045, volume, 0.6 * volume))
    parts = (*envelope, (0.02, 0.6 * volume, 0))
    glides = [Glide(length, pitch, pitch, first, last) for length, first, last in parts]
    return _padded(voice(wave, glides)[:size], size)


def melody(wave: Wave, notes: str, beat: float, volume: float) -> bytes:
    """Render notes such as "C4 F#4*2 -": a star gives a length in beats, and a dash is a rest."""
    parts = (word.partition("*") for word in notes.split())
    return b"".join(_note(wave, name, beat * float(beats or 1), volume) for name, _, beats in parts)


def mix(first: bytes, second: bytes = b"") -> bytes:
    """Add two voices into signed little-endian samples. Each is half scale, so none carries."""
    size = max(len(first), len(second))
    total = sum(int.from_bytes(_padded(part, size), "little") for part in (first, second))
    samples = bytearray(total.to_bytes(size, "little"))
    samples[1::2] = samples[1::2].translate(_SIGN)
    return bytes(samples)
