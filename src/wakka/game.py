"""`wakka.Game`: the engine, as users drive it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from operator import index
from typing import Any, Final, SupportsIndex, final

from wakka.arguments import MazeChoice, checked_brains, checked_level, course_for, whole_number
from wakka.dice import seeded
from wakka.engine import frame, pickling
from wakka.engine.codes import (
    CHASE,
    DOT,
    MODE_NAMES,
    NOWHERE,
    PELLET,
    PHASE_NAMES,
    SCATTER,
)
from wakka.engine.course import Course
from wakka.engine.ghosts import reverse_all
from wakka.engine.phases import new_game
from wakka.engine.rules import Brain, Rules
from wakka.engine.state import State
from wakka.engine.views import GhostView, PacmanView
from wakka.errors import WakkaError
from wakka.events import Event, events_in
from wakka.grid import DIRECTIONS, Direction, Tile
from wakka.mazes.maze import Maze
from wakka.rulesets import NAMES, rules_named

_STICKS: Final[dict[object, int]] = {None: NOWHERE, 0: 0, 1: 1, 2: 2, 3: 3}
_FORCED_MODES: Final = {None: 0, "scatter": SCATTER, "chase": CHASE}


@final
class Game:
    """One game of Pac-Man. The same arguments and the same steps always give the same game.

    `rules` is "arcade", "tribute", "dos", "tutorial" or a `Rules` of your own. `maze` is a
    `Maze`, a path, a list with a maze for each level, or "random" for a new one on each level.
    `brains` maps ghosts' names to functions that replace their chase rules.
    """

    def __init__(
        self,
        rules: str | Rules = "arcade",
        level: Any = 1,
        seed: Any = 0,
        maze: MazeChoice = None,
        brains: Mapping[str, Brain] | None = None,
        *,
        _state: State | None = None,
    ) -> None:
        self.state: State = _state or _start(rules, level, seed, maze, brains)
        """The engine's own record, for this package's drawing code. It is not a stable API."""

    def step(self, direction: object = None) -> None:
        """Play one frame with the stick held in a `Direction`, or centred for None."""
        try:
            stick = _STICKS[direction]
        except (KeyError, TypeError):
            raise WakkaError(f"step takes a Direction or None, not {direction!r}") from None
        frame.step(self.state, stick)

    def copy(self, seed: Any = None) -> Game:
        """Return an independent game with the same future, or with other luck if given a seed."""
        state = self.state.copy()
        if seed is not None:
            state.dice = seeded(whole_number(seed, "seed"))
        return Game(_state=state)

    def digest(self) -> str:
        """Return a string that is equal for equal states, on every platform and build."""
        from wakka.engine.digest import digest  # hashlib is slow to load, and play never needs it

        return digest(self.state)

    def set_brains(self, brains: Mapping[str, Brain] | None) -> None:
        """Replace chase rules from now on. Ghosts that are not named get their own back."""
        self.state.brains = checked_brains(self.rules, brains)

    def assist(self, invincible: object = False, mode: str | None = None) -> None:
        """Make ghosts harmless, or hold them in "scatter" or "chase". No arguments undoes both."""
        state = self.state
        if mode not in _FORCED_MODES:
            raise WakkaError(f"mode must be 'scatter', 'chase' or None, not {mode!r}")
        before = state.forced_mode or state.mode
        state.invincible = bool(invincible)
        state.forced_mode = _FORCED_MODES[mode]
        if before != (state.forced_mode or state.mode) and state.stage.level.schedule:
            reverse_all(state)

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def maze(self) -> Maze:
        return self.state.board.maze

    @property
    def fps(self) -> float:
        return self.state.rules.fps

    @property
    def phase(self) -> str:
        """One of "ready", "playing", "ghost_eaten", "dying", "cleared" and "over"."""
        return PHASE_NAMES[self.state.phase]

    @property
    def frame(self) -> int:
        return self.state.frame

    @property
    def score(self) -> int:
        return self.state.score

    @property
    def lives(self) -> int:
        """Lives left, counting the one in play."""
        return self.state.lives

    @property
    def level(self) -> int:
        return self.state.level

    @property
    def levels_cleared(self) -> int:
        return self.state.levels_cleared

    @property
    def events(self) -> tuple[Event, ...]:
        """What happened in the last step."""
        return events_in(self.state.events) if self.state.events else ()

    @property
    def pacman(self) -> PacmanView:
        return PacmanView(self.state)

    @property
    def ghosts(self) -> tuple[GhostView, ...]:
        return tuple([GhostView(self.state, ghost.index) for ghost in self.state.ghosts])

    @property
    def legal_moves(self) -> tuple[Direction, ...]:
        """The ways that are open from Pac-Man's tile."""
        exits = self.state.board.exits[self.state.pacman.cell]
        return tuple([DIRECTIONS[way] for way in range(4) if exits >> way & 1])

    @property
    def dots_left(self) -> int:
        """Dots and pellets not yet eaten."""
        return self.state.food_left

    @property
    def dots(self) -> list[Tile]:
        """Where the small dots that are left lie, row by row."""
        return self._tiles_holding(DOT)

    @property
    def pellets(self) -> list[Tile]:
        return self._tiles_holding(PELLET)

    @property
    def food(self) -> list[Tile]:
        return self.dots + self.pellets

    def has_food(self, tile: Sequence[SupportsIndex]) -> bool:
        board = self.state.board
        x, y = index(tile[0]), index(tile[1])
        inside = 0 <= x < board.width and 0 <= y < board.height
        return inside and self.state.food[board.cell((x, y))] != 0

    @property
    def fruit(self) -> Tile | None:
        """The fruit's tile, while one is on show."""
        return self.maze.fruit if self.state.fruit_left else None

    @property
    def fright_seconds(self) -> float:
        """How much longer ghosts stay blue."""
        return int(self.state.fright) / (self.fps * self.rules.ticks_per_frame)

    @property
    def flashing(self) -> bool:
        """Whether blue ghosts are warning that the fright is about to end."""
        return 0 < self.state.fright < self.rules.flash_below

    @property
    def mode(self) -> str:
        """What hunting ghosts are doing now: "scatter" or "chase"."""
        return MODE_NAMES[self.state.forced_mode or self.state.mode]

    def _tiles_holding(self, kind: int) -> list[Tile]:
        state = self.state
        tiles = []
        cell = state.food.find(kind)
        while cell >= 0:
            tiles.append(state.board.tile(cell))
            cell = state.food.find(kind, cell + 1)
        return tiles

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        state = self.state
        rules = state.rules
        if rules.name not in NAMES or rules is not rules_named(rules.name):
            raise WakkaError("a game with rules of your own can be copied, but not pickled")
        saved = (state.course.mazes, state.brains, pickling.dump(state))
        return _unpickle, (rules.name, *saved)

    def __repr__(self) -> str:
        return f"<Game {self.rules.name}: {self.phase}, level {self.level}, score {self.score}>"


def _start(
    choice: str | Rules,
    level: object,
    seed: object,
    maze: MazeChoice,
    brains: Mapping[str, Brain] | None,
) -> State:
    rules = choice if isinstance(choice, Rules) else rules_named(choice)
    first, number = checked_level(level), whole_number(seed, "seed")
    course = course_for(rules, maze, first, number)
    return new_game(course, first, seeded(number), checked_brains(rules, brains))


def _unpickle(
    rules: str,
    mazes: Callable[[int], Maze],
    brains: tuple[Brain | None, ...],
    data: dict[str, Any],
) -> Game:
    state = pickling.load(Course(rules_named(rules), mazes), data)
    state.brains = brains
    return Game(_state=state)
