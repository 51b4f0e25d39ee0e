"""Work out what a grid means: where everyone starts, the houses, the tunnels, and its faults."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wakka.grid import DIRECTIONS, Direction, Tile, moved
from wakka.mazes.reader import GHOST_MARKS, MAX_GHOSTS, Sheet

Links = Mapping[Tile, Mapping[Direction, Tile]]


class House(NamedTuple):
    """A closed room behind a door."""

    tiles: frozenset[Tile]
    door: Tile
    outwards: Direction
    middle: Tile

    @property
    def doorstep(self) -> Tile:
        return moved(self.door, self.outwards)


def link(tiles: Iterable[Tile], width: int, height: int) -> dict[Tile, dict[Direction, Tile]]:
    """Join each tile to its neighbours among `tiles`; opposite edges of the grid meet."""
    links: dict[Tile, dict[Direction, Tile]] = {tile: {} for tile in tiles}
    up, left, down, right = DIRECTIONS
    for (x, y), ways in links.items():
        for direction, beside in (
            (up, (x, (y - 1) % height)),
            (left, ((x - 1) % width, y)),
            (down, (x, (y + 1) % height)),
            (right, ((x + 1) % width, y)),
        ):
            if beside in links and beside != (x, y):
                ways[direction] = beside
    return links


def spread(links: Links, start: Tile) -> dict[Tile, int]:
    """Return the number of steps from `start` to each tile that it can reach, nearest first."""
    steps = {start: 0}
    queue = [start]
    for tile in queue:
        further = steps[tile] + 1
        for beside in links[tile].values():
            if beside not in steps:
                steps[beside] = further
                queue.append(beside)
    return steps


def nearest(tiles: Iterable[Tile], goal: Tile) -> Tile:
    return min(tiles, key=lambda tile: ((tile[0] - goal[0]) ** 2 + (tile[1] - goal[1]) ** 2, tile))


class Survey:
    """Reads the features off a sheet, and reports each fault to it."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.width, self.height = len(sheet.rows[0]), len(sheet.rows)
        self.marked: defaultdict[str, list[Tile]] = defaultdict(list)
        floor = []
        for y, row in enumerate(sheet.rows):
            for x, mark in enumerate(row):
                self.marked[mark].append((x, y))
                if mark not in "#-":
                    floor.append((x, y))
        self._food = {*self.marked["."], *self.marked["o"]}
        if not self._food:
            sheet.report((0, 0), "there is no food", "add at least one dot (.)")
            if not floor:
                raise sheet.error()
        self.links = link(floor, self.width, self.height)
        self.portals = self._join_portals()
        self._regions = self._split()
        self._check_single("P", "Pac-Man")
        self._check_single("F", "fruit spot")
        self.reachable = self._play_area()
        self.ghosts = [tile for mark in GHOST_MARKS for tile in self.marked[mark]]
        self.houses = self._find_houses()
        self.pacman = (self.marked["P"] or [self._choose_start()])[0]
        self.fruit = (self.marked["F"] or [self._choose_fruit_spot()])[0]
        self._check_ghost_count()
        self._check_food()
        self._check_tunnels()

    def _join_portals(self) -> dict[Tile, Tile]:
        ends = self.marked["T"]
        crowded = {moved(tile, way) for tile in self.marked["-"] for way in DIRECTIONS}
        crowded |= {beside for end in ends for beside in self.links[end].values()}
        faulty = [
            end for end in ends if len(ends) != 2 or len(self.links[end]) != 1 or end in crowded
        ]
        for end in faulty:
            self._sheet.report(
                end,
                "this tunnel mouth has no match",
                "mark exactly two dead ends with T, away from doors and from each other",
            )
        if faulty or not ends:
            return {}
        portals = {ends[0]: ends[1], ends[1]: ends[0]}
        for end, other in portals.items():
            (way_out,) = self.links[end]
            self.links[end][way_out.opposite] = other
        return portals

    def _split(self) -> dict[Tile, frozenset[Tile]]:
        regions: dict[Tile, frozenset[Tile]] = {}
        for tile in self.links:
            if tile not in regions:
                region = frozenset(spread(self.links, tile))
                regions.update(dict.fromkeys(region, region))
        return regions

    def _play_area(self) -> frozenset[Tile]:
        if self.marked["P"]:
            return self._regions[self.marked["P"][0]]
        regions = dict.fromkeys(self._regions.values())
        return max(regions, key=lambda region: (len(region & self._food), len(region)))

    def _find_houses(self) -> tuple[House, ...]:
        houses: dict[frozenset[Tile], House] = {}
        doors = self.marked["-"]
        for door in doors:
            for way in DIRECTIONS:
                room = self._regions.get(moved(door, way.opposite), self.reachable)
                closed = room is not self.reachable and room not in houses
                if closed and moved(door, way) in self.reachable:
                    houses[room] = House(room, door, way, _middle(room))
        for room, house in houses.items():
            joins = (
                (moved(tile, way), to) for tile in room for way, to in self.links[tile].items()
            )
            if any(straight != to for straight, to in joins):
                self._sheet.report(house.door, "this house has a tunnel in it", "wall the house in")
        told: set[frozenset[Tile]] = {self.reachable, *houses}
        for door in doors:
            for way in DIRECTIONS:
                room = self._regions.get(moved(door, way), self.reachable)
                if room not in told:
                    told.add(room)
                    self._sheet.report(
                        door, "this house has no way out", "open the tile outside its door"
                    )
        if doors and len(told) == 1 and not self.ghosts:
            self._sheet.report(
                doors[0], "this door has no closed house behind it", "wall the house in, or add a G"
            )
        return tuple(houses.values())

    def _choose_start(self) -> Tile:
        """Low in the middle, as in the arcade, and if possible not beside a ghost."""
        ghosts = self.ghosts[:MAX_GHOSTS] or [house.doorstep for house in self.houses[:1]]
        near = range(-2, 3)
        crowded = {(x + dx, y + dy) for x, y in ghosts for dx in near for dy in near}
        room = self.reachable - crowded - set(self.portals) or self.reachable
        return nearest(room, ((self.width - 1) // 2, self.height * 3 // 4))

    def _choose_fruit_spot(self) -> Tile:
        """The first corridor below the house, or else the middle of the maze."""
        x, y = self.houses[0].middle if self.houses else ((self.width - 1) // 2, self.height // 2)
        below = ((x, row) for row in range(y, self.height))
        spot = next((tile for tile in below if tile in self.reachable), None)
        return spot or nearest(self.reachable, (x, y))

    def _check_single(self, mark: str, name: str) -> None:
        for tile in self.marked[mark][1:]:
            self._sheet.report(tile, f"a second {name}", f"keep only one {mark}")

    def _check_ghost_count(self) -> None:
        if len(self.ghosts) > MAX_GHOSTS:
            self._sheet.report(
                self.ghosts[MAX_GHOSTS],
                f"there are {len(self.ghosts)} ghosts",
                f"the limit is {MAX_GHOSTS}",
            )

    def _check_food(self) -> None:
        for tile in sorted(self._food - self.reachable):
            self._sheet.report(
                tile, "Pac-Man cannot reach this food", "open a wall beside it, or remove it"
            )

    def _check_tunnels(self) -> None:
        edges = (
            (Direction.UP, [(x, 0) for x in range(self.width)]),
            (Direction.DOWN, [(x, self.height - 1) for x in range(self.width)]),
            (Direction.LEFT, [(0, y) for y in range(self.height)]),
            (Direction.RIGHT, [(self.width - 1, y) for y in range(self.height)]),
        )
        for way, edge in edges:
            flat = (self.width if way & 1 else self.height) == 1
            for tile in edge:
                if tile in self.reachable and way not in self.links[tile] and not flat:
                    self._sheet.report(
                        tile,
                        "this tunnel has only one mouth",
                        "open the tile on the opposite edge, or close this one with #",
                    )


def _middle(room: frozenset[Tile]) -> Tile:
    xs, ys = zip(*room, strict=True)
    return nearest(room, ((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2))
