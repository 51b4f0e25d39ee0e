"""A real game in which Tuck follows a plan, for the tour's scenes and the lesson's checks."""

from collections import deque
from collections.abc import Iterable

from tideglass.game.game import Game, state_of
from tideglass.grid import DIRECTIONS, OPEN, Tile
from tideglass.shores.shore import graph_of

Waypoint = Tile | int
"""A tile to walk to, or the frame of play to stand still until."""


class ScriptedGame:
    def __init__(self, game: Game, waypoints: Iterable[Waypoint]) -> None:
        self.game = game
        self._waypoints = deque(waypoints)
        while game.phase == "ready":
            game.step()

    @property
    def clock(self) -> int:
        return state_of(self.game).clock

    @property
    def finished(self) -> bool:
        return not self._waypoints or self.game.phase != "playing"

    def step(self, most_frames: int = 1) -> None:
        """Play some frames, but stop where Tuck has to choose again."""
        game, crab, waypoints = self.game, self.game.crab, self._waypoints
        waypoint = waypoints[0]
        if crab.moving:
            game.step(None, min(most_frames, crab.frames_left))
        elif isinstance(waypoint, int):
            game.step(None, min(most_frames, waypoint - self.clock))
        else:
            graph = graph_of(game.shore)
            way = graph.terrain(OPEN).way_to(graph.cell(*crab.tile), graph.cell(*waypoint))
            game.step(DIRECTIONS[way])
        while waypoints and not crab.moving and self._is_done(waypoints[0]):
            waypoints.popleft()

    def play_until(self, clock: int) -> None:
        while not self.finished and self.clock < clock:
            self.step(clock - self.clock)

    def _is_done(self, waypoint: Waypoint) -> bool:
        return (
            self.clock >= waypoint if isinstance(waypoint, int) else self.game.crab.tile == waypoint
        )
