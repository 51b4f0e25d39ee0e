"""What the turning tide does to hunters, and what luring one is worth."""

import pytest

from tideglass.engine import rules

from support import DOWN, LEFT, RIGHT, UP, frames_until, staged, until, wait, walk

# Tuck can stand in the channel, out of the birds' reach, two steps from the burrow.
BIRDS = """
    #########
    #P.~,,,G#
    #.#######
    #########
"""
THREE_BIRDS = """
    #########
    #G,,#####
    ###,#####
    #P ~,,,G#
    #.#,#####
    ###,,,,G#
    #########
"""


def at_the_tide(text, tide, way=RIGHT, tiles=2, **options):
    game = staged(text, **options)
    walk(game, way, tiles)
    return until(game, lambda: game.tide == tide), game.hunters[0]


def test_hunters_rest_in_their_lairs_while_he_is_in_the_burrow():
    game = staged(BIRDS)
    gull = game.hunters[0]
    walk(game, RIGHT, 2)
    until(game, lambda: gull.tile == (5, 1))
    walk(game, LEFT, 2)
    assert gull.mode == "resting"
    assert (wait(game, 2).hunters[0].tile, gull.target) == (gull.lair, gull.lair)


def test_a_bird_near_him_is_tempted_by_the_rising_tide_and_stranded_by_the_flood():
    game, gull = at_the_tide(BIRDS, "rising", brains={"gull": lambda sight: sight.lair})
    assert (gull.mode, gull.tile, game.score) == ("tempted", (7, 1), 0)
    until(game, lambda: game.tide == "high")
    assert (gull.mode, gull.tile, game.score) == ("stranded", (4, 1), 250)
    assert {"stranded", "lured"} <= set(game.events)


def test_a_swimmer_is_tempted_by_the_falling_tide_and_stranded_by_the_ebb():
    game, eel = at_the_tide("#######\n#P.,,E#\n#######", "rising", tiles=1)
    assert eel.mode == "hunting"
    assert until(game, lambda: game.tide == "falling").hunters[0].mode == "tempted"
    until(game, lambda: game.tide == "low")
    assert (eel.mode, eel.tile, game.score) == ("stranded", (3, 1), 250)


def test_nothing_tempts_a_hunter_that_is_far_or_a_mink_or_while_he_is_at_home():
    home = {"gull": lambda sight: sight.lair, "mink": lambda sight: sight.lair}
    far = "##########\n#P.~,,,,G#\n##########"
    for text, tiles, mode in ((far, 2, "hunting"), (BIRDS.replace("G", "M"), 2, "hunting")):
        game, hunter = at_the_tide(text, "rising", tiles=tiles, brains=home)
        assert (hunter.mode, wait(game, 3).score) == (mode, 0)
    assert at_the_tide("######\n#P,G.#\n######", "rising", tiles=0)[1].mode == "resting"


def test_a_hunter_on_the_flats_retreats_to_the_nearest_tile_that_will_stay_its_ground():
    text = "################\n#P.~~~~~ ,,,,,G#\n################"
    game, gull = at_the_tide(text, "rising", tiles=1, brains={"gull": lambda sight: (10, 1)})
    assert (gull.mode, wait(game, 0.3).hunters[0].target) == ("retreating", (8, 1))
    until(game, lambda: game.tide == "high")
    assert (gull.mode, gull.tile) == ("hunting", (8, 1))


def test_a_hunter_keeps_off_the_flats_while_the_tide_is_about_to_take_them():
    text = "##############\n#P.~~~~ ,,, G#\n##############"
    brains = {"gull": lambda sight: (7, 1) if sight.tide == "rising" else sight.lair}
    game, gull = at_the_tide(text, "rising", tiles=1, brains=brains)
    until(game, lambda: game.tide_frames_left == 1)
    assert (gull.tile, gull.target) == ((11, 1), (7, 1))


def test_a_hunter_that_is_stranded_without_being_tempted_pays_nothing():
    text = f"{'#' * 30}\n#P.~~~~{',' * 21}G#\n{'#' * 30}"
    game, gull = at_the_tide(text, "high", tiles=1, brains={"gull": lambda sight: (15, 1)})
    assert (gull.mode, game.score, game.events.count("lured")) == ("stranded", 0, 0)


def test_a_stranded_hunter_is_harmless_and_still_and_gives_a_seconds_warning():
    game, gull = at_the_tide(BIRDS, "high")
    walk(game, RIGHT, 2)
    assert (game.phase, gull.position, gull.stirring) == ("playing", (4, 1), False)
    until(game, lambda: gull.stirring)
    assert gull.position == (4, 1)
    assert frames_until(game, lambda: gull.mode != "stranded") == 60 and game.tide == "low"


def test_if_he_is_on_its_tile_when_its_ground_returns_he_is_caught():
    game, _ = at_the_tide(BIRDS, "high")
    walk(game, RIGHT)
    until(game, lambda: game.phase == "caught")
    assert game.tide == "low" and "tide" in game.events


def test_the_tide_comes_first_so_he_may_step_onto_a_hunter_as_it_is_stranded():
    game, gull = at_the_tide(BIRDS, "rising")
    until(game, lambda: game.tide_frames_left == (rules.STEP_FRAMES + 1) // 2)
    until(game, lambda: game.crab.tile == gull.tile, RIGHT)
    assert "tide" in game.events and game.phase == "playing"


def test_a_hunter_in_mid_step_towards_ground_that_it_loses_turns_back():
    game = staged("#######\n#P.~,G#\n#######")
    gull = game.hunters[0]
    game.steer(0, None)
    walk(game, RIGHT)
    until(game, lambda: game.tide == "rising" and game.tide_frames_left == 4)
    game.steer(0, LEFT)
    game.step(None, 3)
    assert gull.position[0] < 5
    assert (wait(game, 1).hunters[0].position, gull.direction, game.score) == ((5, 1), RIGHT, 0)


def test_the_second_and_third_pay_more_and_each_pays_once_a_shore():
    game, _ = at_the_tide(THREE_BIRDS, "high")
    assert game.score == 250 + 500 + 750
    until(game, lambda: game.tide == "rising")
    until(game, lambda: game.tide == "high")
    assert {hunter.mode for hunter in game.hunters} == {"stranded"} and game.score == 1500


@pytest.mark.parametrize("way", [UP, DOWN, RIGHT])
def test_losing_a_shell_does_not_let_a_hunter_pay_again(way):
    game, _ = at_the_tide(THREE_BIRDS, "high")
    until(game, lambda: game.tide == "low")
    until(game, lambda: game.phase == "caught", way)
    walk(until(game, lambda: game.phase == "playing"), RIGHT, 2)
    assert until(game, lambda: "stranded" in game.events).score == 1500


def test_being_tempted_in_an_earlier_turn_of_the_tide_does_not_count():
    game = staged("############\n#P.~~~~~~,G#\n############")
    game.steer(0, None)
    walk(game, RIGHT, 6)
    gull = until(game, lambda: "tempted" in game.events).hunters[0]
    walk(until(game, lambda: game.tide == "high"), LEFT, 5)
    game.steer(0, LEFT)
    until(game, lambda: gull.mode == "stranded")
    assert game.score == 0
