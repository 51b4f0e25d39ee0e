"""Marks to show on the shore, as plain data. Colours are CSS's, such as "#ee6a4d"."""

from dataclasses import dataclass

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
