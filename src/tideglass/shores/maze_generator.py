"""Make up a tidal maze: gullies cut through rock that slopes down to the sea.

Junctions stand a little astray on a lattice. Gullies join them all, with no dead end, and
crevices pierce some of the walls that are left.
"""

import operator
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final, SupportsIndex

from tideglass.dice import Dice, seeded
from tideglass.errors import TideglassError
from tideglass.grid import OFFSETS, Tile, near
from tideglass.kinds import Kind
from tideglass.shores.generator import BURROW_ROOM, checked_kinds
from tideglass.shores.grounds import GROUND_NAMED
from tideglass.shores.marks import GROUND_UNDER
from tideglass.shores.reader import MAX_SIDE
from tideglass.shores.shore import Shore

MIN_SIDE: Final = 13
SPACING: Final = 3
"""Tiles from one junction to the next, at the least."""
SHORT_CUT_ODDS: Final = 3
"""One in so many of the gullies that are not needed is cut all the same."""
POOL_ODDS: Final = 7
TILES_A_CREVICE: Final = 45
TILES_A_FIND: Final = 16
TRIES: Final = 50

Marks = dict[Tile, str]
"""The open tiles. All the rest is rock."""


def generate_pools(
    seed: SupportsIndex,
    size: Sequence[SupportsIndex] = (21, 17),
    hunters: Sequence[str] = ("gull", "eel", "octopus", "hopper"),
) -> Shore:
    """Return a maze that can be won: the same one for these arguments on every platform."""
    width, height = map(operator.index, size)  # compiled code takes no NumPy integers
    if not MIN_SIDE <= min(width, height) <= max(width, height) <= MAX_SIDE:
        limits = f"from {MIN_SIDE}x{MIN_SIDE} to {MAX_SIDE}x{MAX_SIDE} tiles"
        raise TideglassError(f"a generated maze is {limits}, not {width}x{height}")
    kinds = checked_kinds(hunters, width, height)
    dice = seeded(operator.index(seed))
    sideways, upside_down = dice.roll(3) == 0, dice.roll(3) == 0
    if sideways:
        width, height = height, width
    for _ in range(TRIES):
        marks = _flooded(dice, _gullies(dice, width, height), width, height)
        _pierce(dice, marks, width * height // TILES_A_CREVICE)
        if "x" in marks.values() and _settle(dice, marks, kinds):
            break
    else:
        raise TideglassError(f"a {size[0]}x{size[1]} maze has no room for these hunters")
    _strew(dice, marks, width * height // TILES_A_FIND)
    rows = ["".join([marks.get((x, y), "#") for x in range(width)]) for y in range(height)]
    if upside_down:
        rows.reverse()
    if sideways:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    return Shore.of_rows(rows, f"seed {seed}")


def _shuffled(dice: Dice, tiles: list[Tile]) -> Iterator[Tile]:
    """Empty a list, by dice."""
    while tiles:
        yield tiles.pop(dice.roll(len(tiles)))


def _lattice(length: int) -> list[int]:
    """Return where junctions stand along one side. Each may stray to the next tile."""
    gaps = (length - 4) // SPACING
    return [1 + (length - 4) * place // gaps for place in range(gaps + 1)]


def _gullies(dice: Dice, width: int, height: int) -> list[Tile]:
    columns, rows = _lattice(width), _lattice(height)
    junctions = {
        (column, row): (x + dice.roll(2), y + dice.roll(2))
        for (column, x), (row, y) in product(enumerate(columns), enumerate(rows))
    }
    tiles: list[Tile] = []
    for one, other in _links(dice, len(columns), len(rows)):
        (x, y), (u, v) = junctions[one], junctions[other]
        bend_x, bend_y = (u, y) if dice.roll(2) else (x, v)
        tiles += [(column, bend_y) for column in range(min(x, u), max(x, u) + 1)]
        tiles += [(bend_x, row) for row in range(min(y, v), max(y, v) + 1)]
    for x, y in product(columns, rows):
        if dice.roll(POOL_ODDS) == 0:
            tiles += product((x, x + 1), (y, y + 1))
    return list(dict.fromkeys(tiles))


def _links(dice: Dice, columns: int, rows: int) -> list[tuple[Tile, Tile]]:
    """Join the top row and the bottom one, for birds and swimmers, and then all the rest."""
    joined: dict[Tile, list[Tile]] = {place: [] for place in product(range(columns), range(rows))}

    def join(one: Tile, other: Tile) -> None:
        joined[one].append(other)
        joined[other].append(one)

    def unjoined(place: Tile) -> list[Tile]:
        around = [(place[0] + dx, place[1] + dy) for dx, dy in OFFSETS]
        return [other for other in around if other in joined and other not in joined[place]]

    for x, y in product(range(columns - 1), (0, rows - 1)):
        join((x, y), (x + 1, y))
    trail, visited = [(0, 0)], {(0, 0)}
    while trail:
        if ahead := [other for other in unjoined(trail[-1]) if other not in visited]:
            step = ahead[dice.roll(len(ahead))]
            join(trail[-1], step)
            visited.add(step)
            trail.append(step)
        else:
            trail.pop()
    for place, ways in joined.items():
        spare = unjoined(place)
        if spare and (len(ways) < 2 or dice.roll(SHORT_CUT_ODDS) == 0):
            join(place, spare[dice.roll(len(spare))])
    return [(one, other) for one, ways in joined.items() for other in ways if one < other]


def _flooded(dice: Dice, tiles: list[Tile], width: int, height: int) -> Marks:
    """The top third is sand and the bottom third channel, with edges that wander."""
    shifts, shift, most = [], 0, max((height - 8) // 4, 1)
    for x in range(width):
        if x % 2:
            shift = max(-most, min(shift + dice.roll(3) - 1, most))
        shifts.append(shift)
    return {(x, y): " ,~"[max(0, min(3 * (y + shifts[x]) // height, 2))] for x, y in tiles}


def _pierce(dice: Dice, marks: Marks, count: int) -> None:
    """Put crevices straight through walls that are one or two tiles thick."""
    for x, y in _shuffled(dice, list(marks)):
        for (dx, dy), thickness in product(((1, 0), (0, 1)), (1, 2)):
            *gap, far_side = [(x + dx * step, y + dy * step) for step in range(1, thickness + 2)]
            if marks.get(far_side, "x") == "x":
                continue
            wall = [(u + dy * side, v + dx * side) for u, v in gap for side in (-1, 0, 1)]
            if count and not any(tile in marks for tile in wall):
                marks.update(dict.fromkeys(gap, "x"))
                count -= 1


def _settle(dice: Dice, marks: Marks, hunters: list[Kind]) -> bool:
    """Dig the burrow and the lairs. Return False if there is no room for them."""
    sand = [tile for tile, mark in marks.items() if mark == " "]
    burrow = sand[dice.roll(len(sand))]
    marks[burrow] = "P"
    for kind in hunters:
        bare = GROUND_NAMED[kind.lair].mark
        sites = [t for t, mark in marks.items() if mark == bare and near(t, burrow) >= BURROW_ROOM]
        if not sites:
            return False
        marks[sites[dice.roll(len(sites))]] = kind.mark
    return True


def _strew(dice: Dice, marks: Marks, count: int) -> None:
    """Lay up to so many finds, none beside another or beside a lair."""
    for x, y in _shuffled(dice, [tile for tile, mark in marks.items() if mark in " ,~"]):
        ground = GROUND_UNDER[marks[x, y]]
        if not ground.glass and dice.roll(2):
            continue  # pearls are rarer than glass
        if all(marks.get((x + dx, y + dy), "#") in " ,~x#" for dx, dy in OFFSETS):
            marks[x, y] = ground.glass or ground.pearl
            count -= 1
        if not count:
            return
