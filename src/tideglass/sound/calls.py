"""The hunters' voices."""

import math
from itertools import accumulate
from typing import Final, NamedTuple

from tideglass.sound.synth import FULL, RATE, UNITY, Wave, delayed, wave_of


class Call(NamedTuple):
    seconds: float
    hertz: tuple[float, float, float]
    """At its start, middle and end."""
    rasp: float
    """0 is a whistle; 3 is a squawk."""
    loudness: float
    times: int = 1
    flutter: float = 0
    """How many times a second its loudness trembles."""


CALLS: Final = {
    "hopper": Call(0.06, (500, 900, 1700), rasp=0.3, loudness=0.15, times=2),
    "eel": Call(0.085, (190, 260, 560), rasp=0.6, loudness=0.19, times=3),
    "gull": Call(0.17, (1150, 1480, 880), rasp=1.3, loudness=0.12, times=2),
    "heron": Call(0.28, (300, 370, 250), rasp=3.2, loudness=0.19, flutter=47),
    "cuttlefish": Call(0.38, (370, 590, 440), rasp=0.4, loudness=0.21, flutter=13),
    "mink": Call(0.042, (1500, 2100, 1700), rasp=0.8, loudness=0.12, times=5),
}


def cry(call: Call) -> Wave:
    samples = round(call.seconds * RATE)
    first, middle, last = (math.tau * hertz / RATE for hertz in call.hertz)
    bend = 4 * middle - 2 * (first + last)
    height, tremble = call.loudness * FULL * UNITY, math.tau * call.flutter * call.seconds
    shares = [n / samples for n in range(samples)]
    turns = (first + share * (last - first + bend * (1 - share)) for share in shares)
    wave = wave_of(
        height
        * min(share * 12, 1, (1 - share) * 2.5)
        * (0.65 + 0.35 * math.cos(tremble * share))
        * math.sin(angle + call.rasp * math.sin(angle))
        for share, angle in zip(shares, accumulate(turns, initial=0.0), strict=False)
    )
    return sum(delayed(wave, time * samples * 5 // 4) for time in range(call.times))
