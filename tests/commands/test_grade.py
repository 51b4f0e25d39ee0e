"""`tideglass grade`."""

import csv
import json
import os
import signal
from pathlib import Path

from tideglass.replay.file import read_replay

from running import (
    GATHERER,
    IDLE,
    ON_FIXTURE,
    eventually,
    games,
    graded,
    on_linux,
    started,
    succeeded,
    written,
)

CRASHER = """
def move(game):
    1 / (game.score - 60)
    return 1 if game.crab.load >= 3 else 3
"""


def test_every_bot_plays_the_same_seeds_and_a_failure_costs_only_its_own_games():
    files = [
        written("idle.py", IDLE),
        written("crash.py", CRASHER),
        written("broken.py", "def move(game:\n"),
        "missing.py",
        written("good.py", GATHERER),
        "random",
    ]
    bots = graded(*files, "--games", 2, "--seed", 5)
    assert list(bots) == files
    assert all([game["seed"] for game in bot["games"]] == [5, 6] for bot in bots.values())
    assert [bots[name]["rank"] for name in ("good.py", "crash.py")] == [1, 2]
    assert [bots[name]["mean_score"] for name in files[:5]] == [0, 60, 0, 0, 60]
    errors = [bots[name]["games"][1]["error"] for name in files]
    assert [error and error.split(" ")[0] for error in errors] == [
        *(None, "crash.py:2:", "broken.py:1:", "missing.py:", None, None)
    ]
    alone = games("--bot", "random", "--seed", 6)[0]
    assert bots["random"]["games"][1]["digest"] == alone["digest"]


def test_a_game_may_think_for_its_budget_plus_half_its_own_time():
    slow = "import time\ndef move(game):\n    time.sleep(0.25)"
    late = "import time\ndef move(game):\n    time.sleep(1.5 * (game.frame == 3000))"
    files = written("slow.py", slow), written("late.py", late)
    slow, late = (
        bot["games"][0] for bot in graded(*files, "--games", 1, "--budget", 1, seconds=60).values()
    )
    assert slow["error"].startswith("slow.py:3: out of time") and slow["thinking_seconds"] > 1
    assert late["error"] is None and late["thinking_seconds"] > 0


def test_the_table_ranks_and_says_once_what_went_wrong_and_each_best_game_is_kept():
    files = written("ann/bot.py", CRASHER), written("bob/bot.py", GATHERER), "random"
    options = *ON_FIXTURE, "--games", 3, "--max-seconds", 5, "--replays", "best"
    lines = succeeded("grade", *files, *options).stdout.splitlines()
    assert [line.split()[:2] for line in lines[3:5]] == [["1", "bob/bot.py"], ["2", "ann/bot.py"]]
    (remark,) = (line for line in lines if "ZeroDivisionError" in line)
    assert remark.startswith("ann/bot.py, seed 0 and 2 more: ann/bot.py:2: ")
    for line in lines[3:6]:
        _, file, _, _, _, best, seed, _, _, replay = line.split()
        kept = read_replay(Path(replay).read_text(), replay)
        assert (kept.credits.bot, kept.game.score, kept.setup.seed) == (file, int(best), int(seed))


def test_names_and_errors_stay_text_in_a_spreadsheet():
    bot = written("=1+1.py", "def move(game):\n    raise ValueError('a,\"b\"\\x1b\\n=c')")
    graded(bot, written("good.py", GATHERER), "--games", 1, "--csv", "marks")
    with open("marks", newline="", encoding="utf-8") as file:
        good, bad = csv.DictReader(file)
    assert (good["file"], good["score"], good["error"]) == ("good.py", "60", "")
    assert bad["file"] == "'=1+1.py" and bad["error"].startswith("'=1+1.py:2: ")
    assert 'a,"b"\\x1b =c' in bad["error"]
    graded("random", "--games", 1, "--csv", "marks")
    assert "random" in Path("marks").read_text()


def test_brains_are_ranked_by_how_little_is_scored_against_them_and_failing_is_no_way_to_win():
    files = [
        written("lazy.py", "def gull(sight): return sight.lair"),
        written("guard.py", "def gull(sight): return sight.crab.tile"),
        written("crash.py", "def gull(sight): return 1 / 0"),
        written("absent.py", "def mink(sight): return sight.lair"),
    ]
    dawdler = """
        def move(game):
            if game.lives == 3:
                return 1 if game.frame > 800 else 3 if game.crab.load < 3 else None
    """
    bot = written("bot.py", dawdler)
    options = *ON_FIXTURE, "--games", 1, "--max-seconds", 15, "--bot", bot, "--json"
    report = json.loads(succeeded("grade", *files, *options).stdout)
    lazy, guard, crash, absent = report["bots"]
    assert report["kind"] == "brain" and crash["rank"] == 4
    assert guard["mean_score"] < lazy["mean_score"] and guard["rank"] < lazy["rank"]
    assert "never called" in absent["note"] and lazy["note"] is None


def test_a_brain_file_is_known_by_what_it_defines_at_its_top():
    written("helper.py", "class Plan:\n    def move(self): pass\ndef gull(s): return s.lair")
    written("short.py", "gull = lambda sight: sight.lair")
    for file in ("helper.py", "short.py"):
        assert graded(file, "--games", 1)[file]["failed"] == 0


def test_a_replay_that_was_left_as_it_was_is_not_reported_as_this_bots():
    options = "--games", 1, "--replays", "best"
    assert graded(written("bot.py", GATHERER), *options)["bot.py"]["replay"]
    failing = written("other/bot.py", "def move(game):\n    return 3 // (game.frame < 99)")
    assert graded(failing, *options)[failing]["replay"] is None


@on_linux
def test_ctrl_c_still_reports_the_games_that_were_finished():
    files = written("a.py", GATHERER), written("b.py", "open('far', 'w')\nwhile 1: 1\nmove = 0")
    options = "--games", 2, "--max-seconds", 5, "--jobs", 1, "--json", "--csv", "marks.csv"
    with started("grade", *files, *ON_FIXTURE, *options) as grading:
        eventually(Path("far").exists)
        os.killpg(grading.pid, signal.SIGINT)
        done, stopped = json.loads(grading.communicate(timeout=60)[0])["bots"]
    assert (grading.returncode, done["mean_score"], stopped["failed"]) == (130, 60, 2)
    assert "grading was stopped" in Path("marks.csv").read_text()


@on_linux
def test_no_more_games_are_timed_at_once_than_there_are_cores():
    bot = written("a.py", "import os\nprint('worker', os.getppid())\n" + IDLE)
    many = len(os.sched_getaffinity(0)) + 1
    done = succeeded("grade", bot, "--games", many, "--jobs", many, "--max-seconds", 2)
    assert 0 < len({line for line in done.stderr.splitlines() if "worker" in line}) < many
