"""Stored replays: of the last game, and of each score in a table."""

import sys
from typing import Final

from tideglass.app.profile.store import Store
from tideglass.errors import NewerFormatError, TideglassError
from tideglass.replay.file import SUFFIX, Claim, claim_of

FOLDER: Final = "replays/"
LAST_GAMES: Final = (f"{FOLDER}last{SUFFIX}", f"{FOLDER}last-2{SUFFIX}")
"""One for each player."""


def replay_name(game_id: str) -> str:
    return f"{FOLDER}{game_id}{SUFFIX}"


def stored_claim(store: Store, name: str) -> Claim:
    """Return how far a stored replay got. Only a game that got further may take its place."""
    try:
        return claim_of(store.read(name) or "")
    except NewerFormatError:
        return Claim(sys.maxsize, 0)
    except TideglassError:
        return Claim(-1, 0)
