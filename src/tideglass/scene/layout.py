"""Where the shore lies in the window, and how large its tiles are."""

from math import floor
from typing import Final, NamedTuple

from tideglass.art.picture import Point
from tideglass.draw.draw_list import Rect
from tideglass.grid import Tile

SMALLEST_TILE: Final = 16
"""In points. A shore that would be smaller scrolls."""
SMALL_SHORE, ITS_SMALLEST_TILE = 25, 12
"""A shore with no longer side may shrink further, so that ours all fit a phone beside its pad."""
TILES_IN_SIGHT: Final = 17
"""Along the shorter side of a window that scrolls."""
LARGEST_TILE: Final = 64
LARGEST_DIAGRAM_TILE: Final = 112
"""For a shore that is shown whole and not played, whose tiles may carry several numbers."""
PLAIN_BELOW: Final = 10
"""With fewer pixels than this to a tile, scenery would be only noise."""
USUAL_SIDE: Final = 540


class Layout(NamedTuple):
    tile_size: float
    left: float
    top: float
    """The corner of tile (0, 0), which may be out of sight."""
    rect: Rect
    """The part of the shore that shows."""
    scrolls: bool

    def point(self, x: float, y: float) -> Point:
        """Return where the centre of a tile is."""
        return self.left + (x + 0.5) * self.tile_size, self.top + (y + 0.5) * self.tile_size

    def tile_at(self, x: float, y: float) -> Tile:
        """Return the tile under a point, which may be off the shore."""
        return floor((x - self.left) / self.tile_size), floor((y - self.top) / self.tile_size)


def zoom_for(area: Rect) -> float:
    """Return how much larger than usual things should be in a large window."""
    return max(1, floor(min(area[2], area[3]) / USUAL_SIDE * 4) / 4)


def fitting_tile(size: tuple[int, int], room: Rect) -> float:
    return max(min(room[2] / max(size[0], 1), room[3] / max(size[1], 1)), 0.01)


def smallest_tile(size: tuple[int, int]) -> float:
    return ITS_SMALLEST_TILE if max(size) <= SMALL_SHORE else SMALLEST_TILE


def lay_out(
    size: tuple[int, int],
    room: Rect,
    density: float,
    focus: Point | None,
    least: float | None = None,
) -> Layout:
    """Centre a shore in the room or, if it would be too small and there is a focus, centre that."""
    zoom, tile = zoom_for(room), fitting_tile(size, room)
    scrolls = focus is not None and tile < (least or smallest_tile(size))
    if scrolls and least:
        tile = least
    elif scrolls:
        # If it will fit one way, it need only scroll the other.
        one_way = max(room[2] / size[0], room[3] / size[1])
        usual = max(min(room[2:]) / TILES_IN_SIGHT, SMALLEST_TILE)
        tile = min(one_way, usual) if one_way >= SMALLEST_TILE else usual
    pixels = min(tile, (LARGEST_TILE if focus else LARGEST_DIAGRAM_TILE) * zoom) * density
    # Whole pixels keep the plots seamless.
    tile = (floor(pixels + 1e-6) if pixels >= PLAIN_BELOW else pixels) / density
    corner, shown = [], []
    for start, length, tiles, middle in zip(room[:2], room[2:], size, focus or (0, 0), strict=True):
        spare = length - tiles * tile
        offset = spare / 2 if spare >= 0 else min(max(length / 2 - (middle + 0.5) * tile, spare), 0)
        corner.append(round((start + offset) * density) / density)
        shown.append((corner[-1], tiles * tile) if spare >= 0 else (start, length))
    (x, width), (y, height) = shown
    return Layout(tile, corner[0], corner[1], (x, y, width, height), scrolls)
