"""The window seldom makes a full collection, so play must free its own memory."""

import gc

from tideglass.paint.camera import Camera

from player import Player

SIZE = 720, 1080


def test_a_long_game_in_learn_mode_leaves_nothing_in_cycles():
    player, camera = Player(size=SIZE, mode="drift", learn=True, seed=1), Camera(SIZE)
    player.wait(3)  # for the modules that load late
    player.begin().play.session.timeline.invincible = True
    player.press("g")

    def is_on_fourth_shore():
        camera.develop(player.drawing)
        return player.game.level == 4

    gc.collect()
    gc.disable()
    try:
        player.pilot(is_on_fourth_shore)
        assert gc.collect() == 0
    finally:
        gc.enable()
