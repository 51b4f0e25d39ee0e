"""Most frames draw only the cast again, and must still show what a whole frame would."""

import pytest

from tideglass.bots.autopilot import Autopilot
from tideglass.draw.draw_list import Sprite
from tideglass.scene import actors
from tideglass.scene.visible_area import SETTING_FRAMES

from player import Player


@pytest.mark.parametrize("badges", [False, True])
def test_the_cast_is_always_current_and_the_rest_is_never_more_than_a_beat_old(badges, monkeypatch):
    drawn, animal = [], actors.animal
    monkeypatch.setattr(actors, "animal", lambda *pose: drawn.append(animal(*pose)) or drawn[-1])
    quick, whole = Player(seed=3), Player(seed=3)
    for player in quick, whole:
        player.shell.profile.change(badges=badges)
        player.press("Space")
        player.play.players.crab = lambda game, *_, pilot=Autopilot(): pilot(game)  # noqa: B008
    monkeypatch.setattr(whole.app._canvas, "again", lambda: None)

    def cast(player):
        return [op for op in player.drawing.front if isinstance(op, Sprite) and op.picture in drawn]

    steady = 0
    while quick.game.phase != "cleared" or quick.game.phase_progress < 0.8:
        drawn.clear()
        quick.frame(), whole.frame()
        steady += quick.play.is_steady
        assert cast(quick) == cast(whole) != []
        assert quick.output.status == whole.output.status
        if quick.game.events or quick.game.frame % SETTING_FRAMES == 0:
            assert quick.drawing[:2] == whole.drawing[:2]
    assert steady > quick.game.frame / 2
