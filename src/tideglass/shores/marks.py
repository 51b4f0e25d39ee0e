"""What each character of a shore file stands for."""

from typing import Final

from tideglass.grid import BURROW
from tideglass.kinds import KINDS
from tideglass.shores.grounds import GROUND_NAMED, GROUNDS

GLASS_MARKS: Final = "".join(ground.glass for ground in GROUNDS)
PEARL_MARKS: Final = "".join(ground.pearl for ground in GROUNDS)
FIND_MARKS: Final = GLASS_MARKS + PEARL_MARKS
LAIR_MARKS: Final = {kind.mark: kind.name for kind in KINDS}

GROUND_UNDER: Final = {
    **{mark: each for each in GROUNDS for mark in each.mark + each.glass + each.pearl},
    **dict.fromkeys("TP", GROUND_NAMED["sand"]),
    **{kind.mark: GROUND_NAMED[kind.lair] for kind in KINDS},
}
CODES: Final = {mark: ground.code for mark, ground in GROUND_UNDER.items()} | {"P": BURROW}
GROUND_OF: Final = {mark: ground.drawn_as for mark, ground in GROUND_UNDER.items()}
"""The ground that is painted under each mark."""

LEGEND: Final = {
    **{ground.mark: ground.name for ground in GROUNDS},
    **{ground.glass: f"glass ({ground.name})" for ground in GROUNDS if ground.glass},
    **{ground.pearl: f"pearl ({ground.name})" for ground in GROUNDS if ground.pearl},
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
SPELLINGS: Final = str.maketrans({mark.swapcase(): mark for mark in CODES} | _OTHERS)
