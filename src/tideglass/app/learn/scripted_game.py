"""A real game in which Tuck follows a plan, for the tour's scenes and the lesson's checks."""

from collections import deque
from collections.abc import Iterable

from tideglass.game.game import Game, state_of
from tideglass.grid import DIRECTIONS, OPEN, Tile
from tideglass.shores.shore import graph_of

Errand = Tile | int
"""A tile to walk to, or the frame of play to stand still until."""


class ScriptedGame:
    def __init__(self, game: Game, errands: Iterable[Errand]) -> None:
        self.game = game
        self._errands = deque(errands)
        while game.phase == "ready":
            game.step()

    @property
    def clock(self) -> int:
        return state_of(self.game).clock

    @property
    def finished(self) -> bool:
        return not self._errands or self.game.phase != "playing"

    def step(self, most_frames: int = 1) -> None:
        """Play some frames, but stop where Tuck has to choose again."""
        game, crab, errands = self.game, self.game.crab, self._errands
        errand = errands[0]
        if crab.moving:
            game.step(None, min(most_frames, crab.frames_left))
        elif isinstance(errand, int):
            game.step(None, min(most_frames, errand - self.clock))
        else:
            graph = graph_of(game.shore)
            way = graph.terrain(OPEN).way_to(graph.cell(*crab.tile), graph.cell(*errand))
            game.step(DIRECTIONS[way])
        while errands and not crab.moving and self._is_done(errands[0]):
            errands.popleft()

    def play_until(self, clock: int) -> None:
        while not self.finished and self.clock < clock:
            self.step(clock - self.clock)

    def _is_done(self, errand: Errand) -> bool:
        return self.clock >= errand if isinstance(errand, int) else self.game.crab.tile == errand
