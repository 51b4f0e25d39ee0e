"""From the title, through all eight rock pools, to their ending."""

from tideglass import Game, Shore
from tideglass.app.coaching.hints import introduction
from tideglass.app.input.events import Close, Opened
from tideglass.app.profile.records import Records, ShoreRecord
from tideglass.cli import main
from tideglass.game.campaigns import COAST, ROCK_POOLS
from tideglass.scripts.loader import Source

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


def test_a_pool_can_be_left_continued_retried_raced_and_seen_among_the_scores(
    tmp_path, monkeypatch, capsys
):
    player = after_the_coasts(3)
    player.touch("The rock pools")
    player.gather_all().frame(Close())
    player = Player(player.store)
    player.touch("Continue")
    player.pilot(lambda: player.screen == "Cleared")
    player.press("r")
    assert (player.game.mode, player.game.level, player.game.score) == ("rockpools", 1, 0)
    player = Player(player.store)
    player.touch("The rock pools")
    player.press("ArrowLeft")
    player.touch("Race", "New game")
    assert player.game.shore == ROCK_POOLS[0].shore and player.play.session.race.track.cleared_at
    player.frame(Opened("replay", "last.tideglass", player.store.read("replays/last.tideglass")))
    player.wait_for(lambda: player.screen == "ReplayViewer")
    player.press("e")
    assert player.game.mode == "rockpools" and "asleep" in player.text

    (tmp_path / "profile.json").write_text(player.store.read("profile.json"))
    monkeypatch.setenv("TIDEGLASS_HOME", str(tmp_path))
    assert main(["scores"]) == 0
    scores, coast, pools = capsys.readouterr().out.strip().split("\n\n")
    assert scores.startswith("rockpools") and "First Light" in coast
    assert pools.startswith("rockpools shore") and "Limpet Lanes" in pools


def test_a_brain_for_the_octopus_alone_is_played_where_there_is_one():
    player = Player(brain=Source("mine.py", "def octopus(sight):\n    return sight.lair\n"))
    assert "octopus" in [hunter.name for hunter in player.begin().game.hunters]


def test_a_shore_that_has_been_redrawn_since_it_was_saved_introduces_only_who_is_there():
    game = Game("rockpools", 3, shore=Shore.parse("#####\n#P .#\n#####"))
    game.step(None, 300)
    assert game.shore_seconds > 1.5 and introduction(game) is None
