"""Make up a shore: a landscape with a burrow, finds and lairs on it, turned to face any way."""

import operator
from collections.abc import Sequence
from itertools import cycle, islice
from typing import Final, SupportsIndex

from tideglass.dice import seeded
from tideglass.errors import TideglassError
from tideglass.kinds import Kind, kind_named
from tideglass.shores.checker import MAX_HUNTERS
from tideglass.shores.generated_ground import SAND, GeneratedGround
from tideglass.shores.reader import MAX_SIDE
from tideglass.shores.shore import Shore

DEFAULT_SIZE: Final = (21, 17)
MIN_SIDE: Final = 11

TILES_A_HUNTER: Final = 56
FEWEST_TILES_A_HUNTER: Final = 20
TILES_A_GLASS: Final = 15
TILES_A_PEARL: Final = 120
TILES_A_SAND: Final = 12
"""A landscape with less sand than this is drawn again."""
MOST_LANDSCAPES: Final = 1000
CAST: Final = ("gull", "eel", "heron", "cuttlefish", "mink", "hopper")
"""Unless they are named, hunters join in this order as shores grow."""
BURROW_ROOM: Final = 6
"""No lair is nearer than this to the burrow."""
BEAT: Final = range(2, 6)
"""Dry steps from a lair on land to the nearest glass: near enough to matter, too far to guard."""
WITH_FIND: Final = bytes.maketrans(b" ,~", b".;*")


def generate(
    seed: SupportsIndex,
    size: Sequence[SupportsIndex] = DEFAULT_SIZE,
    hunters: Sequence[str] | None = None,
) -> Shore:
    """Return a shore that can be won: the same one for the same arguments on every platform."""
    width, height = map(operator.index, size)
    if not MIN_SIDE <= min(width, height) <= max(width, height) <= MAX_SIDE:
        limits = f"from {MIN_SIDE}x{MIN_SIDE} to {MAX_SIDE}x{MAX_SIDE} tiles"
        raise TideglassError(f"a generated shore is {limits}, not {width}x{height}")
    if hunters is None:
        hunters = list(islice(cycle(CAST), min(width * height // TILES_A_HUNTER, MAX_HUNTERS)))
    kinds = checked_kinds(hunters, width, height)
    dice = seeded(operator.index(seed))
    sideways = dice.roll(3) == 0
    for _ in range(MOST_LANDSCAPES):
        land = (
            GeneratedGround(dice, height, width)
            if sideways
            else GeneratedGround(dice, width, height)
        )
        if _settle(land, kinds):
            break
    else:
        raise TideglassError(f"{width}x{height} tiles have no room for those {len(kinds)} hunters")
    marks = land.marks.decode()[:: 1 if dice.roll(4) else -1]
    if sideways:
        rows = [marks[y::height] for y in range(height)]
    else:
        rows = [marks[y * width : (y + 1) * width] for y in range(height)]
    if dice.roll(2):
        rows = [row[::-1] for row in rows]
    return Shore.of_rows(rows, f"seed {seed}")


def checked_kinds(hunters: Sequence[str], width: int, height: int) -> list[Kind]:
    """Refuse a crowd that only some seeds would find room for."""
    if len(hunters) > (most := min(width * height // FEWEST_TILES_A_HUNTER, MAX_HUNTERS)):
        room = f"{width}x{height} tiles have room for {most} hunters"
        raise TideglassError(f"{room}, not {len(hunters)}")
    return [kind_named(name) for name in hunters]


def _settle(land: GeneratedGround, hunters: list[Kind]) -> bool:
    """Add the burrow, the finds and the lairs. Return False if there is no room for them."""
    area = len(land.marks)
    sand = _inner(land, b" ")
    if len(sand) < area // TILES_A_SAND:
        return False
    burrow = _draw(land, sand)
    land.marks[burrow] = ord("P")
    _strew(land, _inner(land, b"~"), area // TILES_A_PEARL, gap=2)
    _strew(land, _inner(land, b" ,"), area // TILES_A_GLASS, gap=1)
    from_glass = land.search(b".;", over=b" ,")
    beat: list[int] = []
    while from_glass.steps < BEAT[-1]:
        from_glass.widen()
        if from_glass.steps in BEAT:
            beat += [cell for cell in from_glass.ring if land.marks[cell] == SAND]
    dry, wet = _remote(land, sorted(beat), burrow), _remote(land, land.cells(b"~"), burrow)
    for kind in hunters:
        sites = dry if kind.lair == "sand" else wet
        if not sites:
            return False
        land.marks[_draw(land, sites)] = ord(kind.mark)
    return True


def _remote(land: GeneratedGround, cells: list[int], burrow: int) -> list[int]:
    width = int(land.width)
    row, column = burrow // width, burrow % width
    return [c for c in cells if abs(c // width - row) + abs(c % width - column) >= BURROW_ROOM]


def _inner(land: GeneratedGround, marks: bytes) -> list[int]:
    """Leave out the tiles along the edge, where Tuck is easily cornered."""
    width, last = land.width, len(land.marks) - 2 * land.width
    return [c for c in land.cells(marks) if 2 * width < c < last and 1 < c % width < width - 2]


def _strew(land: GeneratedGround, sites: list[int], count: int, gap: int) -> None:
    """Lay up to so many finds, with at least `gap` tiles between them."""
    around = land.offsets(gap)
    crowded = bytearray(len(land.marks))
    while count and sites:
        cell = _draw(land, sites)
        if not crowded[cell]:
            land.marks[cell] = WITH_FIND[land.marks[cell]]
            for offset in around:
                crowded[cell + offset] = 1
            count -= 1


def _draw(land: GeneratedGround, sites: list[int]) -> int:
    """Take a site out of the list, by dice."""
    return sites.pop(land.dice.roll(len(sites)))
