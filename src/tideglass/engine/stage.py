"""One level: a shore, and how it is to be played."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from tideglass.kinds import NAMES
from tideglass.shores.shore import Shore, graph_of

if TYPE_CHECKING:
    from mypy_extensions import i64


@final
class Stage:
    def __init__(
        self, shore: Shore, name: str, haste: i64, par: i64, last: bool, gentle: bool
    ) -> None:
        self.shore: Final = shore
        self.name: Final = name
        self.haste: Final = haste
        self.par: Final = par
        """In seconds, or 0 for none."""
        self.last: Final = last
        self.gentle: Final = gentle
        """Whether loads weigh nothing and shells are never lost."""
        self.graph: Final = graph_of(shore)
        self.finds: Final[i64] = len(shore.glass) + len(shore.pearls)
        self.lairs: Final = tuple(
            [(NAMES.index(kind), self.graph.cell(x, y)) for kind, (x, y) in shore.lairs]
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Stage, (self.shore, self.name, self.haste, self.par, self.last, self.gentle)
