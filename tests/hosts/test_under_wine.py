"""Windows Python and its own wheels, under Wine: the window and each command."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image, ImageGrab
from platformdirs import user_cache_path

from tideglass.web.site import build_site

from running import GATHERER, IDLE, eventually, games, on_linux, written
from screen import x_server, xdotool
from support import FIXTURE, ROOT, need

pytestmark = on_linux

PYTHON = "3.12"
CACHE = os.environ.get("TIDEGLASS_CACHE") or user_cache_path("tideglass")
ON_FIXTURE = "--shore", "shore.txt"


class Wine:
    def __init__(self, folder, display):
        self._python = folder / "python/python.exe"
        self._settings = {
            "DISPLAY": display,
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "WINEPATH": f"Z:{folder}/python/Library/bin",
            "PYTHONPATH": f"Z:{ROOT}/src;Z:{folder}/site",
            "PYTHONPYCACHEPREFIX": f"Z:{folder}/compiled",
            "SDL_AUDIODRIVER": "dummy",
            "TIDEGLASS_HOME": "home",
            "TIDEGLASS_CACHE": f"Z:{CACHE}",
        }

    def boot(self):
        """Left to start with the first command, Wine's services would hold its pipes open."""
        os.mkdir(self._settings["WINEPREFIX"])
        for words in (["wineserver", "--persistent"], ["wineboot"]):
            quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
            subprocess.run(words, env=os.environ | self._settings, check=True, **quiet)

    @contextmanager
    def started(self, *arguments):
        words = ["wine", self._python, "-m", "tideglass", *map(str, arguments)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        settings = os.environ | self._settings
        with subprocess.Popen(words, env=settings, encoding="cp1252", **pipes) as process:
            try:
                yield process
            finally:
                process.kill()

    def output(self, *arguments):
        with self.started(*arguments) as process:
            return finished(process)

    def stop(self):
        subprocess.run(["wineserver", "--kill"], env=os.environ | self._settings)


def finished(process):
    out, errors = process.communicate(timeout=240)
    assert process.returncode == 0 and "Traceback" not in errors, errors
    return out


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    need(shutil.which("wine") and shutil.which("micromamba"), "Wine and micromamba")
    folder = tmp_path_factory.mktemp("windows")
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    create = ["micromamba", "create", "-qy", "-r", folder / "mamba", "-p", folder / "python"]
    install = [sys.executable, "-m", "pip", "install", "-q", "--target", folder / "site"]
    wheels = ["--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:"]
    for words in (
        [*create, "--platform=win-64", "-c", "conda-forge", f"python={PYTHON}"],
        [*install, *wheels, "--no-compile", *wanted, "colorama"],  # tqdm needs it on Windows alone
    ):
        done = subprocess.run(words, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
    with x_server("1024x768") as display, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", display)
        wine = Wine(folder, display)
        try:
            wine.boot()
            yield wine
        finally:
            wine.stop()


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    (tmp_path / "a f\u00f6lder").mkdir()
    monkeypatch.chdir(tmp_path / "a f\u00f6lder")
    shutil.copy(FIXTURE, "shore.txt")


def test_a_game_comes_out_as_it_does_here_and_its_replay_verifies_and_makes_a_clip(wine):
    options = "--bot", written("gatherer.py", GATHERER)
    there = wine.output("run", *ON_FIXTURE, *options, "--max-seconds=5", "--json", "--record=game")
    assert json.loads(there)["games"] == games(*options)
    assert "score 60" in wine.output("replay", "game", "--verify", "--gif=a.gif", "--seconds=0.2")
    with Image.open("a.gif") as clip:
        assert clip.n_frames == 5


def test_grade_expands_a_pattern_and_outlives_a_bot_that_is_stuck(wine):
    written("M\u00fcller.py", GATHERER), written("idle.py", IDLE)
    written("stuck.py", "def move(game):\n    return sum(range(10**12))")
    options = "--games=1", "--max-seconds=5", "--move-seconds=1", "--json"
    bots = json.loads(wine.output("grade", "*.py", *ON_FIXTURE, *options))["bots"]
    found = {bot["file"]: (bot["mean_score"], bot["failed"]) for bot in bots}
    assert found == {"M\u00fcller.py": (60, 0), "idle.py": (0, 0), "stuck.py": (0, 1)}


def test_the_site_is_the_same_as_the_one_that_is_written_here(wine):
    site = build_site()  # this also fills the cache, so Wine needs no network
    wine.output("web", "--out", "site")
    there = {path.name: path.read_bytes() for path in Path("site").rglob("*") if path.is_file()}
    here = {Path(name).name: data for name, data in site.items()}
    assert there.keys() - here.keys() == {"tideglass-site.json"}
    for name in ("tideglass.json", "stdlib.json", "worker.js", "pyodide.asm.wasm"):
        assert there[name] == here[name]


def test_the_window_plays_saves_and_continues(wine):
    def saved():
        path = Path("home/replays/last.tideglass")
        return json.loads(path.read_text()) if path.exists() else {"frames": 0, "inputs": ""}

    def sitting(arrow):
        with wine.started("--record", "game") as process:
            eventually(lambda: len(ImageGrab.grab().getcolors(10**6)) > 1000)
            window = xdotool("search", "--onlyvisible", "--name", "^Tideglass$").strip()
            xdotool("windowfocus", "--sync", window)
            before = saved()["frames"]
            xdotool("key", "space")

            def has_walked():
                xdotool("keydown", arrow, "sleep", 0.5, "keyup", arrow)
                return saved()["frames"] > before + 120

            eventually(has_walked)
            xdotool("key", "alt+F4")
            finished(process)
        return json.loads(Path("game").read_text())

    first, second = sitting("Right"), sitting("Left")
    assert "R" in first["inputs"] and "L" in second["inputs"]
    assert second["seed"] == first["seed"] and second["frames"] > first["frames"]
