from itertools import pairwise

import numpy as np
import pytest
from ear import cents_off, decibels, effect, levels, perform, spectrum

from tideglass.art.hunters import HUNTERS
from tideglass.kinds import KINDS
from tideglass.sound import instruments
from tideglass.sound.effects import EFFECTS, SCALE, chime, run
from tideglass.sound.music_mixer import SWELL_STEPS, Mood
from tideglass.sound.notation import BAR, Chord, bars_of, chord_of, line_of, pitch_of, steps_of
from tideglass.sound.synth import RATE, delayed, length, noise, split, wave_of
from tideglass.sound.tunes import ALONG_THE_COAST, PIECES


def steps(name):
    return [step for bar in bars_of(PIECES[name]) for step in steps_of(bar)]


def test_sharps_flats_holds_and_rests_are_read():
    assert [pitch_of(name) for name in ("A4", "A#4", "Bb4", "B4", "C5")] == [69, 70, 70, 71, 72]
    assert line_of("A4 - - . C5 .") == [
        (69, 3),
        (None, 0),
        (None, 0),
        (None, 0),
        (72, 1),
        (None, 0),
    ]
    assert chord_of("Bbm/F") == Chord(root=10, third=13, fifth=17, bass=5)


def test_waves_add_delay_and_split_without_one_sample_disturbing_the_next():
    mix = (wave_of([-32000, 5, -1]) + delayed(wave_of([-7, 30000, -9]), 1)) * 256
    start, rest = split(mix, 2)
    end, rest = split(rest, 3)
    assert list(np.frombuffer(start + end, "<i2")) == [-32000, -2, 29999, -9, 0] and rest == 0


def test_noise_is_white_and_never_the_same():
    first, second = (levels(split(noise(seed, 5000) * 256, 5000)[0]) for seed in (0, 1))
    bands = [decibels(first, low, low + 2200) for low in range(0, 11000, 2200)]
    assert np.ptp(bands) < 1.5 and abs(np.corrcoef(first, second)[0, 1]) < 0.05


@pytest.mark.parametrize(
    ("instrument", "lowest", "highest"),
    [("BASS", "F#2", "F3"), ("HARP", "G3", "F#5"), ("STRING", "D4", "D6"), ("GLASS", "D5", "D7")],
)
def test_every_note_is_within_two_cents(instrument, lowest, highest):
    for pitch in range(pitch_of(lowest), pitch_of(highest) + 1):
        wave = instruments.play(instruments.Note(getattr(instruments, instrument), pitch, 0.5))
        assert abs(cents_off(levels(split(wave, length(wave))[0]), pitch, within=2400)) < 2


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_with_every_stem_up_is_in_tune_unclipped_and_loops_without_a_click(name):
    score = steps(name)
    played = perform(PIECES[name], Mood(water=0.8, danger=1), len(score) + 1)
    whole = np.concatenate(played)
    assert np.abs(whole).max() < 0.46 and -26 < decibels(whole) < -21
    off = [
        cents_off(sound, s.pitch, 60) for s, sound in zip(score, played, strict=False) if s.pitch
    ]
    assert np.abs(off).max() < 10 and np.median(np.abs(off)) < 1
    # No join, and the last is the loop's, is a bigger jump than those in the music before it.
    for before, after in pairwise(played):
        assert abs(after[0] - before[-1]) <= np.abs(np.diff(before[-1500:])).max()


@pytest.mark.parametrize("name", PIECES)
def test_a_tune_is_in_whole_phrases_rests_on_its_chords_and_ends_at_home(name):
    score = steps(name)
    assert len(score) % (4 * BAR) == 0
    for chord, pitch, held in score:
        assert held < 3 or pitch % 12 in {note % 12 for note in chord}
    last = next(step for step in reversed(score) if step.pitch)
    assert last.pitch % 12 == last.chord.root == score[0].chord.root


@pytest.mark.parametrize("name", ALONG_THE_COAST)
def test_the_chimes_are_in_the_key_of_each_piece_along_the_coast(name):
    key = {step.pitch % 12 for step in steps(name) if step.pitch}
    assert {pitch_of(note) % 12 for note in SCALE} < key


def test_every_other_time_round_the_tune_sits_out_its_opening():
    piece, bars = PIECES["interlude"], len(bars_of(PIECES["interlude"]))
    firsts = perform(piece, Mood(0), 3 * bars * BAR)[:: bars * BAR]
    first, second, third = (decibels(step, 570, 605) for step in firsts)
    assert second + 6 < min(first, third)


def test_the_surf_swells_with_the_water_and_in_waves():
    low, high = (perform(PIECES["dawn"], Mood(w, presence=0), SWELL_STEPS) for w in (0, 1))
    assert decibels(np.concatenate(high)) > decibels(np.concatenate(low)) + 10
    assert np.ptp([decibels(step) for step in high]) > 6
    assert decibels(np.concatenate(high), 0, 2000) > decibels(np.concatenate(high), 4000) + 6


def test_the_tide_and_danger_bring_in_stems_that_a_phone_can_play_but_the_tune_stays_on_top():
    dry, wet, hunted = (
        np.concatenate(perform(PIECES["dawn"], mood, 4 * BAR))
        for mood in (Mood(0), Mood(1), Mood(0, danger=1))
    )
    for other in (wet, hunted):
        assert -12 < decibels(other - dry, 300) - decibels(dry, 300) < -3


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_audible_unclipped_and_starts_and_ends_in_silence(name):
    sound = effect(name)
    assert 0.1 < np.abs(sound).max() < 0.36 and len(sound) < 3 * RATE
    assert abs(sound[0]) < 0.001 and np.abs(sound[-5:]).max() < 0.004


def test_each_find_rings_the_next_note_and_a_huge_load_keeps_moving():
    for load, note in enumerate(SCALE, 1):
        assert abs(cents_off(effect(chime(load)), pitch_of(note), within=2400)) < 2
    assert all(a != b and b in EFFECTS for a, b in pairwise(map(chime, range(1, 500))))
    assert run(500) in EFFECTS


def test_banking_plays_the_loads_notes_in_order():
    sound, gap = effect(run(6)), round(0.07 * RATE)
    for number, note in enumerate(SCALE[:6]):
        assert abs(cents_off(sound[number * gap :][:gap], pitch_of(note), within=2400)) < 20


def test_every_hunter_has_a_short_call_of_its_own():
    assert set(HUNTERS) == {kind.name for kind in KINDS}
    assert all(len(effect(name)) < RATE / 2 for name in HUNTERS)
    likeness = np.corrcoef([spectrum(effect(name))[1] for name in HUNTERS])
    assert (likeness - np.eye(len(HUNTERS))).max() < 0.7
