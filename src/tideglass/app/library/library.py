"""Named shores and Python files, their earlier versions, and which of them are in play.

Nothing is remembered here. Every call goes to the store, which another window, the page's editor
or a text editor may have changed. The store's OSError is left to the caller.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Final

from tideglass.app.library import progress, versions
from tideglass.app.library.names import free_name, is_file_name, kind_by_name, unnumbered
from tideglass.app.profile.store import Store

DOCUMENTS: Final = "documents/"
IN_PLAY: Final = "in-play/"
QUIET_MILLISECONDS: Final = 120_000
LARGE_CUT: Final = 30
"""Editing keeps a version every two minutes, and before one edit removes this many characters."""


class Library:
    def __init__(self, store: Store, milliseconds: Callable[[], int]) -> None:
        self._store = store
        self._versions = versions.Versions(store, milliseconds)
        self.milliseconds = milliseconds
        self.refused: frozenset[str] = frozenset()
        """What a browser has had no room for. It says so later, where a disk raises OSError."""

    def names(self, kind: str | None = None) -> list[str]:
        names = filter(is_file_name, self._store.names(DOCUMENTS))
        return sorted((name for name in names if kind in (None, kind_by_name(name))), key=str.lower)

    def read(self, name: str) -> str | None:
        return self._store.read(DOCUMENTS + name)

    def text(self, name: str) -> str:
        return self.read(name) or ""

    def place(self, name: str) -> str:
        """Return a file's path, if it is on a disk."""
        return self._store.place(DOCUMENTS + name)

    def is_refused(self, name: str) -> bool:
        return DOCUMENTS + name in self.refused

    def add(self, kind: str, wish: str, text: str, reuse: bool = True) -> str:
        """Return the name of a file with this text. No other is ever replaced."""
        text, taken = _plain(text), self._by_folded_name()

        def will_do(name: str) -> bool:
            holder = taken.get(name.casefold())
            return holder is None or (reuse and self.read(holder) == text)

        name = free_name(kind, wish, will_do)
        name = taken.get(name.casefold(), name)
        if self.read(name) is None:
            self._store.write(DOCUMENTS + name, text)
        return name

    def replace(self, name: str, text: str) -> None:
        self.keep(name, self.text(name))
        self._store.write(DOCUMENTS + name, text)

    def save(self, name: str, text: str, last_saved: str | None) -> None:
        """Save one of many small changes. Text that the caller did not write is kept first."""
        if self.read(name) != last_saved or self._versions.age(name) > QUIET_MILLISECONDS:
            self.keep(name, self.text(name))
        self._store.write(DOCUMENTS + name, text)

    def note_edit(self, name: str, before: str, after: str) -> None:
        """Hear of typing that the page has already stored."""
        overdue = self._versions.age(name) > QUIET_MILLISECONDS
        if overdue or _removed(before, after) >= min(LARGE_CUT, len(before)):
            self.keep(name, before)

    def keep(self, name: str, text: str) -> None:
        self._versions.keep(name, text)

    def versions(self, name: str) -> dict[int, str]:
        return self._versions.of(name)

    def rename(self, name: str, wish: str) -> str:
        kind = kind_by_name(name)
        taken = {other.casefold() for other in self.names() if other != name}
        new_name = free_name(kind, wish, lambda each: each.casefold() not in taken)
        if new_name == name or self.read(name) is None:
            return name
        self._store.rename(DOCUMENTS + name, DOCUMENTS + new_name)
        self._versions.rename(name, new_name)
        if (playing := self.in_play(kind)) and playing[0] == name:
            self.put_in_play(new_name, playing[1])
        return new_name

    def delete(self, name: str) -> None:
        kind = kind_by_name(name)
        if (playing := self.in_play(kind)) and playing[0] == name:
            self.take_out_of_play(kind)
        self._store.delete(DOCUMENTS + name)
        self._versions.delete(name)

    def in_play(self, kind: str) -> tuple[str, str] | None:
        """Return the name of the shore or brain file in play, and the text that last played."""
        with suppress(ValueError, RecursionError):
            match json.loads(self._store.read(IN_PLAY + kind) or "0"):
                case [str(name), str(text)] if is_file_name(name):
                    return name, text
        return None

    def put_in_play(self, name: str, text: str) -> None:
        self._store.write(IN_PLAY + kind_by_name(name), json.dumps([name, text]))

    def take_out_of_play(self, kind: str) -> None:
        self._store.delete(IN_PLAY + kind)

    def texts(self) -> dict[str, str]:
        """Return all that a backup takes from here, by its name in the store."""
        files = {DOCUMENTS + name: self.text(name) for name in self.names()}
        return files | self._versions.texts() | progress.texts_in(self._store)

    def merge(self, texts: Mapping[str, str]) -> None:
        """Take in another library's `texts`, replacing nothing."""
        files = {
            name: _plain(text)
            for path, text in texts.items()
            if path.startswith(DOCUMENTS) and is_file_name(name := path.removeprefix(DOCUMENTS))
        }
        our_names, taken = self._copies_of(files), set(self._by_folded_name())
        new = [name for name in files if name not in our_names]
        # Those whose names are free go first, so that a numbered copy cannot take one of them.
        for name in sorted(new, key=lambda name: name.casefold() in taken):
            ours = free_name(kind_by_name(name), name, lambda each: each.casefold() not in taken)
            self._store.write(DOCUMENTS + ours, files[name])
            taken.add(ours.casefold())
            our_names[name] = ours
        self._versions.merge(texts, our_names)
        progress.merge_into(self._store, texts, our_names)

    def _copies_of(self, files: Mapping[str, str]) -> dict[str, str]:
        """Pair files off with ours that have their text, and their name but for a number."""
        unpaired = defaultdict(list)
        for name in self.names():
            unpaired[unnumbered(name), self.text(name)].append(name)
        pairs: dict[str, str] = {}
        for must_be_namesake in (True, False):
            for name in sorted(files.keys() - pairs.keys()):
                ours = unpaired[unnumbered(name), files[name]]
                if name in ours or (ours and not must_be_namesake):
                    pairs[name] = name if name in ours else ours[0]
                    ours.remove(pairs[name])
        return pairs

    def _by_folded_name(self) -> dict[str, str]:
        """Windows and macOS cannot tell two names apart by their letter case."""
        return {name.casefold(): name for name in self.names()}


def _plain(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def _removed(before: str, after: str) -> int:
    """Count the characters of `before` that lie between what the two texts start and end with."""
    start = _shared(before, after)
    return len(before) - start - _shared(before[start:][::-1], after[start:][::-1])


def _shared(one: str, other: str) -> int:
    differences = (
        at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]
    )
    return next(differences, min(len(one), len(other)))
