"""Recordings: of the last game, of each in a top ten, and of those that are not finished."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from tideglass.app.profile.loading import replay_name
from tideglass.app.profile.profile import Profile
from tideglass.app.profile.records import Score

if TYPE_CHECKING:
    from tideglass.replay.timeline import Recording, Timeline

VERSION: Final = 1
LAST_GAMES: Final = ("replays/last.tideglass", "replays/last-2.tideglass")
SLOTS: Final = ("coast", "drift", "today", "paddle", "turns", "versus", "workshop")
"""One unfinished game of each kind is kept, so that trying a shore never costs the coast."""


class Unfinished(NamedTuple):
    slot: str
    label: str
    order: int
    """Higher for later saves."""
    details: dict[str, Any]
    """Whatever the session needs, besides its recordings, to go on."""
    games: Sequence[Recording | str]

    def timelines(self) -> list[Timeline]:
        from tideglass.replay.file import read_replay  # not needed for the first frame

        return [read_replay(_text_of(game), "the saved game") for game in self.games]


class Recordings:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._store = profile.store
        self._unfinished: dict[str, Unfinished] = {}
        self._changes_made: Counter[str] = Counter()
        self._changes_stored: dict[str, int] = {}
        self.refresh()

    def refresh(self) -> None:
        """Read the store again, except where it has yet to catch up with this window."""
        for slot in SLOTS:
            if self._changes_stored.get(slot, 0) < self._changes_made[slot]:
                continue
            self._unfinished.pop(slot, None)
            with suppress(OSError, ValueError, RecursionError):
                match json.loads(self._store.read(_name(slot)) or "null"):
                    case {
                        "version": 1,
                        "label": str(label),
                        "order": int(order),
                        "details": {"ids": list()} as details,
                        "games": [str()] | [str(), str()] as games,
                    }:
                        self._unfinished[slot] = Unfinished(
                            slot, label, order, dict(details), games
                        )

    def unfinished(self) -> list[Unfinished]:
        """Return the games that can be continued, the latest first."""
        return sorted(self._unfinished.values(), key=lambda game: -game.order)

    def keep(
        self,
        recordings: Sequence[Recording],
        scores: Sequence[Score | None],
        unfinished: Unfinished | None,
    ) -> None:
        """Keep each player's recording as the last, and beside a score while that is in a table."""
        if unfinished:
            order = max((game.order for game in self._unfinished.values()), default=0) + 1
            unfinished = self._unfinished[unfinished.slot] = unfinished._replace(order=order)

        def job() -> None:
            texts = [_text_of(recording) for recording in recordings]
            for name, text, score in zip(LAST_GAMES, texts, scores, strict=False):
                if score and self._profile.holds(score):
                    self._store.write(replay_name(score), text)
                self._store.write(name, text)
            if unfinished:
                content = unfinished._asdict() | {"version": VERSION, "games": texts}
                self._store.write(_name(unfinished.slot), json.dumps(content))

        self._submit(job, unfinished.slot if unfinished else "")

    def finish(self, game_id: str) -> None:
        """A game has ended. Another window's game in the same slot is left alone."""
        for slot, game in list(self._unfinished.items()):
            if game_id in game.details["ids"]:
                del self._unfinished[slot]
                self._submit(partial(self._delete, _name(slot), game_id), slot)

    def _submit(self, job: Callable[[], None], slot: str) -> None:
        self._changes_made[slot] = number = self._changes_made[slot] + 1

        def counted() -> None:
            job()
            self._changes_stored[slot] = number

        self._profile.submit(counted)

    def _delete(self, name: str, game_id: str) -> None:
        if game_id in (self._store.read(name) or ""):
            self._store.delete(name)


def _name(slot: str) -> str:
    return f"games/{slot}.json"


def _text_of(game: Recording | str) -> str:
    from tideglass.replay.file import write_replay  # not needed for the first frame

    return game if isinstance(game, str) else write_replay(game)
