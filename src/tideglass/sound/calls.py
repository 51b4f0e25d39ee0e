"""The hunters' voices."""

import math
from itertools import accumulate

from tideglass.art.hunters.presentation import Call
from tideglass.sound.synth import FULL, RATE, UNITY, Wave, delayed, wave_of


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
