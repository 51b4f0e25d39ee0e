"""Rendering sound, and measuring it."""

import numpy as np

from tideglass.sound import effects
from tideglass.sound.instruments import hertz_of
from tideglass.sound.music_mixer import MusicMixer
from tideglass.sound.synth import RATE


def levels(samples):
    """Return samples as numbers from -1 to 1."""
    return np.frombuffer(samples, "<i2") / 32768


def effect(name):
    return levels(effects.samples_of(name))


def perform(piece, mood, steps):
    """Return the sound of each step."""
    band = MusicMixer(piece)
    return [levels(band.play_step(mood)) for _ in range(steps)]


def spectrum(sound, size=1 << 15):
    return np.fft.rfftfreq(size, 1 / RATE), np.abs(
        np.fft.rfft(sound * np.hanning(len(sound)), size)
    )


def cents_off(sound, pitch, within=100):
    """Return how far from a pitch the strongest tone within some cents of it is."""
    hertz, strength = spectrum(sound)
    cents = 1200 * np.log2(hertz[1:] / hertz_of(pitch))
    top = 1 + np.argmax(strength[1:] * (np.abs(cents) < within))
    before, at, after = np.log(strength[top - 1 : top + 2])
    exact = (top + (before - after) / (2 * (before - 2 * at + after))) * hertz[1]
    return 1200 * np.log2(exact / hertz_of(pitch))


def decibels(sound, low=0, high=RATE):
    """Return the mean power between two frequencies, against full scale."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    power = np.abs(np.fft.rfft(sound)[(low <= hertz) & (hertz < high)]) ** 2
    return 10 * np.log10(2 * power.sum() / len(sound) ** 2 + 1e-12)


def music_of(sounds):
    return np.concatenate([levels(sound.music) for sound in sounds])


def effects_of(sounds):
    """Mix the effects of frames that are a sixtieth of a second apart."""
    kept, mix = {}, np.zeros(len(sounds) * RATE // 60 + 4 * RATE)
    for frame, sound in enumerate(sounds):
        kept |= {name: levels(text) for name, text in sound.samples.items()}
        for name, gain in sound.effects:
            mix[frame * RATE // 60 :][: len(kept[name])] += kept[name] * gain
    return mix
