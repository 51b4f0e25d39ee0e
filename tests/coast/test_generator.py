"""Generated shores."""

from functools import cache
from zlib import crc32

import pytest
from coastal import finds_in_reach, reach

from tideglass import Game, Shore, TideglassError
from tideglass.kinds import NAMES
from tideglass.shores.generator import BURROW_ROOM, MIN_SIDE, generate

SIZES = [(MIN_SIDE, MIN_SIDE), (12, 31), (21, 17), (40, 31), (200, MIN_SIDE), (MIN_SIDE, 200)]


@cache
def some_shores(size):
    return [generate(seed, size) for seed in range(15_000 // (size[0] * size[1]))]


@pytest.mark.parametrize("size", SIZES)
def test_it_has_the_size_asked_for_every_ground_and_no_tile_out_of_reach(size):
    for shore in some_shores(size):
        assert (shore.width, shore.height) == size
        tiles = reach(shore, shore.burrow, ("sand", "flat", "channel"))
        assert len(tiles) == sum(len(row) - row.count("#") for row in shore.rows)
        assert {shore.ground(tile) for tile in tiles} == {"sand", "flat", "channel"}


@pytest.mark.parametrize("size", SIZES)
def test_each_hunter_can_get_at_a_find_and_none_starts_by_the_burrow(size):
    for shore in some_shores(size):
        for kind, (x, y) in shore.lairs[:12]:
            assert finds_in_reach(shore, kind, (x, y))
            assert abs(x - shore.burrow[0]) + abs(y - shore.burrow[1]) >= BURROW_ROOM


@pytest.mark.parametrize("size", SIZES)
def test_all_the_water_is_joined(size):
    for shore in some_shores(size):
        water = reach(shore, dict(shore.lairs)["eel"], ("channel",))
        assert len(water) == sum(map(str(shore).count, "~*EC"))


@pytest.mark.parametrize("size", SIZES)
def test_a_size_always_has_the_same_hunters(size):
    assert len({tuple(sorted(kind for kind, _ in s.lairs)) for s in some_shores(size)}) == 1


def test_the_default_size_has_one_of_each_hunter_of_the_coast():
    assert sorted(kind for kind, _ in generate(0).lairs) == sorted(set(NAMES) - {"octopus"})


def test_the_largest_has_as_many_hunters_as_a_shore_may():
    assert len(generate(1, (200, 200)).lairs) == 64


def test_a_seed_gives_the_same_shore_on_every_platform():
    assert (
        crc32("".join(str(generate(seed)) for seed in (0, 1, -1, 1 << 40)).encode()) == 0xF779A604
    )


def test_seeds_differ_and_the_sea_lies_on_every_side():
    shores = [generate(seed) for seed in range(60)]
    assert len(set(shores)) == len(shores)
    for x, y in ((10, 1), (1, 8), (10, 15), (19, 8)):
        assert {"sand", "channel"} <= {shore.ground((x, y)) for shore in shores}


def test_it_reads_back_from_its_own_text():
    assert Shore.parse(str(generate(7))) == generate(7)


@pytest.mark.parametrize("size", [(MIN_SIDE - 1, 20), (20, 201), (0, 0), (10**9, 10**9)])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(TideglassError, match="from 11x11 to 200x200"):
        generate(0, size)


def test_drift_starts_with_three_hunters_and_climbs_with_a_maze_on_every_third_level():
    games = [Game("drift", level, seed=5) for level in (*range(1, 14), 999)]
    counts, hastes = [len(game.hunters) for game in games], [game.haste for game in games]
    assert (counts[0], counts[-1], hastes[-1]) == (3, 6, 9)
    assert counts == sorted(counts) and hastes == sorted(hastes)
    assert len({game.shore for game in games}) == len(games)
    assert [game.level for game in games if game.shore.has_crevices] == [3, 6, 9, 12, 999]


def test_a_random_shore_is_its_seeds_on_the_first_level_and_has_the_levels_haste():
    assert Game("drift", seed=5, shore="random").shore == generate(5)
    assert Game("drift", 7, shore="random").haste == 6
