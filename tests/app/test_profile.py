"""Scores, settings and unfinished games are never lost, and release 1.0's come along."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tideglass.app.input.events import Close, Opened, StoreChanged
from tideglass.app.profile.profile import Profile
from tideglass.app.profile.records import Records, Score, ShoreRecord
from tideglass.app.profile.replays import replay_name
from tideglass.app.profile.settings import Settings
from tideglass.app.profile.store import Store
from tideglass.replay.file import read_replay
from tideglass.scripts.loader import Source

from player import TODAY, Player
from support import ROOT

VERSION_1 = (ROOT / "tests/data/profile-1.json").read_text()
VERSION_2 = (ROOT / "tests/data/profile-2.json").read_text()


def opened(store, earlier=None):
    notices = []
    return Profile(store, earlier, notices.append, Settings()), notices


def scored(points):
    return Records(scores={"coast": [Score(f"s{points}", "AAA", points, 1, TODAY)]})


def points(store):
    return [score.score for score in opened(store)[0].table("coast")]


@pytest.mark.parametrize("leave", ["Escape ArrowUp Enter", "r", "close", "killed"])
def test_a_score_and_a_replay_that_ends_on_it_are_kept_however_a_game_is_left(leave):
    player = Player().score()
    score = player.game.score
    if leave == "close":
        player.frame(Close())
    elif leave != "killed":
        player.press(*leave.split())
    (row,) = opened(player.store)[0].table("coast")
    assert (row.initials, row.score, row.level, row.date) == ("---", score, 1, TODAY)
    for name in (replay_name(row.id), "replays/last.tideglass"):
        assert read_replay(player.store.read(name), name).game.score == score


def test_continue_takes_a_game_up_where_it_was_left_and_keeps_one_row_for_it():
    first = Player().score()
    first.hold("ArrowDown", 0.5)
    first.frame(Close())
    player = Player(first.store, entropy=2)
    player.tap(*player.place_of("Continue"))
    assert player.game.digest() == first.game.digest()
    player.score().lose().press("Escape")
    assert points(player.store) == [player.game.score] and player.game.score > first.game.score
    assert "Continue" not in Player(player.store).text


def test_a_game_that_is_killed_is_continued_from_a_few_seconds_before():
    first = Player().set_out()
    first.wait(4)
    player = Player(first.store)
    player.touch("Continue")
    assert 0 <= first.game.frame - player.game.frame <= 180


def test_a_false_start_or_a_trial_of_ones_own_shore_replaces_no_unfinished_game():
    first = Player().score()
    first.frame(Close())
    before = dict(first.store.texts)
    false_start = Player(first.store, mode="drift").begin()
    false_start.frame(Close())
    assert first.store.texts == before and not false_start.recordings
    Player.on_fixture(store=first.store).set_out().frame(Close())
    player = Player(first.store)
    player.touch("Continue")
    player.tap(*player.place_of("First Light, 10"))
    assert player.game.digest() == first.game.digest()


@pytest.mark.parametrize(
    "options",
    [
        {"bot": "autopilot"},
        {"level": 2},
        {"shore": "random"},
        {"learn": True},
        {"brain": Source("b.py", "def eel(sight): return 0, 0")},
    ],
    ids=lambda options: next(iter(options)),
)
def test_a_game_with_any_help_or_change_stays_out_of_the_table(options):
    player = Player(mute=True, **options).score()
    player.frame(Close())
    assert player.game.score and points(player.store) == []


def test_what_was_scored_before_asking_for_help_still_counts():
    player = Player(mute=True).score()
    score = player.game.score
    player.shell.profile.change(speed=90)
    player.frame()
    player.touch("Slow it down")
    player.score().frame(Close())
    assert player.game.score > score and points(player.store) == [score]


def test_a_slowed_player_still_gets_along_the_coast_but_sets_no_record():
    player = Player(mute=True)
    player.shell.profile.change(speed=90)
    player.press("Space")
    player.wait_for(lambda: player.screen == "Ask", seconds=1)
    player.wait(0.5)
    player.touch("Slow it down")
    player.begin().pilot(lambda: player.screen != "Play")
    assert player.shell.profile.shore_records()[0] == ShoreRecord(0, ("cleared",))


def test_the_table_keeps_the_best_ten_and_only_their_replays():
    store = Store()
    for number in range(13):
        profile, records = opened(store)[0], scored(1000 * (number * 5 % 13 + 1))
        profile.add(records)
        if row := profile.score_of(records.scores["coast"][0].id):
            store.write(replay_name(row.id), "a replay")
    assert points(store) == list(range(13_000, 3000, -1000)) and len(store.texts) == 11


def test_two_windows_lose_neither_scores_stars_nor_settings_and_keep_in_step():
    one = Player()
    two = Player(one.store)
    one.shell.profile.add(scored(10)._replace(shores={"a": ShoreRecord(9, ("under par",))}))
    two.shell.profile.add(scored(20)._replace(shores={"a": ShoreRecord(5, ("cleared",))}))
    one.shell.profile.change(volume=30)
    two.shell.profile.change(speed=80)
    one.frame(StoreChanged())
    assert points(one.store) == [20, 10]
    assert (one.shell.settings.volume, one.shell.settings.speed) == (30, 80)
    assert one.shell.profile.records.shores == {"a": ShoreRecord(9, ("cleared", "under par"))}


class SlowStore(Store):
    """Like the desktop's, it does its jobs later."""

    def __init__(self, texts):
        self.texts, self.jobs = texts, []

    def submit(self, job, on_failure):
        self.jobs.append(job)


def test_catching_up_with_another_window_does_not_wait_for_or_undo_what_is_still_being_saved():
    other = Player()
    slow = Player(SlowStore(other.store.texts))
    other.shell.profile.change(music=10, volume=20)
    slow.shell.profile.change(volume=30)
    slow.set_out().press("Escape")
    slow.frame(StoreChanged())
    assert (slow.shell.settings.music, slow.shell.settings.volume) == (10, 30)
    assert len(slow.shell.saved.unfinished()) == 1
    for job in slow.store.jobs:
        job()
    slow.play.session.saver.abandon()
    slow.frame(StoreChanged())
    assert slow.shell.saved.unfinished() == []


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("", "not JSON"),
        (VERSION_2[:90], "not JSON"),
        ("[]", "lacks"),
        ("[" * 99_999, "not JSON"),
        (VERSION_2.encode("utf-16").decode(errors="replace"), "UTF-16"),
    ],
    ids=lambda value: value[:9].encode(errors="replace").hex(),
)
def test_a_damaged_profile_is_set_aside_whole_and_the_player_is_told(damage, cause):
    store = Store()
    for number in (1, 2):
        store.write("profile.json", damage)
        profile, (notice,) = opened(store)
        profile.add(scored(10))
        assert store.read(f"profile.damaged-{number}.json") == damage
        assert "set aside" in notice and cause in notice and points(store) == [10]


def test_a_newer_profile_is_left_untouched():
    text = '{"version": 3, "anything": []}'
    player = Player(Store({"profile.json": text}))
    assert "left untouched" in player.text
    player.score().press("m", "Escape")
    assert player.store.read("profile.json") == text


def test_a_store_that_cannot_be_written_gives_one_notice_and_play_goes_on():
    class Full(Store):
        def write(self, name, text):
            raise OSError(28, "No space left on device")

    profile, notices = opened(Full())
    profile.add(scored(10))
    profile.add(scored(20))
    assert profile.best("coast") == 20
    assert len(notices) == 1 and "cannot be saved" in notices[0]


@pytest.mark.parametrize("where", ["old folder", "new folder"])
def test_release_1s_profile_is_read_never_changed_and_all_its_scores_stay_visible(where):
    saved = "\ufeff" + VERSION_1.replace("\n", " \r\n")
    old = Store({"profile.json": saved})
    player = Player(Store(), earlier=old) if where == "old folder" else Player(old)
    player.shell.profile.add(scored(10))
    assert old.read("profile.json") == saved and (where == "new folder" or len(old.texts) == 1)
    again = Player(player.store)
    settings = again.shell.settings
    assert settings[:-1] == (40, 40, True, 90, False, True, True, "ADA")
    assert (settings.keys["up"], settings.keys["hunter"]) == ("i", "g")
    again.touch("Scores", "Earlier games")
    assert "31,290 1. ADA arcade, level 5, 2027-01-02 50 1. --- dos, level 1" in again.text
    assert points(again.store) == [10]


def test_release_1s_profile_is_taken_in_only_once_and_a_damaged_one_is_reported():
    store, old = Store(), Store({"profile.json": VERSION_1})
    opened(store, old)[0].change(volume=100)
    assert opened(store, old)[0].settings.volume == 100
    assert "release 1.0" in opened(Store(), Store({"profile.json": "{"}))[1][0]


def test_a_version_2_profile_opens_whole_and_can_be_exported_and_imported():
    page = Player(Store({"profile.json": VERSION_2}), page=True)
    page.touch("Settings", "Export profile")
    assert json.loads(page.requests[0].text) == json.loads(VERSION_2) | {"files": {}}
    player = Player(page=True)
    player.shell.profile.add(scored(10))
    player.frame(Opened("any", "anything.txt", page.requests[0].text))
    assert points(player.store) == [2540, 10] and player.shell.profile.reached == 2
    player.touch("Use its settings")
    assert player.shell.settings == page.shell.settings


VALUES = st.recursive(
    st.one_of(st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=5)),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["up", "coast", "id"]), inner),
    max_leaves=5,
)
PLACES = [*Settings._fields, *Score._fields, *Records._fields, *ShoreRecord._fields, "version"]


@given(st.sampled_from(PLACES), VALUES)
def test_any_value_anywhere_in_a_profile_leaves_the_game_playable(key, value):
    content = json.loads(VERSION_2)
    row, record = content["scores"]["coast"][0], content["shores"]["first-light"]
    for part in (content["settings"], row, record, content):
        if key in part:
            part[key] = value
    player = Player(Store({"profile.json": json.dumps(content)}), mute=True)
    for door in ("scores", "settings"):
        player.shell.screens[0].follow(door)
        player.press("Space", "ArrowDown", "ArrowRight")
        player.shell.pop_to()
    assert player.frame().status.screen == "Title"
