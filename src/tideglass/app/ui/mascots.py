"""Who stands for each way to play, in the menus."""

from typing import Final

from tideglass.art.faces import Manner
from tideglass.art.picture import Picture
from tideglass.art.portraits import portrait

MASCOTS: Final = {
    "rockpools": "octopus",
    "drift": "eel",
    "today": "pearl",
    "paddle": "hopper",
    "turns": "empty shell",
    "versus": "gull",
    "workshop": "bare",
}


def mascot(slot: str) -> Picture:
    """`slot` is a plan's."""
    return portrait(MASCOTS.get(slot, "tuck"), Manner())
