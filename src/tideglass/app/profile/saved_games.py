"""The games that can be continued, in a store that other windows share."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from operator import attrgetter
from zlib import crc32

from tideglass.app.profile.profile import Profile
from tideglass.app.profile.records import origin_of
from tideglass.app.profile.replays import LAST_GAMES, replay_name, stored_claim
from tideglass.app.profile.unfinished import (
    SplitReplay,
    Unfinished,
    delete_game,
    file_of,
    game_names,
    read_game,
    write_game,
)
from tideglass.errors import NewerFormatError, TideglassError
from tideglass.replay.file import join_replays


class SavedGames:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._store = profile, profile.store
        self._games: dict[str, Unfinished] = {}
        self._unstored: dict[str, object] = {}
        """The games whose latest change has yet to reach the store, with a token for it."""
        for name in self.refresh():
            profile.submit(partial(self._report, name))
        for game in self._games.values():
            if any(replay.parts for replay in game.replays):  # it may have been killed
                profile.submit(partial(self._write_scores_replays, game.ids, game.replays))

    def refresh(self) -> list[str]:
        """Read the store again. Return the names of the games that could not be read."""
        unstored, unreadable = set(self._unstored), []
        games = {name: game for name, game in self._games.items() if name in unstored}
        with suppress(OSError):  # the profile reports a store that cannot be read
            for name in sorted(set(game_names(self._store)) - unstored):
                try:
                    if game := read_game(self._store, name):
                        games[name] = game
                except (TideglassError, OSError):
                    unreadable.append(name)
        self._games = games
        return unreadable

    def unfinished(self, slot: str | None = None) -> list[Unfinished]:
        """Return the latest first. Of one game that went on in two windows, the further is."""
        games = [game for game in self._games.values() if slot in (None, game.slot)]
        latest = {game.origin: game.order for game in sorted(games, key=attrgetter("order"))}
        return sorted(games, key=lambda game: (latest[game.origin], game.progress), reverse=True)

    @property
    def has_last_game(self) -> bool:
        with suppress(OSError):
            return self._store.read(LAST_GAMES[0]) is not None
        return False

    def next_order(self) -> int:
        return max((game.order for game in self._games.values()), default=0) + 1

    def is_stored(self, name: str) -> bool:
        return name not in self._unstored

    def was_discarded(self, ids: Sequence[str], scores: Sequence[int]) -> bool:
        """Say whether another window has removed a saved game, without playing on in it."""
        self.refresh()
        if any(game.origin == origin_of(ids[0]) for game in self._games.values()):
            return False
        self._profile.catch_up()
        continued = self._profile.records.continued
        return all(continued.get(each, -1) < score for each, score in zip(ids, scores, strict=True))

    def keep(self, game: Unfinished, in_place_of: Sequence[Unfinished] = ()) -> None:
        self._games[game.name] = game
        self._change(game.name, partial(write_game, self._store, game), in_place_of)

    def finish(self, name: str, in_place_of: Sequence[Unfinished] = ()) -> None:
        self._games.pop(name, None)
        self._change(name, partial(delete_game, self._store, name), in_place_of)

    def take_in(self, games: Sequence[Unfinished]) -> None:
        """Add a backup's games, after our own, but for those that we have got as far with."""
        ours = sorted(self._games.values(), key=attrgetter("progress"))
        furthest = {game.origin: game.progress for game in ours}
        for game in games:
            if game.progress > furthest.get(game.origin, []):
                mark = crc32(ascii((game.ids, game.progress)).encode())
                self.keep(game._replace(name=f"restored-{mark:x}", order=0))

    def keep_replays(self, ids: Sequence[str], replays: Sequence[SplitReplay]) -> None:
        """Keep each player's replay as the last, and beside their score if that is in a table."""

        def job() -> None:
            self._write_scores_replays(ids, replays)
            for name, replay in zip(LAST_GAMES, replays, strict=False):
                self._store.write(name, join_replays(replay.stretches))

        self._profile.submit(job)

    def _change(self, name: str, change: Callable[[], None], old: Sequence[Unfinished]) -> None:
        """Old games go only once the change is safe, and only if nobody has played on in them."""
        token = object()
        names = [name, *(game.name for game in old)]
        self._unstored.update(dict.fromkeys(names, token))
        for game in old:
            if self._games.get(game.name, game).order == game.order:
                self._games.pop(game.name, None)

        def job() -> None:
            change()
            for game in old:
                with suppress(TideglassError):
                    stored = read_game(self._store, game.name)
                    if stored and stored.order == game.order:
                        self._write_scores_replays(game.ids, game.replays)
                        delete_game(self._store, game.name)
            for each in names:
                if self._unstored.get(each) is token:
                    del self._unstored[each]

        self._profile.submit(job)

    def _write_scores_replays(self, ids: Sequence[str], replays: Sequence[SplitReplay]) -> None:
        for game_id, replay in zip(ids, replays, strict=False):
            row, name = self._profile.score_of(game_id), replay_name(game_id)
            is_its_score = row is not None and row.score == replay.claim.score
            if is_its_score and replay.claim > stored_claim(self._store, name):
                with suppress(TideglassError):  # a damaged part is reported on Continue
                    self._store.write(name, join_replays(replay.stretches))

    def _report(self, name: str) -> None:
        """It is read again, since another window may have been in the middle of saving it."""
        file = file_of(name)
        try:
            read_game(self._store, name)
        except (NewerFormatError, OSError) as error:
            self._profile.tell(f"The unfinished game {file} is left untouched: {error}.")
        except TideglassError as error:
            aside = self._store.set_aside(file, f"{file}.damaged-{{}}")
            self._profile.tell(
                f"An unfinished game was damaged, and is set aside as {aside}: {error}."
            )
