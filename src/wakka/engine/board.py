"""A maze laid out for one game's rules, as flat tables that are built once and shared."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from wakka.engine.berths import Berth, Post, pixel_of, posts_for
from wakka.engine.codes import (
    BEYOND,
    DOT,
    LEFT,
    NOWHERE,
    PELLET,
    PORTAL,
    RED_ZONE,
    RIGHT,
    TILE,
    TUNNEL,
    UP,
)
from wakka.engine.rules import Rules
from wakka.grid import Tile, moved
from wakka.mazes.maze import Maze

if TYPE_CHECKING:
    from mypy_extensions import i64

MARGIN: Final = 3
# For each set of ways, as four bits: the first in tie order, and the way if there is only one.
FIRST_WAY: Final = bytes([4, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0])
ONLY_WAY: Final = bytes([4, 0, 1, 4, 2, 4, 4, 4, 3, 4, 4, 4, 4, 4, 4, 4])


@final
class Board:
    """Cells number the tiles row by row, with a margin all round for tunnels to run into."""

    def __init__(self, maze: Maze, rules: Rules) -> None:
        self.maze = maze
        self.width: i64 = maze.width
        self.height: i64 = maze.height
        self.stride: i64 = maze.width + 2 * MARGIN
        self.size: i64 = (maze.width + 2 * MARGIN) * (maze.height + 2 * MARGIN)
        self.origin: i64 = MARGIN * (maze.width + 2 * MARGIN) + MARGIN
        self.hidden: i64 = rules.hidden_tiles
        self.span_x: i64 = (maze.width + 2 * rules.hidden_tiles) * TILE
        self.span_y: i64 = (maze.height + 2 * rules.hidden_tiles) * TILE
        self.total_food: i64 = len(maze.dots) + len(maze.pellets)
        self.usual_food: i64 = len(rules.maze.dots) + len(rules.maze.pellets)
        # Heading straight for the door strands eyes in some mazes, so it needs the game's own.
        self.greedy_eyes = rules.greedy_eyes and maze == rules.maze
        self.exits = b""
        self.marks = b""
        self.food = b""
        self.portals: dict[int, int] = {}
        self.posts: list[Post] = []
        self.last_housed: i64 = -1
        self.start_x: i64 = 0
        self.start_y: i64 = 0
        self.start_facing: i64 = NOWHERE
        self.fruit_x: i64 = 0
        self.fruit_y: i64 = 0
        self.fruit_reach: i64 = 0
        self.ways_home: dict[Tile, bytes] = {}
        self._lay_floor(rules)
        self._mark_cells(rules)
        self._place_actors(rules)

    def cell(self, tile: Tile) -> i64:
        return self.origin + tile[1] * self.stride + tile[0]

    def cell_at(self, x: i64, y: i64) -> i64:
        return self.origin + (y >> 3) * self.stride + (x >> 3)

    def column(self, cell: i64) -> i64:
        return cell % self.stride - MARGIN

    def row(self, cell: i64) -> i64:
        return cell // self.stride - MARGIN

    def tile(self, cell: i64) -> Tile:
        return self.column(cell), self.row(cell)

    def beside(self, cell: i64, way: i64) -> i64:
        """Return the next cell in a straight line, without wrapping."""
        return cell + (way - 2 if way & 1 else (way - 1) * self.stride)

    def wrapped(self, cell: i64) -> i64:
        """Bring a cell that lies past a tunnel's far end round to the other side."""
        if not self.marks[cell] & BEYOND:
            return cell
        x = (self.column(cell) + self.hidden) % (self.span_x >> 3) - self.hidden
        y = (self.row(cell) + self.hidden) % (self.span_y >> 3) - self.hidden
        return self.origin + y * self.stride + x

    def facing_from(self, cell: i64, preferred: i64) -> i64:
        """Return the preferred way if it is open, else the first that is."""
        exits = self.exits[cell]
        return preferred if exits >> preferred & 1 else FIRST_WAY[exits]

    def scaled(self, dots: i64) -> i64:
        """Scale a threshold, given for the game's own maze, to the food in this one."""
        return (dots * self.total_food + self.usual_food // 2) // self.usual_food

    def way_home(self, berth: Berth) -> bytes:
        """Return, for each cell, the way along a shortest path to a berth's gate."""
        if berth.gate not in self.ways_home:
            self.ways_home[berth.gate] = self._search_from(berth.gate)
        return self.ways_home[berth.gate]

    def _search_from(self, gate: Tile) -> bytes:
        ways = bytearray([NOWHERE]) * self.size
        queue: list[int] = [self.cell_at(gate[0], gate[1])]
        if gate[0] % TILE == TILE - 1:  # between two tiles: both point at it
            queue.append(queue[0] + 1)
            ways[queue[0]], ways[queue[1]] = RIGHT, LEFT
        steps = dict.fromkeys(queue, 0)
        for cell in queue:
            for way in range(4):
                if self.exits[cell] >> way & 1:
                    mouth = self.wrapped(self.beside(cell, way))
                    further = steps[cell] + 1
                    if steps.setdefault(mouth, further) == further:
                        if ways[mouth] == NOWHERE:
                            queue.append(mouth)
                        ways[mouth] = min(ways[mouth], way ^ 2)
            # Whoever walks into the portal at the far end comes out here.
            far = self.portals.get(cell)
            if far is not None and far not in steps:
                steps[far] = steps[cell]
                ways[far] = FIRST_WAY[self.exits[far]]
                queue.append(far)
        return bytes(ways)

    def _lay_floor(self, rules: Rules) -> None:
        maze = self.maze
        blocked = "#" if rules.doors_are_floor else "#-"
        floor = bytearray(self.size)
        for y, row in enumerate(maze.rows):
            start = self.cell((0, y))
            floor[start : start + maze.width] = bytes([mark not in blocked for mark in row])
        stride = self.stride
        exits = bytearray(self.size)
        for cell in range(self.origin, self.size - self.origin):
            if floor[cell]:
                vertical = floor[cell - stride] | floor[cell + stride] << 2
                exits[cell] = vertical | floor[cell - 1] << 1 | floor[cell + 1] << 3
        for tile, way in self._mouths():
            exits[self.cell(tile)] |= 1 << way
            for depth in range(1, self.hidden + 1):
                exits[self.cell(moved(tile, way, depth))] = 1 << way | 1 << (way ^ 2)
        self.exits = bytes(exits)
        food = bytearray(self.size)
        for kind, tiles in ((DOT, maze.dots), (PELLET, maze.pellets)):
            for tile in tiles:
                food[self.cell(tile)] = kind
        self.food = bytes(food)

    def _mouths(self) -> list[tuple[Tile, int]]:
        """Return each edge tile that wraps round, with the way that leads off the grid."""
        maze = self.maze
        edges = [(x, y) for x in range(maze.width) for y in (0, maze.height - 1)]
        edges += [(x, y) for y in range(maze.height) for x in (0, maze.width - 1)]
        return [
            (tile, int(way))
            for tile in edges
            for way, beside in maze.neighbours(tile).items()
            if maze.clamp(moved(tile, way)) == tile and beside != maze.portals.get(tile)
        ]

    def _mark_cells(self, rules: Rules) -> None:
        maze = self.maze
        marks = bytearray(self.size)
        mouths = self._mouths()
        for tile, way in mouths:
            marks[self.cell(moved(tile, way, self.hidden + 1))] = BEYOND
        for tile, other in maze.portals.items():
            self.portals[self.cell(tile)] = self.cell(other)
            marks[self.cell(tile)] = PORTAL
            mouths.append((tile, FIRST_WAY[self.exits[self.cell(tile)]] ^ 2))
        for tile, way in mouths:
            corridor = self._corridor(tile, way ^ 2)
            for cell in corridor[: max(len(corridor) - rules.tunnel_trim, 0)]:
                marks[cell] |= TUNNEL
        if rules.red_zones and maze.houses and maze.houses[0].outwards == UP:
            house = maze.houses[0]
            for x, _ in house.tiles:
                for y in (house.doorstep[1], maze.pacman[1]):
                    if self.exits[self.cell((x, y))]:
                        marks[self.cell((x, y))] |= RED_ZONE
        self.marks = bytes(marks)

    def _corridor(self, mouth: Tile, inwards: int) -> list[int]:
        """Return the cells from a tunnel's mouth up to the first side opening."""
        sides = 0b0101 if inwards & 1 else 0b1010
        cells: list[int] = []
        tile = mouth
        while self.maze.is_open(tile) and not self.exits[self.cell(tile)] & sides:
            cells.append(self.cell(tile))
            tile = moved(tile, inwards)
        return cells

    def _place_actors(self, rules: Rules) -> None:
        maze = self.maze
        facing = rules.start_facing
        if facing != NOWHERE:
            facing = self.facing_from(self.cell(maze.pacman), facing)
        self.start_facing = facing
        between = facing == LEFT and self._straddles(maze.pacman, rules)
        self.start_x, self.start_y = pixel_of(maze.pacman, between)
        between = self._straddles(maze.fruit, rules)
        self.fruit_x, self.fruit_y = pixel_of(maze.fruit, between)
        # Cutting a corner can miss a tile's centre, but not the line between two tiles.
        self.fruit_reach = 0 if between else TILE // 2
        self.posts = posts_for(maze, rules)
        for index, post in enumerate(self.posts):
            if post.inside:
                self.last_housed = index

    def _straddles(self, tile: Tile, rules: Rules) -> bool:
        """Say whether a spot belongs on the maze's centre line, between two bare tiles."""
        right = self.cell(tile) + 1
        return (
            rules.starts_between_tiles
            and 2 * tile[0] + 2 == self.width
            and self.exits[right] == 1 << LEFT | 1 << RIGHT
            and not self.food[right]
        )
