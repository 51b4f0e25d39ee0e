"""Find the profile in a store, and take in release 1.0's the first time. This only reads."""

from collections.abc import Callable
from typing import Final, NamedTuple

from tideglass.app.profile.format import parse
from tideglass.app.profile.records import Records
from tideglass.app.profile.store import Store
from tideglass.errors import TideglassError

NAME: Final = "profile.json"
BESIDE_VERSION_1: Final = "profile-2.json"
"""Our name where a version 1 profile has the usual one, since that file is never changed."""


class Found(NamedTuple):
    name: str
    text: str | None = None
    """None if there is no profile of ours yet."""
    records: Records = Records()
    error: TideglassError | None = None


def find(store: Store, earlier: Store | None, notify: Callable[[str], None]) -> Found:
    inherited = Records()
    name = NAME if store.read(BESIDE_VERSION_1) is None else BESIDE_VERSION_1
    text = store.read(name)
    if text is not None:
        try:
            version, inherited = parse(text)
        except TideglassError as error:
            return Found(name, text, error=error)
        if version > 1:
            return Found(name, text, inherited)
        name = BESIDE_VERSION_1
    try:
        if earlier and (old := earlier.read(NAME)) is not None:
            inherited = parse(old)[1].merged(inherited)
    except (TideglassError, OSError) as error:
        notify(f"The profile of release 1.0 could not be read, and is left as it is: {error}.")
    return Found(name, None, inherited)
