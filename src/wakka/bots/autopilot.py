"""A strong player that uses the public API alone.

It heads for the nearest meal, and sends a scout ahead: a copy of the game that plays the route a
few seconds early. If the scout is caught, it backs up to the last junction and tries another way.
The scout has dice of its own, so it knows the ghosts' rules but never their luck. When a ghost
does something that the scout did not foresee, the route is made afresh.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from wakka.game import Game
from wakka.grid import Direction, Tile, moved
from wakka.mazes.maze import Maze

HUNTING_RANGE: Final = 9
FRUIT_RANGE: Final = 20
SAFE_FRIGHT_SECONDS: Final = 1.2
DEMO: Final = (1.5, 4)
"""Settings that are cheap enough for a slow phone, and that look human."""


class Step:
    """A scout that has just entered a tile, and the ways on that it has yet to try, best last."""

    def __init__(self, game: Game, arrived_by: Direction | None, path: list[Direction]) -> None:
        self.game = game
        self.arrived_by = arrived_by
        self.path = path
        self.untried: list[Direction] | None = None


class Autopilot:
    """`seconds` is how far the scout runs ahead; `effort` caps the tiles it tries per move."""

    def __init__(self, seconds: float = 3.0, effort: int = 150) -> None:
        self._seconds = seconds
        self._effort = effort
        self._route: list[Step] = []

    def __call__(self, game: Game) -> Direction | None:
        route = self._route
        if len(route) > 1 and route[0].game.frame <= game.frame < route[1].game.frame:
            return route[1].arrived_by
        del route[:1]
        if not route or _scene(route[0].game) != _scene(game):
            route[:] = [Step(game.copy(seed=game.frame), None, [])]
        self._route = route = self._scout(route)
        return route[1].arrived_by if len(route) > 1 else None

    def _scout(self, route: list[Step]) -> list[Step]:
        """Lengthen the route, depth first. Failing that, take one tile of the longest-lived try."""
        start = route[0].game
        horizon = start.frame + self._seconds * start.fps
        fatal: set[tuple[Tile, int]] = set()
        best, survived = route[:2], 0
        for _ in range(self._effort):
            tip = route[-1]
            won = tip.game.levels_cleared > start.levels_cleared
            if len(route) > 1 and (won or tip.game.frame >= horizon):
                return route
            if tip.untried is None:
                tip.untried = _ways_on(tip, may_reverse=len(route) == 1)
            if not tip.untried:
                fatal.add(_moment(route.pop().game))
                if not route:
                    break
                continue
            way = tip.untried.pop()
            followed = tip.path[:-1] if tip.path[-1:] == [way] else []
            step = Step(_one_tile(tip.game, way), way, followed)
            if step.game.frame > survived:
                best, survived = [*route[:2], step][:2], step.game.frame
            if not _is_lost(step.game, start) and _moment(step.game) not in fatal:
                route.append(step)
        if len(route) > 1 and route[1] is best[1]:
            return route  # the search goes on from here at the next tile
        return [Step(step.game, step.arrived_by, step.path) for step in best]


def _scene(game: Game) -> list[object]:
    return [game.frame, game.score, game.pacman.pixel, *(ghost.pixel for ghost in game.ghosts)]


def _moment(game: Game) -> tuple[Tile, int]:
    return game.pacman.tile, int(game.frame * 10 / game.fps)


def _is_lost(game: Game, start: Game) -> bool:
    return game.phase != "playing" and game.levels_cleared == start.levels_cleared


def _one_tile(game: Game, way: Direction) -> Game:
    scout = game.copy()
    pacman = scout.pacman
    tile = pacman.tile
    for _ in range(int(scout.fps)):
        scout.step(way)
        if scout.events:
            while scout.phase == "ghost_eaten":
                scout.step(None)
            if scout.phase != "playing":
                break
        if pacman.tile != tile:
            break
    return scout


def _ways_on(step: Step, may_reverse: bool) -> list[Direction]:
    game = step.game
    tile = game.pacman.tile
    ways = list(game.legal_moves)
    heading = game.pacman.direction if step.arrived_by is None else step.arrived_by
    blue = game.fright_seconds
    if blue or game.fruit or not step.path:
        step.path = _path_to_meal(game, tile, heading) or step.path
    wanted = step.path[-1] if step.path else heading
    back = None if heading is None else heading.opposite
    # Ghosts with no target move by chance, so the scout's survival beside one proves nothing.
    wild = [
        ghost.tile
        for ghost in game.ghosts
        if blue < SAFE_FRIGHT_SECONDS and ghost.target is None and ghost.mode != "house"
    ]
    if len(ways) == 2 and back in ways and back != wanted and not (may_reverse or wild):
        ways.remove(back)

    def merit(way: Direction) -> tuple[bool, bool, bool, bool]:
        x, y = ahead = moved(tile, way)
        clear = all(abs(x - gx) + abs(y - gy) > 1 for gx, gy in wild)
        return clear, way == wanted, way != back, game.has_food(ahead)

    return sorted(ways, key=merit)


def _path_to_meal(game: Game, tile: Tile, heading: Direction | None) -> list[Direction]:
    if game.fright_seconds > SAFE_FRIGHT_SECONDS:
        prey = {ghost.tile for ghost in game.ghosts if ghost.mode == "frightened"}
        if path := _search(game.maze, tile, heading, prey.__contains__, HUNTING_RANGE):
            return path
    fruit = game.fruit
    if fruit == tile and heading is not None:
        return [heading]
    if fruit and (path := _search(game.maze, tile, heading, fruit.__eq__, FRUIT_RANGE)):
        return path
    if game.fruit or game.fright_seconds:
        return _search(game.maze, tile, heading, game.has_food, FRUIT_RANGE * 3)
    return _search(game.maze, tile, heading, game.has_food, game.maze.width * game.maze.height)


@lru_cache(2)
def _links(maze: Maze) -> Callable[[Tile], list[tuple[Direction, Tile]]]:
    return lru_cache(None)(lambda tile: list(maze.neighbours(tile).items()))


def _search(
    maze: Maze, start: Tile, heading: Direction | None, is_goal: Callable[[Tile], bool], reach: int
) -> list[Direction]:
    """Return the moves to the nearest goal, first move last. Going straight on wins ties."""
    links = _links(maze)
    came: dict[Tile, tuple[Direction, Tile] | None] = {start: None}
    edge = [start]
    for depth in range(reach):
        further = []
        for tile in edge:
            ways = links(tile) if depth else sorted(links(tile), key=lambda way: way[0] != heading)
            for way, beside in ways:
                if beside not in came:
                    came[beside] = way, tile
                    if is_goal(beside):
                        return _moves_to(beside, came)
                    further.append(beside)
        if not (edge := further):
            break
    return []


def _moves_to(tile: Tile, came: dict[Tile, tuple[Direction, Tile] | None]) -> list[Direction]:
    moves = []
    while link := came[tile]:
        way, tile = link
        moves.append(way)
    return moves
