"""`tideglass run`."""

import json
import shlex

import pytest

from tideglass.grading.trial import quoted

from running import GATHERER, ON_FIXTURE, games, refusal, succeeded, written
from support import command


def test_the_autopilot_clears_a_shore_and_the_game_stops_where_it_is_told_to():
    (game,) = games("--levels", 1, seconds=300)
    assert (game["levels_cleared"], game["ended_by"]) == (1, "levels")
    assert games("--level", 12, seconds=300)[0]["ended_by"] == "win"
    assert games("--bot", "random", "--mode", "paddle", seconds=2)[0]["frames"] == 120


def test_built_in_bots_give_the_same_results_on_any_number_of_cores():
    one, three = (games("--bot", "random", "--games", 7, "--jobs", jobs) for jobs in (1, 3))
    assert one == three and len({game["digest"] for game in one}) == 7


def test_the_summary_says_how_games_went_and_ended():
    options = *ON_FIXTURE, "--games", 2, "--max-seconds", 5, "--bot", written("a.py", GATHERER)
    text = succeeded("--mode", "DRIFT", "run", *options, "--jobs", 1).stdout
    assert all(part in text for part in ("2 drift games", "mean 60", "0 of 2", "2 stopped"))


def test_what_a_script_prints_shows_without_spoiling_the_results():
    bot = written("a.py", "def move(game): print('frame', game.frame)")
    done = succeeded("run", "--bot", bot, "--max-seconds", 2, "--json")
    assert done.stderr.splitlines()[-1] == "frame 119" and json.loads(done.stdout)["games"]


def test_a_mistake_stops_the_run_with_its_line_its_moment_and_a_command_that_repeats_it():
    bot = written("my bot.py", "def move(game):\n    return 1 // (200 - game.frame) * 0")
    said = refusal(command("run", *ON_FIXTURE, "--bot", bot, "--seed", 4, "--games", 999))
    assert said.startswith("tideglass: my bot.py:2: ZeroDivisionError")
    assert "(frame 201, Tuck at (1, 1), can go DOWN, RIGHT)" in said
    assert refusal(command(*shlex.split(said.partition("to repeat it: tideglass ")[2]))) == said


def test_a_brain_that_was_never_called_is_pointed_out():
    brain = written("b.py", "def mink(sight): return sight.lair")
    done = succeeded("run", *ON_FIXTURE, "--brain", brain, "--max-seconds", 5)
    assert "b.py: its brains were never called" in done.stderr


@pytest.mark.parametrize(
    ("word", "typed"),
    [(r"C:\bots\a.py", r"C:\bots\a.py"), ("my bot.py", '"my bot.py"'), ("a&b.py", '"a&b.py"')],
)
def test_the_command_is_quoted_for_cmd_exe_on_windows(word, typed):
    assert quoted(word, "win32") == typed


def test_one_game_can_be_played_under_the_debugger():
    written("mine/helper.py", "SECRET = 6 * 7")
    bot = "import helper\ndef move(game):\n    if game.frame == 100: breakpoint()\n    return 3"
    options = "--bot", written("mine/bot.py", bot), "--max-seconds", 2
    shown = succeeded("run", *options, "--debug", input="p helper.SECRET\nlist\ncontinue\n").stdout
    assert "(Pdb) 42" in shown and "return 3" in shown and "1 coast game" in shown
    assert "--debug" in succeeded("run", *options).stderr
