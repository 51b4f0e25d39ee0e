"""Retrying a shore, racing a run, the map between goes, and rounds of versus."""

import pytest

from tideglass import Direction, Shore
from tideglass.app.input.events import Close, Opened, StoreChanged
from tideglass.app.profile.records import Records
from tideglass.app.profile.replays import replay_name
from tideglass.app.profile.store import Store
from tideglass.app.session.race import Race
from tideglass.app.session.versus import ROUND_SECONDS
from tideglass.bots.autopilot import Autopilot
from tideglass.game.campaigns import COAST
from tideglass.replay.file import read_replay, write_replay
from tideglass.replay.timeline import Setup, Timeline
from tideglass.replay.track import Sample, Track

from player import TODAY, Player, having_reached, released_store


def cleared(player, dawdle=0):
    """Stand in the burrow for some frames, and then clear the shore with no risk."""
    player.begin().play.session.timeline.step(None, dawdle)
    return player.gather_all().pilot(lambda: player.screen != "Play")


def on_second_shore():
    player = cleared(Player(seed=1, mute=True))
    player.press("Space", "Space")
    return player.score()


def labels(player):
    return [game.label for game in Player(player.store).shell.saved.unfinished()]


@pytest.mark.parametrize("how", ["key", "menu"])
def test_a_retry_is_at_once_a_new_ranked_game_on_this_shore_and_both_scores_verify(how):
    player = on_second_shore()
    run = player.game.score
    player.press("r" if how == "key" else "Escape")
    player.touch(*["Restart"] * (how == "menu"))
    game = player.game
    assert (player.screen, game.level, game.score, game.lives) == ("Play", 2, 0, 3)
    table = player.score().shell.profile.table("coast")
    assert [row.score for row in table] == [run, game.score]
    for row in table:
        assert read_replay(player.store.read(replay_name(row.id)), "kept").game.score == row.score


def test_the_run_that_a_retry_left_can_be_continued_until_the_shore_is_cleared():
    player = on_second_shore()
    (run,) = labels(player)
    for _ in range(2):
        player.press("r")
        player.set_out().wait(3)
        assert labels(player) == [f"Coast: {COAST[1].name}, 0 points", run]
    cleared(player)
    assert len(labels(player)) == 1 and run not in labels(player)


def test_a_retry_in_drift_has_the_same_shore():
    player = Player(mode="drift", mute=True).set_out()
    before = player.game
    player.press("r")
    assert player.game is not before and player.game.shore == before.shore


def test_a_retry_asks_first_if_it_would_end_another_players_game():
    player = Player()
    player.touch("More ways", "Take turns", "Start")
    player.press("Space")
    player.set_out().press("r")
    assert player.screen == "Ask"


def test_the_card_says_why_a_star_was_withheld_and_the_map_which_is_missing():
    player = Player(seed=1, mute=True)
    player.lose(until=lambda: player.game.lives == 2)
    cleared(player, dawdle=COAST[0].par * 60)
    assert "Caught once. Took " in player.text and "and par is 0:40" in player.text
    player.press("Space", "ArrowLeft")
    assert "Still to earn: never caught and under par" in player.text


def test_a_finger_can_retry_a_shore_from_its_card():
    player = cleared(Player(seed=1, mute=True))
    player.touch("Again")
    assert (player.screen, player.game.level, player.game.score) == ("Play", 1, 0)


def test_the_best_run_is_raced_with_its_gap_and_gives_way_only_to_a_quicker():
    store = cleared(Player(seed=1, mute=True), dawdle=120).store
    for dawdle, verdict, is_new_best in ((1080, "lost", False), (0, "won", True)):
        best = {name: store.read(f"races/{name}") for name in store.names("races/")}
        player = Player(store, seed=1, entropy=dawdle, mute=True)
        player.touch("The coast")
        player.press("ArrowLeft")
        player.touch("Race", "New game")
        race = player.play.session.race
        theirs = race.track.cleared_at
        player.begin().play.session.timeline.step(None, dawdle)
        player.score()
        assert f" s {'ahead' if is_new_best else 'behind'}" in player.text
        player.gather_all().pilot(lambda: player.game.phase == "cleared")  # noqa: B023
        gap = abs(theirs - round(player.game.shore_seconds * 60)) / 60
        player.wait(8)
        assert f"You {verdict} the race by {gap:.1f} s." in player.text
        assert is_new_best == (best != {name: store.read(f"races/{name}") for name in best})
        player.frame(Close())


def racing_the_best(store):
    player = Player(store, seed=1, entropy=2, mute=True)
    player.touch("The coast")
    player.press("ArrowLeft")
    player.touch("Race", "New game")
    return player.begin()


def test_a_race_that_is_continued_stands_as_it_did_and_is_not_run_against_itself():
    def continued(player):
        player.frame(Close())
        later = Player(player.store, entropy=player.game.frame, mute=True)
        later.touch("Continue")
        return later

    player = racing_the_best(cleared(Player(seed=1, mute=True), dawdle=1080).store).score()
    player.wait(3)
    lead = player.play.session.race.lead(player.game)
    player = continued(player)
    assert lead > 10 and player.play.session.race.lead(player.game) == pytest.approx(lead, abs=0.1)
    player = continued(player.gather_all().pilot(lambda: player.game.phase == "cleared"))
    player.wait(8)
    assert player.screen == "Cleared" and "dead heat" not in player.text


def test_a_race_that_is_wound_back_stands_at_once_as_it_did():
    player = racing_the_best(cleared(Player(seed=1, mute=True), dawdle=1080).store).score()
    session, frame = player.play.session, player.game.frame
    lead = session.race.lead(session.game)
    player.score().score()
    assert session.race.lead(session.game) != pytest.approx(lead, abs=0.2)
    session.rewind(session.game.frame - frame)
    assert session.race.lead(session.game) == pytest.approx(lead, abs=0.1)


@pytest.mark.parametrize(("samples", "verdict"), [(5, "You won"), (10, "")])
def test_a_run_too_long_to_follow_is_not_said_to_have_lost(monkeypatch, samples, verdict):
    monkeypatch.setattr("tideglass.app.session.race.MOST_SAMPLES", 10)
    theirs, ours = Timeline(Setup()), Timeline(Setup())
    ours.step(None, 600)
    race = Race(Store(), theirs, ours)
    race.track = Track([Sample(0, 0, 0, -1)] * samples, None)
    assert race.verdict(ours.game)[:7] == verdict


def test_a_friends_drift_is_raced_on_its_own_shores_by_a_tuck_who_goes_where_theirs_went():
    theirs, bot, places = (
        Timeline(Setup("drift", seed=int(TODAY.replace("-", "")))),
        Autopilot(),
        {},
    )
    theirs.invincible = True
    while theirs.game.level == 1:
        places[round(theirs.game.shore_seconds * 60)] = theirs.game.crab.position
        theirs.step(bot(theirs.game))
    player = Player(mute=True)
    player.frame(Opened("any", "friend.tideglass", write_replay(theirs.recording())))
    player.touch("Race")
    session = player.play.session
    assert (session.plan.day, session.is_ranked) == (TODAY, True)
    for frame in range(0, max(places) - 12, 6):
        assert session.race.track.place_at(frame)[:2] == pytest.approx(places[frame], abs=0.06)
    player.wait(4)
    faint = [op for op in player.drawing.front if 0.4 < getattr(op, "opacity", 1) < 0.5]
    assert faint and " s behind" in player.text
    player.set_out().frame(Close())
    later = Player(player.store, entropy=2, mute=True)
    later.touch("Continue")
    assert later.play.session.race.track == session.race.track and " s behind" in later.text


@pytest.mark.parametrize("size", [(360, 640), (1366, 768)])
def test_up_and_down_on_the_map_go_that_way_in_the_picture(size):
    player = having_reached(12, size=size)
    player.press("Space")
    chart, moves = player.shell.screens[-1], 0
    targets = player.shell.controls.targets
    tops = {each.press.index: each.rect[1] for each in targets if each.press.action == "shore"}
    for level in tops:
        for key, sign in (("ArrowDown", 1), ("ArrowUp", -1)):
            chart.level = level
            player.press(key)
            moves += chart.level != level
            assert chart.level == level or sign * (tops[chart.level] - tops[level]) > 0
    assert moves >= 12


def test_escape_leaves_the_map_between_two_shores_and_the_game_can_be_continued():
    player = cleared(Player(seed=1, mute=True))
    player.press("Space", "Escape")
    assert player.screen == "Title"
    player.touch("Continue")
    assert player.game.level == 2


def test_the_scenes_that_were_reached_can_be_seen_again():
    player = having_reached(5, mute=True)
    player.press("Space")
    player.touch("Scenes")
    assert f"After {COAST[5].name}" not in player.text and "ending" not in player.text
    player.touch(f"After {COAST[2].name}")
    assert player.screen == "Story"


def test_a_round_of_versus_ends_by_the_clock_and_the_next_player_is_waited_for():
    player = Player(shore=Shore.parse("#######\n#P. .G#\n#######"), mute=True).begin()
    player.press("Escape")
    player.touch("Save and leave", "More ways", "Versus", "Start")
    player.press("Space")
    first = player.score().play.session.timeline
    assert first.game.haste > COAST[0].haste and "1:30 left" in player.text
    first.step(None, (ROUND_SECONDS - 2) * 60)
    player.wait(3)
    assert first.game.shore_seconds == ROUND_SECONDS
    player.frame(Close())
    later = Player(player.store, entropy=2)
    later.touch("Continue")
    later.wait(3)
    assert later.game.frame == 0 and "The score to beat is 10." in later.text
    later.press("Space")
    later.begin().play.session.timeline.step(Direction.LEFT, (ROUND_SECONDS - 1) * 60)
    later.frame()
    assert "To beat 10" in later.text
    later.wait(2)
    assert "Player one wins" in later.text


def test_a_match_that_was_begun_without_a_clock_goes_on_without_one():
    player = Player(released_store())
    player.touch("Continue", "Versus")
    assert player.play.session.seat.seconds_left is None and player.game.haste == 0


def test_a_child_in_paddle_is_asked_for_no_initials():
    player = cleared(Player(mode="paddle", mute=True))
    assert player.screen == "Results" and player.shell.profile.best("paddle")


def test_yesterdays_drift_is_followed_by_todays_and_is_no_best_if_another_window_beat_it(
    monkeypatch,
):
    player = Player(mute=True)
    player.shell.profile.add(Records(days={TODAY: 5}))
    player.touch("More ways", "Today's drift")
    player.score().lose().press("Escape")
    assert "Your best yet!" in player.text
    Player(player.store, entropy=2).shell.profile.add(Records(days={TODAY: 9000}))
    monkeypatch.setattr("player.TODAY", "2027-01-03")
    player.frame(StoreChanged())
    assert "Your best yet!" not in player.text
    player.touch("Play again")
    assert player.play.session.plan.day == "2027-01-03"
