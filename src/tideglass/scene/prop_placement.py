"""Where each prop goes. It depends only on the tiles nearby, so plots agree where they meet."""

from functools import lru_cache
from typing import Final, NamedTuple

from tideglass.art.picture import TILE, Bounds, Picture, Pieces, Stamp
from tideglass.grid import near
from tideglass.scene import edges, props
from tideglass.scene.boulders import boulder
from tideglass.scene.contours import PLOT, Plot
from tideglass.scene.lighting import Light
from tideglass.scene.terrain import Terrain, tile_hash
from tideglass.shores.marks import FIND_MARKS, LAIR_MARKS

TURNS: Final = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


class Prop(NamedTuple):
    """Props are drawn in their own order: what lies flat, then what stands, from the back."""

    stands: bool
    y: int
    x: int
    """In units from the corner of tile (0, 0)."""
    low: Picture
    high: Picture


def scenery(terrain: Terrain, plot: Plot, light: Light, high: bool, bounds: Bounds) -> Pieces:
    """Yield the props that touch part of a plot, in units from its corner."""
    left, top = plot
    found = []
    for y in range(top - 2, top + PLOT + 2):
        for x in range(left - 2, left + PLOT + 2):
            if prop := _prop(terrain, x, y, light):
                found.append(prop)
    for prop in sorted(found, key=lambda prop: prop[:3]):
        picture, x, y = prop.high if high else prop.low, prop.x - left * TILE, prop.y - top * TILE
        west, north, east, south = picture.bounds
        if bounds[0] - east < x < bounds[2] - west and bounds[1] - south < y < bounds[3] - north:
            yield Stamp(picture, x, y)


def _at(
    x: float, y: float, low: Picture, high: Picture | None = None, stands: bool = False
) -> Prop:
    return Prop(stands, round((y + 0.5) * TILE), round((x + 0.5) * TILE), low, high or low)


@lru_cache(1024)
def _prop(terrain: Terrain, x: int, y: int, light: Light) -> Prop | None:
    mark, ground, chance = terrain.mark(x, y), terrain.ground(x, y), tile_hash(x, y)
    roll, variant = chance % 20, (chance >> 8) % 4
    astray = x + ((chance >> 12) % 13 - 6) / TILE, y + ((chance >> 16) % 13 - 6) / TILE
    if terrain.edge(x, y):
        return _edge(terrain, x, y, light)
    if _has_boulder(terrain, x, y):
        return _boulder(terrain, x, y, light)
    if terrain.is_turf(x, y):
        plant = _plant(terrain, x, y, light, roll, variant)
        return _at(astray[0], astray[1] - 0.2, plant, stands=True) if plant else None
    if mark in "PT":
        return _at(
            x, y + 0.05, props.burrow(light) if mark == "P" else props.cave(light), stands=True
        )
    if mark == "x":
        return _crevice(terrain, x, y, light)
    if mark in LAIR_MARKS:
        return _at(x, y, props.lair(light, ground == "channel"))
    if terrain.beyond(x, y) == 1 and terrain.is_open(x, y):
        dx, dy = (x >= terrain.width) - (x < 0), (y >= terrain.height) - (y < 0)
        return _at(x - dx * 0.8, y - dy * 0.8, props.way_out(light, TURNS[dx, dy]))
    if terrain.is_maze and terrain.is_rock(x, y):
        return _at(astray[0], astray[1] - 0.2, props.rock_life(light, roll)) if roll < 13 else None
    if mark in FIND_MARKS or terrain.is_rock(x, y):
        return None
    if ground == "sand" and terrain.beyond(x, y) > 0 and roll < 14:
        return _at(*astray, props.tuft(light, variant, 0.12), stands=True)
    if ground == "flat" and roll < 8:
        return _at(
            *astray, props.ripples(light, variant, False), props.ripples(light, variant, True)
        )
    if ground == "sand" and roll < 9:
        return _at(*astray, (props.pebbles if roll < 2 else props.grains)(light, variant))
    if ground == "channel" and roll < 2 and terrain.near["channel"][terrain.index(x, y)] > 0.8:
        return _at(*astray, (props.kelp if roll else props.shoal)(light, variant % 3))
    return None


def _edge(terrain: Terrain, x: int, y: int, light: Light) -> Prop | None:
    site = edges.wreck_site(terrain)
    if not site or near(site, (x, y)) > 1:
        return _at(x, y, edges.edge_piece(terrain, x, y, light))
    dx, dy = terrain.outwards(x, y)
    boat = _at(x + dx * 0.15, y + dy * 0.15, edges.wreck(light, upright=dx != 0), stands=True)
    return boat if site == (x, y) else None


def _crevice(terrain: Terrain, x: int, y: int, light: Light) -> Prop:
    across = terrain.is_open(x - 1, y) + terrain.is_open(x + 1, y)
    down = terrain.is_open(x, y - 1) + terrain.is_open(x, y + 1)
    return _at(x, y, props.crevice(light, upright=down > across))


def _has_boulder(terrain: Terrain, x: int, y: int) -> bool:
    """On a beach every bare rock has one, so that none can be taken for a way through.

    In a maze so many would hide the ways, so they lie only outside its walls.
    """
    if not terrain.is_rock(x, y):
        return False
    beyond = terrain.beyond(x, y)
    if terrain.is_maze and beyond <= 0:
        return False
    if terrain.is_turf(x, y):
        return beyond == 0 and tile_hash(x, y, 2) % 5 == 0
    return beyond <= 0 or tile_hash(x, y, 2) % 4 > 0


def _size(terrain: Terrain, x: int, y: int) -> tuple[int, int]:
    """Return how many tiles across and down a tile's boulder covers. They pair off in fours."""
    across, down = _has_boulder(terrain, x ^ 1, y), _has_boulder(terrain, x, y ^ 1)
    choice = tile_hash(x >> 1, y >> 1, 3) % 8
    if across and down and choice < 6 and _has_boulder(terrain, x ^ 1, y ^ 1):
        return 2, 2
    return (1 + across, 1) if choice % 2 else (1, 1 + down)


def _boulder(terrain: Terrain, x: int, y: int, light: Light) -> Prop | None:
    size = wide, high = _size(terrain, x, y)
    if x % wide or y % high:
        return None
    chance = tile_hash(x, y)
    stray = (2 if terrain.beyond(x, y) >= 0 else 1) / TILE
    picture = boulder(light, size, chance, terrain.ground(x, y) != "sand")
    across, down = (chance >> 8) % 3 - 1, (chance >> 12) % 3 - 1
    return _at(
        x + (wide - 1) / 2 + across * stray, y + (high - 1) / 2 + down * stray, picture, stands=True
    )


def _plant(
    terrain: Terrain, x: int, y: int, light: Light, roll: int, variant: int
) -> Picture | None:
    if roll < 5 and all(terrain.is_turf(x + u, y + v) for u, v in TURNS):
        return (props.bush if roll < 2 else props.thrift)(light, variant)
    return props.tuft(light, variant, 0.3 if roll % 3 else -0.45) if roll < 10 else None
