"""The kinds of hunter. Each has a function in `hunters.py` and a module in `art/hunters`.

Recorded games know a kind by its place here, so a new one goes last.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from tideglass.errors import TideglassError
from tideglass.grid import CHANNEL, CREVICE, SAND

if TYPE_CHECKING:
    from mypy_extensions import i64

DRY: Final = SAND
WET: Final = CHANNEL


@final
class Kind:
    def __init__(
        self,
        name: str,
        mark: str,
        ground: i64,
        step_frames: i64,
        dash_frames: i64 = 0,
        lair: str = "",
    ) -> None:
        self.name: Final = name
        self.mark: Final = mark
        self.ground: Final = ground
        """Where it can be at any tide. The flats come and go, and crevices need high tide."""
        self.step_frames: Final = step_frames
        self.dash_frames: Final = dash_frames
        """Its step while it sees Tuck, if that differs."""
        self.lair: Final = lair or ("sand" if ground & DRY else "channel")
        """The ground that it sleeps on."""


KINDS: Final[tuple[Kind, ...]] = (
    Kind("hopper", mark="S", ground=DRY, step_frames=24),
    Kind("eel", mark="E", ground=WET, step_frames=23),
    Kind("gull", mark="G", ground=DRY, step_frames=19),
    Kind("heron", mark="H", ground=DRY, step_frames=20, dash_frames=9),
    Kind("cuttlefish", mark="C", ground=WET, step_frames=20),
    Kind("mink", mark="M", ground=DRY | WET, step_frames=21),
    Kind("octopus", mark="Q", ground=DRY | WET | CREVICE, step_frames=24, lair="channel"),
)
NAMES: Final = tuple(kind.name for kind in KINDS)


def kind_named(name: object) -> Kind:
    for kind in KINDS:
        if kind.name == name:
            return kind
    raise TideglassError(f"there is no hunter called {name!r:.40}; choose from {', '.join(NAMES)}")
