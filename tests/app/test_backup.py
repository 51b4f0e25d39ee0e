"""A backup holds everything, and opening one loses nothing."""

import json

import pytest

from tideglass.app.input.events import Close, Opened
from tideglass.app.library.names import LONGEST_NAME
from tideglass.app.profile.best_runs import best_run
from tideglass.app.profile.format import render
from tideglass.app.profile.records import Records, Score
from tideglass.app.profile.store import Store
from tideglass.desktop.downloads import download
from tideglass.game.campaigns import COAST
from tideglass.replay.file import claim_of

from player import TODAY, Player, released_store
from support import ROOT


def backup_of(player):
    player.touch("Settings", "Export profile")
    player.press("Escape")
    return Opened("any", "backup.json", player.requests[-1].text)


def with_scores(*points):
    player = Player()
    rows = [Score(f"s{each}", "AAA", each, 1, TODAY) for each in points]
    player.shell.profile.add(Records(scores={"coast": rows}))
    for row in rows:
        player.store.write(
            f"replays/{row.id}.tideglass", released_store().read("replays/last.tideglass")
        )
    return player


def contents(store):
    player = Player(store)
    games = sorted((game.label, game.progress) for game in player.shell.saved.unfinished())
    replays = {name: store.read(f"replays/{name}") for name in store.names("replays/")}
    return player.shell.profile.records[1:], player.shell.settings, games, replays


@pytest.mark.parametrize("page", [False, True])
def test_a_backup_brings_everything_to_a_new_player_and_opening_it_again_changes_nothing(page):
    backup, player = backup_of(Player(released_store(), page=page)), Player(page=not page)
    player.frame(backup)
    assert contents(player.store) == contents(released_store())
    before = dict(player.store.texts)
    player.frame(backup)
    assert player.store.texts == before and player.screen == "Title"


def test_shores_and_best_runs_come_along_and_replace_no_shore_of_the_same_name():
    theirs, ours = Player(mute=True), Player()
    theirs.gather_all().pilot(lambda: theirs.game.phase == "cleared").frame(Close())
    texts = ["####\n#P.#\n####\n", "#####\n#P..#\n#####\n"]
    for player, text in zip((theirs, ours), texts, strict=True):
        player.shell.files.library.add("shore", "mine.txt", text)
    ours.frame(backup_of(Player(theirs.store)))
    library = Player(ours.store).shell.files.library
    assert sorted(map(library.text, library.names())) == sorted(texts)
    assert best_run(ours.store, COAST[0].shore).cleared_at == round(theirs.game.shore_seconds * 60)


def test_more_scores_than_a_profile_can_hold_are_refused_and_ours_stay():
    rows = [Score(f"x{number}", "BBB", number, 1, TODAY) for number in range(15_000)]
    player = with_scores(5)
    player.frame(Opened("any", "huge.json", render(Records(scores={"coast": rows}))))
    assert "more scores than" in player.output.status.faults[0]
    assert len(Player(player.store).shell.profile.table("coast")) == 1


def test_ten_higher_scores_delete_none_of_ours_then_or_later():
    player = with_scores(*range(1, 11))
    player.frame(backup_of(with_scores(*range(101, 111))))
    Player(player.store).shell.profile.add(
        Records(scores={"coast": [Score("new", "BBB", 500, 1, TODAY)]})
    )
    table = Player(player.store).shell.profile.table("coast")
    assert [row.score for row in table] == [500, *range(110, 101, -1), *range(10, 0, -1)]
    assert all(player.store.read(f"replays/{row.id}.tideglass") for row in table[1:])


def test_ten_lower_scores_are_all_added_too():
    player = with_scores(*range(101, 111))
    player.frame(backup_of(with_scores(*range(1, 11))))
    assert len(Player(player.store).shell.profile.table("coast")) == 20
    assert len(player.store.names("replays/")) == 20


def test_an_old_backup_does_not_undo_a_game_that_has_gone_on():
    first = Player(mute=True).score()
    first.frame(Close())
    backup, player = backup_of(Player(first.store)), Player(first.store, entropy=2)
    player.touch("Continue")
    player.score().frame(Close())
    before = dict(player.store.texts)
    Player(player.store).frame(backup)
    assert player.store.texts == before


@pytest.mark.parametrize(("answer", "music"), [("Keep mine", 50), ("Use its settings", 30)])
def test_an_export_of_release_2_0_opens_and_its_settings_are_taken_only_if_wanted(answer, music):
    player = with_scores(5)
    player.shell.profile.change(music=50)
    player.frame(Opened("any", "old.json", (ROOT / "tests/data/export-2.0.json").read_text()))
    assert player.shell.settings.music == 50 and len(player.shell.profile.table("coast")) == 4
    player.touch(answer)
    assert Player(player.store).shell.settings.music == music


def test_a_backup_cannot_name_files_of_its_own_and_says_what_it_could_not_bring():
    content = json.loads(backup_of(Player(released_store())).text)
    replay = content["files"]["replays/last.tideglass"]
    strange = {
        "../a": "",
        "replays/../b.tideglass": replay,
        "profile.json": "",
        "games/c.json": "{",
    }
    player = Player(Store())
    player.frame(Opened("any", "odd.json", json.dumps(content | {"files": strange})))
    assert list(player.store.texts) == ["profile.json"]
    assert "1 of its games could not be read" in player.shell.notices[0]


def test_the_window_saves_a_download_beside_any_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.setattr("tideglass.desktop.downloads.user_downloads_path", lambda: tmp_path)
    said = [download("/elsewhere/backup.json", text) for text in ("one", "two")]
    paths = [tmp_path / "backup.json", tmp_path / "backup-2.json"]
    assert said == [f"Saved as {path}" for path in paths]
    assert [path.read_text() for path in paths] == ["one", "two"]


def test_the_lessons_ticks_and_each_assignments_file_come_along():
    theirs = {"lesson/passed/0": "yes", "documents/mine.py": "a", "documents/two.py": "b"}
    theirs |= {"course/file/search": "mine.py", "course/file/games": "two.py"}
    ours = {"lesson/passed/1": "yes", "documents/mine.py": "c", "course/file/games": "mine.py"}
    player = Player(Store(ours), page=True)
    player.frame(backup_of(Player(Store(theirs), page=True)))
    read = player.store.read
    assert player.store.names("lesson/passed/") == ["0", "1"]
    assert read(f"documents/{read('course/file/search')}") == "a"
    assert read("course/file/games") == "mine.py"


def gone_on(store, entropy, times, initials):
    player = Player(Store(dict(store.texts)), entropy=entropy, mute=True)
    player.touch("Continue")
    player.begin().wait(entropy / 4)  # so that no two go the same way
    for _ in range(times):
        player.score()
    player.frame(Close())
    profile = player.shell.profile
    profile.add(Records(scores={"coast": [profile.table("coast")[0]._replace(initials=initials)]}))
    return player.store, (initials, player.game.score)


def test_a_game_that_went_on_in_two_homes_keeps_both_scores_and_one_that_moved_keeps_one():
    def swap_backups(*homes):
        for ours, theirs in (homes, homes[::-1], homes):
            Player(ours).frame(backup_of(Player(theirs)))
        for home in homes:
            table = Player(home).shell.profile.table("coast")
            for row in table:
                assert claim_of(home.read(f"replays/{row.id}.tideglass")).score == row.score
            yield [(row.initials, row.score) for row in table]

    first = Player(mute=True).score()
    first.frame(Close())
    (one, kid), (other, mum) = gone_on(first.store, 2, 2, "KID"), gone_on(first.store, 3, 1, "MUM")
    assert list(swap_backups(first.store, one)) == [[kid], [kid]]
    assert list(swap_backups(one, other)) == [[kid, mum], [kid, mum]]


def test_a_game_has_one_score_however_it_goes_on_after_a_backup():
    first = Player(mute=True).score()
    first.frame(Close())
    old = backup_of(Player(first.store))
    (one, _), (other, kid) = gone_on(first.store, 2, 1, "MUM"), gone_on(first.store, 3, 3, "KID")
    Player(one).frame(backup_of(Player(other)))
    mum = Player(one, entropy=4, mute=True)
    mum.touch("Continue"), mum.press("ArrowDown", "Enter")
    mum.score().frame(Close())
    before = contents(one)
    Player(one).frame(old)
    assert contents(one) == before
    table = Player(one).shell.profile.table("coast")
    assert [(row.initials, row.score) for row in table] == [kid, ("MUM", mum.game.score)]


def test_a_score_that_a_backup_kept_below_the_top_ten_stays_as_its_game_goes_on():
    player = Player(mute=True).score()
    player.frame(Close())
    Player(player.store).frame(backup_of(with_scores(*range(1000, 1010))))
    later = Player(player.store, entropy=2, mute=True)
    later.touch("Continue")
    assert [row.score for row in later.score().shell.profile.table("coast")[10:]] == [20]


@pytest.mark.parametrize("mine", ["documents/mine", "documents/" + "m" * (LONGEST_NAME - 1)])
def test_shores_that_go_back_and_forth_between_two_homes_are_not_doubled(mine):
    one = Store({f"{mine}.txt": "a", f"{mine}-2.txt": "a", "documents/v1.2.txt": "c"})
    other = Store({f"{mine}.txt": "b"})
    for ours, theirs in [(one, other), (other, one)] * 2:
        Player(ours).frame(backup_of(Player(theirs)))
    for home in (one, other):
        assert sorted(home.read(f"documents/{name}") for name in home.names("documents/")) == [
            *"aabc"
        ]


def test_the_last_initials_are_no_setting_to_ask_about():
    ours, theirs = with_scores(1), with_scores(2)
    theirs.shell.profile.change(initials="MUM")
    ours.frame(backup_of(theirs))
    assert ours.screen == "Title"
