"""From keys, pads and fingers to Tuck's steps."""

import pytest

from tideglass.app.input.events import Axis, Button, Key, Pointer

from player import Player
from support import DOWN, shore

LANE = """
    ############
    #P        .#
    ####### ####
    #######.####
    ############
"""
BOULDER = """
    ########
    #     .#
    #P #  .#
    ########
"""


def on(text, **options):
    return Player(shore=shore(text), **options).begin()


def swipe(player, *points, finger=0):
    player.frame(Pointer("down", *points[0], finger))
    for point in points[1:]:
        player.frame(Pointer("move", *point, finger))
    player.frame(Pointer("up", *points[-1], finger))


@pytest.mark.parametrize("key", ["ArrowRight", "d"])
def test_he_sets_out_in_the_frame_of_the_press_and_walks_while_it_is_held(key):
    player = on(LANE)
    player.frame(player.key(key, True))
    assert player.game.crab.moving
    player.wait(0.5)
    player.frame(player.key(key, False))
    player.wait(1)
    assert player.game.crab.position == (5, 1)


@pytest.mark.parametrize(("taps", "frames_held"), [(1, 0), (1, 6), (2, 0), (2, 2)])
def test_a_tap_is_one_step(taps, frames_held):
    player = on(LANE)
    for _ in range(taps):
        player.hold("ArrowRight", frames_held / 60)
    player.wait(1)
    assert player.game.crab.position == (1 + taps, 1)


def test_a_tap_the_other_way_turns_him_back_in_mid_step():
    player = on(LANE)
    player.hold("ArrowRight", 0.2)
    player.press("ArrowLeft")
    player.wait(1)
    assert player.game.crab.position == (2, 1)


@pytest.mark.parametrize("early", [1, 2, 4])
def test_a_turn_tapped_early_is_shown_and_kept_unless_the_setting_is_off(early):
    for remember in (True, False):
        player = on(LANE)
        player.shell.profile.change(remember_turns=remember)
        player.frame(Key("ArrowRight", True))
        player.wait_for(lambda p=player: p.game.crab.position[0] > 6.4 - early)
        player.press("ArrowDown")
        player.wait_for(lambda p=player: p.game.crab.position[0] > 7.2 - early)
        assert player.play.players.kept_turn(0) == (DOWN if remember else None)
        player.wait(1.5)
        assert player.game.crab.tile == ((7, 2) if remember else (10, 1))


def test_a_turn_tapped_too_late_does_not_fire_at_a_far_junction():
    player = on("#############\n#P         .#\n## ####### ##\n##.#######.##\n#############")
    player.frame(Key("ArrowRight", True))
    player.wait_for(lambda: player.game.crab.position[0] > 2.1)
    player.press("ArrowDown")
    player.wait(2)
    assert player.game.crab.tile == (11, 1)


def test_with_two_keys_held_the_newer_wins_wherever_it_can():
    player = on(LANE)
    player.frame(Key("ArrowRight", True), Key("ArrowDown", True))
    player.wait(2)
    assert player.game.crab.tile == (7, 3)


def test_pushing_at_a_rocks_corner_slides_him_round_it_but_a_tap_does_not():
    player = on(BOULDER)
    player.press("ArrowRight")
    player.wait(0.5)
    player.hold("ArrowRight", 0.05)
    player.wait(0.5)
    assert player.game.crab.tile == (2, 2)
    player.hold("ArrowRight", 1.2)
    assert player.game.crab.tile == (6, 1)


def test_after_a_swipe_he_keeps_walking_until_a_tap_or_a_rock():
    player = on(LANE)
    swipe(player, (100, 300), (130, 302))
    player.wait(0.4)
    player.tap(100, 300)
    player.wait(1)
    assert player.game.crab.position == (4, 1)
    swipe(player, (100, 300), (130, 302))
    player.wait(2)
    assert player.game.crab.position == (10, 1)


def test_an_l_shaped_drag_turns_without_lifting_and_a_resting_finger_does_no_harm():
    player = on(LANE)
    player.frame(Pointer("down", 500, 400, 7), Pointer("down", 100, 200), Pointer("move", 130, 200))
    player.wait(0.5)
    player.frame(Pointer("move", 131, 240))
    player.wait(1.5)
    assert player.game.crab.tile == (7, 3)


@pytest.mark.parametrize("push", [Button("right", True), Axis(0.9, 0.3), Button("right", True, -1)])
def test_a_pads_buttons_and_its_stick_steer_alike_and_drift_does_nothing(push):
    player = on(LANE)
    player.frame(Axis(0.3, 0.2))
    player.wait(0.5)
    assert player.game.crab.position == (1, 1)
    player.frame(push)
    player.wait(2)
    assert player.game.crab.tile == (10, 1)


def test_unbound_keys_leave_the_game_as_it_would_have_been():
    games = []
    for keys in (("ShiftLeft", "CapsLock", "x", "Digit1", "Space", "n", "v"), ("F5",) * 7):
        player = on(LANE)
        player.frame(Key("ArrowRight", True))
        player.press(*keys)
        games.append(player.game.digest())
    assert games[0] == games[1]


def test_wasd_goes_by_position_and_a_rebound_key_is_kept_but_a_clash_is_explained():
    player = Player()
    player.touch("Settings", "Keys", "Right")
    player.press("p")
    assert "already the key for pause" in player.output.status.notice
    player.press("Space", "l")
    player = on(LANE, store=player.store)
    player.press("l", "d")
    player.wait(1)
    assert player.game.crab.tile == (2, 1)
    player.frame(Key("KeyA", True, "q"))
    assert player.game.crab.moving


@pytest.mark.parametrize("hertz", [30, 60, 75, 90, 120, 144])
def test_the_game_runs_at_one_speed_on_any_display(hertz):
    player = on(LANE, mute=True)
    start = player.game.frame
    for _ in range(3 * hertz):
        player.frame(seconds=1 / hertz)
    assert abs(player.game.frame - start - 180) <= 1
