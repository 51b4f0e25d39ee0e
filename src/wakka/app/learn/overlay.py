"""The marks that learn mode makes on the maze."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from wakka.app.art import cast
from wakka.app.art.colours import BLACK, DIM, RED, WHITE
from wakka.app.art.font import PLAIN
from wakka.app.art.picture import Point, arc, blend
from wakka.app.learn.insight import Junction, Thought
from wakka.app.scene import Scene, centre_of, position_of
from wakka.engine.actors import Ghost
from wakka.engine.codes import RED_ZONE, TILE
from wakka.grid import moved

RING_RADII = (4, 5.2, 6.4, 7.6)


class Overlay:
    """Draws in the maze's units, and keeps inside the part of the window that the maze has."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.canvas = scene.canvas
        self.canvas.view = scale, left, top = scene.layout.maze
        x, y, width, height = scene.region
        self.low = (x - left) / scale + 4, (y - top) / scale + 4
        self.high = (x + width - left) / scale - 4, (y + height - top) / scale - 4

    def colour(self, ghost: Ghost) -> int:
        return self.scene.look.ghost_colour(ghost.index)

    def red_zones(self) -> None:
        board = self.scene.state.board
        cell = board.marks.find(RED_ZONE)
        while cell >= 0:
            x, y = board.tile(cell)
            self.canvas.box((x * TILE, y * TILE, TILE, TILE), RED, 0.25)
            cell = board.marks.find(RED_ZONE, cell + 1)

    def path(self, ghost: Ghost, points: Sequence[Point]) -> None:
        """Each ghost keeps to a lane of its own, so that paths which overlap can all be seen."""
        lane = (int(ghost.index) % 4 - 1.5) * 1.3
        run = [position_of(ghost)]
        width, height = self.scene.extent
        for point in points:
            if dist(point, run[-1]) > 2 * TILE or not (
                0 < point[0] < width and 0 < point[1] < height
            ):
                break  # through a tunnel
            run.append(point)
        self._line([(x + lane, y + lane) for x, y in run], 1.2, self.colour(ghost))

    def construction(self, ghost: Ghost, thought: Thought) -> None:
        colour = blend(self.colour(ghost), BLACK, 0.2)
        for shape, first, second in thought.sketch[:8]:
            (x, y), radius = centre_of(first), second[0] * TILE
            if shape == "line":
                self._line([(x, y), centre_of(second)], 0.6, colour)
                if self._inside(centre_of(second)) == centre_of(second):
                    self.canvas.sprite(cast.spot(colour, 1.6), *centre_of(second))
            elif shape == "ring":
                self._line(arc(x, y, radius, 0, 360), 0.5, colour)
            else:
                corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
                reach = radius - TILE / 2
                self._line([(x + u * reach, y + v * reach) for u, v in corners], 0.5, colour)

    def target(self, ghost: Ghost, thought: Thought) -> None:
        """Targets are rings of different sizes, since several often share a tile.

        One that lies outside the picture shows at the edge, in its direction from Pac-Man.
        """
        if thought.target is not None:
            line = self._clipped(position_of(self.scene.state.pacman), centre_of(thought.target))
            x, y = line[1] if line else self._inside(centre_of(thought.target))
            ring = cast.target_ring(self.colour(ghost), RING_RADII[ghost.index % 4])
            self.canvas.sprite(ring, x, y)

    def junction(self, ghost: Ghost, junction: Junction) -> None:
        canvas = self.canvas
        for way, distance in junction.exits.items():
            won = way == junction.choice
            x, y = centre_of(moved(junction.tile, way))
            canvas.sprite(cast.pointer(way, WHITE if won else DIM), x, y, 1.3)
            if distance is not None:
                dx, dy = way.offset
                x, y = self._inside((x + 14 * dx, y + 8.5 * dy))
                label = f"{distance:.1f}"
                half = 2.4 * len(label) + 1
                area = (x - half, y - 4.5, 2 * half, 9)
                canvas.box(area, self.colour(ghost) if won else BLACK, radius=2)
                canvas.text(label, x, y - 2.7, BLACK if won else WHITE, 5.4, face=PLAIN)

    def _inside(self, point: Point) -> Point:
        (left, top), (right, bottom) = self.low, self.high
        return min(max(point[0], left), right), min(max(point[1], top), bottom)

    def _line(self, points: Sequence[Point], width: float, colour: int) -> None:
        """Draw the parts of a line that lie inside the region."""
        run: list[Point] = []
        for start, end in pairwise(points):
            piece = self._clipped(start, end)
            if run and (piece is None or piece[0] != run[-1]):
                self.canvas.line(run, width, colour)
                run = []
            if piece:
                run += piece[1:] if run else piece
        self.canvas.line(run, width, colour)

    def _clipped(self, start: Point, end: Point) -> list[Point] | None:
        if self._inside(start) == start and self._inside(end) == end:
            return [start, end]
        first, last = 0.0, 1.0
        for begin, finish, low, high in zip(start, end, self.low, self.high, strict=True):
            if begin != finish:
                near, far = sorted((edge - begin) / (finish - begin) for edge in (low, high))
                first, last = max(first, near), min(last, far)
            elif not low <= begin <= high:
                return None
        dx, dy = end[0] - start[0], end[1] - start[1]
        ends = [(start[0] + dx * share, start[1] + dy * share) for share in (first, last)]
        return ends if first < last else None
