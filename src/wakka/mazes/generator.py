"""Arcade-style mazes from a seed.

The left half is a lattice of cells, three tiles apart. Cells are grouped into blocks shaped like
bars, Ls, Ts and crosses; a corridor runs wherever two different blocks meet. Corridors made that
way are one tile wide and can never end blind. The half is then mirrored.
"""

from itertools import accumulate
from typing import Final

from wakka.dice import Dice, seeded
from wakka.errors import WakkaError
from wakka.grid import Tile
from wakka.mazes.maze import Maze
from wakka.mazes.reader import MAX_SIDE

CLASSIC_SIZE: Final = (28, 31)
MIN_WIDTH: Final = 12
MIN_HEIGHT: Final = 15
OUTSIDE: Final = -1

# Each shape is listed as often as it should be tried, and is laid in any turn or reflection.
SHAPES: Final = (
    *[((0, 0), (1, 0), (2, 0), (1, 1))] * 4,
    *[((0, 0), (1, 0), (2, 0), (0, 1))] * 3,
    *[((0, 0), (1, 0), (0, 1))] * 3,
    *[((0, 0), (1, 0), (2, 0))] * 2,
    *[((0, 0), (1, 0))] * 2,
    ((0, 0), (1, 0), (2, 0), (1, 1), (1, 2)),
    ((0, 1), (1, 1), (2, 1), (1, 0), (1, 2)),
)


def generate(seed: int = 0, size: tuple[int, int] = CLASSIC_SIZE) -> Maze:
    """Return a symmetric maze with a house, tunnels, four pellets and no dead end."""
    width, height = size
    if not (MIN_WIDTH <= width <= MAX_SIDE and MIN_HEIGHT <= height <= MAX_SIDE):
        raise WakkaError(
            f"cannot generate a {width}x{height} maze; "
            f"sizes run from {MIN_WIDTH}x{MIN_HEIGHT} to {MAX_SIDE}x{MAX_SIDE}"
        )
    return Maze.parse(_Design(seeded(seed), width, height).text(), f"random maze {seed}")


def _shuffled(dice: Dice, items: list[int]) -> list[int]:
    return sorted(items, key=lambda _: dice.roll(1 << 30))


class _Design:
    """Cell (0, 0) is at the top and straddles the mirror; columns count outwards, to the left."""

    def __init__(self, dice: Dice, width: int, height: int) -> None:
        self.dice = dice
        self.width, self.height = width, height
        self.middle = width // 2 - 1
        # The house takes two columns and two rows. The others share out what is left.
        house_side = self.middle - 4 if self.middle >= 8 else 1
        beyond = accumulate([house_side, *(-gap for gap in self._gaps(house_side - 1))])
        self.xs = [width, self.middle - 1, *beyond]
        gaps = self._gaps(height - 9)
        self.house_row = max(1, len(gaps) * 3 // 7)
        gaps[self.house_row : self.house_row] = [3, 3]
        self.ys = list(accumulate([1, *gaps]))
        self.columns, self.rows = len(self.xs) - 1, len(self.ys) - 1
        self.start_row = (self.house_row + 3 + self.rows) // 2
        self.blocks: dict[Tile, int] = {}
        self.tunnels: list[int] = []
        self._lay_fixtures()
        self._lay_blocks()
        self._absorb_lone_cells()

    def _gaps(self, length: int) -> list[int]:
        count = length // 3
        return _shuffled(self.dice, [(length + place) // count for place in range(count)])

    def _lay_fixtures(self) -> None:
        top = self.house_row
        self._claim([(column, row) for column in (0, 1) for row in (top, top + 1)])
        # A tunnel runs between two cells that belong to the outer wall, as in the arcade.
        outer = self.columns - 1
        count = 1 + self.rows // 14 + (self.rows > 8 and self.dice.roll(3) == 0)
        band = (self.rows - 2) // count
        for first in range(2, 2 + band * count, band):
            line = first + self.dice.roll(max(band - (1 if count == 1 else 2), 1))
            self.tunnels.append(line)
            if self.columns > 2 and 2 <= line <= self.rows - 2:
                self.blocks[outer, line - 1] = self.blocks[outer, line] = OUTSIDE
        if self.dice.roll(2) and top > 1:
            self.blocks[0, 0] = OUTSIDE

    def _claim(self, cells: list[Tile]) -> None:
        self.blocks.update(dict.fromkeys(cells, len(self.blocks)))

    def _lay_blocks(self) -> None:
        for column in range(self.columns):
            for row in range(self.rows):
                if (column, row) not in self.blocks:
                    tries = (self._shape_over((column, row)) for _ in range(12))
                    self._claim(next(filter(self._fits, tries), [(column, row)]))

    def _shape_over(self, cell: Tile) -> list[Tile]:
        roll = self.dice.roll
        shape = SHAPES[roll(len(SHAPES))]
        across, down, swap = 2 * roll(2) - 1, 2 * roll(2) - 1, roll(2)
        turned = [(y * across, x * down) if swap else (x * across, y * down) for x, y in shape]
        anchor_x, anchor_y = turned[roll(len(turned))]
        return [(cell[0] + x - anchor_x, cell[1] + y - anchor_y) for x, y in turned]

    def _fits(self, cells: list[Tile]) -> bool:
        free = all(
            0 <= x < self.columns and 0 <= y < self.rows and (x, y) not in self.blocks
            for x, y in cells
        )
        return free and self._may_be_one(cells)

    def _may_be_one(self, cells: list[Tile]) -> bool:
        if any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= set(cells) for x, y in cells):
            return False  # a slab looks empty
        on_mirror = sorted(y for x, y in cells if x == 0)
        if not on_mirror:
            return len(cells) < 7
        # Its reflection doubles it, and would close a ring round any gap between these cells.
        unbroken = on_mirror[-1] - on_mirror[0] == len(on_mirror) - 1
        blocks_start = self.start_row - 1 in on_mirror and self.start_row in on_mirror
        return unbroken and not blocks_start and max(cells)[0] < 2 and len(cells) < 5

    def _absorb_lone_cells(self) -> None:
        """Tiny islands look like accidents, so each joins its smallest neighbour."""
        members: dict[int, list[Tile]] = {}
        for cell, block in self.blocks.items():
            members.setdefault(block, []).append(cell)
        for (x, y), block in list(self.blocks.items()):
            if block == OUTSIDE or len(members[block]) > 1:
                continue
            beside = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]
            others = [self.blocks[cell] for cell in beside if self.blocks.get(cell, 0) > 0]
            others = [other for other in others if self._may_be_one([*members[other], (x, y)])]
            smallest = min(others, key=lambda other: len(members[other]), default=None)
            if smallest is not None:
                self.blocks[x, y] = smallest
                members[smallest].append((x, y))

    def _corridors(self) -> set[Tile]:
        tiles: set[Tile] = set()
        for column in range(self.columns):
            left, right = self.xs[column + 1], min(self.xs[column], self.middle)
            for row in range(self.rows + 1):
                here = self.blocks.get((column, row), OUTSIDE)
                y = self.ys[row]
                if here != self.blocks.get((column, row - 1), OUTSIDE):
                    tiles.update((x, y) for x in range(left, right + 1))
                if here != self.blocks.get((column + 1, row), OUTSIDE):
                    tiles.update((left, down) for down in range(y, self.ys[row + 1] + 1))
        return tiles

    def text(self) -> str:
        corridors = self._corridors()
        half = [["#"] * (self.middle + 1) for _ in range(self.height)]
        top, bottom, side = self.ys[self.house_row], self.ys[self.house_row + 2], self.xs[2]
        for x, y in corridors:
            by_house = x >= side and top <= y <= bottom
            half[y][x] = " " if by_house else "."
        for y in (self.ys[line] for line in self.tunnels):
            x = 0
            while (x, y) not in corridors:
                half[y][x] = " "
                x += 1
        for y in range(top + 2, bottom - 1):
            half[y][side + 2 :] = " " * (self.middle - side - 1)
        half[top + 1][self.middle] = "-"
        edge = sorted(y for x, y in corridors if x == 1)
        half[edge[2]][1] = half[edge[-3]][1] = "o"
        start = self.ys[self.start_row]
        half[start][self.middle] = " "
        rows = [row + row[-1:] * (self.width % 2) + row[::-1] for row in half]
        rows[start][(self.width - 1) // 2] = "P"
        return "\n".join("".join(row) for row in rows)
