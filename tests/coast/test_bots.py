"""The autopilot and the random bot."""

import subprocess
import sys

import pytest

from tideglass import Game
from tideglass.bots import autopilot, search
from tideglass.bots.autopilot import TRIES_A_FRAME, Autopilot
from tideglass.bots.built_in import BUILT_IN
from tideglass.bots.late import LatePlayer, steps_from
from tideglass.shores import paths
from tideglass.shores.generator import generate

from support import ROOT, staged


def play(game, bot, seconds=200):
    """Play one shore. Return all that happened."""
    events = []
    for _ in range(seconds * game.fps):
        game.step(bot(game))
        events += game.events
        if game.levels_cleared or not game.lives:
            break
    return events


@pytest.mark.parametrize(
    ("mode", "level"), [("coast", 8), ("rockpools", 3), ("drift", 1), ("paddle", 1)]
)
def test_the_autopilot_clears_a_shore_in_each_mode(mode, level):
    assert "cleared" in play(Game(mode, level, seed=3), Autopilot(3))


def test_it_leaves_its_way_to_strand_a_hunter(monkeypatch):
    def lures():
        return sum(
            play(Game(level=4, seed=seed), Autopilot(), 21).count("lured") for seed in (0, 1)
        )

    on_purpose = lures()
    monkeypatch.setattr(autopilot, "bait", lambda game: None)
    assert on_purpose > lures()


def test_it_is_blind_to_the_dice():
    """Two games that look alike get the same move, whatever their luck."""
    one = Game(level=2)
    one.step(None, 900)  # the hoppers are awake
    bot, twin_bot = Autopilot(), Autopilot()
    for frame in range(600):
        twin = one.copy(seed=frame)
        move = bot(one)
        assert twin_bot(twin) == move
        one.step(move)


def test_thinking_changes_nothing_and_calls_no_users_brain():
    calls = []

    def gull(sight):
        calls.append(sight.frame)
        return sight.crab.tile

    game, bot = Game(brains={"gull": gull}), Autopilot()
    for _ in range(600):
        before = game.digest(), len(calls)
        move = bot(game)
        assert (game.digest(), len(calls)) == before
        game.step(move)
    assert calls


def test_it_copes_with_brains_that_it_does_not_expect():
    brains = dict.fromkeys(("gull", "mink", "cuttlefish"), lambda sight: sight.crab.tile)
    events = play(Game(level=9, brains=brains), Autopilot(1), seconds=30)
    assert "banked" in events and "caught" not in events


def test_it_spreads_its_search_over_the_frames_of_a_step(monkeypatch):
    frames, played = [], search.played
    game = Game(level=12)
    monkeypatch.setattr(search, "played", lambda *both: frames.append(game.frame) or played(*both))
    play(game, Autopilot(), seconds=10)
    assert max(map(frames.count, set(frames))) == TRIES_A_FRAME


def test_it_keeps_to_a_long_errand():
    corridor = "#P" + " " * 120 + ".#"
    rock = "#" * len(corridor)
    assert "cleared" in play(staged(f"{rock}\n{corridor}\n{rock}"), Autopilot(), seconds=40)


def test_it_banks_on_a_large_shore():
    assert "banked" in play(Game(shore=generate(2, (60, 40))), Autopilot(), seconds=20)


def test_it_carries_on_in_a_game_that_has_been_rewound():
    game, bot = Game(), Autopilot()
    play(game, bot, seconds=3)
    earlier = game.copy()
    play(game, bot, seconds=8)
    assert "cleared" in play(earlier, bot)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_seed_repeats_a_bots_game(name):
    games = Game(level=2), Game(level=2)
    for game in games:
        play(game, BUILT_IN[name](4), seconds=8)
    assert games[0].digest() == games[1].digest()


def test_random_play_banks_something_on_the_first_shore_but_does_not_clear_it():
    events = [event for seed in range(3) for event in play(Game(), BUILT_IN["random"](seed))]
    assert "banked" in events and "cleared" not in events


def test_the_late_player_clears_the_first_shore_by_dodging_and_calls_no_users_brain():
    assert "cleared" in play(Game(seed=1), LatePlayer(1))
    assert "cleared" not in play(Game(level=3, seed=1), LatePlayer(1, dodges=False))
    calls = []
    game, bot = Game(brains={"gull": lambda sight: calls.append(1) or sight.lair}), LatePlayer(0)
    for _ in range(600):
        before = len(calls)
        move = bot(game)
        assert len(calls) == before
        game.step(move)
    assert calls


@pytest.mark.parametrize("order", [1, -1])
def test_distances_from_one_tile_need_two_searches_in_either_order(order, monkeypatch):
    shore = generate(50 + order, (41, 31))
    searches, search = [], paths.spread
    monkeypatch.setattr(paths, "spread", lambda *given: searches.append(1) or search(*given))
    fixed = shore.glass[0]
    steps = {tile: shore.distance(*(fixed, tile)[::order]) for tile in shore.glass}
    assert len(searches) <= 2
    assert steps == {tile: steps_from(shore, (fixed,))[tile] for tile in shore.glass}


def test_the_balance_benchmark_runs():
    line = [sys.executable, ROOT / "benchmarks/balance.py", "drift", "--seeds", "1"]
    done = subprocess.run(line, capture_output=True, text=True, timeout=120)
    assert "drift begins gently" in done.stdout, done.stderr
