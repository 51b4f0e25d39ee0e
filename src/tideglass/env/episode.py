"""An episode, step by step. This is compiled along with the engine."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, final

from tideglass.dice import Dice, seeded
from tideglass.engine.codes import CAUGHT, CLEARED, NEVER, OVER, PLAYING
from tideglass.engine.frame import play, rest
from tideglass.engine.phases import restart
from tideglass.engine.stage import Stage
from tideglass.engine.state import Brains, State
from tideglass.env.writer import Writer
from tideglass.grid import NO_WAY

if TYPE_CHECKING:
    from mypy_extensions import i64

CHANCE_SIDES: Final = 1 << 20
RECORD: Final = ("score", "lives", "level", "load", "terminated", "truncated")
"""What a batch reports of each game, as little-endian numbers of eight bytes."""
RECORD_SIZE: Final = 48
PROGRESS: Final = ("state", "action", "steps", "actions", "pauses", "terminated", "truncated")
"""With its dice, all that tells one arena from another with the same terms."""


@final
class Terms:
    """How steps are taken and episodes end."""

    def __init__(
        self,
        frame_skip: i64,
        sticky_chance: i64,
        end_on_life_lost: bool,
        end_on_cleared: bool,
        last_frame: i64,
        last_step: i64,
    ) -> None:
        self.frame_skip: Final = frame_skip
        self.sticky_chance: Final = sticky_chance
        """Out of CHANCE_SIDES."""
        self.end_on_life_lost: Final = end_on_life_lost
        self.end_on_cleared: Final = end_on_cleared
        self.last_frame: Final = last_frame
        self.last_step: Final = last_step


@final
class Arena:
    def __init__(self, terms: Terms, writer: Writer, state: State) -> None:
        self.terms: Final = terms
        self.writer: Final = writer
        self.dice: Final = Dice(0)
        self.state = state
        self.action: i64 = NO_WAY
        self.steps: i64 = 0
        self.actions = bytearray(256)
        """What reached the rules at each step, and then spare room."""
        self.pauses: dict[int, int] = {}
        """The frame at which each step ended that met a pause, and the first at step -1."""
        self.terminated = False
        self.truncated = False

    def begin(
        self, campaign: Callable[[int], Stage], level: i64, seed: int, brains: Brains
    ) -> None:
        state = self.state
        restart(state, campaign, level, seeded(seed).counter)
        state.brains = brains
        self.dice.counter = ~state.luck
        self.action = NO_WAY
        self.steps = 0
        self.terminated = self.truncated = False
        _skip_pauses(state)
        self.pauses = {-1: state.frame}
        self.writer.write(state)

    def step(self, action: i64) -> i64:
        """Return the score gained. A step ends early at a pause, which is skipped."""
        state, terms, steps = self.state, self.terms, self.steps
        if terms.sticky_chance and self.dice.roll(CHANCE_SIDES) < terms.sticky_chance:
            action = self.action
        if steps == len(self.actions):
            self.actions *= 2
        self.actions[steps] = self.action = action
        score, state.events = state.score, 0
        play(state, action, terms.frame_skip)
        if state.phase != PLAYING:
            self._meet_pause(state, terms)
        self.steps = steps + 1
        self.truncated = state.frame >= terms.last_frame or self.steps >= terms.last_step
        self.writer.write(state)
        return state.score - score

    def _meet_pause(self, state: State, terms: Terms) -> None:
        if state.phase == CLEARED and terms.end_on_cleared:
            self.terminated = True  # and the next shore, which may be costly, is never made
        else:
            fatal = state.phase == CAUGHT and terms.end_on_life_lost
            _skip_pauses(state)
            self.terminated = self.terminated or fatal or state.phase == OVER
        self.pauses[self.steps] = state.frame

    def inputs(self) -> bytes:
        """Return the stick at each frame of the episode so far."""
        inputs = bytearray([NO_WAY]) * self.pauses[-1]
        for step in range(int(self.steps)):
            end = self.pauses.get(step, len(inputs) + int(self.terms.frame_skip))
            inputs += self.actions[step : step + 1] * (end - len(inputs))
        return bytes(inputs)


def _skip_pauses(state: State) -> None:
    while state.phase != PLAYING and state.phase != OVER:
        rest(state, NEVER)


def step_all(arenas: list[Arena], actions: bytes, records: bytearray) -> list[int]:
    """Step each arena whose episode goes on. Return the indexes of the others."""
    ended: list[int] = []
    index: i64 = 0
    for arena in arenas:
        if arena.terminated or arena.truncated:
            ended.append(index)
        else:
            arena.step(actions[index])
            if arena.state.events or arena.truncated:
                write_record(arena, records, index)
        index += 1  # noqa: SIM113 (enumerate would box it)
    return ended


def write_record(arena: Arena, records: bytearray, index: i64) -> None:
    at, state = index * RECORD_SIZE, arena.state
    _write_number(records, at, state.score)
    records[at + 8] = state.lives
    _write_number(records, at + 16, state.level)
    _write_number(records, at + 24, len(state.load))
    records[at + 32] = 1 if arena.terminated else 0
    records[at + 40] = 1 if arena.truncated else 0


def _write_number(records: bytearray, at: i64, number: i64) -> None:
    end = at + 5  # no score comes near 2**40
    while at < end:
        records[at] = number & 255
        number >>= 8
        at += 1
