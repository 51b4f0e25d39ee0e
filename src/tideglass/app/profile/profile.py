"""The player's records, kept safe in a store that other windows share.

Every save reads the stored profile again and adds only what this window has changed.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tideglass.app.profile.format import MAX_CHARACTERS, render
from tideglass.app.profile.loading import Found, find
from tideglass.app.profile.records import Records, Score, ShoreRecord
from tideglass.app.profile.replays import replay_name
from tideglass.app.profile.settings import Settings, settings_from
from tideglass.app.profile.store import Store
from tideglass.errors import NewerFormatError, TideglassError
from tideglass.game.campaigns import CAMPAIGNS, POOLS_OPEN_AFTER


class Profile:
    def __init__(
        self, store: Store, earlier: Store | None, notify: Callable[[str], None], defaults: Settings
    ) -> None:
        self.store = store
        self._earlier = earlier
        self._notify = notify
        self._told: set[str] = set()
        self._own = Records()
        """All that this window has achieved. It only grows, so it can be merged again and again."""
        self._unsaved_settings: dict[str, Any] = {}
        self._has_failed = False
        try:
            found = self._find()
        except OSError as error:
            found = Found("")
            self._failed(error)
        self._stored = found.records
        self._merged = self._stored, self._own, self._stored
        """The two that were last merged, and what they made. Every frame asks for it."""
        self.settings = settings_from(found.records.settings, defaults)
        if found.error or (found.text is None and any(found.records)):
            self.save()  # which takes 1.0's in, sets a damaged one aside, or says why it cannot

    @property
    def records(self) -> Records:
        stored, own, merged = self._merged
        if stored is not self._stored or own is not self._own:
            stored, own = self._stored, self._own
            self._merged = stored, own, (merged := stored.merged(own))
        return merged

    @property
    def reached(self) -> int:
        """The furthest level of the coast that may be played."""
        return self.reached_in("coast")

    def reached_in(self, mode: str) -> int:
        """Return the furthest level that may be played. A mode with no map always begins at 1."""
        stops, shores = CAMPAIGNS.get(mode, ()), self.records.shores
        cleared = (level for level, stop in enumerate(stops, 1) if stop.file_name in shores)
        return min(max(cleared, default=0) + 1, len(stops) or 1)

    @property
    def pools_are_open(self) -> bool:
        return self.reached > POOLS_OPEN_AFTER or self.reached_in("rockpools") > 1

    def table(self, mode: str) -> list[Score]:
        return self.records.scores.get(mode, [])

    def best(self, mode: str) -> int:
        return max((score.score for score in self.table(mode)), default=0)

    def shore_records(self, mode: str = "coast") -> list[ShoreRecord]:
        shores = self.records.shores
        return [shores.get(stop.file_name, ShoreRecord()) for stop in CAMPAIGNS[mode]]

    def change(self, **settings: Any) -> None:
        self.settings = self.settings._replace(**settings)
        self._unsaved_settings.update(settings)
        self.save()

    def add(self, records: Records) -> None:
        """Take in scores and stars. A score with a known id replaces its row."""
        own = self._own.merged(records._replace(settings={}))
        if own != self._own or self._has_failed:
            self._own = own
            self.save()

    def catch_up(self) -> None:
        """Read other windows' scores and stars now, without waiting for a save."""
        with suppress(OSError):  # the next save will report it
            self._stored = self._stored.merged(self._find().records)

    def take_in(self, records: Records) -> None:
        """Add another profile's scores and stars, and drop no score of either."""
        taken = self.records.making_room_for(records)
        if len(render(self.records.merged(taken))) > MAX_CHARACTERS * 0.9:  # with room to play on
            raise TideglassError("it has more scores than a profile can hold")
        self.add(taken)

    def save(self) -> None:
        self.submit(self._merge)

    def refresh(self) -> None:
        """Take up another window's settings, and put back whatever of ours it overwrote."""
        ours = dict(self._unsaved_settings)  # first, as a save may finish during the reading
        with suppress(OSError):  # the save will report it
            stored = self._find().records
            self.settings = settings_from({**stored.settings, **ours}, self.settings)
        self.save()

    def submit(self, job: Callable[[], None]) -> None:
        self.store.submit(job, self._failed)

    def score_of(self, game_id: str) -> Score | None:
        rows = (row for table in self.records.scores.values() for row in table)
        return next((row for row in rows if row.id == game_id), None)

    def _find(self) -> Found:
        return find(self.store, self._earlier, self.tell)

    def _merge(self) -> None:
        self._has_failed = False
        name, text, stored, error = self._find()
        if isinstance(error, NewerFormatError):
            self.tell(f"Your profile is left untouched and nothing will be saved: {error}.")
            return
        if error:
            aside = self.store.set_aside(name, "profile.damaged-{}.json")
            self.tell(f"Your profile was damaged, and has been set aside as {aside}: {error}.")
            stored = self._stored.merged(self._find().records)
        changes = dict(self._unsaved_settings)
        merged = stored.merged(self._own._replace(settings=changes))
        if (rendered := render(merged)) != text:
            self.store.write(name, rendered)
        self._stored = merged
        for setting, value in changes.items():
            if self._unsaved_settings[setting] == value:
                del self._unsaved_settings[setting]
        for game_id in stored.ids - self.records.ids:
            self.store.delete(replay_name(game_id))

    def _failed(self, error: OSError) -> None:
        self._has_failed = True
        self.tell(f"Scores and settings cannot be saved ({error.strerror or error}).")

    def tell(self, notice: str) -> None:
        """Give the player a notice, but only once."""
        if notice not in self._told:
            self._told.add(notice)
            self._notify(notice)
