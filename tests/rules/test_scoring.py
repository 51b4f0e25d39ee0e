"""Finds, loads, shells and levels."""

from tideglass import Game
from tideglass.bots.autopilot import Autopilot
from tideglass.engine import rules
from tideglass.game.campaigns import COAST

from support import LEFT, RIGHT, staged, until, walk

GUARDED = "#########\n#P.. .G.#\n#########"


def fetch(game, tiles):
    walk(game, RIGHT, tiles)
    walk(game, LEFT, tiles)
    return game


def lose_a_shell(game):
    until(game, lambda: game.phase == "caught", RIGHT)
    return until(game, lambda: game.phase in ("playing", "over"))


def test_nothing_scores_until_it_is_banked():
    game = staged("########\n#P... .#\n########")
    walk(game, RIGHT, 3)
    assert (game.score, game.crab.load, game.load_value, game.finds) == (0, 3, 60, [(6, 1)])
    until(game, lambda: game.crab.tile == game.shore.burrow, LEFT)
    assert (game.score, game.crab.load, game.events) == (60, 0, ("banked",))


def test_each_find_in_a_load_is_worth_ten_more_up_to_a_hundred():
    game = staged(f"{'#' * 17}\n#P{'.' * 12} .#\n{'#' * 17}")
    assert fetch(game, 12).score == 550 + 100 + 100


def test_each_load_starts_again_at_ten():
    game = staged("########\n#P... .#\n########")
    assert [fetch(game, tiles).score for tiles in (1, 2, 3)] == [10, 20, 30]


def test_a_pearl_adds_a_hundred():
    assert fetch(staged("########\n#P.o* .#\n########"), 3).score == 10 + 120 + 130


def test_a_shore_is_cleared_when_its_last_find_is_banked_and_not_before():
    game = staged("####\n#P.#\n####")
    walk(game, RIGHT)
    assert (game.phase, game.finds) == ("playing", [])
    walk(game, LEFT)
    assert (game.phase, game.score, game.levels_cleared, game.level) == ("cleared", 510, 1, 1)
    until(game, lambda: game.phase == "ready")
    assert (game.level, game.finds, game.tide) == (2, [(2, 1)], "low")


def test_each_whole_second_under_par_scores():
    game, pilot = Game(), Autopilot()
    while game.phase != "cleared":
        before = game.score + game.load_value
        game.step(pilot(game) if game.phase == "playing" else None)
    spare = int(COAST[0].par - game.shore_seconds)
    assert spare > 0 and game.score == before + 500 + spare * rules.PAR_POINTS


def test_a_catch_returns_his_load_keeps_what_was_banked_and_starts_everyone_again():
    game = fetch(staged(GUARDED), 1)
    until(game, lambda: game.tide == "high")
    until(game, lambda: game.crab.load == 1 or game.phase != "playing", RIGHT)
    lose_a_shell(game)
    assert (game.score, game.lives, game.crab.load) == (10, 2, 0)
    assert game.finds == [(3, 1), (5, 1), (7, 1)] and not game.prints
    assert (game.crab.tile, game.tide, game.tide_frames_left) == ((1, 1), "low", rules.SLACK_FRAMES)
    assert (game.hunters[0].tile, game.hunters[0].mode) == ((6, 1), "asleep")


def test_the_game_is_over_when_three_shells_are_lost_and_then_stays_as_it_is():
    game = staged(GUARDED)
    assert [lose_a_shell(game).lives for _ in range(3)] == [2, 1, 0]
    before = game.digest()
    game.step(RIGHT, 100)
    assert (game.phase, game.digest()) == ("over", before)


def test_clearing_a_shore_without_being_caught_wins_a_shell_back_up_to_three():
    game = lose_a_shell(staged("######\n#P.S #\n######"))
    shells = []
    for _ in range(3):
        shells.append(fetch(game, 1).lives)
        until(game, lambda: game.phase == "playing")
    assert shells == [2, 3, 3]


def test_the_coast_ends_after_its_twelfth_shore_and_drift_goes_on():
    games = [fetch(staged("####\n#P.#\n####", mode, level=12), 1) for mode in ("coast", "drift")]
    for game in games:
        game.step(None, rules.CLEARED_FRAMES)
    assert [(game.phase, game.level) for game in games] == [("over", 12), ("ready", 13)]


def test_in_paddle_a_load_weighs_nothing_and_shells_never_run_out():
    game = staged(f"{'#' * 14}\n#P{'.' * 10}S#\n{'#' * 14}", "paddle")
    assert {walk(game, RIGHT) for _ in range(9)} == {rules.STEP_FRAMES}
    assert [lose_a_shell(game).lives for _ in range(5)] == [3] * 5
    assert {hunter.name for hunter in Game("paddle").hunters} == {"hopper"}
