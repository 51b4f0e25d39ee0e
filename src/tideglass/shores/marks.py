"""What each character of a shore file stands for."""

from typing import Final

from tideglass.grid import BURROW, CHANNEL, FLAT, ROCK, SAND
from tideglass.kinds import DRY, KINDS

GLASS_MARKS: Final = ".;"
PEARL_MARKS: Final = "o*"
FIND_MARKS: Final = GLASS_MARKS + PEARL_MARKS
LAIR_MARKS: Final = {kind.mark: kind.name for kind in KINDS}

GROUNDS: Final = {
    "#": ROCK,
    **dict.fromkeys(" .oT", SAND),
    **dict.fromkeys(",;", FLAT),
    **dict.fromkeys("~*", CHANNEL),
    "P": BURROW,
    **{kind.mark: SAND if kind.ground & DRY else CHANNEL for kind in KINDS},
}
GROUND_NAMES: Final = {ROCK: "rock", SAND: "sand", FLAT: "flat", CHANNEL: "channel", BURROW: "sand"}
GROUND_OF: Final = {mark: GROUND_NAMES[ground] for mark, ground in GROUNDS.items()}

LEGEND: Final = {
    "#": "rock",
    " ": "sand",
    ",": "flat",
    "~": "channel",
    ".": "glass on sand",
    ";": "glass on a flat",
    "o": "pearl on sand",
    "*": "pearl in a channel",
    "P": "burrow",
    "T": "cave mouth",
    **LAIR_MARKS,
}

# Either letter case, a word processor's space, and the marks of release 1.0 and of Berkeley.
_OTHERS: Final = {
    **dict.fromkeys("-Ff\xa0", " "),
    "%": "#",
    **dict(zip("1234", "GHMS", strict=True)),
}
SPELLINGS: Final = str.maketrans({mark.swapcase(): mark for mark in GROUNDS} | _OTHERS)
