"""The real window, under an X server, with real key presses."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import ImageGrab

from wakka.app.sound.synth import RATE
from wakka.replay.file import read_replay

from support import ROOT, need, wakka


@pytest.fixture
def display(request, monkeypatch):
    need(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool")
    size = getattr(request, "param", "1366x768")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        yield tuple(map(int, size.split("x")))
        server.terminate()


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


def eventually(condition):
    deadline = time.monotonic() + 25
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Window:
    def __init__(self, process, title):
        self.process = process
        eventually(self.geometry)
        eventually(lambda: self.count((255, 255, 0)) + self.count((252, 252, 84)))
        xdotool("windowfocus", "--sync", self.id)
        assert xdotool("getwindowname", self.id).strip() == title

    @property
    def id(self):
        return xdotool("search", "--onlyvisible", "--class", "wakka").strip()

    def geometry(self):
        lines = xdotool("getwindowgeometry", "--shell", self.id or 0).split()
        values = {name: int(value) for name, value in (line.split("=") for line in lines)}
        return tuple(values[name] for name in ("X", "Y", "WIDTH", "HEIGHT")) if values else None

    def count(self, colour):
        return np.count_nonzero((np.array(ImageGrab.grab()) == colour).all(axis=2))

    def maze_box(self):
        ys, xs = np.nonzero((np.array(ImageGrab.grab()) == (33, 33, 255)).all(axis=2))
        return (xs.max() - xs.min(), ys.max() - ys.min()) if len(xs) else (0, 0)

    def is_still(self):
        before = ImageGrab.grab()
        time.sleep(0.4)
        return ImageGrab.grab() == before

    def finish(self):
        out, errors = self.process.communicate(timeout=60)
        assert self.process.returncode == 0 and "Traceback" not in errors, errors
        return out, errors


@contextmanager
def opened(*arguments, title="wakka", **options):
    command = [sys.executable, "-m", "wakka", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes, **options) as process:
        try:
            yield Window(process, title)
        finally:
            process.kill()


def saved_score(home):
    path = home / "profile.json"
    tables = json.loads(path.read_text())["scores"] if path.exists() else {}
    return max((row["score"] for table in tables.values() for row in table), default=0)


def test_keys_play_the_game_it_makes_sound_and_closing_keeps_everything(
    display, home, tmp_path, monkeypatch
):
    folder = tmp_path / "a földer"
    folder.mkdir()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(folder / "sound.raw"))
    with opened("--record", "game.wakka", cwd=folder) as window:
        xdotool("key", "space", "keydown", "Right")
        eventually(lambda: saved_score(home) >= 10)
        xdotool("keyup", "Right", "key", "w")
        eventually(lambda: saved_score(home) > 70)
        window.process.terminate()
        window.finish()
    timeline = read_replay((folder / "game.wakka").read_text(), "game")
    assert {0, 3} <= set(timeline.inputs) and timeline.game.score == saved_score(home)
    assert str(saved_score(home)) in wakka("scores").stdout
    sound = np.fromfile(folder / "sound.raw", "<i2").astype(float)
    seconds = sound[: len(sound) // RATE * RATE].reshape(-1, RATE)
    assert (seconds.std(axis=1) > 500).sum() >= 5 and np.abs(sound).max() < 32_000


@pytest.mark.parametrize("display", ["1024x600", "1366x768", "3840x2160"], indirect=True)
def test_the_first_window_fits_the_screen(display):
    with opened() as window:
        x, y, width, height = window.geometry()
        assert x >= 0 and y > 25 and x + width <= display[0] and y + height <= display[1]
        assert height > display[1] / 2
        xdotool("key", "Escape")
        assert window.finish() == ("", "")


def test_resizing_and_fullscreen_keep_the_maze_in_proportion(display):
    with opened("--rules", "tribute") as window:
        for width, height, tile in ((900, 300, 8), (340, 700, 12)):
            xdotool("windowmove", window.id, 0, 0, "windowsize", window.id, width, height)
            eventually(
                lambda tile=tile: np.allclose(window.maze_box(), (27.4 * tile, 30.4 * tile), atol=4)
            )
        for _ in range(5):
            for size in (display, (340, 700)):
                xdotool("windowfocus", window.id, "key", "F11")
                eventually(lambda size=size: (window.geometry() or ())[2:] == size)
        xdotool("windowfocus", window.id, "key", "Escape", "Escape")
        assert window.finish() == ("", "")


@pytest.mark.parametrize("cause", ["stall", "focus"])
def test_a_stall_or_lost_focus_pauses_with_no_catching_up(display, tmp_path, cause):
    with opened("--rules", "tribute", "--record", tmp_path / "game") as window:
        if cause == "stall":
            window.process.send_signal(signal.SIGSTOP)
            time.sleep(1)
            window.process.send_signal(signal.SIGCONT)
        else:
            xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "").split()[0])
        eventually(window.is_still)
        assert window.count((255, 0, 0)) < 300  # Blinky is behind the menu
        xdotool("windowfocus", window.id, "key", "p")
        eventually(lambda: not window.is_still())
        window.process.terminate()
        window.finish()


def test_with_no_sound_card_it_plays_on_and_says_so_once(display, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    with opened("--rules", "dos", title="PACMAN") as window:
        xdotool("key", "space")
        eventually(lambda: window.count((156, 156, 60)))
        xdotool("key", "Escape")
        (line,) = window.finish()[1].splitlines()
        assert "No sound" in line


def test_the_tutorials_window_and_console(display, tmp_path):
    (tmp_path / "m").write_text("#####\n#P..#\n#####")
    with opened("--rules", "tutorial", title="Pac-Man") as window:
        assert window.geometry()[2:] == (560, 620)
        window.process.terminate()
        assert window.finish() == ("", "")
    with opened("--rules", "tutorial", "--maze", tmp_path / "m", title="Pac-Man") as window:
        xdotool("key", "Right")
        assert window.finish() == ("You Win!\n", "")


def test_saved_files_are_reloaded_and_a_blocked_brain_is_broken_into(display, tmp_path):
    maze, brain = tmp_path / "m.txt", tmp_path / "b.py"
    maze.write_text("#######\n#P...o#\n#.#.#.#\n#...#G#\n#######")
    brain.write_text("def red(sight): return 0, 0")
    with opened(
        "--rules", "dos", "--maze", maze, "--brain", brain, "--learn", title="PACMAN"
    ) as window:
        maze.write_text("#####\n#P.?#\n#####")
        assert "m.txt:2:4: unknown character" in window.process.stderr.readline()
        brain.write_text("raise ValueError(chr(27) + '[2J')")
        assert "b.py:1: ValueError: \\x1b[2J" in window.process.stderr.readline()
        brain.write_text("import time\ntime.sleep(999)")
        assert "b.py:2: this runs on and on" in window.process.stderr.readline()
        window.process.terminate()
        window.finish()


def test_a_replay_opens_in_the_window_and_escape_closes_it(display):
    with opened("replay", ROOT / "tests/data/arcade.wakka") as window:
        xdotool("key", "Right", "e", "Escape")
        assert window.finish() == ("", "")


@pytest.mark.skipif(os.name != "posix", reason="it finds SDL's library as Linux wheels lay it out")
@pytest.mark.parametrize("kind", ["controller", "hat", "axis"])
def test_a_virtual_gamepad_plugged_in_late_plays_and_unplugging_pauses(kind):
    script = ROOT / "tests/hosts/virtual_pad.py"
    done = subprocess.run([sys.executable, script, kind], capture_output=True, text=True)
    assert done.stdout.split() == ["Title", "Play", "LEFT", "RIGHT", "PauseMenu"], done.stderr
