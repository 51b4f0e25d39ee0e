"""The shores that come with the game. Each is a text file in this folder."""

from functools import cache
from pkgutil import get_data
from typing import Final, NamedTuple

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


COAST: Final = (
    Stop("First Light", haste=0, par=50, idea="Carry the glass home."),
    Stop("Heron Point", haste=3, par=80, idea="Keep out of the heron's sight."),
    Stop("Mink Creek", haste=6, par=90, idea="Water leaves no prints."),
)
PADDLE: Final = Stop("Paddling Pool", haste=0, par=0, idea="Take your time.")
BUILT_IN: Final = {stop.file_name: stop for stop in (*COAST, PADDLE)}


@cache
def _load(name: str) -> Shore:
    return Shore.parse((get_data(__name__, f"{name}.txt") or b"").decode(), name)
