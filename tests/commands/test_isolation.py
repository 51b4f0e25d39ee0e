"""Users' Python in processes of its own, as `run`, `grade` and the window have it."""

import gzip
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tideglass import Game
from tideglass.scripts.loader import Loader
from tideglass.scripts.source import read_source

from running import (
    IDLE,
    eventually,
    games,
    graded,
    on_linux,
    processes_here,
    started,
    succeeded,
    written,
)
from support import FIXTURE


def test_a_seed_gives_one_game_whatever_a_bot_remembers_and_however_many_cores_play():
    written("luck.py", "import numpy as np\nseen = []\nrng = np.random.default_rng()")
    bot = """
        import os, random, luck
        os.system("echo this is no part of the results")
        def move(game):
            luck.seen.append(0)
            word = next(iter({f"{game.frame} {way}" for way in range(4)}))
            dice = random.randrange(2) + luck.np.random.randint(2) + luck.rng.integers(2)
            dice += random.Random().randrange(2)
            return (int(word[-1]) + dice + len(luck.seen) // 99) % 4
    """
    options = "--games", 3, "--seed", 7, "--bot", written("bot.py", bot)
    one, two = (games(*options, "--jobs", jobs) for jobs in (1, 2))
    assert one == two and [game["seed"] for game in one] == [7, 8, 9]
    assert len({game["digest"] for game in one}) == 3


def test_scripts_in_their_own_processes_play_the_game_that_they_would_in_this_one():
    bot = """
        seen = []
        def move(game):
            seen.extend([*game.events, game.hunters[0].tile])
            return (len(str(seen)) // 700) % 4 if game.frame % 300 > 40 else 3
    """
    brain = "calls = []\ndef gull(sight):\n    calls.append(1)\n    return len(calls) % 9, 4"
    (theirs,) = games("--bot", written("a.py", bot), "--brain", written("b.py", brain), seconds=40)
    move = Loader().bot(read_source("a.py"), 0)
    game = Game(shore=FIXTURE, brains=Loader().brains(read_source("b.py"), 0).brains)
    while game.frame < 2400 and game.phase != "over":
        game.step(move(game) if game.phase == "playing" else None)
    assert (theirs["digest"], theirs["frames"]) == (game.digest(), game.frame)


def test_a_file_runs_as_it_does_under_python_wherever_the_command_is_started(tmp_path):
    for name in ("statistics", "queue", "json"):
        written(f"odd 'folder'/{name}.py", "NAME = __name__")
    written("random.py", "raise SystemExit"), written("pickle.py", "raise SystemExit")
    bot = """
        import argparse, json, pickle, queue, statistics, sys
        class Plan: pass
        argparse.ArgumentParser().parse_args()
        if __name__ == "__main__":
            pickle.dump(Plan(), open(__file__ + ".pickle", "wb"))
        plan = pickle.load(open(__file__ + ".pickle", "rb")) if __name__ != "__main__" else Plan()
        print(json.NAME, queue.NAME, statistics.NAME, sys.argv == [__file__], type(plan) is Plan)
        def move(game): pass
    """
    file = Path(written("odd 'folder'/bot.py", bot)).absolute()
    plain = subprocess.check_output([sys.executable, "-B", file], text=True)
    (long_name := tmp_path / ("long" * 40)).mkdir()
    options = "--games", 1, "--max-seconds", 2, "--json"
    done = succeeded("grade", file, *options, env={**os.environ, "TMPDIR": str(long_name)})
    (game,) = json.loads(done.stdout)["bots"][0]["games"]
    assert game["output"] == plain == "json queue statistics True True\n" and not game["error"]
    assert not [*Path().rglob("__pycache__"), *long_name.iterdir()]


def test_a_bot_and_a_brain_each_find_their_own_helpers_and_data():
    for folder, function in (("one", "move"), ("two", "gull")):
        written(f"{folder}/util.py", f"NAME = '{folder}'")
        written(f"{folder}/data.txt", folder)
        lines = "import util\nprint(util.NAME, open('data.txt').read())\n"
        written(f"{folder}/main.py", f"{lines}def {function}(_): return None")
    written("util.py", "NAME = 'neither'")
    done = succeeded("run", "--bot", "one/main.py", "--brain", "two/main.py", "--max-seconds", 1)
    assert done.stderr.splitlines()[:2] == ["two two", "one one"]


def test_nothing_that_a_bot_can_reach_is_the_real_game():
    sly = """
        import gc
        from tideglass.engine.state import State
        from tideglass.engine import rules
        def move(game):
            game.assist(True)
            rules.SHELLS = 99
            for thing in gc.get_objects():
                if isinstance(thing, State):
                    thing.score = 9999
    """
    bots = graded(written("sly.py", sly), written("idle.py", IDLE), "--games", 2, seconds=2)
    sly, idle = ([(g["score"], g["digest"]) for g in bot["games"]] for bot in bots.values())
    assert sly == idle


@on_linux
def test_a_bots_files_are_finished_and_its_threads_and_workers_ended():
    bot = """
        import atexit, gzip, multiprocessing, subprocess, threading, time
        log, packed = open("log.txt", "w"), gzip.open("log.gz", "wt")
        atexit.register(lambda: log.write("goodbye"))
        def double(number):
            return 2 * number
        pools = []
        def move(game):
            if not pools:
                pools.append(multiprocessing.get_context("fork").Pool(1))
                threading.Thread(target=time.sleep, args=(999,)).start()
                subprocess.Popen(["sleep", "999"])
                for file in (log, packed):
                    print(pools[0].map(double, [21]), file=file)
    """
    games("--bot", written("bot.py", bot), seconds=2)
    assert Path("log.txt").read_text() == "[42]\ngoodbye"
    assert gzip.decompress(Path("log.gz").read_bytes()) == b"[42]\n"
    eventually(lambda: not processes_here())


def test_a_script_that_is_stuck_or_dies_is_reported_at_its_line():
    written("helper.py", "def think():\n    return 1 / 0")
    liar = """import json\njson.JSONEncoder.encode = lambda *_: '{"value": 9}'\nmove = print"""
    cases = {
        "b\u00f6tchen.py": ("def move(g):\n  x = len('')\n  sum(range(10**12))", 3, "no answer"),
        "loop.py": ("def move(g):\n  x = 0\n  while True:\n    x += 1", 3, "never ends"),
        "sleep.py": ("import time\ndef move(g):\n  time.sleep(999)", 3, "sleeping"),
        "hog.py": ("import time\ndef move(g):\n  x = b'1' * 10**8; time.sleep(9)", 3, "100 MB"),
        "exit.py": ("import os\ndef move(g):\n  os._exit(3)", 3, "crashed"),
        "ask.py": ("def move(g):\n  return input()", 2, "input()"),
        "stop.py": ("def move(g):\n  raise KeyboardInterrupt", 2, "ended"),
        "lie.py": (liar, 1, "no sense"),
        "deep.py": ("import helper\ndef move(g):\n  helper.think()", 3, "(in helper.py:2)"),
    }
    files = [written(name, text) for name, (text, _, _) in cases.items()]
    bots = graded(*files, "--games", 1, "--move-seconds", 0.25, "--memory", 100)
    for name, (_, line, cause) in cases.items():
        error = bots[name]["games"][0]["error"]
        assert error.startswith(f"{name}:{line}: ") and cause in error


def test_the_budget_is_of_cpu_time_and_sleeping_has_three_times_as_long():
    busy = """
        from time import process_time
        def move(game):
            until = process_time() + 0.1
            while process_time() < until: pass
    """
    napping = "import time\ndef move(game):\n    time.sleep(1.5 * (game.frame == 80))"
    sleepy = "import time\ndef move(game):\n    time.sleep(0.25)"
    files = written("busy.py", busy), written("napping.py", napping), written("sleepy.py", sleepy)
    bots = graded(*files, "--games", 1, "--budget", 0.2, "--jobs", 6)
    busy, napping, sleepy = (bot["games"][0] for bot in bots.values())
    assert "out of time: a game may take 0.2 s" in busy["error"] and busy["thinking_seconds"] > 0.2
    assert napping["error"] is None
    assert sleepy["error"].startswith("sleepy.py:3: out of time: it slept")


def test_slow_but_finite_work_is_no_mistake():
    bot = "def move(game):\n    for _ in range(3_000_000 * (game.frame == 80)): pass"
    assert games("--bot", written("slow.py", bot), "--move-seconds", 60)[0]["ended_by"] == "time"


@on_linux
@pytest.mark.parametrize(
    ("number", "whole_group", "status"),
    [(signal.SIGINT, True, 130), (signal.SIGTERM, False, 143), (signal.SIGKILL, False, -9)],
)
def test_no_process_outlives_the_command_however_it_is_ended(number, whole_group, status):
    written("bot.py", "def move(game):\n    open('started', 'w')\n    sum(range(10**12))")
    with started("run", "--games", 99, "--jobs", 2, "--bot", "bot.py", "--move-seconds", 99) as run:
        eventually(Path("started").exists)
        (os.killpg if whole_group else os.kill)(run.pid, number)
        assert (run.communicate(timeout=60), run.returncode) == (("", ""), status)
    eventually(lambda: not processes_here())
