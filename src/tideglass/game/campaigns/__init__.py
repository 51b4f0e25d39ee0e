"""The shores that come with the game. Each is a text file in this folder."""

from __future__ import annotations

from functools import cache
from pkgutil import get_data
from typing import Final, NamedTuple

from tideglass.shores.marks import LAIR_MARKS
from tideglass.shores.shore import Shore


class Stop(NamedTuple):
    name: str
    haste: int
    par: int
    """In seconds, or 0 for none."""
    idea: str

    @property
    def file_name(self) -> str:
        return self.name.lower().replace("'", "").replace(" ", "-")

    @property
    def shore(self) -> Shore:
        return _load(self.file_name)

    @property
    def hunters(self) -> list[str]:
        """The kinds that live here. This is much quicker than reading the shore."""
        return [name for mark, name in LAIR_MARKS.items() if mark in _text(self.file_name)]


COAST: Final = (
    Stop("First Light", haste=0, par=40, idea="Gather the glass, and carry it home."),
    Stop("Hopper Dunes", haste=1, par=75, idea="Give the hoppers room among the dunes."),
    Stop("Heron Point", haste=3, par=95, idea="Keep a rock between you and the heron."),
    Stop("Fool's Flats", haste=3, par=125, idea="As the tide turns, lure a hunter onto the flats."),
    Stop("Gull Island", haste=4, par=100, idea="Gulls guess your next find. Surprise them."),
    Stop("The Causeway", haste=5, par=135, idea="The causeway floods. Cross while it is dry."),
    Stop("Cuttle Cove", haste=5, par=135, idea="The straight way home is not the safe one."),
    Stop("Hollow Head", haste=6, par=80, idea="The cave is a short cut, for hunters too."),
    Stop("Mink Creek", haste=7, par=105, idea="Wade, and you leave no prints."),
    Stop("Endless Strand", haste=7, par=175, idea="Walk off one edge, and come in at the other."),
    Stop("Drowned Reef", haste=7, par=155, idea="Nearly all water. Rest on the sand."),
    Stop("Last Light", haste=8, par=185, idea="All six are out. Bring the last glass home."),
)
ROCK_POOLS: Final = (
    Stop("Limpet Lanes", haste=2, par=55, idea="Duck into a crevice. They cannot follow."),
    Stop("The Whelk", haste=2, par=105, idea="They go round the coil. Cut across it."),
    Stop("Eight Arms", haste=3, par=115, idea="At high tide, a crevice is no place to wait."),
    Stop("The Sluices", haste=3, par=80, idea="The side gullies flood. Strand a hunter in one."),
    Stop("The Narrows", haste=5, par=80, idea="The octopus holds the neck. Slip round it."),
    Stop("The Blowhole", haste=5, par=95, idea="The cave is the back way in, for the mink too."),
    Stop("Heron's Aisle", haste=5, par=125, idea="Cross the long gullies. Never walk down one."),
    Stop("Anemone Deep", haste=5, par=95, idea="The deepest pool. Always keep a way out."),
)
CAMPAIGNS: Final = {"coast": COAST, "rockpools": ROCK_POOLS}
"""The modes that have a map, stars and an ending."""
POOLS_OPEN_AFTER: Final = 3
"""How many shores of the coast must be cleared before the rock pools can be played."""
PADDLE: Final = Stop("Paddling Pool", haste=0, par=0, idea="Take your time.")
BUILT_IN: Final = {stop.file_name: stop for stop in (*COAST, *ROCK_POOLS, PADDLE)}


@cache
def _load(name: str) -> Shore:
    return Shore.parse(_text(name), name)


@cache
def _text(name: str) -> str:
    return (get_data(__name__, f"{name}.txt") or b"").decode()
