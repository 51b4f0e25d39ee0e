import os
import signal

import gymnasium
import numpy as np
import pytest

from support import FIXTURE

ID = "tideglass.env:Tideglass-v0"


def surroundings():
    return dict(os.environ), [
        signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)
    ]


@pytest.fixture
def pair(brain_file):
    options = {"shore": FIXTURE, "brains": brain_file, "frame_skip": 1, "sticky_actions": 0.5}
    watched = gymnasium.make(ID, render_mode="human", **options)
    yield watched, gymnasium.make(ID, **options)
    watched.close()


def play_alike(watched, unwatched):
    np.testing.assert_equal(watched.reset(seed=1), unwatched.reset(seed=1))
    for action in (3, 2, 3, 1, 0):
        np.testing.assert_equal(watched.step(action), unwatched.step(action))


def test_watching_changes_nothing_about_the_environment_or_the_process(pair, monkeypatch, capfd):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    before = surroundings()
    play_alike(*pair)
    viewer = pair[0].unwrapped._viewer
    assert viewer.close.alive, "the window answered every picture"
    assert surroundings() == before and capfd.readouterr() == ("", "")
    pair[0].close()
    assert not viewer.close.alive


def test_with_no_display_it_says_so_once_and_goes_on(pair, monkeypatch, capfd):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none such")
    play_alike(*pair)
    said = capfd.readouterr().err
    assert said.count("\n") == 1 and "no display" in said and "rgb_array" in said
