"""The files of an unfinished game: `games/NAME.json`, and its earlier parts in `games/NAME/`.

A part is a stretch of a replay. Once written it never changes, so a save writes only the latest
stretch, however long the game has been. The run of a friend who is being raced is one more part.
Version 1 had no parts.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from tideglass.app.profile.format import read_json
from tideglass.app.profile.records import is_id, origin_of
from tideglass.app.profile.store import Store
from tideglass.errors import NewerFormatError, TideglassError
from tideglass.replay.file import MAX_CHARACTERS, Claim, claim_of

VERSION: Final = 2
FOLDER: Final = "games/"
SUFFIX: Final = ".json"
RIVAL: Final = "rival"


class SplitReplay(NamedTuple):
    parts: Mapping[str, str]
    """The earlier stretches, in order, by name."""
    latest: str
    claim: Claim

    @property
    def stretches(self) -> list[str]:
        return [*self.parts.values(), self.latest]


class Unfinished(NamedTuple):
    name: str
    """No two windows ever save under the same name, so neither can write over the other."""
    slot: str
    label: str
    order: int
    """Higher for later saves."""
    details: dict[str, Any]
    """Whatever the session needs, besides its replays, to go on."""
    replays: Sequence[SplitReplay]
    """One for each player."""
    rival: str = ""
    """The replay that is being raced, if any."""

    @property
    def ids(self) -> list[str]:
        return list(self.details["ids"])

    @property
    def origin(self) -> str:
        """The same for every copy of one game, however each has gone on."""
        return origin_of(self.ids[0])

    @property
    def progress(self) -> list[Claim]:
        return [replay.claim for replay in self.replays]


def file_of(name: str) -> str:
    return f"{FOLDER}{name}{SUFFIX}"


def game_names(store: Store) -> list[str]:
    files = (file for file in store.names(FOLDER) if file.endswith(SUFFIX) and "/" not in file)
    return [file.removesuffix(SUFFIX) for file in files]


def read_game(store: Store, name: str) -> Unfinished | None:
    if (text := store.read(file_of(name))) is None:
        return None
    content = read_json(text, MAX_CHARACTERS)
    match content:
        case {"version": int(version)} if version > VERSION:
            raise NewerFormatError(f"it has format version {version}; this release reads {VERSION}")
        case {"version": 1, "games": list(texts)}:
            content["parts"] = [[] for _ in texts]
    match content:
        case {
            "slot": str(slot),
            "label": str(label),
            "order": int(order),
            "details": {"ids": [str()] | [str(), str()] as ids} as details,
            "games": [str()] | [str(), str()] as texts,
            "parts": [list()] | [list(), list()] as parts,
        } if len(ids) == len(texts) == len(parts):
            replays = [
                SplitReplay(_read_parts(store, name, names), latest, claim_of(latest))
                for names, latest in zip(parts, texts, strict=True)
            ]
            rival = store.read(f"{FOLDER}{name}/{RIVAL}") or ""
            return Unfinished(name, slot, label, order, dict(details), replays, rival)
    raise TideglassError("some of it is missing")


def write_game(store: Store, game: Unfinished) -> None:
    """Parts come before the file that names them, and go after it, in case of a crash."""
    folder = f"{FOLDER}{game.name}/"
    parts = {name: text for replay in game.replays for name, text in replay.parts.items()}
    if game.rival:
        parts[RIVAL] = game.rival
    stored = set(store.names(folder))
    for name in parts.keys() - stored:
        store.write(folder + name, parts[name])
    content = {
        "version": VERSION,
        "slot": game.slot,
        "label": game.label,
        "order": game.order,
        "details": game.details,
        "games": [replay.latest for replay in game.replays],
        "parts": [list(replay.parts) for replay in game.replays],
    }
    store.write(file_of(game.name), json.dumps(content))
    for name in stored - parts.keys():
        store.delete(folder + name)


def delete_game(store: Store, name: str) -> None:
    store.delete(file_of(name))
    for part in store.names(f"{FOLDER}{name}/"):
        store.delete(f"{FOLDER}{name}/{part}")


def _read_parts(store: Store, game: str, names: list[object]) -> dict[str, str]:
    parts = {}
    for name in names:
        text = store.read(f"{FOLDER}{game}/{name}") if is_id(name) else None
        if text is None:
            raise TideglassError(f"its part {name!r:.40} is missing")
        parts[str(name)] = text
    return parts
