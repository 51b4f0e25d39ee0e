"""The library of the player's files, in memory and on a disk."""

import json
from pathlib import Path

import pytest

from tideglass.app.library import versions
from tideglass.app.library.library import QUIET_MILLISECONDS, Library
from tideglass.app.library.names import file_name
from tideglass.app.profile.store import Store
from tideglass.desktop.folder import Folder

from player import Player
from support import ROOT

RELEASE_2 = json.loads((ROOT / "tests/data/page-storage-2.0.json").read_text())
"""What 2.0's page stored for two paintings, and a brain and a shore that were run."""


@pytest.fixture
def clock():
    return [10**12]


@pytest.fixture(params=[Store, Folder])
def library(request, clock):
    return Library(request.param(), lambda: clock[0])


def in_memory():
    return Library(Store(), lambda: 0)


def test_adding_a_file_never_replaces_another_and_does_not_repeat_one(library):
    names = [library.add("brain", "a.txt", text) for text in ("1\n", "2", "\ufeff1\r\n", "3")]
    assert names == ["a.py", "a-2.py", "a.py", "a-3.py"] and library.text("a.py") == "1\n"
    assert library.add("brain", "A", "4") == "A-4.py"
    assert library.rename("a-2.py", "a") == "a-2.py" and library.rename("a.py", "A") == "A.py"


@pytest.mark.parametrize(
    ("wish", "name"),
    [
        ("../x/möwe.PY", "möwe.py"),
        ("C:\\a\\<b>\u202e.exe", "b.py"),
        ("...", "untitled.py"),
        ("Con", "Con_.py"),
        ("Me\u0301me\u0301\u2019s", "Mémé's.py"),
    ],
)
def test_a_name_is_made_safe(wish, name):
    assert file_name(wish, ".py") == name


def test_typing_keeps_a_version_now_and_then_and_before_a_large_cut(library, clock):
    work = "work " * 20
    for edit in ("a", "ab"), ("ab", "abc"), (f"a{work}c", f"a{work.upper()}c"), ("b", ""):
        library.note_edit("a.py", *edit)
    clock[0] += 2 * QUIET_MILLISECONDS
    library.note_edit("a.py", "later", "later on")
    assert list(library.versions("a.py").values()) == ["a", f"a{work}c", "b", "later"]


def test_versions_are_bounded_are_not_repeated_and_follow_a_new_name(library):
    name = library.add("shore", "a", "first")
    for text in (*map(str, range(45)), "43", "last"):
        library.replace(name, text)
    kept = list(library.versions(library.rename(name, "b")).values())
    assert len(kept) == versions.MOST_OF_ONE_FILE and kept[-3:] == ["42", "44", "43"]
    assert library.names() == ["b.txt"] and not library.versions(name)


def test_versions_are_bounded_in_all_and_large_files_do_not_push_out_a_small_ones():
    library = in_memory()
    library.keep(small := library.add("brain", "small", "now"), "before")
    for number in range(60):
        library.keep(library.add("shore", str(number % 6), "now"), f"{number:50000}")
    kept = [text for name in library.names() for text in library.versions(name).values()]
    assert 0.9 * versions.MOST_CHARACTERS < sum(map(len, kept)) <= versions.MOST_CHARACTERS
    assert list(library.versions(small).values()) == ["before"]


def test_a_file_that_is_renamed_and_deleted_leaves_nothing_on_the_disk():
    library = Library(folder := Folder(), lambda: 0)
    library.keep(library.add("shore", "a", "half an emoji: \ud83e"), "earlier")
    library.delete(library.rename("a.txt", "b"))
    assert sorted(path.name for path in Path(folder.path).rglob("*")) == ["documents", "versions"]


def test_a_merge_loses_nothing_on_either_side_and_can_be_repeated(library):
    theirs = in_memory()
    for name, text in ("a", "old"), ("a-2", "second"), ("same", "same"):
        theirs.add("shore", name, text)
    theirs.replace("a.txt", "theirs")
    library.add("shore", "a", "ours")
    library.add("shore", "same", "same")
    texts = theirs.texts() | {"documents/../../x.txt": "x", "profile.json": "x", "versions/a": "x"}
    library.merge(texts), library.merge(texts)
    assert {name: library.text(name) for name in library.names()} == {
        "a.txt": "ours",
        "a-2.txt": "second",
        "a-3.txt": "theirs",
        "same.txt": "same",
    }
    assert list(library.versions("a-3.txt").values()) == ["old"]


def test_all_that_earlier_pages_stored_is_carried_over_once():
    earlier = Store({"editor/brain-arcade": "# old", "editor/maze-arcade": "%%%%\n%P.%\n%%%%"})
    store = Store(dict(RELEASE_2))
    files = Player(store, earlier=earlier, page=True).shell.files
    texts = set(files.library.texts().values())
    for name, text in (RELEASE_2 | earlier.texts).items():
        assert name.startswith("in-play/") or text in texts, name
    assert files.library.names() == [
        *("brain-arcade.py", "hunters.py", "maze-arcade.txt"),
        *("My painting 1.txt", "My painting.txt", "spit.txt"),
    ]
    assert files.shore_name == "spit.txt" and files.shore.rows[1] == "#P ,;~#"
    assert [files.brain.name, files.brain.text] == json.loads(RELEASE_2["in-play/brain"])
    for name in files.library.names():
        files.delete(name)
    files = Player(store, earlier=earlier, page=True).shell.files
    assert not (files.library.names() or files.shore or files.brain)


def test_the_windows_paintings_are_carried_over_and_left_where_they_were():
    folder = Folder()
    paintings = {"painted-shore.txt": RELEASE_2["painted-shore.txt"], "painted-shore-9.txt": "?"}
    for name, text in paintings.items():
        folder.write(name, text)
    library = Player(folder).shell.files.library
    folder.finish()
    assert {library.text(name) for name in library.names()} == set(paintings.values())
    assert all(folder.read(name) == text for name, text in paintings.items())
