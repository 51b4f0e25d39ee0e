"""Tuck's steps, the tide, and the shape of the shore."""

import pytest

from tideglass.engine import rules

from support import DOWN, LEFT, RIGHT, UP, frames_until, staged, until, wait, walk

STEP = rules.STEP_FRAMES
LANE = "#########\n#P     .#\n#########"
FLATS = "#######\n#P,,~.#\n#######"


def test_a_step_takes_whole_frames_and_the_tile_changes_halfway():
    game = staged(LANE)
    assert frames_until(game, lambda: game.crab.tile == (2, 1), RIGHT) == (STEP + 1) // 2
    assert frames_until(game, lambda: not game.crab.moving) == STEP // 2
    assert game.crab.position == (2, 1) and game.crab.direction == RIGHT


@pytest.mark.parametrize("stick", [None, UP, LEFT])
def test_he_stands_if_the_stick_is_centred_or_points_at_rock(stick):
    game = staged(LANE)
    game.step(stick, 60)
    assert game.crab.position == (1, 1) and game.legal_moves == (RIGHT,)


def test_he_turns_aside_only_at_a_centre():
    game = staged("#####\n#P  #\n#  .#\n#####")
    game.step(RIGHT)
    game.step(DOWN, STEP - 1)
    assert game.crab.position == (2, 1)
    game.step(DOWN, STEP)
    assert game.crab.position == (2, 2)


@pytest.mark.parametrize("frames", range(1, STEP))
def test_turning_back_in_mid_step_takes_as_long_as_he_had_walked(frames):
    game = staged(LANE)
    game.step(RIGHT, frames)
    assert frames_until(game, lambda: not game.crab.moving, LEFT) == frames
    assert (game.crab.tile, game.crab.direction) == ((1, 1), LEFT)


def test_a_load_slows_him_up_to_a_limit():
    game = staged(f"{'#' * 24}\n#P{'.' * 20} #\n{'#' * 24}")
    for load in range(20):
        weight = min(load // rules.FINDS_A_FRAME, rules.MOST_LOAD_FRAMES)
        assert (game.crab.load, walk(game, RIGHT)) == (load, STEP + weight)
    assert weight == 3


def test_a_step_into_water_is_slower():
    game = staged(FLATS)
    assert [walk(game, RIGHT) for _ in range(4)] == [STEP, STEP, STEP + rules.WADING_FRAMES, STEP]
    until(game, lambda: game.tide == "high")
    assert [walk(game, LEFT) for _ in range(3)] == [STEP + rules.WADING_FRAMES] * 3


def test_a_steps_length_is_fixed_when_it_begins():
    game = staged(FLATS)
    until(game, lambda: game.tide == "rising" and game.tide_frames_left == 2)
    assert walk(game, RIGHT) == STEP and game.tide == "high"


def test_the_tide_goes_round_and_the_flats_are_wet_while_it_is_high_or_falling():
    game, seen = staged(FLATS), []
    for _ in range(8):
        tide, wet = game.tide, [game.is_wet((x, 1)) for x in (0, 1, 2, 4, 5)]
        seen.append((tide, frames_until(game, lambda tide=tide: game.tide != tide), wet))
    dry, flooded = [False, False, False, True, False], [False, False, True, True, False]
    assert seen == 2 * [
        ("low", rules.SLACK_FRAMES, dry),
        ("rising", rules.TURNING_FRAMES, dry),
        ("high", rules.SLACK_FRAMES, flooded),
        ("falling", rules.TURNING_FRAMES, flooded),
    ]


def test_open_tiles_on_opposite_edges_are_joined():
    game = staged("## ##\n  P .\n#. ##\n## ##")
    walk(game, LEFT, 3)
    assert (game.crab.tile, game.crab.load) == ((4, 1), 1)
    walk(game, RIGHT, 3)
    walk(game, UP, 2)
    assert game.crab.tile == (2, 3)


def test_a_cave_leads_from_one_mouth_through_the_rock_to_the_other():
    game = staged("#######\n#PT####\n#####T#\n#####.#\n#######")
    walk(game, RIGHT, 2)
    assert game.crab.tile == (5, 2) and game.shore.distance((1, 1), (5, 3)) == 3
    walk(game, UP)
    assert game.crab.tile == (2, 1)


def test_he_leaves_prints_on_dry_tiles_and_the_flood_washes_those_on_the_flats():
    game = staged("########\n#P ,~ .#\n########")
    walk(game, RIGHT, 4)
    assert game.prints == [(2, 1), (3, 1), (5, 1)]
    assert until(game, lambda: game.tide == "high").prints == [(2, 1), (5, 1)]


def test_only_his_last_prints_stay():
    game = staged(f"{'#' * 24}\n#P{' ' * 20}.#\n{'#' * 24}")
    walk(game, RIGHT, 20)
    assert wait(game, 1).prints == [(x, 1) for x in range(22 - rules.PRINTS, 22)]
