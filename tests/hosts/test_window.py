"""The real window, under an X server with real key presses, or on SDL's stand-in devices."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from array import array
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

from tideglass.app.profile.format import render
from tideglass.app.profile.records import Records
from tideglass.desktop.window import density_for
from tideglass.replay.file import read_replay
from tideglass.replay.timeline import runs_of

from running import GATHERER, ON_FIXTURE, eventually, on_linux, started, succeeded, written
from screen import x_server, xdotool
from support import FIXTURE, RIGHT, ROOT

pytestmark = on_linux

DRIVEN = """
from tideglass.app.host import Copy, Options
from tideglass.desktop.host import Desktop
import time, pygame
def post(kind, **details):
    pygame.event.post(pygame.Event(kind, **details))
    return desktop.frame(1 / 60).status
"""


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    (tmp_path / "a f\u00f6lder").mkdir()
    monkeypatch.chdir(tmp_path / "a f\u00f6lder")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.fixture
def display(request, scratch, monkeypatch):
    size = getattr(request, "param", "1024x600")
    with x_server(size) as name:
        monkeypatch.setenv("DISPLAY", name)
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        yield tuple(map(int, size.split("x")))


def driven(program, **settings):
    """Run a program that drives a `desktop` frame by frame. Return the lines that it printed."""
    words = [sys.executable, "-c", DRIVEN + program]
    done = subprocess.run(words, capture_output=True, text=True, env=os.environ | settings)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


class Window:
    def __init__(self, process):
        self.process = process
        eventually(self.picture_box)
        self.press()

    @property
    def id(self):
        return xdotool("search", "--onlyvisible", "--class", "tideglass").strip()

    def press(self, *keys):
        xdotool("windowfocus", "--sync", self.id, *(("key", *keys) if keys else ()))

    def picture_box(self):
        """Nothing of ours is black, and the screen behind it is."""
        return ImageGrab.grab().getbbox()

    def shown_size(self):
        left, top, right, bottom = self.picture_box() or (0, 0, 0, 0)
        return right - left, bottom - top

    def is_still(self):
        before = ImageGrab.grab()
        time.sleep(0.4)
        return ImageGrab.grab() == before

    def hears(self, words):
        assert words in self.process.stderr.readline()

    def finish(self, ending=None, status=0):
        if ending:
            self.process.send_signal(ending)
        out, errors = self.process.communicate(timeout=60)
        assert self.process.returncode == status and "Traceback" not in errors, errors
        return out, errors


@contextmanager
def opened(*arguments):
    with started(*arguments) as process:
        yield Window(process)


def recorded(path):
    return read_replay(Path(path).read_text(), "game")


def saved_frames(home):
    path = home / "replays/last.tideglass"
    return json.loads(path.read_text())["frames"] if path.exists() else 0


@pytest.mark.parametrize(("ending", "status"), [("SIGHUP", 0), ("SIGINT", 130)])
def test_keys_play_and_a_signal_saves_the_game_to_be_continued(display, home, ending, status):
    with opened(*ON_FIXTURE, "--record", "game") as window:
        xdotool("key", "space", "keydown", "Right")
        saved = eventually(lambda: saved_frames(home))
        xdotool("keyup", "Right")
        time.sleep(0.3)
        assert window.finish(signal.Signals[ending], status) == ("", "")
    timeline = recorded("game")
    assert RIGHT in [given.stick for given, _ in runs_of(timeline.inputs)]
    assert timeline.game.frame == saved_frames(home) >= saved
    assert list((home / "games").iterdir())


@pytest.mark.parametrize("display", ["1024x600", "768x1024", "3840x2160"], indirect=True)
def test_the_first_window_is_landscape_and_fits_the_screen(display):
    with opened() as window:
        left, top, right, bottom = eventually(window.picture_box)
        assert left > 0 and top > 25 and right < display[0] and bottom < display[1]
        assert right - left > max(bottom - top, display[0] / 2)
        window.press("Escape")
        assert window.finish() == ("", "")


def test_a_large_window_magnifies_and_a_click_lands_where_it_points():
    assert [density_for(*size) for size in ((340, 700), (991, 660), (3840, 2160))] == [1, 1, 3]
    program = """
desktop = Desktop(Options())
pygame.display.set_mode((2160, 1440))
post(pygame.VIDEORESIZE)
left, top, width, height = desktop._app._shell.controls.targets[0].rect
at = 2 * left + width, 2 * top + height
post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
print(desktop.window.size.density, post(pygame.MOUSEBUTTONUP, pos=at, button=1).screen)
"""
    assert driven(program) == ["2.0 Play"]


def test_the_picture_fills_the_window_through_resizing_and_fullscreen(display):
    with opened() as window:
        for size in ((900, 300), (340, 560)):
            xdotool("windowmove", window.id, 0, 0, "windowsize", window.id, *size)
            eventually(lambda size=size: window.shown_size() == size)
        for size in (display, (340, 560)) * 3:
            xdotool("windowmove", window.id, 0, 0)  # which a window manager would see to
            window.press("F11")
            eventually(lambda size=size: window.shown_size() == size)
        assert window.finish(signal.SIGTERM) == ("", "")


def test_the_wheel_reaches_the_menus_and_ctrl_z_the_painter(display, home):
    painting = home / "documents/My shore.txt"
    with opened() as window:
        xdotool("mousemove", "--window", window.id, 99, 99)
        for _ in ("Workshop", "Paint a shore"):  # each is two notches down
            xdotool("click", "--repeat", 2, 5)
            window.press("space")
        window.press("g", "g", "g", "space")
        painted = eventually(lambda: painting.exists() and painting.read_text())
        window.press("ctrl+z")
        eventually(lambda: painting.read_text() != painted)
        window.press("ctrl+shift+z")
        eventually(lambda: painting.read_text() == painted)


def test_a_stall_or_lost_focus_pauses(display, home):
    with opened(*ON_FIXTURE, "--mode", "paddle") as window:
        window.press("space", "Right")
        eventually(lambda: saved_frames(home))
        window.process.send_signal(signal.SIGSTOP)
        time.sleep(0.7)
        window.process.send_signal(signal.SIGCONT)
        eventually(window.is_still)
        window.press("p")
        eventually(lambda: not window.is_still())
        xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "").split()[0])
        eventually(window.is_still)


def test_the_speakers_obey_both_volumes_and_mute(tmp_path):
    program = """
import os
desktop = Desktop(Options(mute=os.environ["MUTE"] == "True"))
for frame in range(150):
    post(pygame.KEYDOWN if frame % 30 == 5 else pygame.KEYUP, key=0, scancode=81)
    time.sleep(1 / 60)
desktop.close()
"""

    def peak(case):
        music, volume, mute = case
        folder = tmp_path / str(case)
        written(folder / "profile.json", render(Records({"music": music, "volume": volume})))
        sound = folder / "sound.raw"
        sound.touch()
        settings = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound), "MUTE": str(mute)}
        driven(program, TIDEGLASS_HOME=str(folder), **settings)
        return max(map(abs, array("h", sound.read_bytes())), default=0)

    cases = (100, 0, False), (40, 0, False), (0, 100, False), (0, 40, False), (100, 100, True)
    with ThreadPoolExecutor(len(cases)) as pool:
        music, soft_music, effects, soft_effects, muted = pool.map(peak, cases)
    assert music > 2 * soft_music > 0 and effects > 2 * soft_effects > 0 and muted == 0


def test_the_mute_option_reaches_the_speakers(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", "sound.raw")
    bot = written("a.py", "def move(game):\n    print(game.frame)\n    return 3")
    Path("sound.raw").touch()
    with started(*ON_FIXTURE, "--bot", bot, "--mute") as process:
        while int(process.stderr.readline()) < 110:  # by when he has picked glass up
            pass
    assert not any(Path("sound.raw").read_bytes())


def test_with_no_sound_card_it_plays_on_and_says_so_once(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    with started("--bot", "random") as process:
        assert "No sound" in process.stderr.readline()
        time.sleep(0.5)
        process.terminate()
        assert (process.communicate(timeout=60), process.returncode) == (("", ""), 0)


def test_a_dropped_shore_and_a_pasted_result_open_and_dropped_code_is_not_run():
    written("bot.py", "open('ran', 'w')\ndef move(game): pass")
    program = f"""
desktop = Desktop(Options())
print(*post(pygame.DROPFILE, file="bot.py").faults)
print(post(pygame.DROPFILE, file=".").notice)
print(post(pygame.DROPFILE, file={str(FIXTURE)!r}).screen)
desktop._app._shell.requests.append(Copy("a r\\u00e9sult", "Copied"))
desktop.frame(0)
print(pygame.scrap.get_text() == "a r\\u00e9sult")
from tideglass.app.host import Share
from tideglass.replay.file import write_replay
from tideglass.replay.timeline import Setup, Timeline
run = write_replay(Timeline(Setup("drift")).recording())
desktop._app._shell.requests.append(Share("replay", "run.tideglass", run, "10 points"))
desktop.frame(0)
pygame.scrap.put_text(f"Ann wrote: {{pygame.scrap.get_text()}} Beat that!")
print(post(pygame.KEYDOWN, key=0x43C, scancode=25, mod=pygame.KMOD_LCTRL).screen)  # Cyrillic
"""
    code, folder, screen, copied, pasted = driven(program)
    assert "--brain or --bot" in code and "not a file" in folder and not Path("ran").exists()
    assert (screen, copied, pasted) == ("Play", "True", "ReplayViewer")


def test_a_shore_is_kept_as_a_version_before_a_text_editor_gets_it(home):
    program = """
from tideglass.app.host import Edit
from tideglass.desktop import host
desktop = Desktop(Options())
library = desktop._app.files.library
host.open_in_editor = lambda path: open(path, "w").close()
desktop._app._shell.requests.append(Edit(library.add("shore", "mine", "my work")))
desktop.frame(0)
print([library.text("mine.txt"), *library.versions("mine.txt").values()])
"""
    assert driven(program) == ["['', 'my work']"]


def test_release_1s_folder_is_read_and_never_changed(home):
    old = Path(os.environ["WAKKA_HOME"])
    old.mkdir()
    shutil.copy(ROOT / "tests/data/profile-1.json", old / "profile.json")
    before = old.stat().st_mtime_ns, (old / "profile.json").read_bytes()
    program = "desktop = Desktop(Options())\nprint(desktop.frame(0).status.muted)\ndesktop.close()"
    assert driven(program) == ["True"]
    assert (old.stat().st_mtime_ns, (old / "profile.json").read_bytes()) == before
    assert json.loads((home / "profile.json").read_text())["earlier"]["arcade"][0]["score"] == 31290


def test_saved_files_are_reloaded_and_a_stuck_script_is_reported_with_the_game_kept(display):
    shore = written("s.txt", FIXTURE.read_text())
    bot = written("b.py", "print('loaded')" + GATHERER)
    stuck = """
        def move(game):
            if game.frame > 150:
                print("at", game.frame)
                sum(range(10**12))
            return 3
    """
    with opened("--shore", shore, "--bot", bot, "--move-seconds", 1, "--record", "game") as window:
        window.hears("loaded")
        written(shore, "#####\n#P.?#\n#####")
        window.hears("s.txt:2:4: unknown character")
        written(bot, "raise ValueError(chr(27) + '[2J')\ndef move(game): pass")
        window.hears("b.py:1: ValueError: \\x1b[2J")
        written(bot, stuck)
        while not (line := window.process.stderr.readline()).startswith("at"):
            assert line
        window.hears("b.py:4: no answer after 1 s")
        window.finish(signal.SIGTERM)
    assert recorded("game").game.frame == int(line.split()[1])


def test_a_script_that_sleeps_while_loading_leaves_a_window_that_can_be_closed(display):
    bot = written("b.py", "import time\ntime.sleep(999)\ndef move(game): pass")
    with opened("--bot", bot, "--move-seconds", 999) as window:
        assert window.finish(signal.SIGTERM) == ("", "")


def test_a_replay_opens_in_the_window_and_escape_closes_it(display):
    succeeded("run", *ON_FIXTURE, "--bot", "random", "--max-seconds", 9, "--record", "game")
    with opened("replay", "game") as window:
        window.press("Right", "e", "Escape")
        assert window.finish() == ("", "")


@pytest.mark.parametrize("kind", ["controller", "hat", "axis"])
def test_late_gamepads_play_keep_their_numbers_and_pause_when_unplugged(kind):
    words = [sys.executable, ROOT / "tests/hosts/virtual_pad.py", kind, FIXTURE]
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.stdout.split() == ["Title", "Play", "False", "True", "PauseMenu", "1", "0"], done


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("dummy", "None")])
def test_only_x11_is_asked_to_do_without_a_texture(display, monkeypatch, driver, hint):
    """A Mac with XQuartz has a DISPLAY too, but no other framebuffer."""
    for name in ("SDL_FRAMEBUFFER_ACCELERATION", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    program = "import os; Desktop(Options()); print(os.getenv('SDL_FRAMEBUFFER_ACCELERATION'))"
    assert driven(program, SDL_VIDEODRIVER=driver)[-1] == hint
