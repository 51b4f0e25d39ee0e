"""Each setting is changed in the menu, and then its effect is seen."""

import pytest
from PIL import ImageChops

from tideglass.app.profile.settings import Settings

from player import Player
from support import shore

LANE = """
    ############
    #P        .#
    ####### ####
    #######.####
    ############
"""


def change(player, label, *keys):
    """From the title to a row of the settings, and back."""
    player.touch("Settings")
    labels = [item.label for item in player.shell.screens[-1].items()]
    player.press(*["ArrowDown"] * labels.index(label))
    player.press(*keys)
    player.press("Escape")
    assert player.screen == "Title"
    return player


def playing(player):
    player.touch("Play")
    if player.screen == "Ask":
        player.touch("Slow it down")
    return player.begin()


def with_and_without(label, *keys, **options):
    return change(Player(**options), label, *keys), change(Player(**options), label)


def differs(before, after):
    return ImageChops.difference(before, after).getbbox() is not None


def moves_by_itself(player):
    player.wait(0.5)
    before = player.picture()
    player.wait(0.7)
    return differs(before, player.picture())


def test_every_setting_is_tried_here():
    tried = {"muted", "music", "volume", "speed", "remember_turns", "reduce_flashing", "badges"}
    assert set(Settings._fields) - tried == {"keys", "initials"}  # one below; one is in no menu


@pytest.mark.parametrize(
    ("label", "keys", "music", "effects"),
    [
        ("Sound", ["Space"], 0, 0),
        ("Music", ["ArrowLeft"] * 4, 0.25, 1),
        ("Effects", ["ArrowLeft"] * 6, 1, 1 / 9),
    ],
)
def test_the_switch_and_the_two_volumes_reach_the_speakers(label, keys, music, effects):
    changed, usual = (playing(player).output.sound for player in with_and_without(label, *keys))
    assert changed.music_volume / usual.music_volume == pytest.approx(music)
    assert changed.effects_volume / usual.effects_volume == pytest.approx(effects)


def test_game_speed_slows_the_game():
    def frames_in_two_seconds(player):
        start = playing(player).set_out().game.frame
        player.wait(2)
        return player.game.frame - start

    players = with_and_without("Game speed", *["ArrowLeft"] * 5, shore=shore(LANE))
    assert list(map(frames_in_two_seconds, players)) == pytest.approx([60, 120], abs=1)


def test_without_early_turns_a_tap_before_the_opening_is_forgotten():
    def end(player):
        playing(player).frame(player.key("ArrowRight", True))
        player.wait_for(lambda: player.game.crab.position[0] > 3)
        player.press("ArrowDown")
        player.wait_for(lambda: player.game.crab.tile in ((10, 1), (7, 2)))
        return player.game.crab.tile

    players = with_and_without("Early turns", "Space", shore=shore(LANE))
    assert list(map(end, players)) == [(10, 1), (7, 2)]


def test_less_motion_stills_the_title():
    assert list(map(moves_by_itself, with_and_without("Less motion", "Space"))) == [False, True]


def test_less_motion_stills_the_water():
    sea = "\n".join(
        ["#" * 12, "#P.        #", *["#          #"] * 2, *["#~~~~~~~~~~#"] * 5, "#" * 12]
    )

    def water_moves(player):
        playing(player).set_out().wait(0.5)
        width, height = player.size
        water = width // 3, height * 6 // 10, width * 2 // 3, height * 8 // 10
        before = player.picture().crop(water)
        player.wait(0.7)
        return differs(before, player.picture().crop(water))

    players = with_and_without("Less motion", "Space", shore=shore(sea), size=(480, 480))
    assert list(map(water_moves, players)) == [False, True]


def test_badges_put_each_hunters_letter_on_it():
    penned = shore("#########\n#P.  G E#\n####  ~~#\n#########")
    players = with_and_without("Badges", "Space", shore=penned)
    letters = [{"G", "E"} & {op.text for op in playing(each).set_out().texts} for each in players]
    assert letters == [{"G", "E"}, set()]


def test_a_rebound_key_steers_and_the_old_one_does_not():
    player = Player(shore=shore(LANE))
    player.touch("Settings", "Keys", "Right")
    player.press("l", "Escape", "Escape")
    assert player.screen == "Title"
    playing(player)
    for key, tile in (("d", (1, 1)), ("l", (2, 1))):
        player.press(key)
        player.wait(0.5)
        assert player.game.crab.tile == tile
