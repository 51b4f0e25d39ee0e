"""Marks to show on the shore, as plain data. Colours are CSS's, such as "#ee6a4d"."""

from dataclasses import dataclass
from typing import Any

from tideglass.grid import Direction, Tile


@dataclass(frozen=True)
class Drawing:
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
