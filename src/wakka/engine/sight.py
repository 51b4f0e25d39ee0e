"""What a ghost's brain is given to look at."""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from typing import TYPE_CHECKING, SupportsIndex, final

from wakka.dice import Dice, scramble
from wakka.engine.actors import Ghost
from wakka.engine.codes import NOWHERE, UP
from wakka.engine.state import State
from wakka.engine.views import GhostView, PacmanView
from wakka.grid import Tile
from wakka.mazes.maze import Maze

if TYPE_CHECKING:
    from mypy_extensions import i64

# Compiled code would refuse a list or a NumPy integer where plain Python takes one.
Pair = Sequence[SupportsIndex]
Stroke = tuple[str, Tile, Tile]
"""A piece of a brain's working: a "line" from one tile to another, or a "ring" or a "square"
round the first tile whose radius is the x of the second."""


@final
class Sight:
    """A brain's view of the game. Learn mode draws whatever its measuring methods are asked."""

    def __init__(self, state: State, ghost: Ghost, sketch: list[Stroke] | None = None) -> None:
        self._state = state
        self._ghost = ghost
        self._sketch = sketch
        self._rolls: i64 = 0

    @property
    def pacman(self) -> PacmanView:
        return PacmanView(self._state)

    @property
    def me(self) -> GhostView:
        return GhostView(self._state, self._ghost.index)

    @property
    def ghosts(self) -> tuple[GhostView, ...]:
        """All the ghosts, this one included, in the game's order."""
        return tuple([GhostView(self._state, ghost.index) for ghost in self._state.ghosts])

    @property
    def leader(self) -> GhostView:
        """The first ghost, who in the arcade is Blinky."""
        return GhostView(self._state, 0)

    @property
    def corner(self) -> Tile:
        return self._ghost.post.corner

    @property
    def maze(self) -> Maze:
        return self._state.board.maze

    @property
    def frame(self) -> int:
        return self._state.frame

    @property
    def dots_left(self) -> int:
        return self._state.food_left

    @property
    def rolled(self) -> bool:
        """Whether anything random has been drawn through this sight."""
        return self._rolls > 0

    def ahead(self, tiles: SupportsIndex, up_also_left: object = False) -> Tile:
        """Return the tile this many in front of Pac-Man.

        The arcade adds both coordinates as one 16-bit number, so "up" spills over into "left".
        `up_also_left` keeps that bug, because players' memorised routes depend on it.
        """
        steps = index(tiles)
        start = self._pacman_tile()
        x, y = start
        facing = self._state.pacman.facing
        if facing & 1:
            x += (facing - 2) * steps
        elif facing != NOWHERE:
            y += (facing - 1) * steps
        self._draw("line", start, (x, y))
        if facing == UP and up_also_left:
            self._draw("line", (x, y), (x - steps, y))
            x -= steps
        return x, y

    def doubled(self, start: Pair, through: Pair) -> Tile:
        """Return the end of the line from `start` that runs as far again beyond `through`."""
        x, y, u, v = index(start[0]), index(start[1]), index(through[0]), index(through[1])
        end = 2 * u - x, 2 * v - y
        self._draw("line", (x, y), (u, v))
        self._draw("line", (u, v), end)
        return end

    def closer_than(self, tiles: float) -> bool:
        """Say whether this ghost is strictly inside a ring round Pac-Man."""
        dx, dy = self._gaps("ring", tiles)
        return dx * dx + dy * dy < tiles * tiles

    def farther_than(self, tiles: float) -> bool:
        """Say whether this ghost is strictly outside a ring round Pac-Man."""
        dx, dy = self._gaps("ring", tiles)
        return dx * dx + dy * dy > tiles * tiles

    def inside_square(self, tiles: float) -> bool:
        """Say whether the column gap and the row gap to Pac-Man are both under `tiles`."""
        dx, dy = self._gaps("square", tiles)
        return abs(dx) < tiles and abs(dy) < tiles

    def random_tile(self) -> Tile:
        """Return any tile of the grid. The same game always draws the same ones."""
        board = self._state.board
        return self._roll(board.width), self._roll(board.height)

    def random_tile_away(self) -> Tile:
        """Return a random tile on this ghost's far side from Pac-Man."""
        board = self._state.board
        x, y = board.tile(self._ghost.next_cell)
        his_x, his_y = self._pacman_tile()
        return self._roll_away(x, his_x, board.width), self._roll_away(y, his_y, board.height)

    def _roll_away(self, own: i64, his: i64, size: i64) -> i64:
        if own == his:
            return self._roll(size)
        return self._roll(own + 1) if own < his else own + self._roll(size - own)

    def _roll(self, sides: i64) -> i64:
        # The game's own dice are only read, so a replay needs no brain to keep them in step.
        state = self._state
        self._rolls += 1
        moment = scramble(state.frame * 64 + self._ghost.index) + self._rolls
        return Dice(state.dice.counter ^ scramble(moment)).roll(sides)

    def _pacman_tile(self) -> Tile:
        pacman = self._state.pacman
        return pacman.x >> 3, pacman.y >> 3

    def _gaps(self, shape: str, radius: float) -> tuple[int, int]:
        his = self._pacman_tile()
        x, y = self._state.board.tile(self._ghost.next_cell)
        self._draw(shape, his, (round(radius), 0))
        return x - his[0], y - his[1]

    def _draw(self, shape: str, first: Tile, second: Tile) -> None:
        if self._sketch is not None:
            self._sketch.append((shape, first, second))
