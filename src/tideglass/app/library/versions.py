"""The earlier texts of the library's files.

Each version is stored under a name of its own, so two windows cannot overwrite each other's.
"""

from collections import Counter
from collections.abc import Callable
from typing import Final

from tideglass.app.profile.store import Store

FOLDER: Final = "versions/"
MOST_OF_ONE_FILE: Final = 40
MOST_IN_ALL: Final = 500
MOST_CHARACTERS: Final = 1_000_000
"""In all. A browser gives a site between 2.5 and 5 million, for replays too."""


def stored_name(name: str, time: int) -> str:
    return f"{FOLDER}{name}/{time}"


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
        self.trim()

    def take_in(self, name: str, versions: dict[int, str]) -> None:
        """Add versions from elsewhere, each at its own time or the next that is free."""
        ours = self.of(name)
        for time, text in versions.items():
            if text not in ours.values():
                while time in ours:
                    time += 1
                ours[time] = text
                self._store.write(stored_name(name, time), text)

    def rename(self, name: str, new_name: str) -> None:
        for time in self.times(name):
            self._store.rename(stored_name(name, time), stored_name(new_name, time))

    def delete(self, name: str) -> None:
        for time in self.times(name):
            self._store.delete(stored_name(name, time))

    def trim(self) -> None:
        """Keep every file's newest version, then every file's second newest, until it is full."""
        paths = (path.rpartition("/") for path in self._store.names(FOLDER))
        found = [(int(time), name) for name, _, time in paths if time.isdecimal()]
        counts: Counter[str] = Counter()
        ranked = []
        for time, name in sorted(found, reverse=True):
            counts[name] += 1
            ranked.append((counts[name], -time, stored_name(name, time)))
        characters = 0
        for place, (rank, _, path) in enumerate(sorted(ranked)):
            characters += len(self._store.read(path) or "")
            if rank > MOST_OF_ONE_FILE or place >= MOST_IN_ALL or characters > MOST_CHARACTERS:
                self._store.delete(path)
