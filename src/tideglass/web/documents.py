"""The editor's named documents, and their earlier versions.

The page writes a document at each keystroke, so that it outlives a worker that hangs. All else is
done here. Each version has a key of its own, so two tabs cannot overwrite each other's.
"""

import re
from collections.abc import Callable
from itertools import count
from typing import Final

from tideglass.web.storage import DOCUMENTS, PageStorage

LONGEST_NAME: Final = 48
MOST_VERSIONS: Final = 40
FEWEST_VERSIONS: Final = 3
CHARACTERS_KEPT: Final = 200_000
QUIET_MILLISECONDS: Final = 120_000
LARGE_CUT: Final = 30
"""Typing keeps a version every two minutes, and before one edit removes this many characters."""


def kind_by_name(name: str) -> str:
    return "brain" if name.endswith(".py") else "shore"


def file_name(wish: str, suffix: str) -> str:
    """Return a name that is safe to show and to save a download under."""
    stem = re.sub(r"\.\w{0,9}$", "", re.split(r"[/\\]", wish)[-1])
    return (re.sub(r"[^\w ()-]", "", stem)[:LONGEST_NAME].strip() or "untitled") + suffix


class Documents:
    def __init__(self, store: PageStorage, milliseconds: Callable[[], int]) -> None:
        self._store = store
        self._milliseconds = milliseconds

    def names(self) -> list[str]:
        return self._store.names(DOCUMENTS)

    def text(self, name: str) -> str:
        return self._store.read(DOCUMENTS + name) or ""

    def add(self, kind: str, wish: str, text: str, reuse: bool = True) -> str:
        """Return the name of a document with this text. No other is ever replaced."""
        text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
        name = self._free_name(kind, wish, text if reuse else None)
        self._store.write(DOCUMENTS + name, text)
        return name

    def replace(self, name: str, text: str) -> None:
        self.keep(name, self.text(name))
        self._store.write(DOCUMENTS + name, text)

    def note_edit(self, name: str, before: str, after: str) -> None:
        latest = max(self.versions(name), default=0)
        overdue = self._milliseconds() - latest > QUIET_MILLISECONDS
        if overdue or _removed(before, after) >= min(LARGE_CUT, len(before)):
            self.keep(name, before)

    def rename(self, name: str, wish: str) -> str:
        if _named(kind_by_name(name), wish) == name:
            return name
        new_name = self.add(kind_by_name(name), wish, self.text(name), reuse=False)
        for time, text in self.versions(name).items():
            self._store.write(_version(new_name, time), text)
        self.delete(name)
        return new_name

    def delete(self, name: str) -> None:
        for time in self.versions(name):
            self._store.delete(_version(name, time))
        self._store.delete(DOCUMENTS + name)

    def versions(self, name: str) -> dict[int, str]:
        """Return the earlier texts by the time at which each was kept, oldest first."""
        times = sorted(map(int, filter(str.isdecimal, self._store.names(_version(name, "")))))
        return {time: self._store.texts[_version(name, time)] for time in times}

    def keep(self, name: str, text: str) -> None:
        if not text.strip():
            return
        earlier = self.versions(name)
        now = max(self._milliseconds(), max(earlier, default=0) + 1)
        self._store.write(_version(name, now), text)
        kept = [text]
        for time, old in reversed(earlier.items()):
            full = len(kept) >= MOST_VERSIONS or sum(map(len, kept)) > CHARACTERS_KEPT
            if old == text or (full and len(kept) >= FEWEST_VERSIONS):
                self._store.delete(_version(name, time))
            else:
                kept.append(old)

    def _free_name(self, kind: str, wish: str, same_text: str | None) -> str:
        stem, dot, suffix = _named(kind, wish).rpartition(".")
        names = (f"{stem}{f'-{number}' * (number > 1)}{dot}{suffix}" for number in count(1))
        return next(
            name for name in names if self._store.read(DOCUMENTS + name) in (None, same_text)
        )


def _named(kind: str, wish: str) -> str:
    return file_name(wish, ".py" if kind == "brain" else ".txt")


def _version(name: str, time: int | str) -> str:
    return f"versions/{name}/{time}"


def _removed(before: str, after: str) -> int:
    """Count the characters of `before` that lie between what the two texts start and end with."""
    start = _shared(before, after)
    return len(before) - start - _shared(before[start:][::-1], after[start:][::-1])


def _shared(one: str, other: str) -> int:
    differences = (
        at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]
    )
    return next(differences, min(len(one), len(other)))
