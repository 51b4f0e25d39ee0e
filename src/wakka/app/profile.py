"""The player's settings, scores and replays, kept safe in a store that other windows share.

Every save reads the stored profile again and adds only what this window has changed.
"""

from collections.abc import Callable
from itertools import count
from typing import Any, Final

from wakka.app import profile_file
from wakka.app.profile_file import (
    NAME,
    DamagedProfileError,
    NewerProfileError,
    Score,
    Tables,
    replay_name,
    top_ten,
)
from wakka.app.settings import Settings, settings_from
from wakka.app.store import Store
from wakka.replay.timeline import Recording

LAST_GAME: Final = "replays/last.wakka"


class Profile:
    def __init__(self, store: Store, notify: Callable[[str], None], defaults: Settings) -> None:
        self.store = store
        self._notify = notify
        self._told: set[str] = set()
        self._own: Tables = {}
        self._unsaved_settings: dict[str, Any] = {}
        self._stored: Tables = {}
        stored: dict[str, Any] = {}
        try:
            stored, self._stored = profile_file.parse(store.read(NAME))
        except (DamagedProfileError, NewerProfileError, OSError):
            self.save()  # which sets it aside, or says why it must be left alone
        self.settings = settings_from(stored, defaults)

    def table(self, game: str) -> list[Score]:
        return top_ten([*self._stored.get(game, ()), *self._own.get(game, ())])

    def high_score(self, game: str) -> int:
        return max((score.score for score in self.table(game)), default=0)

    def change(self, **settings: Any) -> None:
        self.settings = self.settings._replace(**settings)
        self._unsaved_settings.update(settings)
        self.save()

    def enter(self, game: str, score: Score) -> None:
        """Add a score, or update the one with the same id."""
        self._own = {**self._own, game: top_ten([*self._own.get(game, ()), score])}
        if score in self.table(game):
            self.save()

    def save(self) -> None:
        self.store.submit(self._merge, self._failed)

    def keep_replay(self, recording: Recording, score: Score | None) -> None:
        """Keep a game as the last one, and beside its score for as long as that is in a table."""

        def job() -> None:
            from wakka.replay.file import write_replay  # not needed for the first frame

            text = write_replay(recording)
            self.store.write(LAST_GAME, text)
            table = self._stored.get(recording.game.rules.name, ())
            if score and any(row.id == score.id for row in table):
                self.store.write(replay_name(score), text)

        self.store.submit(job, self._failed)

    def _merge(self) -> None:
        text = self.store.read(NAME)
        try:
            settings, tables = profile_file.parse(text)
        except NewerProfileError as error:
            self._tell(f"Your profile is left untouched and nothing will be saved: {error}.")
            return
        except DamagedProfileError as error:
            names = (f"profile.damaged-{number}.json" for number in count(1))
            aside = next(name for name in names if self.store.read(name) is None)
            self.store.rename(NAME, aside)
            self._tell(f"Your profile was damaged, and has been set aside as {aside}: {error}.")
            settings, tables = {}, dict(self._stored)
        before = [score for table in tables.values() for score in table]
        for game, own in self._own.items():
            tables[game] = top_ten([*tables.get(game, ()), *own])
        changes = dict(self._unsaved_settings)
        merged = profile_file.render({**settings, **changes}, tables)
        if merged != text:
            self.store.write(NAME, merged)
        self._stored = tables
        for name, value in changes.items():
            if self._unsaved_settings[name] == value:
                del self._unsaved_settings[name]
        kept = {score.id for table in tables.values() for score in table}
        for score in before:
            if score.id not in kept:
                self.store.delete(replay_name(score))

    def _failed(self, error: OSError) -> None:
        self._tell(f"Scores and settings cannot be saved ({error.strerror or error}).")

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notify(notice)
