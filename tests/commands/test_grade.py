"""`tideglass grade`."""

import codecs
import csv
import json
import os
import signal
from pathlib import Path

import pytest

from tideglass import Game
from tideglass.bots.late import LatePlayer
from tideglass.cli.grade import fill_in_defaults
from tideglass.cli.parser import parse
from tideglass.grading.entrant import Entrant, rank
from tideglass.grading.result import GameResult
from tideglass.kinds import NAMES
from tideglass.replay.file import read_replay

from running import (
    GATHERER,
    IDLE,
    ON_FIXTURE,
    eventually,
    games,
    graded,
    on_linux,
    processes_here,
    refusal,
    started,
    succeeded,
    written,
)
from support import command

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
        assert (kept.credits.bot, kept.game.score, kept.setup.seed) == (
            Path(file).name,
            int(best),
            int(seed),
        )


def test_names_and_errors_stay_text_in_a_spreadsheet():
    bot = written("=1+1.py", "def move(game):\n    raise ValueError('a,\"b\"\\x1b\\n=c')")
    graded(bot, written("good.py", GATHERER), "--games", 1, "--csv", "marks")
    with open("marks", newline="", encoding="utf-8-sig") as file:
        good, bad = csv.DictReader(file)
    assert (good["file"], good["score"], good["error"]) == ("good.py", "60", "")
    assert bad["file"] == "'=1+1.py" and bad["error"].startswith("'=1+1.py:2: ")
    assert 'a,"b"\\x1b =c' in bad["error"]
    assert Path("marks").read_bytes().startswith(codecs.BOM_UTF8)
    graded("random", "--games", 1, "--csv", "out/marks.csv", "--replays", "out")
    assert sorted(os.listdir("out")) == ["marks.csv", "random.tideglass"]


def test_hunters_rank_by_the_shells_that_they_take_and_failing_is_no_way_to_win():
    targets = {"chasing": "sight.crab.tile", "idle": "sight.lair"}
    targets["crashing"] = "sight.crab.tile if sight.frame < 1500 else 1 / 0"
    text = "def gull(sight): return {}\neel = hopper = heron = cuttlefish = mink = gull"
    files = [written(f"{name}.py", text.format(target)) for name, target in targets.items()]
    options = "--level", 12, "--games", 1, "--max-seconds", 40, "--json"
    report = json.loads(succeeded("grade", *files, *options).stdout)
    assert report["kind"] == "brain" and [bot["rank"] for bot in report["bots"]] == [1, 2, 3]


def test_by_default_keen_hunters_outrank_lazy_ones_and_those_outrank_aimless_ones():
    options = parse(["grade", "brains"])
    fill_in_defaults(options, "brain")

    def lazy(sight):
        return sight.crab.tile if sight.within(4) else sight.lair

    def cunning(sight):
        able = [hunter for hunter in sight.hunters if hunter.mode not in ("asleep", "stranded")]
        nearest = min(able, key=lambda hunter: sight.shore.distance(hunter.tile, sight.crab.tile))
        if nearest == sight.me or sight.within(3):
            return sight.crab.tile
        return sight.way_home(4) if sight.crab.load >= 6 else sight.ahead(3)

    def played(brain, seed):
        game = Game(options.mode, options.level, seed, brains=dict.fromkeys(NAMES, brain))
        bot, shells = LatePlayer(seed), 0
        while game.phase != "over" and game.frame < options.max_seconds * game.fps:
            game.step(bot(game))
            shells += "caught" in game.events
        return GameResult(seed, frames=game.frame, digest="-", shells=shells)

    # Three games cannot part the two of either pair. The manual has figures for the full number.
    keen = cunning, lambda sight: sight.crab.tile
    aimless = lambda sight: sight.random_neighbour(), lambda sight: sight.lair
    entrants = [
        Entrant("", "brain", games=[played(brain, seed) for seed in range(3)])
        for brain in (*keen, lazy, *aimless)
    ]
    rank(entrants)
    assert max(each.rank for each in entrants[:2]) == 2
    assert min(each.rank for each in entrants[3:]) == 4


def test_a_choice_of_game_takes_the_place_of_the_one_on_which_brains_are_graded():
    options = parse(["--level", "3", "grade", "brains", "--games", "2", "--max-seconds", "9"])
    fill_in_defaults(options, "brain")
    assert (options.mode, options.level, options.games, options.max_seconds) == (None, 3, 2, 9)


def test_a_rate_of_catches_comes_with_its_standard_error():
    entrant = Entrant("", "brain", games=[GameResult(0, frames=4 * 3600, shells=16)])
    assert (entrant.shells_a_minute, entrant.shells_a_minute_error) == (4, 1)


def test_the_standard_error_of_many_games_goes_by_how_much_they_differ():
    def error(*shells):
        games = [GameResult(0, frames=3600, shells=count) for count in shells * 200]
        return Entrant("", "brain", games=games).shells_a_minute_error

    assert error(0, 4) == pytest.approx(2 / 400**0.5, rel=0.01)
    assert error(1, 3) == pytest.approx(1 / 400**0.5, rel=0.01)
    assert error(0, 0) > 0


def test_of_hunters_that_take_shells_as_quickly_those_that_hold_out_longer_rank_first():
    def entrant(shells, cleared):
        game = GameResult(0, levels_cleared=cleared, frames=6000, digest="-", shells=shells)
        return Entrant("", "brain", games=[game])

    entrants = [entrant(1, 3), entrant(0, 0), entrant(1, 1), entrant(2, 5), entrant(1, 1)]
    rank(entrants)
    assert [each.rank for each in entrants] == [4, 5, 2, 1, 2]


def test_a_folder_is_a_submission_and_notes_say_what_was_graded():
    written("ann/src/plan.py", GATHERER), written("ann/src/agent.py", "from plan import move")
    written("bob/one.py", IDLE), written("bob/two.py", IDLE), written("bob/bot.py", GATHERER)
    written("both.py", IDLE + "def mink(sight): return sight.lair")
    ann, bob, both = graded("ann", "bob", "both.py", "--games", 1, seconds=4).values()
    assert [bot["mean_score"] for bot in (ann, bob, both)] == [60, 60, 0]
    assert "its bot was graded" in both["note"] and ann["note"] is None
    note = graded("both.py", "--games", 1, "--kind", "brain")["both.py"]["note"]
    assert "its brains were graded" in note and "never called" in note


def test_an_opponents_crash_is_not_counted_against_an_entrant():
    files = written("a.py", GATHERER), "--games", 1, "--brain", "theirs.py"
    written("theirs.py", "def gull(sight): return 1 / 0")
    tempter = written("b.py", "def move(game): return 3")
    bot = graded(tempter, *files[1:], seconds=12)[tempter]
    (game,) = bot["games"]
    assert (bot["failed"], game["error"], game["ended_by"]) == (0, None, "time")
    assert "theirs.py:1: ZeroDivisionError" in game["opponent_error"]
    written("theirs.py", "1 / 0\ndef gull(sight): pass")
    assert "theirs.py:1: ZeroDivisionError" in refusal(command("grade", *files))


def test_printing_costs_nothing_and_its_end_is_shown_with_a_failure():
    chatty = "print('x' * 200_000)\n    print('at', game.frame)\n    return"
    written("loud.py", GATHERER.replace("return", chatty))
    written("lost.py", GATHERER.replace("return", f"{chatty} 1 / 0 or"))
    options = *ON_FIXTURE, "--games", 1, "--max-seconds", 4
    done = succeeded("grade", "loud.py", "lost.py", *options)
    lines = done.stdout.splitlines()
    assert lines[3].split()[:3] == ["1", "loud.py", "60.0"] and done.stderr == ""
    assert lines[-2].startswith("    printed: at ") and len(done.stdout) < 2000


def test_a_file_that_does_not_repeat_itself_is_flagged_and_its_opponent_is_not():
    erratic = """
        class Node: pass
        nodes = [Node() for _ in range(40)]
        order = [nodes.index(node) for node in set(nodes)]
        def move(game): return order[game.frame % 40] % 4
    """
    steady = "import random\ndef move(game): return random.choice(list({0, 1, 2, 3}))"
    bots = graded(written("a.py", erratic), written("b.py", steady), "--games", 1, seconds=2)
    assert "twice" in bots["a.py"]["note"] and bots["b.py"]["note"] is None
    written("clock.py", "import time\ndef gull(sight): return time.time_ns() // 1000 % 97, 1")
    runner = written("c.py", "def move(game): return 3")
    assert graded(runner, "--games", 1, "--brain", "clock.py", seconds=12)[runner]["note"] is None


@on_linux
def test_a_killed_worker_costs_nothing_and_a_file_that_always_kills_it_only_its_own_game():
    kill = "os.kill(os.getppid(), 9)\n"
    once = f"import os\nif not os.path.exists('done'):\n    open('done', 'w'); {kill}"
    files = written("once.py", once + GATHERER), written("ever.py", f"import os\n{kill}{IDLE}")
    once, ever = graded(*files, "--games", 1, "--jobs", 1).values()
    assert (once["mean_score"], once["failed"]) == (60, 0) and "killed" in ever["games"][0]["error"]
    eventually(lambda: not processes_here())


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
