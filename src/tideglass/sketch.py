"""Lets a bot draw on the shore, to show what it is thinking.

    from tideglass import sketch

    sketch.tiles(visited, "purple")
    sketch.numbers(costs)
    sketch.path(route)

What one call of `move` draws stays on show until a later one draws. Where nobody is watching, as
under `tideglass run`, these functions return at once and do nothing.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from math import isfinite
from numbers import Real
from typing import Any, Final, TypeVar

from tideglass.errors import TideglassError
from tideglass.grid import Direction, Tile

__all__ = ["arrows", "clear", "numbers", "path", "tiles"]

MOST_MARKS: Final = 5000
"""In one drawing. Any more are left out."""
LONGEST_LABEL: Final = 6
PLAIN_STRENGTH: Final = 0.6
COLOURS: Final = {
    "red": "#e0452b",
    "orange": "#f08a24",
    "yellow": "#f2c811",
    "green": "#2e9e5b",
    "blue": "#2f6fd0",
    "purple": "#8e6bb5",
    "black": "#26343f",
    "white": "#ffffff",
}

Item = TypeVar("Item")


@dataclass(frozen=True)
class Drawing:
    """Marks to show on the shore, as plain data. Colours are CSS's, such as "#ee6a4d"."""

    tints: tuple[tuple[Tile, str, float], ...] = ()
    """A tile, its colour, and a strength from 0 to 1."""
    labels: tuple[tuple[Tile, str], ...] = ()
    side_labels: tuple[tuple[Tile, Direction, str], ...] = ()
    """Texts at the edges of tiles, such as the value of each move."""
    paths: tuple[tuple[tuple[Tile, ...], str], ...] = ()
    arrows: tuple[tuple[Tile, Direction, str], ...] = ()
    """A tile, a way out of it, and a colour."""

    @classmethod
    def from_json(cls, fields: Any) -> "Drawing":
        """Take back `vars(drawing)`, after JSON has made lists of its tuples."""
        tints, labels, side_labels, paths, arrows = fields.values()
        return cls(
            tuple(((x, y), colour, strength) for (x, y), colour, strength in tints),
            tuple(((x, y), text) for (x, y), text in labels),
            tuple(((x, y), Direction(way), text) for (x, y), way, text in side_labels),
            tuple((tuple((x, y) for x, y in tiles), colour) for tiles, colour in paths),
            tuple(((x, y), Direction(way), colour) for (x, y), way, colour in arrows),
        )


class _Page:
    def __init__(self) -> None:
        self.is_used = False
        self.room = MOST_MARKS
        self.tints: list[tuple[Tile, str, float]] = []
        self.labels: dict[Tile, str] = {}
        self.paths: list[tuple[tuple[Tile, ...], str]] = []
        self.arrows: list[tuple[Tile, Direction, str]] = []

    def take(self, items: Iterable[Item]) -> list[Item]:
        taken = list(islice(items, self.room))
        self.is_used, self.room = True, self.room - len(taken)
        return taken

    def drawing(self) -> Drawing:
        labels, paths, arrows = tuple(self.labels.items()), tuple(self.paths), tuple(self.arrows)
        return Drawing(tuple(self.tints), labels, paths=paths, arrows=arrows)


_page: _Page | None = None


def tiles(tiles: Iterable[Tile] | Mapping[Tile, float], colour: str = "purple") -> None:
    """Colour some tiles. Given a dict of numbers, the larger ones are coloured more strongly."""
    if not _page:
        return
    code, chosen = _colour(colour), _page.take(tiles)
    strengths = _strengths([tiles[tile] for tile in chosen]) if isinstance(tiles, Mapping) else None
    for tile, strength in zip(chosen, strengths or [PLAIN_STRENGTH] * len(chosen), strict=True):
        _page.tints.append((_tile(tile), code, strength))


def numbers(values: Mapping[Tile, float | str]) -> None:
    """Write a number, or a few letters, on each tile of a dict."""
    if not _page:
        return
    for tile, value in _page.take(_items(values, "numbers")):
        text = _rounded(value) if isinstance(value, float) else str(value)
        is_long = len(text) > LONGEST_LABEL
        _page.labels[_tile(tile)] = f"{text[: LONGEST_LABEL - 1]}…" if is_long else text


def path(tiles: Iterable[Tile], colour: str = "red") -> None:
    """Draw a line through tiles, in order."""
    if _page and (through := _page.take(tiles)):
        _page.paths.append((tuple(map(_tile, through)), _colour(colour)))


def arrows(ways: Mapping[Tile, Direction | None], colour: str = "black") -> None:
    """Draw an arrow on each tile of a dict, in its `Direction`. None draws nothing."""
    if not _page:
        return
    code = _colour(colour)
    for tile, way in _page.take(_items(ways, "arrows")):
        if way not in (None, *Direction):
            raise TideglassError(f"an arrow needs a Direction, not {way!r:.40}")
        if way is not None:
            _page.arrows.append((_tile(tile), Direction(way), code))


def clear() -> None:
    """Rub out all that is on show, and all that this move has drawn so far."""
    global _page
    if _page:
        _page = _Page()
        _page.is_used = True


def collect(work: Callable[[], Item]) -> tuple[Item, Drawing | None]:
    """For hosts: return the result of some work, and what it drew, if anything."""
    global _page
    _page = _Page()
    try:
        result = work()
        return result, _page.drawing() if _page.is_used else None
    finally:
        _page = None


def _strengths(values: list[Any]) -> list[float] | None:
    """Scale numbers to run from 0 to 1. A search's dict of parents is only a list of tiles."""
    if not all(isinstance(value, Real) for value in values):
        return None
    finite = [float(value) for value in values if isfinite(value)]
    low, high = min([0.0, *finite]), max([0.0, *finite])
    shares = [(float(value) - low) / (high - low or 1) for value in values]
    return [min(share, 1.0) if share > 0 else 0.0 for share in shares]


def _rounded(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{value:.2f}".rstrip("0").rstrip(".")


def _items(values: Any, function: str) -> Iterable[tuple[Any, Any]]:
    if not isinstance(values, Mapping):
        raise TideglassError(f"sketch.{function} needs a dict by tile, not {values!r:.40}")
    return values.items()


def _tile(tile: Any) -> Tile:
    try:
        x, y = tile
        return operator.index(x), operator.index(y)
    except (TypeError, ValueError):
        raise TideglassError(f"sketch needs tiles such as (7, 12), not {tile!r:.40}") from None


def _colour(colour: object) -> str:
    code = COLOURS.get(str(colour).lower(), str(colour))
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", code):
        names = ", ".join(COLOURS)
        raise TideglassError(f'{colour!r:.40} is no colour; use {names} or one like "#ee6a4d"')
    return code
