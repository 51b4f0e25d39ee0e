"""A small picture of a whole shore. Scenery would take too long, with a dozen on one screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final

from tideglass.art.animals import animal
from tideglass.art.colours import SHELL, WHITE
from tideglass.art.finds import GLASS_COLOURS
from tideglass.art.picture import TILE, Picture, Point, Shape, Stamp, blend, disc, fill, stroke
from tideglass.grid import Direction
from tideglass.scene.draft_pieces import DWELLERS
from tideglass.scene.lighting import NOON
from tideglass.scene.terrain import tile_hash
from tideglass.shores.marks import GLASS_MARKS, GROUND_OF, PEARL_MARKS

MOST_TILES_IN_DETAIL: Final = 1600


@lru_cache(32)
def miniature(rows: tuple[str, ...]) -> Picture:
    """Return a picture of any oblong of marks, with its origin at the top left."""
    right, bottom, light = len(rows[0]) * TILE, len(rows) * TILE, NOON
    grounds = [[GROUND_OF.get(mark, "sand") for mark in row] for row in rows]
    pieces: list[Shape | Stamp] = [
        fill(light.sand, (0, 0), (right, 0), (right, bottom), (0, bottom))
    ]
    beneath = [[_beneath(grounds, x, y) for x in range(len(rows[0]))] for y in range(len(rows))]
    tidal = list(_runs(beneath, lambda ground: ground in ("flat", "channel")))
    water = list(_runs(beneath, lambda ground: ground == "channel"))
    rock = list(_runs(grounds, lambda ground: ground == "rock"))
    for runs, colour, width in (
        (tidal, light.flat, 1.25),
        (water, light.foam, 1.45),
        (water, light.shallows, 1.25),
        (water, light.channel, 0.95),
    ):
        pieces += [stroke(colour, width * TILE, *run) for run in runs]
    if len(rows) * len(rows[0]) > MOST_TILES_IN_DETAIL:
        pieces += [stroke(light.rock, TILE, *run) for run in rock]
    else:
        pieces += [stroke(blend(light.rock, light.shade, 0.5), 0.8 * TILE, *run) for run in rock]
        pieces += [
            piece
            for y, row in enumerate(rows)
            for x, mark in enumerate(row)
            for piece in _things(mark, x, y)
        ]
    return Picture(pieces, (0, 0, right, bottom))


def _beneath(grounds: Sequence[Sequence[str]], x: int, y: int) -> str:
    """A rock stands in whatever is commonest round it."""
    if grounds[y][x] != "rock":
        return grounds[y][x]
    rows = grounds[max(y - 1, 0) : y + 2]
    around = [each for row in rows for each in row[max(x - 1, 0) : x + 2] if each != "rock"]
    return max(around, key=around.count, default="sand")


def _runs(grounds: Sequence[Sequence[str]], wanted: Callable[[str], bool]) -> Iterator[list[Point]]:
    """Yield the ends of each unbroken run of some ground, along the rows and down the columns."""
    for lines, order in ((grounds, 1), (list(zip(*grounds, strict=True)), -1)):
        for across, line in enumerate(lines):
            start = 0
            for is_wanted, run in groupby(line, wanted):
                end = start + len(list(run))
                if is_wanted:
                    yield [_middle(*(along, across)[::order]) for along in (start, end - 1)]
                start = end


def _middle(x: int, y: int) -> Point:
    return (x + 0.5) * TILE, (y + 0.5) * TILE


def _things(mark: str, column: int, row: int) -> list[Shape | Stamp]:
    (x, y), chance, light = _middle(column, row), tile_hash(column, row), NOON
    if mark == "#":
        x, y, radius = x + chance % 5 - 2, y + chance // 5 % 5 - 2, 15 + chance // 25 % 4
        return [
            disc(blend(light.rock, light.shade, 0.5), x + 1, y + 2, radius + 1),
            disc(light.rock, x, y - 1, radius),
            disc(blend(light.rock, light.sun, 0.22), x - 3, y - 5, radius * 0.6),
        ]
    if mark in GLASS_MARKS:
        return [disc(WHITE, x, y, 11), disc(GLASS_COLOURS[chance % len(GLASS_COLOURS)], x, y, 8)]
    if mark in PEARL_MARKS:
        return [disc(light.shade, x, y, 12), disc(WHITE, x, y, 9)]
    if mark == "x":
        return [disc(light.rock, x, y, 15), disc(WHITE, x, y, 8), disc(SHELL, x, y, 5.5)]
    if mark == "T":
        return [disc(light.shade, x, y, 13)]
    if mark in DWELLERS:
        return [Stamp(animal(DWELLERS[mark], Direction.DOWN, "still", 0), x, y)]
    return []
