"""What the editor's Run does to the game, at a beginner's pace."""

import pytest

from tideglass import Shore
from tideglass.app.input.events import Opened
from tideglass.app.learn.lesson import STEPS
from tideglass.kinds import NAMES
from tideglass.scripts.source import Source

from player import Player


def run(player, text, name="hunters.py"):
    player.frame(Opened("brain", name, text))
    return player


def heading(player):
    return player.output.status.prose[0][1]


def test_the_lesson_keeps_its_shore_when_the_autopilot_clears_it():
    player = run(Player(page=True), STEPS[0].starter)
    shore, session = player.game.shore, player.play.session
    while not player.game.levels_cleared or player.game.phase != "playing":
        session.timeline.step(session.bot(player.game))
    player.frame()
    assert player.game.shore == shore and heading(player).startswith("Gull")


@pytest.mark.parametrize("kind", NAMES)
def test_each_run_starts_afresh_unfrozen_on_a_hunter_of_the_file(kind):
    player = run(Player(page=True), STEPS[0].answer)
    player.wait(0.5)
    player.press("g", "Space")
    run(player, f"def {kind}(sight):\n    gull = sight.lair\n    return gull")
    assert player.game.frame <= 1 and not player.play.runner.frozen
    assert heading(player).lower().startswith(kind)


def test_run_stays_on_the_players_own_shore_if_that_has_the_hunter():
    rows = "#######\n#P . G#\n#######"
    player = Player(page=True)
    player.frame(Opened("shore", "mine.txt", rows))
    assert run(player, STEPS[0].answer).game.shore == Shore.parse(rows)
    assert heading(run(player, "def eel(s): return s.lair")).startswith("Eel")


def test_a_helper_named_move_is_no_bot_and_a_bot_goes_with_its_code():
    helper = "def move(tile, dx):\n  return tile[0] + dx, tile[1]\n"
    player = run(Player(page=True), f"{helper}def gull(s):\n  return move(s.lair, 1)")
    player.wait(3)
    assert not player.output.status.faults and player.shell.files.bot is None
    run(player, f"def move(game):\n  1 / 0\n{STEPS[0].answer}").wait(2)
    assert "ZeroDivisionError" in player.output.status.faults[0]
    run(player, STEPS[0].answer).wait(2)
    assert player.screen == "Play" and not player.output.status.faults


def test_the_window_keeps_to_one_shore_when_it_is_showing_a_brain():
    player = Player(learn=True, brain=Source("hunters.py", STEPS[0].answer))
    assert [hunter.name for hunter in player.game.hunters] == ["gull"]
    assert player.play.session.plan.shore == player.game.shore
