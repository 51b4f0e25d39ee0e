"""The quickest run on each shore, kept to be raced: `races/KEY.json`."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Final
from zlib import crc32

from tideglass.app.profile.profile import Profile
from tideglass.app.profile.store import Store
from tideglass.errors import NewerFormatError
from tideglass.replay.track import MOST_SAMPLES, Sample, Track
from tideglass.shores.shore import Shore

VERSION: Final = 1
FOLDER: Final = "races/"
MAX_NUMBER: Final = 1_000_000
_NAME: Final = re.compile(rf"{FOLDER}[0-9a-f]{{8}}\.json")


def best_run(store: Store, shore: Shore) -> Track | None:
    with suppress(OSError, NewerFormatError):
        return _parse(store.read(_name(shore)))
    return None


def offer_run(profile: Profile, shore: Shore, track: Track) -> None:
    """Keep a run if it is the quickest yet."""
    _offer(profile, _name(shore), track)


def merge_runs(profile: Profile, files: Mapping[str, str]) -> None:
    for name in filter(_NAME.fullmatch, files):
        with suppress(NewerFormatError):
            if track := _parse(files[name]):
                _offer(profile, name, track)


def _name(shore: Shore) -> str:
    """It goes by the rows, so a shore that is redrawn is not raced along its old paths."""
    return f"{FOLDER}{crc32(''.join(shore.rows).encode()):08x}.json"


def _offer(profile: Profile, name: str, track: Track) -> None:
    def job() -> None:
        with suppress(NewerFormatError):
            best = _parse(profile.store.read(name))
            to_beat = best.cleared_at if best and best.cleared_at else MAX_NUMBER
            if track.cleared_at and track.cleared_at < to_beat:
                content = {"version": VERSION, **track._asdict()}
                profile.store.write(name, json.dumps(content, separators=(",", ":")))

    profile.submit(job)


def _parse(text: str | None) -> Track | None:
    try:
        content = json.loads(text or "null")
    except (ValueError, RecursionError):
        return None
    match content:
        case {"version": int(version)} if version > VERSION:
            raise NewerFormatError(f"it has format version {version}")
        case {"cleared_at": int(frames), "samples": list(rows)} if (
            0 < frames < MAX_NUMBER and len(rows) <= MOST_SAMPLES and all(map(_is_sample, rows))
        ):
            return Track([Sample(*row) for row in rows], frames)
    return None


def _is_sample(row: object) -> bool:
    match row:
        case [int(x), int(y), 0 | 1 | 2 | 3 as way, int()]:
            return isinstance(way, int) and abs(x) + abs(y) < MAX_NUMBER
    return False
