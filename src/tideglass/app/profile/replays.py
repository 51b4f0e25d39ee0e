"""Stored replays: of the last game, and of each score in a table."""

from typing import Final

from tideglass.app.profile.store import Store
from tideglass.errors import NewerFormatError, TideglassError
from tideglass.replay.file import SUFFIX, Claim, claim_of

FOLDER: Final = "replays/"
LAST_GAMES: Final = (f"{FOLDER}last{SUFFIX}", f"{FOLDER}last-2{SUFFIX}")
"""One for each player."""


def replay_name(game_id: str) -> str:
    return f"{FOLDER}{game_id}{SUFFIX}"


def is_further(claim: Claim, store: Store, name: str) -> bool:
    """Say whether a game has got further than a stored replay, and so may take its place."""
    try:
        return claim > claim_of(store.read(name) or "")
    except NewerFormatError:
        return False
    except TideglassError:
        return True
