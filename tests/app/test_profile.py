"""Scores and settings are never lost."""

import json
import os
import random
import shutil
import subprocess
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wakka.app import profile_file
from wakka.app.profile import Profile
from wakka.app.profile_file import Score
from wakka.app.settings import Settings
from wakka.app.store import Store
from wakka.bots.wanderer import Wanderer
from wakka.desktop.folder import Folder
from wakka.mazes.generator import generate
from wakka.replay.file import read_replay
from wakka.scripts.script import Script

from support import ROOT, Player, eat, wakka

VERSION_1 = ROOT / "tests/data/profile-1.json"
SAVER = """
import sys
from wakka.app.profile import Profile
from wakka.app.profile_file import Score
from wakka.app.settings import Settings
from wakka.desktop.folder import Folder, home
folder = Folder(home())
profile = Profile(folder, sys.exit, Settings())
for points in range(1, int(sys.argv[2]) + 1):
    profile.enter("arcade", Score(f"{sys.argv[1]}{points % 5}", "AAA", points, 1, "2027-01-02"))
    folder.finish()
    print(flush=True)
"""


def opened(store):
    notices = []
    return Profile(store, notices.append, Settings()), notices


def row(points, name=None):
    return Score(name or f"s{points}", "AAA", points, 1, "2027-01-02")


def points(store):
    return [score.score for score in opened(store)[0].table("arcade")]


@pytest.mark.parametrize("leave", ["Escape", "r Escape", "close", "p ArrowUp Enter"])
def test_a_score_and_its_replay_are_kept_however_a_game_is_left(leave):
    player = Player().begin()
    player.wait(1.5)
    if leave == "close":
        player.app.close()
    else:
        player.press(*leave.split())
    (score,) = opened(player.store)[0].table("arcade")
    assert (score.score, score.level, score.date) == (70, 1, "2027-01-02")
    for name in (profile_file.replay_name(score), "replays/last.wakka"):
        assert read_replay(player.store.read(name), name).game.score == 70


@pytest.mark.parametrize(
    "options",
    [
        {"bot": Wanderer},
        {"level": 2},
        {"maze": generate(1)},
        {"maze": "random"},
        {"learn": True},
        {"brain": Script("def inky(sight): return 0, 0", "b.py")},
    ],
    ids=lambda options: next(iter(options)),
)
def test_a_game_with_any_help_or_change_stays_out_of_the_table(options):
    player = Player(**options).begin()
    eat(player.game, player.game.dots[0])
    player.wait(6)
    player.app.close()
    assert points(player.store) == []


def test_what_was_scored_before_asking_for_help_still_counts():
    player = Player().begin()
    player.wait(1.5)
    player.press("e", "e", "ArrowUp")
    player.wait(1)
    player.app.close()
    assert player.game.score > 70 and points(player.store) == [70]


def test_the_table_keeps_the_best_ten_and_only_their_replays():
    store = Store()
    for entropy in range(13):
        player = Player(store, entropy=entropy).begin()
        player.game.state.score = 1000 * (entropy * 5 % 13 + 1)
        player.press("Escape")
    assert points(store) == list(range(13_000, 3000, -1000)) and len(store.texts) == 12


def test_two_windows_lose_neither_scores_nor_settings():
    store = Store()
    (one, _), (two, _) = opened(store), opened(store)
    one.enter("arcade", row(10))
    two.enter("arcade", row(20))
    one.change(volume=30)
    two.change(speed=80)
    assert points(store) == [20, 10] and opened(store)[0].settings[1:4:2] == (30, 80)


def test_two_processes_saving_at_once_lose_nothing(home):
    command = [sys.executable, "-c", SAVER]
    savers = [subprocess.Popen([*command, name, "60"], stdout=subprocess.DEVNULL) for name in "ab"]
    assert [saver.wait() for saver in savers] == [0, 0]
    assert points(Folder(str(home))) == sorted([*range(56, 61)] * 2, reverse=True)


def test_a_process_killed_while_saving_always_leaves_a_profile_that_opens(home):
    dice = random.Random(1)
    for _ in range(25):
        with subprocess.Popen(
            [sys.executable, "-c", SAVER, "a", "99999"], stdout=subprocess.PIPE
        ) as saver:
            assert saver.stdout.readline()
            time.sleep(dice.random() / 100)
            saver.kill()
        assert profile_file.parse((home / "profile.json").read_text())[1]["arcade"]
    assert len(os.listdir(home)) <= 3


@pytest.mark.parametrize(
    "damage",
    [b"", VERSION_1.read_bytes()[:90], b"[]", b'{"version": 1}', b"\xff\xfe\0", b"[" * 99_999],
    ids=len,
)
def test_a_damaged_profile_is_set_aside_whole_and_the_player_is_told(home, damage):
    home.mkdir()
    for number in (1, 2):
        (home / "profile.json").write_bytes(damage)
        assert wakka("scores").returncode == 1
        folder = Folder(str(home))
        profile, notices = opened(folder)
        profile.enter("arcade", row(10))
        folder.finish()
        assert (home / f"profile.damaged-{number}.json").read_bytes() == damage
        assert len(notices) == 1 and "set aside" in notices[0] and points(folder) == [10]


def test_a_newer_profile_is_left_untouched():
    text = '{"version": 2, "anything": []}'
    player = Player(Store({"profile.json": text})).begin()
    player.press("m", "Escape")
    assert player.store.read("profile.json") == text and "left untouched" in player.text


def test_a_folder_that_cannot_be_written_gives_one_notice_and_play_goes_on(tmp_path):
    (tmp_path / "file").write_text("")
    folder = Folder(str(tmp_path / "file/home"))
    profile, notices = opened(folder)
    profile.enter("arcade", row(10))
    profile.enter("arcade", row(20))
    folder.finish()
    assert profile.high_score("arcade") == 20
    assert len(notices) == 1 and "cannot be saved" in notices[0]


def test_a_version_1_profile_opens_whole_however_it_was_saved(home):
    home.mkdir()
    shutil.copy(VERSION_1, home / "profile.json")
    listing = wakka("scores").stdout
    assert "ADA" in listing and "31290" in listing and "2027-01-02" in listing
    (home / "profile.json").write_bytes(
        b"\xef\xbb\xbf" + VERSION_1.read_bytes().replace(b"\n", b" \r\n")
    )
    assert wakka("scores").stdout == listing
    settings = opened(Folder(str(home)))[0].settings
    assert settings._asdict() == json.loads(VERSION_1.read_text())["settings"]


VALUES = st.recursive(
    st.one_of(st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=5)),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["up", "arcade", "id"]), inner),
    max_leaves=5,
)


@given(
    st.sampled_from([*Settings._fields, *Score._fields, "version", "scores", "settings"]), VALUES
)
def test_any_value_anywhere_in_a_profile_leaves_the_game_playable(key, value):
    content = json.loads(VERSION_1.read_text())
    for part in (content["settings"], content["scores"]["arcade"][0], content):
        if key in part:
            part[key] = value
    player = Player(Store({"profile.json": json.dumps(content)}))
    for label in ("HIGH SCORES", "SETTINGS"):
        player.press("ArrowDown")
        player.touch(label)
        player.press("ArrowDown", "ArrowRight", "F1", "Escape", "Escape", "Escape")
    assert player.screen == "Title"
