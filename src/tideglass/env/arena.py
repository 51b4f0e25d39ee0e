"""Episodes of the game, one at a time or in a batch. This is compiled along with the engine."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, final

from tideglass.dice import Dice, seeded
from tideglass.engine.codes import (
    ATE_DOT,
    ATE_PELLET,
    BEGAN_LEVEL,
    LOST_LIFE,
    NOWHERE,
    OVER,
    PLAYING,
)
from tideglass.engine.frame import skip_pauses, step
from tideglass.engine.state import State
from tideglass.env.observations import Writer

if TYPE_CHECKING:
    from mypy_extensions import i64

CHANCE_SIDES: Final = 1 << 20
RECORD_FIELDS: Final = ("reward", "score", "lives", "level", "terminated", "truncated")
RECORD_SIZE: Final = 24


@final
class Options:
    def __init__(
        self,
        new_game: Callable[[int], State],
        frame_skip: i64,
        sticky_chance: i64,
        end_on_life_lost: bool,
        last_frame: i64,
        last_step: i64,
    ) -> None:
        self.new_game = new_game
        self.frame_skip = frame_skip
        self.sticky_chance = sticky_chance
        """Out of CHANCE_SIDES."""
        self.end_on_life_lost = end_on_life_lost
        self.last_frame = last_frame
        self.last_step = last_step


@final
class Arena:
    def __init__(self, options: Options, writer: Writer, state: State) -> None:
        self.options = options
        self.writer = writer
        self.state = state
        self.dice: Dice = seeded(0)
        self.action: i64 = NOWHERE
        self.steps: i64 = 0
        self.terminated = False
        self.truncated = False

    def reset(self, seed: int | None) -> None:
        """A seed is the game's own; later episodes draw theirs from it."""
        if seed is None:
            seed = self.dice.roll(1 << 30)
        else:
            self.dice = seeded(~seed)
        state = self.state = self.options.new_game(seed)
        skip_pauses(state)
        self.action = NOWHERE
        self.steps = 0
        self.terminated = self.truncated = False
        self.writer.begin_level(state)
        self.writer.write(state)

    def resume(self, state: State) -> None:
        """Take over a game that is already under way."""
        self.state = state
        self.writer.begin_level(state)
        for cell, food in enumerate(state.board.food):
            if food and not state.food[cell]:
                self.writer.eaten(state, cell)
        self.writer.write(state)

    def step(self, action: i64) -> i64:
        """Return the score gained. A step ends early at a pause, which is skipped."""
        state = self.state
        options = self.options
        if not options.sticky_chance or self.dice.roll(CHANCE_SIDES) >= options.sticky_chance:
            self.action = action
        action = self.action
        score = state.score
        frames = options.frame_skip
        while frames:
            frames -= 1
            step(state, action)
            if state.events and self._interrupted(state):
                break
        self.steps += 1
        self.truncated = state.frame >= options.last_frame or self.steps == options.last_step
        self.writer.write(state)
        return state.score - score

    def _interrupted(self, state: State) -> bool:
        if state.events & (ATE_DOT | ATE_PELLET) and not state.events & BEGAN_LEVEL:
            self.writer.eaten(state, state.pacman.cell)
        if state.phase == PLAYING and not state.events & (BEGAN_LEVEL | LOST_LIFE):
            return False
        skip_pauses(state)
        if state.events & BEGAN_LEVEL:
            self.writer.begin_level(state)
        if state.phase == OVER or (state.events & LOST_LIFE and self.options.end_on_life_lost):
            self.terminated = True
        return True


def step_all(arenas: list[Arena], actions: bytes, records: bytearray) -> None:
    """Step each arena, or reset it if its last step ended an episode, and write its record."""
    for index, arena in enumerate(arenas):
        reward: i64 = 0
        if arena.terminated or arena.truncated:
            arena.reset(None)
        else:
            reward = arena.step(actions[index])
        write_record(arena, reward, records, index)


def write_record(arena: Arena, reward: i64, records: bytearray, index: i64) -> None:
    """A record is a little-endian 32-bit integer for each of RECORD_FIELDS."""
    at = index * RECORD_SIZE
    state = arena.state
    _write_word(records, at, reward)
    _write_word(records, at + 4, state.score)
    records[at + 8] = state.lives
    _write_word(records, at + 12, state.level)
    records[at + 16] = 1 if arena.terminated else 0
    records[at + 20] = 1 if arena.truncated else 0


def _write_word(records: bytearray, at: i64, value: i64) -> None:
    records[at] = value & 255
    records[at + 1] = value >> 8 & 255
    records[at + 2] = value >> 16 & 255
    records[at + 3] = value >> 24 & 255
