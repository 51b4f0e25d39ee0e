"""Whole games, from the title to their last screen."""

import pytest

from tideglass.app.host import Download, Share
from tideglass.app.input.events import Button, Close, Key, Opened, Pointer
from tideglass.app.ui.phrases import HUNTER_WORDS
from tideglass.game.campaigns import CAMPAIGNS, COAST
from tideglass.replay.file import read_replay, write_replay
from tideglass.scripts.loader import Source

from player import TODAY, Player, having_reached


def test_from_a_new_profile_space_twice_is_enough_to_be_playing():
    player = Player()
    player.press("Space", "Space")
    player.wait(2)
    assert (player.screen, player.game.phase, player.game.level) == ("Play", "playing", 1)


def test_the_first_shore_teaches_in_place_and_clearing_it_earns_stars_a_pane_and_the_map():
    player, said = Player(seed=1).begin(), set()
    player.pilot(lambda: said.update(op.text for op in player.texts) or player.screen != "Play")
    assert {"Bring it home to score", "Birds keep to dry ground"} <= said
    record = player.shell.profile.shore_records()[0]
    assert (player.screen, record.best) == ("Cleared", player.game.score)
    assert record.stars == ("cleared", "never caught", "under par")
    assert player.shell.screens[-1].panes == [True] + [False] * 11
    player.press("Space")
    assert player.screen == "LevelSelect" and COAST[1].name in player.text
    player.press("ArrowRight", "Space")
    player.wait(2)
    assert (player.screen, player.game.level) == ("Play", 2)
    assert Player(player.store).shell.profile.reached == 2


@pytest.mark.parametrize("name", HUNTER_WORDS)
def test_each_hunter_is_introduced_in_a_line_where_it_first_appears(name):
    mode, level = next(
        (mode, level)
        for mode, stops in CAMPAIGNS.items()
        for level, stop in enumerate(stops, 1)
        if name in stop.hunters
    )
    player = Player(having_reached(12).store, mode=mode, level=level).begin()
    player.wait_for(lambda: HUNTER_WORDS[name] in player.text, seconds=20)


def test_any_shore_that_was_reached_can_be_replayed_and_no_other():
    player = having_reached(3)
    player.press("Space", "ArrowRight", "ArrowRight", "ArrowLeft", "Space")
    assert (player.game.level, player.play.session.aids) == (2, [])
    assert Player(level=3).begin().play.session.aids == ["Late start"]


@pytest.mark.parametrize(("level", "after"), [(3, "LevelSelect"), (12, "Initials")])
def test_a_wordless_scene_or_the_ending_follows_some_shores_and_can_be_skipped(level, after):
    player = having_reached(level, seed=1, mute=True)
    player.press("Space", "Space")
    player.play.session.timeline.invincible = True
    player.pilot(lambda: player.screen != "Play")
    player.press("Space")
    assert player.screen == "Story"
    player.touch("Skip")
    assert player.screen == after


def test_todays_drift_is_the_same_for_everyone_and_has_its_own_best_and_a_result_to_copy():
    shores = set()
    for entropy in (1, 2):
        player = Player(entropy=entropy, mute=True)
        player.touch("More ways", "Today's drift")
        shores.add(player.game.shore)
    player.score().lose().press("Escape")
    player.touch("Copy the result")
    score = player.game.score
    assert len(shores) == 1 and player.shell.profile.records.days == {TODAY: score}
    (copied,) = [each.words for each in player.requests if isinstance(each, Share)]
    assert TODAY in copied and f"{score:,} points" in copied


def test_two_players_take_turns_and_both_scores_and_recordings_are_kept():
    player = Player(mute=True)
    player.touch("More ways", "Take turns", "Start")
    session, turns = player.play.session, []
    for turn in range(6):
        assert "Steer when you are ready" in player.text
        if turn:
            theirs = session.seats[1 - session.player].timeline.game.score
            lead = player.game.score - theirs
            assert (f"{lead:,} ahead" if lead > 0 else f"To beat {theirs:,}") in player.text
        turns.append(session.player)
        player.press("Space")
        if turn < 2:
            player.score()
        player.lose(until=lambda: session.player != turns[-1] or player.screen != "Play")
    assert turns == [0, 1] * 3
    player.press("Escape", "Escape")
    scores = [seat.timeline.game.score for seat in session.seats]
    assert f"Player one: {scores[0]:,} Player two: {scores[1]:,}" in player.text
    kept = [player.store.read(f"replays/{name}.tideglass") for name in ("last", "last-2")]
    assert [read_replay(text, "kept").game.score for text in kept] == scores
    player.touch("Watch player two")
    assert player.screen == "ReplayViewer"


@pytest.mark.parametrize("second", [Key("KeyW", True, "w"), Button("up", True, 1)])
def test_in_versus_the_second_player_steers_a_hunter_and_then_they_swap(second):
    player = Player.on_fixture()
    player.press("Escape")
    player.touch("Save and leave", "More ways", "Versus", "Start")
    player.press("ArrowDown")
    player.begin().wait(0.3)
    session, gull = player.play.session, player.game.hunters[0]
    player.wait(3)
    assert (player.game.crab.tile, gull.tile, gull.steered) == ((1, 2), gull.lair, True)
    player.press("ArrowDown")
    player.frame(second)
    player.wait(0.5)
    assert gull.tile[1] < gull.lair[1] and player.game.crab.tile == (1, 3)
    player.pilot(lambda: session.player == 1)
    replayed = read_replay(write_replay(session.seats[0].timeline.recording()), "round one")
    assert replayed.game.digest() == session.seats[0].timeline.game.digest()
    assert "Player two is Tuck. Player one is the gull." in player.text
    player.press("d")
    player.wait(2)
    assert player.game.crab.tile == (2, 1) and "P1" in player.text.split()


def test_left_alone_the_title_shows_the_autopilot_until_anything_is_pressed():
    player = Player(mute=True)
    player.wait_for(lambda: player.screen == "Demo" and player.game.crab.load > 0, seconds=30)
    player.press("Space")
    assert player.screen == "Title" and not player.store.texts


def test_the_viewer_drags_names_the_bot_and_keeps_the_final_score_to_itself():
    played = Player(bot="autopilot", mute=True)
    played.wait_for(lambda: played.game.score > 0)
    played.frame(Close())
    final, text = played.game, played.store.read("replays/last.tideglass")
    player = Player(page=True)
    player.frame(Opened("any", "game.txt", text))
    seconds = final.frame // 60
    assert "autopilot" in player.text and f"{seconds // 60}:{seconds % 60:02}" in player.text
    assert f"{final.score:,}" not in player.text.split()
    _, y = player.place_of(f"{seconds // 60}:{seconds % 60:02}")
    player.frame(Pointer("down", 100, y), Pointer("move", 320, y - 90))
    assert abs(player.game.frame - final.frame / 2) < 2
    player.frame(Pointer("move", 639, y), Pointer("up", 639, y))
    assert player.game.digest() == final.digest() and "The end" in player.text
    player.touch("Again", "Save", "Link")
    assert player.game.frame < 200
    assert [(type(each), each.text) for each in player.requests] == [
        (Download, text),
        (Share, text),
    ]


def test_a_brain_that_fails_pauses_the_game_and_a_mended_one_lets_it_go_on():
    player = Player.on_fixture(brain=Source("b.py", "def gull(sight):\n    return 1 / 0"))
    player.press("ArrowDown")
    player.wait_for(lambda: player.screen == "PauseMenu")
    assert player.output.status.faults[0].startswith("b.py:2: ZeroDivisionError")
    player.frame(Opened("brain", "b.py", "def gull(sight):\n    return 9, 1"))
    player.wait(2)
    assert player.game.hunters[0].target == (9, 1) and not player.output.status.faults


def test_running_a_brain_from_the_title_shows_it_at_work_on_a_shore_that_has_its_kind():
    player = Player(page=True)
    player.frame(Opened("brain", "b.py", "def mink(sight):\n    return 3, 3"))
    assert player.play.runner.learn and "mink" in [hunter.name for hunter in player.game.hunters]
    player.wait_for(lambda: player.game.crab.moving)
    player.press("ArrowUp")
    assert player.play.session.bot is None and "Your hunters" in player.text
    player.lose(until=lambda: player.game.phase == "ready")
    player.frame(Opened("brain", "b.py", "def mink(sight):\n    return sight.crab.tiel"))
    player.wait_for(lambda: player.output.status.faults)


def test_a_bot_plays_neither_a_saved_game_nor_one_that_is_started_from_the_menus():
    first = Player().set_out()
    first.frame(Close())
    player = Player(first.store, page=True)
    player.frame(Opened("bot", "b.py", "def move(game):\n    return 3"))
    assert player.play.session.bot
    for labels in (["Continue"], ["More ways", "Drift"]):
        player.press("Escape")
        player.touch("Save and leave", *labels)
        assert player.play.session.bot is None and not player.play.session.aids


def test_the_player_can_still_take_over_from_the_autopilot_after_rewinding():
    player = Player(page=True)
    player.frame(Opened("brain", "b.py", "def gull(sight):\n    return 3, 3"))
    player.wait_for(lambda: player.game.crab.moving)
    player.hold("Backspace", 0.2)
    assert "Steer to take over" in player.text
    player.press("ArrowUp")
    assert player.play.session.bot is None and "Your hunters" in player.text
    player.lose(until=lambda: player.game.phase == "ready")
    player.frame(Opened("brain", "b.py", "def mink(sight):\n    return sight.crab.tiel"))
    player.wait_for(lambda: player.output.status.faults)
