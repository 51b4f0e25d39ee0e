"""The window seldom makes a full collection, so play must free its own memory."""

import gc
from collections import Counter

from tideglass.render.camera import Camera

from player import Player

SIZE = 720, 1080


def census():
    kinds = Counter(map(type, gc.get_objects()))
    return {kind: n for kind, n in kinds.items() if str(kind.__module__).startswith("tideglass")}


def test_a_long_game_in_learn_mode_leaves_nothing_in_cycles():
    player, camera = Player(size=SIZE, mode="drift", learn=True, seed=1), Camera(SIZE)
    player.wait(3)  # for the modules that load late
    player.begin().play.session.timeline.invincible = True
    player.press("g")

    def is_on_fourth_shore():
        if player.game.tide == "low":  # which leaves the other pictures unmade
            camera.develop(player.drawing)
        return player.game.level == 4

    gc.collect()
    gc.disable()
    try:
        player.pilot(is_on_fourth_shore)
        before = census()
        gc.collect()
        assert census() == before
    finally:
        gc.enable()
