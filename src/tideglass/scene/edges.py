"""What ends a shore where there is no rock: buoys, a groyne, a dune fence, and perhaps a wreck."""

from functools import cache, lru_cache
from typing import Final

from tideglass.art.pen import Part, blob, ellipse, flat, line, placed, through, twin
from tideglass.art.picture import TILE, Picture, Shape, blend, disc
from tideglass.grid import OFFSETS, Tile
from tideglass.scene.lighting import Light
from tideglass.scene.terrain import Terrain, tile_hash

TIMBER: Final = 0x7A5638
WEED: Final = 0x55703A
CORK: Final = 0xD9C7A0
WRECK_ROOM: Final = 7
"""How many tiles of straight edge, below the tide line, a wreck needs."""
HULL: Final = "62,0! 44,13 10,19 -34,17 -54,12! -56,0!"
DECK: Final = "53,0! 40,9.5 10,14.5 -33,13 -50,8.5! -51,0!"

Arms = tuple[Tile, ...]
"""The ways in which a piece of edge joins the next."""


def edge_piece(terrain: Terrain, x: int, y: int, light: Light) -> Picture:
    ways = [(dx, dy) for dx, dy in OFFSETS[:4] if terrain.beyond(x + dx, y + dy) == 0]
    arms = tuple((dx, dy) for dx, dy in ways if terrain.mark(x + dx, y + dy) == "#")
    return _piece(terrain.edge(x, y), light, arms, (x + y) % 2, tile_hash(x, y) % 3)


@cache
def _piece(edge: str, light: Light, arms: Arms, parity: int, variant: int) -> Picture:
    if edge == "buoys":
        return Picture(_buoys(light, arms, is_large=not parity))
    return Picture((_groyne if edge == "groyne" else _fence)(light, arms, variant))


def _lit(colour: int, light: Light) -> int:
    """Return a colour as this light shows it."""
    return blend(colour, light.rock, 0.2)


def _buoys(light: Light, arms: Arms, is_large: bool) -> Part:
    """A rope of floats marks where the sea bed drops away."""
    cork, part = _lit(CORK, light), []
    for dx, dy in arms:
        sag = 2.5 if is_large else -2.5
        rope = through((0, 0), (8 * dx + sag * abs(dy), 8 * dy + sag * abs(dx)), (16 * dx, 16 * dy))
        part.append(Shape(cork, 1.7, rope, 0.9))
    if not is_large:
        return [*part, flat(cork, ellipse(0, 0, 3.2, 3.2))]
    return [
        *part,
        flat(light.foam, ellipse(0, 2.5, 10, 7), 0.3),
        disc(blend(cork, light.shade, 0.45), 0, 1, 6.3),
        disc(cork, 0, -0.5, 5.6),
        flat(_lit(TIMBER, light), blob("-5.6,-2! 5.6,-2! 5.6,1! -5.6,1!")),
    ]


def _groyne(light: Light, arms: Arms, variant: int) -> Part:
    """Planks run between weedy posts."""
    wood = _lit(TIMBER, light)
    dark, pale = blend(wood, light.shade, 0.45), blend(wood, light.sun, 0.3)
    boards = [_board(dx, dy, 4) for dx, dy in arms]
    part = placed([flat(light.shade, board, 0.2) for board in boards], *light.slant)
    part += [flat(dark, board) for board in boards]
    part += placed([flat(wood, board) for board in boards], 0, -4)
    part += placed([flat(pale, _board(dx, dy, 1.2)) for dx, dy in arms], 0, -5)
    top = -7 - variant
    return [
        *part,
        disc(_lit(WEED, light), 0, 3, 7.5),
        Shape(dark, 12, [(0, 1), (0, top)]),
        flat(pale, ellipse(0, top - 1, 6, 5)),
        flat(wood, ellipse(0, top - 1, 2.6, 2.1)),
    ]


def _board(dx: int, dy: int, half: float) -> list[tuple[float, float]]:
    x, y, across, down = dx * (TILE / 2 + 1), dy * (TILE / 2 + 1), half * abs(dy), half * abs(dx)
    return [(-across, -down), (x - across, y - down), (x + across, y + down), (across, down)]


def _fence(light: Light, arms: Arms, variant: int) -> Part:
    """Leaning palings, wired together, hold back the dunes."""
    wood = _lit(TIMBER, light)
    part = [Shape(wood, 1.6, [(0, 0), (16 * dx, 16 * dy)]) for dx, dy in arms]
    feet = sorted([(0, 0)] + [(11 * dy, 11 * dx + 4 * dy) for dx, dy in arms])
    for number, (y, x) in enumerate(feet):
        lean = (number + variant) % 3 * 1.6 - 1.6
        paling = [(x, y + 6), (x + lean, y - 8 - (number + variant) % 2 * 2)]
        shadow = [paling[0], (x + 1.6 * light.slant[0], y + 10)]
        part += [
            Shape(light.shade, 3.5, shadow, 0.18),
            Shape(blend(wood, light.shade, 0.3), 6, paling),
            Shape(blend(wood, light.sun, 0.35), 3.2, paling),
        ]
    return part


@lru_cache(2)
def wreck_site(terrain: Terrain) -> Tile | None:
    """Return where a wreck lies, on the half of all shores that may have one."""
    right, bottom, half = terrain.width - 1, terrain.height - 1, WRECK_ROOM // 2
    sites = [((x, y), (1, 0)) for y in (0, bottom) for x in range(right)]
    sites += [((x, y), (0, 1)) for x in (0, right) for y in range(bottom)]
    roomy = [
        (x, y)
        for (x, y), (dx, dy) in sites
        if all(
            terrain.edge(x + n * dx, y + n * dy) in ("buoys", "groyne")
            for n in range(-half, half + 1)
        )
    ]
    chance = tile_hash(terrain.style, 0)
    return roomy[chance // 2 % len(roomy)] if roomy and chance % 2 else None


@cache
def wreck(light: Light, upright: bool) -> Picture:
    """Return a fishing boat with its deck stove in, under four tiles long."""
    wood, turn = _lit(TIMBER, light), 95 if upright else -5
    dark, pale = blend(wood, light.shade, 0.55), blend(wood, light.sun, 0.38)
    hull = placed([flat(dark, twin(HULL))], turn=turn)
    hole = blob("-24,-12! -12,-8! -4,-13! 10,-9! 6,-2! 15,4! 4,12! -8,8! -22,12! -17,2! -27,-3!")
    deck = [
        flat(_lit(0x4F7F86, light), twin(HULL)),
        flat(pale, twin(DECK)),
        *(line(wood, 1, f"-49,{y}! {46 - 2.4 * abs(y)},{y}!") for y in (-7.5, -2.5, 2.5, 7.5)),
        flat(blend(dark, light.deep, 0.5), hole),
        *(line(wood, 2.6, f"{x},-13 {x - 2},0 {x},13") for x in (-15, -6, 3)),
        flat(dark, blob("-46,-7! -33,-7! -33,7! -46,7!")),
        flat(wood, blob("-45,-6! -35,-6! -35,6! -45,6!")),
        flat(blend(light.foam, pale, 0.3), blob("27,-2! 50,-13! 44,-3 46,7! 36,3")),
        line(dark, 5, "22,2! 57,-15!"),
        line(pale, 2.4, "22,2! 57,-15!"),
        disc(dark, 22, 2, 4.5),
        *(
            disc(_lit(WEED, light), x, y, r)
            for x, y, r in ((-40, 14, 4), (-33, 16, 3), (24, 15, 3))
        ),
    ]
    wash = placed([flat(light.foam, twin(HULL), 0.45)], 0, 3, turn, 1.1)
    return Picture([*wash, *placed(hull, 0, 3), *hull, *placed(deck, 0, -4, turn)])
