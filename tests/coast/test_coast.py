"""The shores that come with the game."""

from itertools import pairwise

import pytest
from coastal import corridor_share, finds_in_reach

from tideglass import Game
from tideglass.game.campaigns import BUILT_IN, COAST, PADDLE, ROCK_POOLS
from tideglass.kinds import NAMES

from support import LEFT

each_stop = pytest.mark.parametrize("stop", BUILT_IN.values(), ids=BUILT_IN)


def test_there_are_twelve_shores_each_with_its_own_name_idea_and_ground():
    for field in ("name", "idea", "shore"):
        assert len({getattr(stop, field) for stop in COAST}) == 12


@each_stop
def test_a_shore_and_its_idea_fit_a_portrait_phone(stop):
    assert stop.shore.width <= 21 and stop.shore.height <= 23
    assert len(stop.idea) <= 50


@each_stop
def test_no_shores_ground_is_a_mirror_of_itself(stop):
    shore = stop.shore
    rows = [[shore.ground((x, y)) for x in range(shore.width)] for y in range(shore.height)]
    mirrored = [row[::-1] for row in rows]
    assert rows not in (mirrored, rows[::-1], mirrored[::-1])


@each_stop
def test_each_hunter_can_get_at_a_find(stop):
    assert all(finds_in_reach(stop.shore, kind, lair) for kind, lair in stop.shore.lairs)


def test_after_a_bird_and_a_swimmer_hunters_arrive_one_at_a_time():
    met = set(COAST[0].hunters)
    assert met == {"gull", "eel"}
    for stop in COAST[1:]:
        assert len(set(stop.hunters) - met) <= 1
        met.update(stop.hunters)
    assert met == set(COAST[-1].hunters) == set(NAMES) - {"octopus"}


def test_haste_never_falls_and_every_shore_has_a_par():
    assert all(before.haste <= after.haste for before, after in pairwise(COAST))
    assert all(stop.par for stop in COAST)


def test_the_coast_has_a_cave_joined_edges_and_a_shore_that_is_nearly_all_water():
    assert BUILT_IN["hollow-head"].shore.caves
    assert BUILT_IN["endless-strand"].shore.distance((0, 2), (20, 2)) == 1
    reef = BUILT_IN["drowned-reef"].shore
    grounds = [reef.ground((x, y)) for x in range(reef.width) for y in range(reef.height)]
    assert grounds.count("channel") + grounds.count("flat") > 9 * grounds.count("sand")


def test_there_are_eight_rock_pools_each_a_maze_with_crevices_an_idea_and_a_par():
    for field in ("name", "idea", "shore"):
        assert len({getattr(stop, field) for stop in ROCK_POOLS}) == 8
    for level, stop in enumerate(ROCK_POOLS, 1):
        assert Game("rockpools", level).shore == stop.shore
        assert corridor_share(stop.shore) >= 0.4 and stop.shore.has_crevices and stop.par
        assert ("octopus" in stop.hunters) == (level >= 3)
    assert all(before.haste <= after.haste for before, after in pairwise(ROCK_POOLS))


def test_paddle_has_only_hoppers():
    assert PADDLE.hunters == ["hopper"]


@pytest.mark.parametrize("seed", range(5))
def test_holding_left_on_the_first_shore_loses_every_shell(seed):
    game = Game(seed=seed)
    game.step(LEFT, 60 * game.fps)
    assert game.phase == "over"
