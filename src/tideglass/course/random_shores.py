"""Shores that are small enough to check by hand, or to solve exactly."""

from collections.abc import Iterator
from typing import Final

from tideglass.course.rng import Rng
from tideglass.grid import DIRECTIONS, Tile, moved, near
from tideglass.kinds import KINDS, WET
from tideglass.shores.shore import Shore

_SWIMMERS: Final = [kind.mark for kind in KINDS if kind.ground == WET]
_WITH_FIND: Final = {" ": ".", ",": ";", "~": "*"}


def random_shore(
    rng: Rng,
    size: tuple[int, int],
    finds: int = 1,
    hunters: str = "",
    rocks: float = 0.2,
    pools: int = 0,
    flats: bool = True,
    short_cuts: bool = False,
    dead_ends: bool = True,
    room: int = 2,
) -> Shore:
    """Return a shore with a border of rock, in which every open tile can be reached.

    `size` leaves the border out. `hunters` are the marks of their lairs. `rocks` is the share of
    the inside that is rock. Each of the `pools` is some channel, with `flats` beside it or not.
    `short_cuts` adds a cave or a way off the edge. `room` is the least gap from burrow to lair.
    """
    width, height = size
    inside = [(x, y) for y in range(1, height + 1) for x in range(1, width + 1)]
    while True:
        tiles = _joined(rng.sample(inside, round(len(inside) * (1 - rocks))), dead_ends)
        marks = dict.fromkeys(tiles, " ")
        if len(tiles) < len(inside) * (1 - rocks) * 0.75:
            continue
        for _ in range(pools):
            _dig_pool(rng, marks, flats)
        if short_cuts and not _cut_through(rng, marks, size):
            continue
        if _settle(rng, marks, finds, hunters, room):
            rows = [[marks.get((x, y), "#") for x in range(width + 2)] for y in range(height + 2)]
            return Shore.of_rows(["".join(row) for row in rows])


def open_tiles(shore: Shore) -> list[Tile]:
    """Return the tiles that are not rock, row by row."""
    return [(x, y) for y, row in enumerate(shore.rows) for x, mark in enumerate(row) if mark != "#"]


def _beside(tile: Tile) -> Iterator[Tile]:
    return (moved(tile, way) for way in DIRECTIONS)


def _joined(tiles: list[Tile], dead_ends: bool) -> list[Tile]:
    """Return the tiles that can be reached from the first, perhaps without the dead ends."""
    unseen, reached = set(tiles[1:]), tiles[:1]
    for tile in reached:
        reached += [beside for beside in _beside(tile) if beside in unseen]
        unseen.difference_update(reached[-4:])
    kept = set(reached)
    while not dead_ends and (ends := [t for t in kept if len(kept.intersection(_beside(t))) < 2]):
        kept.difference_update(ends)
    return sorted(kept)


def _dig_pool(rng: Rng, marks: dict[Tile, str], flats: bool) -> None:
    pool = [rng.choice(list(marks))]
    for _ in range(len(marks) // 6):
        pool += [tile for tile in [rng.choice(list(_beside(rng.choice(pool))))] if tile in marks]
    marks.update(dict.fromkeys(pool, "~"))
    for tile in pool if flats else ():
        for beside in _beside(tile):
            if marks.get(beside) == " " and rng.random() < 0.5:
                marks[beside] = ","


def _cut_through(rng: Rng, marks: dict[Tile, str], size: tuple[int, int]) -> bool:
    width, height = size
    left, right = (1, rng.randint(1, height)), (width, rng.randint(1, height))
    if left not in marks or right not in marks:
        return False
    if left[1] == right[1]:
        marks[0, left[1]], marks[width + 1, right[1]] = marks[left], marks[right]
    else:
        marks[left] = marks[right] = "T"
    return True


def _settle(rng: Rng, marks: dict[Tile, str], finds: int, hunters: str, room: int) -> bool:
    """Add the burrow, the lairs and the finds. Return False if there is no room for them."""

    def sites(grounds: str) -> list[Tile]:
        return [tile for tile, mark in marks.items() if mark in grounds]

    if not sites(" "):
        return False
    burrow = rng.choice(sites(" "))
    marks[burrow] = "P"
    for hunter in hunters:
        lairs = [t for t in sites("~" if hunter in _SWIMMERS else " ") if near(t, burrow) >= room]
        if not lairs:
            return False
        marks[rng.choice(lairs)] = hunter
    if len(sites(" ,~")) < finds:
        return False
    for tile in rng.sample(sites(" ,~"), finds):
        marks[tile] = _WITH_FIND[marks[tile]]
    return True
