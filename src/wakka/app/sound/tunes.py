"""The sounds and tunes, by name."""

from collections.abc import Callable
from functools import partial
from typing import Final

from wakka.app.sound.synth import BRASS, FLUTE, REED, Glide, Wave, melody, mix, voice

SIRENS: Final = 5


def _effect(wave: Wave, *glides: Glide) -> bytes:
    """A one-shot, faded in and out so that it does not click."""
    first, last = glides[0], glides[-1]
    fade_in = Glide(0.005, first.start, first.start, 0, first.volume)
    fade_out = Glide(0.015, last.end, last.end, last.end_volume, 0)
    silence = Glide(0.005, last.end, last.end, 0, 0)
    return mix(voice(wave, (fade_in, *glides, fade_out, silence)))


def _warble(wave: Wave, low: float, high: float, rise: float, fall: float, volume: float) -> bytes:
    glides = Glide(rise, low, high, volume, volume), Glide(fall, high, low, volume, volume)
    return mix(voice(wave, glides * 2))


def _siren(step: int) -> bytes:
    low, sweep = 370 * 1.14**step, 0.21 - 0.02 * step
    return _warble(FLUTE, low, low * 1.9, sweep, sweep, 0.3)


def _tune(beat: float, lead: str, bass: str = "") -> bytes:
    return mix(melody(REED, lead, beat, 0.5), melody(BRASS, bass, beat, 0.55))


def _death() -> bytes:
    sighs = [
        glide
        for pitch in (880 * 0.87**step for step in range(8))
        for glide in (
            Glide(0.11, pitch, pitch * 0.72, 0.7, 0.7),
            Glide(0.06, pitch * 0.72, pitch * 0.87, 0.7, 0.7),
        )
    ]
    pop = Glide(0.16, 120, 1100, 0.8, 0.2)
    return _effect(REED, *sighs, Glide(0.08, 290, 120, 0.7, 0), pop, pop)


SOUNDS: Final[dict[str, Callable[[], bytes]]] = {
    "start": partial(
        _tune,
        0.125,
        "G4 C5 E5 G5*2 E5 G5*2 A4 D5 F5 A5*2 F5 A5*2 B5 A5 G5 F5 E5 D5 E5 F5 G5*2 B5*2 C6*4",
        "C3*2 G3*2 C3*2 G3*2 D3*2 A3*2 D3*2 A3*2 G2*2 G3*2 A2*2 A3*2 B2*2 G3*2 C3*4",
    ),
    "munch0": partial(_effect, BRASS, Glide(0.09, 520, 170, 0.6, 0.55)),
    "munch1": partial(_effect, BRASS, Glide(0.09, 170, 520, 0.55, 0.6)),
    **{f"siren{step}": partial(_siren, step) for step in range(SIRENS)},
    "fright": partial(_warble, BRASS, 150, 520, 0.115, 0.02, 0.33),
    "eyes": partial(_warble, FLUTE, 620, 2000, 0.03, 0.22, 0.25),
    "pellet": partial(_effect, REED, Glide(0.2, 160, 640, 0.7, 0.4)),
    "ghost": partial(_effect, BRASS, Glide(0.42, 110, 1500, 0.8, 0.6)),
    "fruit": partial(_tune, 0.07, "E5 G#5 B5 E6*3"),
    "extra life": partial(_tune, 0.09, "C6 G6 - C6 G6 - C6 E6 G6 C7*4"),
    "death": _death,
    "cleared": partial(_tune, 0.09, "C5 E5 G5 D5 F5 A5 E5 G5 B5 C6*5", "C3*3 D3*3 G3*3 C3*5"),
    "move": partial(_effect, FLUTE, Glide(0.03, 660, 660, 0.4, 0.3)),
    "choose": partial(_tune, 0.06, "G5 C6*2"),
    "act0": partial(
        _tune,
        0.125,
        "A4 C5 E5 C5 A4 C5 E5 C5 G#4 B4 E5 B4 G#4 B4 E5 B4 A4 C5 F5 C5 B4 D5 G5 D5 E6*2 -*6 "
        "C5 E5 G5 C6*2 G5 E5 G5 D5 F5 A5 D6*2 A5 F5 A5 G5 A5 B5 G5 C6*4",
        "A2*2 E3*2 A2*2 E3*2 G#2*2 E3*2 G#2*2 E3*2 F3*4 G3*4 -*8 "
        "C3*2 G3*2 C3*2 G3*2 D3*2 A3*2 D3*2 A3*2 G3*2 G2*2 C3*4",
    ),
    "act1": partial(
        _tune,
        0.125,
        "D5*2 - F5*2 - E5*2 D5*2 - A5*2 - G5*2 D5 D#5 E5 F5 F#5 G5 G#5 A5 D6*2 -*2 D4*4 "
        "A5 F#5 A5 F#5 G5 E5 G5 E5 F#5*2 E5*2 D5*2 A4*2 B4*2 C#5*2 D5*4",
        "D3*4 A2*4 D3*4 A2*4 A2*2 A2*2 A2*2 A2*2 -*4 D2*4 D3*4 A2*4 D3*4 F#3*4 G3*2 A3*2 D3*4",
    ),
    "act2": partial(
        _tune,
        0.125,
        "E4 - G4 - A4 - B4 - A#4 - B4*2 E5 B4 G4 E4 E4 - G4 - A4 - B4 - D5 - D#5*2 F#5 D#5 B4 F#4 "
        "G5*3 F#5 E5*2 D5*2 C5*2 E5*2 D5*4 B4*2 D5*2 G5*4",
        "E3*4 B2*4 E3*4 -*4 E3*4 B2*4 B2*4 -*4 G3*4 E3*4 C3*4 D3*4 D3*4 G2*4",
    ),
}
