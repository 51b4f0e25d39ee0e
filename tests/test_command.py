"""`wakka run`, users' scripts, and what every command does with bad input."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time

import pytest

from wakka import __version__

from support import GAMES, ROOT, wakka

SAMPLE = ROOT / "tests/data/arcade.wakka"


def games(*arguments):
    return json.loads(wakka("run", "--json", *arguments, check=True).stdout)["games"]


def refusal(done):
    assert done.returncode != 0 and "Traceback" not in done.stderr
    (line,) = done.stderr.splitlines()
    return line


def test_help_and_version():
    assert wakka("--version").stdout == f"wakka {__version__}\n"
    assert all(word in wakka("--help").stdout for word in ("run", "web", "replay", "unofficial"))


def test_results_do_not_depend_on_the_number_of_cores(tmp_path):
    bot = tmp_path / "bot.py"
    (tmp_path / "memory.py").write_text("seen = []")
    bot.write_text(
        "import os, random, numpy, memory\nos.system('echo hi')\ndef move(game):\n"
        "    memory.seen.append(print('hi'))\n"
        "    return (random.randrange(2) + numpy.random.randint(2) + len(memory.seen) // 99) % 4"
    )
    one, three = (
        games("--games", 5, "--seed", 7, "--bot", bot, "--max-seconds", 9, "--jobs", n)
        for n in (1, 3)
    )
    assert one == three and [game["seed"] for game in one] == [7, 8, 9, 10, 11]
    assert len({game["digest"] for game in one}) == 5


@pytest.mark.parametrize("rules", GAMES)
def test_the_autopilot_clears_a_level_of_every_game_and_random_play_does_not(rules):
    assert [
        game["levels_cleared"] for game in games("--rules", rules, "--levels", 1, "--games", 2)
    ] == [1, 1]
    assert games("--rules", rules, "--bot", "random")[0]["levels_cleared"] == 0


def test_the_summary_says_how_games_went_and_ended():
    text = wakka("--rules", "DOS", "run", "--games", 2, "--max-seconds", 2).stdout
    assert all(part in text for part in ("2 dos games", "spread", "levels cleared", "2 stopped"))
    assert games("--max-seconds", 2, "--rules", "dos")[0]["frames"] == 200


def test_nothing_a_bot_does_to_its_argument_changes_the_game(tmp_path):
    (tmp_path / "idle.py").write_text("def move(game): return None")
    (tmp_path / "sly.py").write_text(
        "def move(game):\n    game.assist(True); game.step(0); game.state.score = 9999\n"
        "    game.state.food[:] = bytes(len(game.state.food)); game.set_brains({'pinky': id})"
    )
    assert games("--bot", tmp_path / "idle.py") == games("--bot", tmp_path / "sly.py")


@pytest.mark.parametrize(
    ("option", "source", "line", "cause"),
    [
        ("--brain", "\ndef blinky(sight)\n    pass", 2, "SyntaxError"),
        ("--brain", "def blinky(sight):\n    x = 1\n    return sight.nope", 3, "AttributeError"),
        ("--brain", "\n\ndef blinky(sight):\n    return 'up'", 3, "returned 'up'"),
        ("--brain", "def blinky(sight):\n    return 1 / 2, 3", 1, "whole numbers"),
        ("--brain", "def blinky(sight):\n    pass", 1, "returned None"),
        ("--brain", "def inky(s): return 0, 0\ndef Blinkey(s): return 0, 0", 2, "mean blinky"),
        ("--brain", "def spooky(sight): return 0, 0", 1, "no ghost is called spooky"),
        ("--brain", "def pinky(sight):\n    while True:\n        pass", 2, "never ends"),
        (
            "--brain",
            "def pinky(s):\n  while 1:\n    try: [0 for _ in iter(int, 1)]\n    except: pass",
            2,
            "never ends",
        ),
        ("--brain", "def pinky(s):\n    return pinky(s)", (1, 2), "RecursionError"),
        ("--brain", "import sys\nsys.exit()", 2, "SystemExit"),
        ("--bot", "def play(game): pass", 1, "move(game)"),
        ("--bot", "def move(game):\n    return 'left'", 1, "can go LEFT, RIGHT"),
        ("--bot", "def move(game):\n    raise ValueError('a\\nb')", 2, "frame 259"),
        ("--bot", "def move(game):\n    return sum(range(10**12))", 2, "never ends"),
    ],
)
def test_a_scripts_mistake_names_its_own_line_and_the_command_that_repeats_it(
    tmp_path, option, source, line, cause
):
    path = tmp_path / "my script.py"
    path.write_text(source)
    said = refusal(wakka("run", option, path, "--seed", 4))
    lines = line if isinstance(line, tuple) else (line,)
    assert any(said.startswith(f"wakka: {path}:{each}: ") for each in lines) and cause in said
    if "sum(" not in source:
        assert refusal(wakka(*shlex.split(said.partition("to repeat it: wakka ")[2]))) == said


def test_a_script_runs_however_it_was_saved(tmp_path):
    text = (ROOT / "examples/brains/sentry.py").read_text()
    (tmp_path / "a.py").write_text(text)
    odd = "".join(f"  {line} \r\n" for line in text.splitlines())
    (tmp_path / "b.py").write_bytes(b"\xef\xbb\xbf" + odd.encode())
    plain, saved = (games("--brain", tmp_path / n, "--max-seconds", 30) for n in ("a.py", "b.py"))
    assert plain == saved != games("--max-seconds", 30)


@pytest.mark.parametrize(
    "words",
    [
        "--nonsense",
        "dance",
        "run --rules pong",
        "run --games 0",
        "run --level -1",
        "run --max-seconds nan",
        "run --maze nowhere",
        "run --maze .",
        "run --bot .",
        "run --brain nowhere.py",
        f"run --rules tutorial --brain {ROOT}/examples/brains/sentry.py",
        "run --record no/such/folder",
        "run --record . ",
        "run --games 2 --record a",
        "run --max-seconds 1 --record /dev/full",
        "replay nowhere",
        "replay /dev/zero --verify",
        f"replay {SAMPLE} --gif no/such.gif",
        f"replay {SAMPLE} --gif a.gif --start 9999",
        "maze",
        "maze check .",
        "maze new --size 3x3",
        "maze new --size big",
        "maze show pong",
        "web --port 99999",
    ],
)
def test_bad_input_gets_one_line(words, tmp_path):
    assert refusal(wakka(*words.split(), cwd=tmp_path)).startswith("wakka: ")
    assert not list(tmp_path.iterdir())


def test_a_file_name_cannot_steer_the_terminal():
    assert "\\x1b[2J\\n" in refusal(wakka("replay", "\x1b[2J\n"))


def test_with_no_display_one_line_names_the_other_ways_to_play():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    said = refusal(wakka(env={key: os.environ[key] for key in os.environ if key not in hidden}))
    assert "wakka run" in said and "wakka web" in said


def test_a_closed_pipe_is_a_quiet_exit_and_a_full_disk_is_one_line():
    command = [sys.executable, "-m", "wakka", "maze", "show", "arcade"]
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run(command, stdout=writer, stderr=subprocess.PIPE).stderr == b""
    os.close(writer)
    with open("/dev/full", "w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert "No space left" in refusal(done)


def test_ctrl_c_stops_every_worker_quietly(tmp_path):
    (tmp_path / "bot.py").write_text("open('started', 'w').close()\ndef move(game): pass")
    command = [sys.executable, "-m", "wakka", "run", "--games", "99999", "--bot", "bot.py"]
    run = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, start_new_session=True)
    while not (tmp_path / "started").exists():
        assert run.poll() is None
        time.sleep(0.05)
    os.killpg(run.pid, signal.SIGINT)
    assert (run.communicate(timeout=30)[1], run.returncode) == (b"", 130)
    with pytest.raises(ProcessLookupError):
        for _ in range(300):  # a fork server takes a moment to notice
            os.killpg(run.pid, 0)
            time.sleep(0.1)
