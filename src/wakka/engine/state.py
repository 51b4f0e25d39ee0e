"""Everything that changes during a game: a few dozen integers, the actors and the food."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from wakka.dice import Dice
from wakka.engine.actors import Ghost, Pacman
from wakka.engine.codes import CHASE, READY
from wakka.engine.course import Course, Stage

if TYPE_CHECKING:
    from mypy_extensions import i64

    from wakka.engine.rules import Brain

NEVER: Final = 1 << 40
NOBODY: Final = -1


@final
class Prize:
    """Points that were just won at a pixel, for a picture to show."""

    def __init__(self, frame: i64, points: i64, x: i64, y: i64) -> None:
        self.frame = frame
        self.points = points
        self.x = x
        self.y = y


@final
class State:
    """The constructor takes the state to copy, or None for a blank one."""

    def __init__(self, old: State | None, course: Course, stage: Stage) -> None:
        self.course = course
        self.rules = course.rules
        self.stage = stage
        self.board = stage.board
        self.brains: tuple[Brain | None, ...] = old.brains if old else ()

        self.dice: Dice = Dice(old.dice.counter if old else 0)
        self.pacman: Pacman = Pacman(old.pacman if old else None)
        self.ghosts: list[Ghost] = (
            [Ghost(ghost, ghost.index, ghost.post) for ghost in old.ghosts] if old else []
        )
        self.food: bytearray = bytearray(old.food) if old else bytearray()
        self.food_left: i64 = old.food_left if old else 0
        self.pellets_left: i64 = old.pellets_left if old else 0

        self.frame: i64 = old.frame if old else 0
        self.events: i64 = old.events if old else 0
        self.phase: i64 = old.phase if old else READY
        self.pause_left: i64 = old.pause_left if old else 0
        self.level: i64 = old.level if old else 0
        self.levels_cleared: i64 = old.levels_cleared if old else 0
        self.lives: i64 = old.lives if old else 0
        self.score: i64 = old.score if old else 0
        self.next_life_at: i64 = old.next_life_at if old else NEVER

        self.mode: i64 = old.mode if old else CHASE
        self.mode_clock: i64 = old.mode_clock if old else 0
        self.switches: i64 = old.switches if old else 0
        self.next_switch: i64 = old.next_switch if old else NEVER
        self.elroy: i64 = old.elroy if old else 0
        self.next_elroy_at: i64 = old.next_elroy_at if old else -1

        self.fright: i64 = old.fright if old else 0
        self.fright_frames: i64 = old.fright_frames if old else 0
        self.white: bool = old.white if old else False
        self.ghosts_eaten: i64 = old.ghosts_eaten if old else 0
        self.just_eaten: i64 = old.just_eaten if old else NOBODY
        self.ghost_prize: Prize | None = old.ghost_prize if old else None

        self.fruit_left: i64 = old.fruit_left if old else 0
        self.fruits_shown: i64 = old.fruits_shown if old else 0
        self.fruit_due: bool = old.fruit_due if old else False
        self.fruit_prize: Prize | None = old.fruit_prize if old else None

        self.house_beat: i64 = old.house_beat if old else 0
        self.house_clock: i64 = old.house_clock if old else 0
        self.shared_counter: i64 = old.shared_counter if old else NOBODY

        # Tallies and flags that let a frame skip the work that nobody needs.
        self.eyes: i64 = old.eyes if old else 0
        self.housed: i64 = old.housed if old else 0
        self.house_stirred: bool = old.house_stirred if old else False
        self.undecided: bool = old.undecided if old else False

        # Assists, for practice and lessons.
        self.invincible: bool = old.invincible if old else False
        self.forced_mode: i64 = old.forced_mode if old else 0

    def copy(self) -> State:
        return State(self, self.course, self.stage)
