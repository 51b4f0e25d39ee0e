"""A backup: the profile's JSON, with the player's other texts under "files", by their names."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from tideglass.app.profile import best_runs, replays, unfinished
from tideglass.app.profile.format import read_json, records_in, render
from tideglass.app.profile.profile import Profile
from tideglass.app.profile.records import Records
from tideglass.app.profile.saved_games import SavedGames
from tideglass.app.profile.store import Store
from tideglass.errors import TideglassError
from tideglass.replay.file import claim_of

MAX_CHARACTERS: Final = 40_000_000
FOLDERS: Final = (replays.FOLDER, unfinished.FOLDER, best_runs.FOLDER)


class Backup(NamedTuple):
    records: Records
    files: Mapping[str, str]


def write_backup(profile: Profile, library: Mapping[str, str]) -> str:
    store = profile.store
    names = [folder + name for folder in FOLDERS for name in store.names(folder)]
    files = {name: text for name in names if (text := store.read(name)) is not None}
    settings = {**profile.records.settings, **profile.settings._asdict()}
    text = render(profile.records._replace(settings=settings), files={**files, **library})
    if len(text) > MAX_CHARACTERS:
        raise TideglassError(f"it would have over {MAX_CHARACTERS:,} characters")
    return text


def read_backup(text: str) -> Backup:
    """A profile by itself, of any release, is a backup with no files."""
    content = read_json(text, MAX_CHARACTERS)
    _, records = records_in(content)
    files = content.get("files", {})
    if not isinstance(files, dict) or not all(isinstance(each, str) for each in files.values()):
        raise TideglassError('its "files" are not texts')
    return Backup(records, files)


def merge_backup(backup: Backup, profile: Profile, saved: SavedGames) -> int:
    """Add all but its settings and its library. Return how many games could not be read."""
    profile.catch_up()
    profile.take_in(backup.records._replace(settings={}))
    best_runs.merge_runs(profile, backup.files)
    return _merge_replays(backup, profile) + _merge_games(Store(dict(backup.files)), saved)


def _merge_replays(backup: Backup, profile: Profile) -> int:
    """Names come from the scores and never from the file, which could name any path."""
    ids = backup.records.ids & profile.records.ids
    names = {*map(replays.replay_name, ids), *replays.LAST_GAMES}
    claims, store = {}, profile.store
    present = sorted(names & backup.files.keys())
    for name in present:
        try:
            claims[name] = claim_of(backup.files[name])
        except TideglassError:
            continue

    def job() -> None:
        for name, claim in claims.items():
            if name in replays.LAST_GAMES:
                is_wanted = not store.read(name)
            else:
                is_wanted = claim > replays.stored_claim(store, name)
            if is_wanted:
                store.write(name, backup.files[name])

    profile.submit(job)
    return len(present) - len(claims)


def _merge_games(files: Store, saved: SavedGames) -> int:
    games, unreadable = [], 0
    for name in unfinished.game_names(files):
        try:
            if game := unfinished.read_game(files, name):
                games.append(game)
        except TideglassError:
            unreadable += 1
    saved.take_in(games)
    return unreadable
