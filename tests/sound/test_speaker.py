import numpy as np
import pytest
from ear import effects_of, music_of, perform

from tideglass import Game
from tideglass.game.events import Event
from tideglass.sound import cues
from tideglass.sound.effects import EFFECTS, chime
from tideglass.sound.music_mixer import Mood
from tideglass.sound.notation import BAR
from tideglass.sound.speaker import Speaker
from tideglass.sound.synth import RATE
from tideglass.sound.tunes import PIECES

from support import FIXTURE, LEFT, RIGHT, staged, until, walk


def listen(speaker, frames, tune=None, volumes=(1, 1), seconds=1 / 60):
    sounds = []
    for _ in range(frames):
        if tune:
            speaker.play_tune(tune)
        sounds.append(speaker.take(seconds, *volumes))
    return sounds


def names(sounds):
    return [name for sound in sounds for name, _ in sound.effects]


def play(speaker, game, stick, done):
    """Return the effects that start while the stick is held."""
    sounds = []
    while not done():
        assert game.frame < 5000
        game.step(stick)
        speaker.hear(game)
        sounds.append(speaker.take(1 / 60, 1, 1))
    return names(sounds)


@pytest.mark.parametrize("fps", [15, 60, 144])
def test_music_starts_at_once_and_is_always_a_little_ahead(fps):
    sounds = listen(Speaker(), 6 * fps, "title", seconds=1 / fps)
    sent = np.cumsum([len(music_of([sound])) for sound in sounds]) / RATE
    first = np.argmax(sent > 0)
    ahead = sent[first:] - np.arange(len(sent) - first) / fps
    assert first / fps < 0.4 and ahead.min() > 0.1 and ahead.max() < 0.6
    whole = np.concatenate(perform(PIECES["title"], cues.TUNE_MOODS["title"], 40))
    assert np.array_equal(music_of(sounds), whole[: round(sent[-1] * RATE)])


def test_music_stops_when_nothing_asks_for_it_and_takes_up_the_same_bar():
    speaker = Speaker()
    before = [sound.music for sound in listen(speaker, 100, "title") if sound.music]
    assert [(s.stop_music, s.music) for s in listen(speaker, 2)] == [(True, b""), (False, b"")]
    resumed = music_of(listen(speaker, 20, "title"))
    second_bar = perform(PIECES["title"], cues.TUNE_MOODS["title"], BAR + 1)[BAR]
    assert BAR < len(before) < 2 * BAR
    assert np.corrcoef(resumed[: len(second_bar)], second_bar)[0, 1] > 0.8


@pytest.mark.parametrize("volumes", [(0, 0), (0, 0.5), (0.5, 0)])
def test_music_and_effects_are_each_stopped_by_their_own_volume(volumes):
    speaker, on = Speaker(), [volume > 0 for volume in volumes]
    listen(speaker, 20, "title")
    speaker.effect("move")
    sounds = listen(speaker, 30, "title", volumes)
    assert [not sounds[0].stop_music, not sounds[0].stop_effects] == on
    assert [any(sound.music for sound in sounds), bool(names(sounds))] == on
    assert "move" not in names(listen(speaker, 10))


def test_hushing_stops_everything_but_what_is_asked_for_afterwards():
    speaker = Speaker()
    listen(speaker, 20, "title")
    speaker.effect("cleared")
    speaker.hush()
    speaker.effect("move")
    sounds = listen(speaker, 40)
    assert sounds[0].stop_music and sounds[0].stop_effects and names(sounds) == ["move"]


def test_an_effects_samples_are_sent_once_and_not_after_it_starts():
    speaker, sounds = Speaker(), []
    for _ in range(2):
        speaker.effect("back")
        sounds += listen(speaker, 10)
    assert [name for sound in sounds for name in sound.samples] == names(sounds)[:1] == ["back"]
    assert effects_of(sounds).any() and sounds[10].effects == (("back", 1),)


def test_a_load_chimes_up_the_scale_and_is_played_back_as_it_is_banked():
    speaker, game = Speaker(), staged()
    heard = play(speaker, game, RIGHT, lambda: game.crab.load == 3)
    assert heard == ["chime D5", "chime E5", "chime F#5"]
    assert play(speaker, game, LEFT, lambda: game.score)[-1] == "run 3"


def test_hunters_call_as_they_wake_and_the_tide_is_heard_turning():
    speaker, game = Speaker(), staged()
    heard = play(speaker, game, None, lambda: game.tide == "low" and game.frame > 1000)
    assert [name for name in heard if name != "stranded"] == ["gull", "eel", "flood", "ebb"]


def test_a_heron_calls_on_sighting_him_and_the_catch_is_heard_in_its_own_frame():
    speaker, game = Speaker(), staged("##########\n#P.     H#\n#.########\n##########")
    play(speaker, game, None, lambda: game.tide == "rising")
    play(speaker, game, None, lambda: game.tide == "high")
    heard = play(speaker, game, RIGHT, lambda: game.phase == "caught")
    assert "heron" in heard and heard[-2:] == ["caught", "life_lost"]


def test_every_event_has_a_sound():
    by_other_names = {"glass", "banked", "woke", "tempted", "sighted", "tide"}
    assert set(Event) - set(EFFECTS) - {"new_life"} == by_other_names


def test_each_quarter_of_the_coast_has_a_piece_and_drift_goes_round_them():
    pieces = [cues.piece_for(Game("drift", level, shore=FIXTURE)) for level in (1, 3, 4, 7, 12, 13)]
    assert pieces == ["dawn", "dawn", "noon", "evening", "moonlight", "dawn"]


def test_the_mood_follows_the_water_and_the_nearest_hunter():
    game = staged()
    assert cues.mood_of(game) == Mood(water=0, danger=0)
    until(game, lambda: game.tide == "rising" and game.tide_progress >= 0.5)
    assert cues.mood_of(game).water == pytest.approx(0.5, abs=0.02)
    assert cues.mood_of(until(game, lambda: game.tide == "high")) == Mood(water=1, danger=0)
    walk(game, RIGHT, tiles=4)
    dangers = []
    while game.phase == "playing":
        dangers.append(cues.mood_of(game).danger)
        game.step(None)
    assert dangers[0] < dangers[-1] == 1 and cues.mood_of(game).presence == 0


def test_nothing_clips_with_everything_at_once():
    speaker, sounds = Speaker(), []
    for name in EFFECTS:
        speaker.effect(name)
    sounds += listen(speaker, 200, seconds=1) + listen(speaker, 200)
    start = len(sounds) * RATE // 60
    loud = [name for name in EFFECTS if not name.startswith(("chime", "run"))] + ["run 22"]
    for frame in range(900):
        if frame % 8 == 0:
            speaker.effect(chime(frame // 8 + 1))
        for name in loud if frame == 0 else [loud[frame // 10 % len(loud)]] * (frame % 10 == 0):
            speaker.effect(name)
        sounds += listen(speaker, 1)
    din = effects_of(sounds)[start:]
    music = np.concatenate(perform(PIECES["noon"], Mood(0.8, 1), 16 * BAR))
    assert 0.6 < np.abs(din).max() + np.abs(music).max() < 1
