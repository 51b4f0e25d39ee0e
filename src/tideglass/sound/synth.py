"""Arithmetic on whole sounds, fast enough with only the standard library.

A `Wave` is one long integer, with a signed sample in every 24 bits and the first sample lowest.
So adding two waves mixes them, a shift delays one, and multiplying two filters one by the other.
An instrument's samples use 16 of the bits; a gain of 0 to `UNITY` fills the other 8.
"""

import math
from array import array
from collections.abc import Iterable
from functools import cache
from itertools import count
from typing import Final, TypeAlias

from tideglass.dice import scramble

RATE: Final = 22050
FULL: Final = 32767
UNITY: Final = 256
LONGEST: Final = 2 * RATE

_BITS: Final = 24
_MIDDLE: Final = 1 << _BITS - 1
_INAUDIBLE: Final = 200
_HALF_A_CENT: Final = 0.0003
_FLIP_SIGN: Final = bytes(range(128, 256)) + bytes(range(128))

Wave: TypeAlias = int


@cache
def _longest_ones() -> Wave:
    return int.from_bytes(b"\1\0\0" * LONGEST, "little")


def _ones(samples: int) -> Wave:
    return _longest_ones() >> _BITS * (LONGEST - samples)


def wave_of(samples: Iterable[float]) -> Wave:
    raised = array("I", [round(sample) + _MIDDLE for sample in samples])
    packed = bytearray(raised)
    del packed[3::4]
    return int.from_bytes(packed, "little") - _ones(len(raised)) * _MIDDLE


@cache
def _jumble() -> int:
    return 3**30_000


def noise(seed: int, samples: int) -> Wave:
    """Return up to a quarter of a second of white noise, from -128 to 127.

    The bytes of a high power of 3 have no pattern, and nor do those of its multiples.
    """
    digits = _jumble() * int(scramble(seed) | 1)
    packed = bytearray(3 * samples)
    packed[::3] = digits.to_bytes(-(-digits.bit_length() // 8), "little")[:samples]
    return int.from_bytes(packed, "little") - _ones(samples) * 128


def length(wave: Wave) -> int:
    return -(-wave.bit_length() // _BITS)


def delayed(wave: Wave, samples: int) -> Wave:
    return wave << _BITS * samples


def _faded(wave: Wave, samples: int, share: float) -> Wave:
    """Return the first samples of an instrument's wave, made quieter."""
    ones = _ones(samples)
    raised = wave * round(share * UNITY) + (ones * (_MIDDLE + UNITY // 2))
    return (raised >> 8 & ones * 0xFFFF) - (ones << 15)


def ring(hertz: float, strength: float, decay: float) -> Wave:
    """Make a sine that falls to 1/e every `decay` seconds, and stops at a zero crossing.

    Only a few whole cycles are computed. The rest is a quieter copy of all before, repeatedly.
    """
    period = RATE / hertz
    cycles = next(n for n in count(1) if abs(round(n * period) / (n * period) - 1) < _HALF_A_CENT)
    made = block = round(cycles * period)
    turn, fall, height = math.tau * cycles / block, -1 / (decay * RATE), strength * FULL
    audible = min(math.log(_INAUDIBLE / abs(height)) / fall, LONGEST - block)
    wanted = math.ceil(audible / block) * block
    wave = wave_of([height * math.exp(fall * n) * math.sin(turn * n) for n in range(block)])
    while made < wanted:
        more = min(made, wanted - made)
        wave += delayed(_faded(wave, more, math.exp(fall * made)), made)
        made += more
    return wave


def split(mix: Wave, samples: int) -> tuple[bytes, Wave]:
    """Return the start of a mix as signed little-endian 16-bit samples, and the rest of it."""
    raised = mix + _ones(samples) * (_MIDDLE + UNITY // 2)
    start = bytearray((raised & (1 << _BITS * samples) - 1).to_bytes(3 * samples, "little"))
    sound = bytearray(2 * samples)
    sound[0::2], sound[1::2] = start[1::3], start[2::3].translate(_FLIP_SIGN)
    return bytes(sound), raised >> _BITS * samples
