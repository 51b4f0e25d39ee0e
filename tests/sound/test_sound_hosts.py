"""Both hosts play one script, and what comes out of them is held to the same rules."""

import json
import time
from functools import cache

import numpy as np
import pygame
import pytest
from ear import effect, levels, music_of
from playwright.sync_api import sync_playwright

from tideglass.desktop.audio import Audio
from tideglass.sound.speaker import Speaker
from tideglass.sound.synth import RATE

from browser import CHROMIUM, QUIET, encoded
from support import ROOT, need

MUSIC_VOLUME, EFFECTS_VOLUME = 0.5, 0.25
FPS = 30
# Renders the page's real graph, as fast as it can, stopping the clock for each frame.
RENDER = """async ([source, sounds, bytes, rate, fps]) => {
  const bulk = bytes.map((values) => Uint8Array.from(values));
  const context = new OfflineAudioContext(1, (sounds.length * rate) / fps, rate);
  Object.defineProperty(context, "state", { value: "running" });
  window.AudioContext = function () { return context; };
  window.setTimeout = () => {};
  const speaker = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  speaker.unlock();
  sounds.forEach((sound, frame) =>
    context.suspend(frame / fps).then(() => { speaker.play(sound, bulk); context.resume(); }));
  const heard = (await context.startRendering()).getChannelData(0);
  return Array.from(heard, (level) => Math.round(level * 32768)).join(" ");
}"""


@cache
def script():
    """A tune, muted after a second; and then a long effect, muted soon after it starts."""
    speaker, sounds = Speaker(), []
    for frame in range(90):
        speaker.play_tune("title")
        if frame == 42:
            speaker.effect("game_over")
        muted = MUSIC_VOLUME * (frame < 30), EFFECTS_VOLUME * (frame < 75)
        sounds.append(speaker.take(1 / FPS, *muted))
    return sounds


def through_sdl(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "disk")
        patch.setenv("SDL_DISKAUDIOFILE", str(folder / "sound.raw"))
        pygame.mixer.quit()
        audio, sounds, start = Audio(pytest.fail), script(), time.monotonic()
        for frame, sound in enumerate(sounds, 1):
            audio.play(sound)
            time.sleep(max(start + frame / FPS - time.monotonic(), 0))
        pygame.mixer.quit()
    return levels((folder / "sound.raw").read_bytes())


def through_chromium(_folder):
    need(CHROMIUM, "Chromium")
    source = (ROOT / "src/tideglass/web/page/speaker.js").read_text()
    [text], bulk = encoded([script()])
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        heard = page.evaluate(RENDER, [source, json.loads(text), bulk, RATE, FPS])
    return np.array(heard.split(), int) / 32768


@pytest.fixture(scope="module", params=[through_sdl, through_chromium])
def bursts(request, tmp_path_factory):
    """What a host played, split at its silences."""
    heard = request.param(tmp_path_factory.mktemp("sound"))
    sounding = np.flatnonzero(heard)
    runs = np.split(sounding, 1 + np.flatnonzero(np.diff(sounding) > RATE // 20))
    assert sounding[-1] < len(heard) - RATE // 10, "it was still sounding at the end"
    return [heard[run[0] : run[-1] + 1] for run in runs]


def opening(sound, seconds):
    return sound[np.argmax(np.abs(sound) > 0.02) :][: round(seconds * RATE)]


def test_music_is_played_at_its_volume_sample_for_sample_across_its_joins(bursts):
    expected = opening(music_of(script()) * MUSIC_VOLUME, 0.5)
    assert np.abs(opening(bursts[0], 0.5) - expected).max() < 0.0002


def test_muted_music_fades_without_playing_what_was_queued(bursts):
    assert len(bursts[0]) < len(music_of(script())) - RATE // 10
    assert np.abs(bursts[0][-20:]).max() < 0.003


def test_an_effect_is_played_at_its_volume_and_fades_when_muted(bursts):
    expected = opening(effect("game_over") * EFFECTS_VOLUME, 0.2)
    assert np.abs(opening(bursts[-1], 0.2) - expected).max() < 0.0002
    assert len(bursts[-1]) < 1.5 * RATE and np.abs(bursts[-1][-20:]).max() < 0.005


def test_with_no_sound_card_the_window_says_so_once(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    pygame.mixer.quit()
    notices = []
    audio = Audio(notices.append)
    for sound in script():
        audio.play(sound)
    assert len(notices) == 1 and notices[0].startswith("No sound")
