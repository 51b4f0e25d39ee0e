"""The command itself: `shore`, `scores`, and what every command does with bad input."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tideglass import Shore, __version__
from tideglass.app.profile.format import render
from tideglass.app.profile.records import STARS, Records, Score, ShoreRecord
from tideglass.game.campaigns import COAST

from running import on_linux, refusal, succeeded, written
from support import FIXTURE, ROOT, TIDEGLASS, command


def test_help_and_version():
    assert succeeded("--version").stdout == f"tideglass {__version__}\n"
    commands = ("run", "grade", "web", "replay", "shore", "scores")
    assert set(commands) <= set(succeeded("--help").stdout.split())


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--nonsense", "--nonsense"),
        ("dance", "dance"),
        ("--level 13", "from 1 to 12"),
        ("run --mode pong", "pong"),
        ("run --games 0", "--games"),
        ("run --max-seconds nan", "--max-seconds"),
        ("run --shore nowhere", "nowhere"),
        ("run --bot .", "cannot read"),
        ("--brain nowhere.py", "nowhere.py"),
        ("--bot a.py run --bot b.py", "tideglass grade"),
        ("run --record no/such/folder", "cannot write"),
        ("run --record .", "cannot write"),
        ("run --games 2 --record a", "one game"),
        ("run --max-seconds 43201 --record a", "12 hours"),
        ("grade random --bot random", "without --bot"),
        ("grade random --csv no/such.csv", "cannot write"),
        ("replay nowhere", "nowhere"),
        ("shore", "ACTION"),
        ("shore check .", "cannot read"),
        ("shore new --size 3x3", "3x3"),
        ("shore new --size big", "big"),
        ("shore show pong", "first-light"),
        ("web --port 99999", "--port"),
        pytest.param("run --max-seconds 2 --record /dev/full", "No space", marks=on_linux),
        pytest.param("replay /dev/zero --verify", "too large", marks=on_linux),
    ],
)
def test_bad_input_gets_one_line(words, cause):
    said = refusal(command(*words.split()))
    assert said.startswith("tideglass: ") and cause in said and not list(Path().iterdir())


@pytest.mark.parametrize("option", ["--bot", "--brain"])
def test_a_misnamed_function_is_reported_before_any_window_opens(option):
    assert "a.py:1: " in refusal(command(option, written("a.py", "def gul(sight): pass")))


def test_a_file_name_cannot_steer_the_terminal():
    assert "\\x1b[2J\\n" in refusal(command("replay", "\x1b[2J\n"))


@on_linux
def test_with_no_display_one_line_names_the_other_ways_to_play():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    said = refusal(command(env={key: os.environ[key] for key in os.environ if key not in hidden}))
    assert "tideglass run" in said and "tideglass web" in said


def test_plain_pygame_gets_a_hint():
    written("pygame/__init__.py", "class Surface: pass")
    assert "pip install pygame-ce" in refusal(command(env={**os.environ, "PYTHONPATH": "."}))


@on_linux
def test_a_closed_output_is_a_quiet_exit_and_a_full_disk_is_one_line():
    show = [*TIDEGLASS, "shore", "show", "1"]
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run(show, stdout=writer, stderr=subprocess.PIPE).stderr == b""
    os.close(writer)
    bot = written("a.py", "def move(game): print(1)")
    closed = [
        "sh",
        "-c",
        '"$@" <&- >&- 2>&-',
        "sh",
        *TIDEGLASS,
        "run",
        "--max-seconds=2",
        "--bot",
        bot,
    ]
    assert subprocess.run(closed).returncode == 0
    with open("/dev/full", "w") as full:
        done = subprocess.run(show, stdout=full, stderr=subprocess.PIPE, text=True)
    assert "No space left" in refusal(done)


@pytest.mark.parametrize("module", ["tideglass.app.app", "argparse", "pygame"])
def test_ctrl_c_during_start_up_is_quiet(module):
    program = f"""
import runpy, sys
def interrupt(event, details):
    if event == "import" and details[0] == {module!r}:
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
runpy.run_module("tideglass", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (130, b"")


def test_checking_a_shore_counts_its_contents_or_lists_its_problems():
    report = json.loads(succeeded("shore", "check", FIXTURE, "--json").stdout)
    assert report == {
        "width": 11,
        "height": 7,
        "glass": 6,
        "pearls": 1,
        "hunters": 2,
        "problems": [],
    }
    done = command("shore", "check", written("a.txt", "######\n#P.?!#\n######"))
    assert done.returncode == 1
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["a.txt:2:4:", "a.txt:2:5:"]


def test_shown_and_generated_shores_can_be_read_back():
    assert Shore.parse(succeeded("shore", "show", COAST[1].name).stdout) == COAST[1].shore
    first = succeeded("shore", "new", "--size", "25x13")
    again = succeeded("shore", "new", "--size", "25x13", "--seed", first.stderr.split()[1])
    assert first.stdout == again.stdout and Shore.parse(first.stdout).width == 25


def test_scores_prints_every_table_and_changes_nothing(home, tmp_path, monkeypatch):
    old = tmp_path / "release 1"
    old.mkdir()
    shutil.copy(ROOT / "tests/data/profile-1.json", old / "profile.json")
    monkeypatch.setenv("WAKKA_HOME", str(old))
    now, _, earlier = succeeded("scores").stdout.partition("Earlier games")
    assert "No scores yet" in now and "ADA" in earlier and "31290" in earlier and " 50 " in earlier
    assert not home.exists() and os.listdir(old) == ["profile.json"]
    records = Records(
        scores={"drift": [Score("x", "\x1b[J", 4321, 3, "2027-02-03")]},
        shores={COAST[0].file_name: ShoreRecord(987, STARS[:2])},
    )
    written(home / "profile.json", render(records))
    text = succeeded("scores").stdout
    assert all(part in text for part in ("\\x1b[J", "4321", COAST[0].name, "987", "**."))
    (home / "profile.json").write_text(render(records), encoding="utf-16")
    assert "UTF-16" in refusal(command("scores")) and os.listdir(home) == ["profile.json"]
