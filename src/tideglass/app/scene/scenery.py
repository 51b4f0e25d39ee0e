"""Where each prop goes. It depends only on the tiles nearby, so plots agree where they meet."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from tideglass.app.art.picture import TILE, Picture
from tideglass.app.drawing import Stamp
from tideglass.app.scene import props
from tideglass.app.scene.contours import PLOT, Plot
from tideglass.app.scene.light import Light
from tideglass.app.scene.terrain import Terrain, luck
from tideglass.shores.marks import LAIR_MARKS

BARE_MARKS: Final = " ,~"
TURNS: Final = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


class Props(NamedTuple):
    """Stamps, in units from the corner of tile (0, 0)."""

    low: list[Stamp]
    high: list[Stamp]
    """What lies on the ground, at each tide."""
    standing: list[Stamp]
    in_the_flats: list[Stamp]
    """These stand clear of the moving water, so they are drawn after it."""


@lru_cache(512)
def props_of(terrain: Terrain, plot: Plot, light: Light) -> Props:
    found = Props([], [], [], [])
    for y in range(plot[1], plot[1] + PLOT):
        for x in range(plot[0], plot[0] + PLOT):
            if is_boulder(terrain, x, y):
                _add_boulder(found, terrain, x, y, light)
            else:
                _add_trimmings(found, terrain, x, y, light)
    return found


def scenery(terrain: Terrain, plot: Plot, light: Light, high: bool) -> Iterator[Stamp]:
    """Yield the props of a plot and of its neighbours, in units from its corner."""
    steps = (-PLOT, 0, PLOT)
    around = [props_of(terrain, (plot[0] + u, plot[1] + v), light) for v in steps for u in steps]
    left, top = plot[0] * TILE, plot[1] * TILE
    for stamps in [each.high if high else each.low for each in around] + [
        each.standing for each in around
    ]:
        for picture, x, y in stamps:
            yield picture, x - left, y - top


def _at(picture: Picture, x: float, y: float) -> Stamp:
    return picture, round((x + 0.5) * TILE), round((y + 0.5) * TILE)


def is_boulder(terrain: Terrain, x: int, y: int) -> bool:
    beyond = terrain.beyond(x, y)
    if beyond > 1 or terrain.is_open(x, y):
        return False
    on_sand = terrain.ground(x, y) == "sand"
    if beyond == 1:
        # A second row, here and there, makes a reef of a border in the sea.
        return not on_sand and luck(x >> 1, y >> 1, 1) % 5 < 2
    if beyond == 0 and on_sand:
        around = (terrain.ground(x + u, y + v) for u, v in TURNS)
        return luck(x, y, 2) % 9 < 2 or any(ground != "sand" for ground in around)
    return not terrain.is_headland(x, y)


def _size(terrain: Terrain, x: int, y: int) -> tuple[int, int]:
    """Return how many tiles across and down a tile's boulder covers. They pair off in fours."""
    across, down = is_boulder(terrain, x ^ 1, y), is_boulder(terrain, x, y ^ 1)
    choice = luck(x >> 1, y >> 1, 3) % 8
    if across and down and choice < 6 and is_boulder(terrain, x ^ 1, y ^ 1):
        return 2, 2
    if choice % 2:
        return 1 + across, 1
    return 1, 1 + (down and choice != 6)


def _add_boulder(found: Props, terrain: Terrain, x: int, y: int, light: Light) -> None:
    for u, v in ((1, 0), (0, 1)):
        if terrain.beyond(x, y) < 1 > terrain.beyond(x + u, y + v) and is_boulder(
            terrain, x + u, y + v
        ):
            for stamps in found.low, found.high:
                stamps.append(_at(props.rubble(light), x + u / 2, y + v / 2))
    wide, high = _size(terrain, x, y)
    if x % wide or y % high:
        return
    chance, ground = luck(x, y), terrain.ground(x, y)
    middle = x + (wide - 1) / 2, y + (high - 1) / 2
    if terrain.beyond(x, y) >= 0:
        middle = middle[0] + ((chance >> 8) % 7 - 3) / 32, middle[1] + ((chance >> 12) % 7 - 3) / 32
    found.low.append(_at(props.footing(light, wide, high, ground == "channel"), *middle))
    found.high.append(_at(props.footing(light, wide, high, ground != "sand"), *middle))
    variant = chance % (8 if wide == high == 1 else 3)
    rock = props.boulder(light, wide, high, variant, ground != "sand" and variant % 2 == 0)
    around = [
        terrain.ground(x + u, y + v) for u in range(-1, wide + 1) for v in range(-1, high + 1)
    ]
    (found.in_the_flats if "flat" in around else found.standing).append(_at(rock, *middle))


def _add_trimmings(found: Props, terrain: Terrain, x: int, y: int, light: Light) -> None:
    mark, ground, chance = terrain.mark(x, y), terrain.ground(x, y), luck(x, y)
    roll, variant = chance % 20, (chance >> 8) % 4
    place = x + ((chance >> 12) % 13 - 6) / 32, y + ((chance >> 16) % 13 - 6) / 32
    lying = None
    if mark == "P" or mark == "T":
        found.standing.append(_at(props.burrow(light) if mark == "P" else props.cave(light), x, y))
    elif mark in LAIR_MARKS:
        lying, place = props.lair(light, ground == "channel"), (x, y)
    elif terrain.beyond(x, y) == 1 and terrain.is_open(x, y):
        way = (x >= terrain.width) - (x < 0), (y >= terrain.height) - (y < 0)
        lying, place = props.way_out(light, TURNS[way]), (x - way[0] * 0.4, y - way[1] * 0.4)
    elif terrain.is_headland(x, y):
        if plant := _plant(terrain, x, y, light, roll, variant):
            found.standing.append(_at(plant, place[0], place[1] - 0.2))
    elif mark not in BARE_MARKS and terrain.beyond(x, y) <= 0:
        pass
    elif ground == "flat" and roll < 9:
        found.low.append(_at(props.ripples(light, variant, False), *place))
        found.high.append(_at(props.ripples(light, variant, True), *place))
    elif ground == "sand" and roll < 9:
        lying = props.pebbles(light, variant) if roll < 2 else props.grains(light, variant)
    elif ground == "channel" and roll < 2 and terrain.near["channel"][terrain.index(x, y)] > 0.8:
        lying = props.kelp(light, variant % 3)
    if lying:
        for stamps in found.low, found.high:
            stamps.append(_at(lying, *place))


def _plant(
    terrain: Terrain, x: int, y: int, light: Light, roll: int, variant: int
) -> Picture | None:
    inland = all(terrain.is_headland(x + u, y + v) for u, v in TURNS) if roll < 5 else False
    if inland and roll < 2:
        return props.bush(light, variant)
    if inland:
        return props.thrift(light, variant)
    return props.tuft(light, variant, 0.3 if roll % 3 else -0.45) if roll < 10 else None
