"""Crevices, and the octopus that can follow Tuck into them."""

import pytest

from tideglass import Game, Shore, ShoreError
from tideglass.kinds import KINDS
from tideglass.shores.maze_generator import generate_pools

from support import DOWN, RIGHT, check_random_play, frames_until, staged, until, wait, walk

HIDEAWAY = """
    #########
    #Pxxx {}.#
    #########
"""


@pytest.mark.parametrize("kind", KINDS[:6], ids=lambda kind: kind.name)
def test_no_hunter_of_the_coast_enters_a_crevice_at_any_tide(kind):
    game = staged(f"#######\n#Px{kind.mark} .#\n#######")
    walk(game, RIGHT)
    assert wait(game, 45).lives == 3 and game.shore.ground(game.crab.tile) == "crevice"


def test_hunters_at_both_mouths_of_a_crevice_give_up_as_the_tide_turns():
    game = staged("###############\n######P########\n#G.    x~~~~~E#\n###############")
    walk(game, DOWN)
    walk(game, RIGHT)
    assert [hunter.tile for hunter in wait(game, 7.5).hunters] == [(6, 2), (8, 2)]
    assert until(game, lambda: game.tide == "high").hunters[1].tile[0] > 11
    assert until(game, lambda: game.tide == "low").hunters[0].tile[0] < 3


def test_a_crevice_floods_with_the_flats_and_loses_its_prints():
    game = staged(HIDEAWAY.format(" "))
    assert walk(game, RIGHT) == 9 and game.prints == [(2, 1)]
    until(game, lambda: game.tide == "high")
    assert game.is_wet((2, 1)) and not game.prints and walk(game, RIGHT) == 11


def test_a_heron_sees_neither_through_a_crevice_nor_into_one():
    game = staged("#########\n#P x  H.#\n#########")
    wait(game, 4)
    for _ in range(2):
        walk(game, RIGHT)
        assert wait(game, 0.5).hunters[0].last_seen is None
    walk(game, RIGHT)
    assert game.hunters[0].last_seen == (4, 1)


def test_the_octopus_squeezes_slowly_after_him_but_only_once_the_tide_is_in():
    game = staged(HIDEAWAY.format("Q"))
    (octopus,) = game.hunters
    walk(game, RIGHT)
    until(game, lambda: octopus.tile == (4, 1))
    assert game.tide == "high"
    assert frames_until(game, lambda: octopus.tile == (3, 1)) == 40
    assert frames_until(game, lambda: game.phase == "caught") == 40


def test_the_octopus_leaves_a_crevice_as_the_tide_falls_and_is_never_stranded():
    game = staged("###########\n#Pxxxxxx Q#\n########.##\n###########")
    game.assist(invincible=True)
    (octopus,) = game.hunters
    walk(game, RIGHT)
    until(game, lambda: game.tide == "falling")
    assert octopus.tile == (2, 1)
    modes = set()
    until(game, lambda: modes.add(octopus.mode) or octopus.tile == (8, 1))
    assert modes == {"retreating", "hunting"}
    assert game.shore.ground(wait(game, 4).hunters[0].tile) == "sand"


FORKS = """
    ###########
    #P   #.#.##
    # ##     .#
    # ## ## ###
    #.## ##Q###
    ###########
"""


def test_the_octopus_waits_at_the_last_junction_that_most_ways_to_the_finds_pass():
    game = staged(FORKS)
    walk(game, RIGHT)
    assert wait(game, 6).hunters[0].tile == (6, 2) and not game.hunters[0].moving


def test_once_every_find_is_taken_the_octopus_waits_on_the_way_home():
    game = staged("#######\n#P  Q~#\n## ####\n##.####\n#######")
    game.assist(invincible=True)
    walk(game, RIGHT)
    walk(game, DOWN, tiles=2)
    assert wait(game, 5).hunters[0].tile == (2, 1)


def test_walls_written_as_x_are_not_taken_for_crevices():
    with pytest.raises(ShoreError, match="write rock as #"):
        Shore.parse("XXXXX\nXP..X\nXXXXX")


@pytest.mark.parametrize("seed", range(4))
def test_random_play_in_a_maze_keeps_every_rule(seed):
    hunters = [kind.name for kind in KINDS]
    check_random_play(Game(shore=generate_pools(seed, (15, 13), hunters)), seed, 1500)
