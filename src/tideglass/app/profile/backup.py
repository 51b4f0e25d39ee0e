"""A backup: the profile's JSON, with the player's other texts under "files", by their names."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Final, NamedTuple

from tideglass.app.profile import best_runs, replays, unfinished
from tideglass.app.profile.format import read_json, records_in, render
from tideglass.app.profile.profile import Profile
from tideglass.app.profile.records import Records, Score, branch_of, ranked
from tideglass.app.profile.saved_games import SavedGames
from tideglass.app.profile.store import Store
from tideglass.errors import TideglassError
from tideglass.replay.file import UncheckedReplay, claim_of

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
    backup = _with_branches(backup, profile)
    profile.take_in(backup.records._replace(settings={}))
    best_runs.merge_runs(profile, backup.files)
    return _merge_replays(backup, profile) + _merge_games(Store(dict(backup.files)), saved)


def _with_branches(backup: Backup, profile: Profile) -> Backup:
    """Where one game has gone on in both homes, give the lower score a row of its own."""
    ours = {row.id: row for table in profile.records.scores.values() for row in table}
    files = dict(backup.files)

    def rows_for(theirs: Score) -> list[Score]:
        our_row, name = ours.get(theirs.id, theirs), replays.replay_name(theirs.id)
        if our_row.score != theirs.score:
            with suppress(TideglassError, OSError):  # without both replays, the higher stands
                pair = (our_row, profile.store.read(name) or ""), (theirs, files.get(name, ""))
                (lower, replay), (_, further) = sorted(pair, key=lambda each: each[0].score)
                if not _inputs_of(further).startswith(_inputs_of(replay)):
                    branch = lower._replace(id=branch_of(lower.id, lower.score))
                    files[replays.replay_name(branch.id)] = replay
                    return [branch] if lower is theirs else [theirs, branch]
        return [theirs]

    scores = {
        mode: ranked(row for theirs in table for row in rows_for(theirs))
        for mode, table in backup.records.scores.items()
    }
    return Backup(backup.records._replace(scores=scores), files)


def _inputs_of(replay: str) -> bytearray:
    return UncheckedReplay([replay], "").timeline.inputs


def _merge_replays(backup: Backup, profile: Profile) -> int:
    """Names come from the scores and never from the file, which could name any path."""
    rows = [row for table in backup.records.scores.values() for row in table]
    names = {*(replays.replay_name(row.id) for row in rows), *replays.LAST_GAMES}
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
    unreadable = 0
    for name in unfinished.game_names(files):
        try:
            if game := unfinished.read_game(files, name):
                saved.take_in(game)
        except TideglassError:
            unreadable += 1
    return unreadable
