"""From the title, through all eight rock pools, to their ending."""

from tideglass.app.profile.records import Records, ShoreRecord
from tideglass.game.coast import COAST, ROCK_POOLS

from player import Player, towards


def after_the_coasts(shores):
    player = Player(size=(360, 560))
    cleared = {stop.file_name: ShoreRecord(10, ("cleared",)) for stop in COAST[:shores]}
    player.shell.profile.add(Records(shores=cleared))
    return Player(player.store, size=(360, 560))


def next_errand(game):
    here, shore = game.crab.heading_for, game.shore
    return min(game.finds, key=lambda find: shore.distance(here, find), default=shore.burrow)


def test_the_pools_open_after_the_coasts_third_shore():
    assert "rock pools" not in after_the_coasts(2).text
    assert "The rock pools" in after_the_coasts(3).text


def test_all_eight_lead_to_an_ending_and_keep_stars_and_scores_of_their_own():
    player = after_the_coasts(3)
    player.touch("The rock pools")
    choose = towards(next_errand)
    for stop in ROCK_POOLS:
        timeline = player.set_out().play.session.timeline
        assert player.game.shore_name == stop.name
        timeline.invincible = True
        game = timeline.game
        while game.finds_left or stop.shore.distance(game.crab.tile, stop.shore.burrow) > 2:
            timeline.step(choose(game), game.crab.frames_left or 1)  # quicker, with no picture
        player.steer_by(choose, lambda: player.screen == "Cleared")
        player.wait(0.5)
        player.press("Space")
        assert player.screen == ("Story" if stop == ROCK_POOLS[-1] else "LevelSelect")
    profile = player.shell.profile
    assert all("cleared" in record.stars for record in profile.shore_records("rockpools"))
    assert profile.reached == 4 and profile.best("rockpools") > 0 == profile.best("coast")
