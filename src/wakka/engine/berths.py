"""Where each ghost starts, where it goes when eaten, and the fixed path through the door."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, final

from wakka.engine.codes import CENTRE_X, CENTRE_Y, DOWN, LEFT, TILE, UP
from wakka.engine.rules import Rules
from wakka.grid import Tile, moved
from wakka.mazes.maze import Maze
from wakka.mazes.survey import House

if TYPE_CHECKING:
    from mypy_extensions import i64

Pixel = tuple[int, int]


def pixel_of(tile: Tile, between: bool = False) -> Pixel:
    """Return a tile's centre, or the spot between it and the tile to its right."""
    return tile[0] * TILE + (TILE - 1 if between else CENTRE_X), tile[1] * TILE + CENTRE_Y


@final
class Berth:
    """A ghost's seat. The `route` of pixels leads out to the gate; with no house it is empty."""

    def __init__(self, seat: Pixel, route: list[Pixel], bob: i64, sink: i64) -> None:
        self.x: i64 = seat[0]
        self.y: i64 = seat[1]
        self.route = route
        self.bob = bob
        self.landing: Pixel = (seat[0], seat[1] + sink)
        self.gate: Pixel = route[-1] if route else seat


@final
class Post:
    """How one ghost begins a life, and where it revives."""

    def __init__(self, start: Berth, home: Berth, facing: i64, corner: Tile) -> None:
        self.start = start
        self.home = home
        self.inside = bool(start.route)
        self.facing = facing
        self.corner = corner


def posts_for(maze: Maze, rules: Rules) -> list[Post]:
    corners = ((maze.width - 3, -4), (2, -4), (maze.width - 1, maze.height), (0, maze.height))
    houses = () if rules.doors_are_floor else maze.houses
    posts = []
    for index, tile in enumerate(maze.ghosts):
        own = next((house for house in houses if tile in house.tiles), None)
        if own is not None:
            start = _berth(maze, rules, own, tile)
            home = _berth(maze, rules, own, own.middle) if rules.revive_in_middle else start
            facing = DOWN if tile == own.middle else UP
        else:
            start = home = Berth(pixel_of(tile), [], 0, 0)
            if houses and tile in maze.reachable:
                home = _berth(maze, rules, houses[0], houses[0].middle)
                if tile == houses[0].doorstep:
                    start = Berth(home.gate, [], 0, 0)
            facing = LEFT
        posts.append(Post(start, home, facing, corners[index % 4]))
    return posts


def _berth(maze: Maze, rules: Rules, house: House, seat: Tile) -> Berth:
    inside = moved(house.door, house.outwards.opposite)
    xs, ys = _columns_and_rows(house)
    if len(xs) * len(ys) != len(house.tiles):
        return Berth(pixel_of(seat), _winding_route(maze, house, seat, inside), 2, 0)
    x, y = seat
    bob = 4 if y - 1 in ys and y + 1 in ys else 2
    if house.outwards not in (UP, DOWN):
        return Berth(pixel_of(seat), [pixel_of(inside), pixel_of(house.doorstep)], bob, 0)
    column = house.door[0] + 1
    wide = (
        rules.starts_between_tiles
        and (column, house.door[1]) in maze.doors
        and column in xs
        and maze.is_open((column, house.doorstep[1]))
    )
    between = wide and not maze.ghosts_are_marked and x + 1 in xs
    return Berth(pixel_of(seat, between), [pixel_of(house.doorstep, wide)], bob, bob)


@lru_cache(4)
def _columns_and_rows(house: House) -> tuple[set[int], set[int]]:
    return {x for x, _ in house.tiles}, {y for _, y in house.tiles}


def _winding_route(maze: Maze, house: House, seat: Tile, inside: Tile) -> list[Pixel]:
    """Go tile by tile, since a straight line could cross a wall of an oddly shaped house."""
    tiles = [seat]
    while tiles[-1] != inside:
        ways = maze.neighbours(tiles[-1]).values()
        tiles.append(min(ways, key=lambda tile: maze.distance(tile, inside) or 0))
    return [pixel_of(tile) for tile in (*tiles, house.doorstep)]
