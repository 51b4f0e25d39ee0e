"""The earlier texts of the library's files.

Each version is stored under a name of its own, so two windows cannot overwrite each other's.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Final

from tideglass.app.profile.store import Store

FOLDER: Final = "versions/"
MOST_OF_ONE_FILE: Final = 40
MOST_IN_ALL: Final = 500
MOST_CHARACTERS: Final = 1_000_000
"""In all. A browser gives a site between 2.5 and 5 million, for replays too."""
_STORED_NAME: Final = re.compile(rf"{FOLDER}(.+)/([0-9]{{1,16}})")


def stored_name(name: str, time: int) -> str:
    return f"{FOLDER}{name}/{time}"


def _versions_in(paths: Iterable[str]) -> list[tuple[int, str]]:
    """Return the time and the file of each path that is a version's."""
    return [(int(match[2]), match[1]) for path in paths if (match := _STORED_NAME.fullmatch(path))]


class Versions:
    def __init__(self, store: Store, milliseconds: Callable[[], int]) -> None:
        self._store = store
        self._milliseconds = milliseconds

    def times(self, name: str) -> list[int]:
        return sorted(map(int, filter(str.isdecimal, self._store.names(f"{FOLDER}{name}/"))))

    def of(self, name: str) -> dict[int, str]:
        """Return a file's earlier texts by the time at which each was kept, oldest first."""
        return {time: self._store.read(stored_name(name, time)) or "" for time in self.times(name)}

    def age(self, name: str) -> int:
        """Return the milliseconds since a version of a file was last kept."""
        return self._milliseconds() - max(self.times(name), default=0)

    def keep(self, name: str, text: str) -> None:
        if not text.strip():
            return
        earlier = self.of(name)
        now = max(self._milliseconds(), max(earlier, default=0) + 1)
        self._store.write(stored_name(name, now), text)
        for time, old in earlier.items():
            if old == text:
                self._store.delete(stored_name(name, time))
        self._trim()

    def texts(self) -> dict[str, str]:
        """Return every version of every file, by its name in the store."""
        paths = (stored_name(name, time) for time, name in self._all())
        return {path: self._store.read(path) or "" for path in paths}

    def merge(self, texts: Mapping[str, str], our_names: Mapping[str, str]) -> None:
        """Add another library's `texts`, each at its own time or the next that is free."""
        ours: defaultdict[str, dict[int, str]] = defaultdict(dict)
        for time, name in self._all():
            ours[name][time] = self._store.read(stored_name(name, time)) or ""
        for time, their_name in _versions_in(texts):
            name, text = our_names.get(their_name, ""), texts.get(stored_name(their_name, time))
            if name and text and text not in ours[name].values():
                while time in ours[name]:
                    time += 1
                ours[name][time] = text
                self._store.write(stored_name(name, time), text)
        self._trim()

    def rename(self, name: str, new_name: str) -> None:
        for time in self.times(name):
            self._store.rename(stored_name(name, time), stored_name(new_name, time))

    def delete(self, name: str) -> None:
        for time in self.times(name):
            self._store.delete(stored_name(name, time))

    def _all(self) -> list[tuple[int, str]]:
        return _versions_in(FOLDER + path for path in self._store.names(FOLDER))

    def _trim(self) -> None:
        """Keep every file's newest version, then every file's second newest, until it is full."""
        counts: Counter[str] = Counter()
        ranked = []
        for time, name in sorted(self._all(), reverse=True):
            counts[name] += 1
            ranked.append((counts[name], -time, stored_name(name, time)))
        characters = 0
        for place, (rank, _, path) in enumerate(sorted(ranked)):
            characters += len(self._store.read(path) or "")
            if rank > MOST_OF_ONE_FILE or place >= MOST_IN_ALL or characters > MOST_CHARACTERS:
                self._store.delete(path)
