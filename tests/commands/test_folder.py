"""The profile's folder on a disk."""

import errno
import os
import subprocess
import sys

import fasteners
import pytest

from tideglass.desktop.folder import Folder


def saved(folder, *jobs):
    failures = []
    for job in jobs:
        folder.submit(job, failures.append)
    folder.finish()
    return failures


def test_texts_are_written_renamed_and_deleted_and_reading_creates_nothing(home):
    folder = Folder()
    assert folder.read("a") is None and not home.exists()
    assert not saved(
        folder, lambda: folder.write("deep/a", "\u00e9"), lambda: folder.write("b", "")
    )
    assert not saved(folder, lambda: folder.rename("deep/a", "c"), lambda: folder.delete("b"))
    assert [folder.read(name) for name in ("deep/a", "b", "c")] == [None, None, "\u00e9"]
    assert folder.place("c") == str(home / "c")


@pytest.mark.parametrize("refusal", [errno.ENOSYS, errno.ENOLCK])
def test_saving_works_on_a_disk_that_has_no_locks(monkeypatch, refusal):
    def refuse(*_arguments, **_options):
        raise OSError(refusal, "No locks")

    monkeypatch.setattr(fasteners.InterProcessLock, "trylock", refuse)
    folder = Folder()
    assert not saved(folder, lambda: folder.write("a", "kept")) and folder.read("a") == "kept"


def test_a_job_that_fails_is_reported_and_later_ones_still_run():
    folder = Folder()
    (failure,) = saved(folder, lambda: 1 / 0, lambda: folder.write("a", "kept"))
    assert "ZeroDivisionError" in str(failure) and folder.read("a") == "kept"


def test_a_write_that_fails_leaves_the_old_text_and_no_litter(home, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left")

    folder = Folder()
    saved(folder, lambda: folder.write("a", "old"))
    monkeypatch.setattr(os, "fsync", full)
    assert saved(folder, lambda: folder.write("a", "new")) == [folder.failure]
    assert folder.read("a") == "old" and not list(home.glob("*.tmp"))


COUNTING = """
from tideglass.desktop.folder import Folder
folder = Folder()
input()
for _ in range(50):
    folder.submit(lambda: folder.write("n", str(int(folder.read("n") or 0) + 1)), print)
folder.finish()
"""


def test_two_processes_take_turns():
    both = [subprocess.Popen([sys.executable, "-c", COUNTING], stdin=subprocess.PIPE) for _ in "ab"]
    for each in both:
        each.stdin.write(b"\n")
        each.stdin.close()
    assert [each.wait() for each in both] == [0, 0] and Folder().read("n") == "100"


@pytest.mark.parametrize(
    ("refusal", "words"), [(errno.EAGAIN, "another window"), (errno.EIO, "Refused")]
)
def test_a_lock_that_is_never_let_go_or_that_fails_is_reported(monkeypatch, refusal, words):
    def busy(_lock):
        raise OSError(refusal, "Refused")

    monkeypatch.setattr("tideglass.desktop.folder.LOCK_SECONDS", 0.05)
    monkeypatch.setattr(fasteners.InterProcessLock, "trylock", busy)
    folder = Folder()
    (failure,) = saved(folder, lambda: folder.write("a", "lost"))
    assert words in str(failure) and folder.read("a") is None


def test_two_windows_take_turns():
    def count(folder):
        return lambda: folder.write("n", str(int(folder.read("n") or 0) + 1))

    folders, failures = (Folder(), Folder()), []
    for folder in folders * 10:
        folder.submit(count(folder), failures.append)
    for folder in folders:
        folder.finish()
    assert (folders[0].read("n"), failures) == ("20", [])
