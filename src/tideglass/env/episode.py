"""An episode, step by step. This is compiled along with the engine."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, final

from tideglass.dice import Dice, seeded
from tideglass.engine.codes import CAUGHT, CLEARED, NEVER, OVER, PLAYING
from tideglass.engine.crab import steer
from tideglass.engine.frame import play, rest
from tideglass.engine.phases import restart
from tideglass.engine.rules import STEP_FRAMES
from tideglass.engine.stage import Stage
from tideglass.engine.state import Brains, State
from tideglass.engine.walking import frames_left
from tideglass.env.writer import Writer
from tideglass.grid import NO_WAY

if TYPE_CHECKING:
    from mypy_extensions import i64

CHANCE_SIDES: Final = 1 << 20
ONE_TILE: Final = 0
"""As a `frame_skip`: each step lasts until Tuck is at the centre of a tile."""
RECORD: Final = (
    *("score", "lives", "level", "load"),
    *("cleared", "events", "picked_up", "terminated", "truncated"),
)
"""What a batch reports of each game, as little-endian numbers of eight bytes."""
RECORD_SIZE: Final = 72
PROGRESS: Final = (
    *("state", "action", "steps", "actions", "step_ends"),
    *("picked_up", "terminated", "truncated"),
)
"""With its dice, all that tells one episode from another with the same rules."""


@final
class StepRules:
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
class Episode:
    """One game of a batch. `begin` starts the next episode in the same records."""

    def __init__(self, rules: StepRules, writer: Writer, state: State) -> None:
        self.rules: Final = rules
        self.writer: Final = writer
        self.dice: Final = Dice(0)
        self.state = state
        self.action: i64 = NO_WAY
        self.steps: i64 = 0
        self.actions = bytearray(256)
        """What reached the rules at each step, and then spare room."""
        self.step_ends: dict[int, int] = {}
        """The last frame of each step that was not `frame_skip` long, and the first at step -1."""
        self.picked_up: i64 = 0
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
        self.steps = self.picked_up = 0
        self.terminated = self.truncated = False
        _skip_pauses(state)
        self.step_ends = {-1: state.frame}
        self.writer.write(state)

    def step(self, action: i64) -> i64:
        """Return the score gained. A step ends early at a pause, which is skipped."""
        state, rules, steps = self.state, self.rules, self.steps
        if rules.sticky_chance and self.dice.roll(CHANCE_SIDES) < rules.sticky_chance:
            action = self.action
        if steps == len(self.actions):
            self.actions *= 2
        self.actions[steps] = self.action = action
        score, lying, frames = state.score, state.finds_left, rules.frame_skip
        state.events = 0
        play(state, action, _frames_to_a_tile(state, action) if frames == ONE_TILE else frames)
        if state.finds_left < lying:
            self.picked_up += lying - state.finds_left
        if state.phase != PLAYING:
            self._meet_pause(state, rules)
        elif frames == ONE_TILE:
            self.step_ends[steps] = state.frame
        self.steps = steps + 1
        self.truncated = state.frame >= rules.last_frame or self.steps >= rules.last_step
        self.writer.write(state)
        return state.score - score

    def _meet_pause(self, state: State, rules: StepRules) -> None:
        if state.phase == CLEARED and rules.end_on_cleared:
            self.terminated = True  # and the next shore, which may be costly, is never made
        else:
            fatal = state.phase == CAUGHT and rules.end_on_life_lost
            _skip_pauses(state)
            self.terminated = self.terminated or fatal or state.phase == OVER
        self.step_ends[self.steps] = state.frame

    def inputs(self) -> bytes:
        """Return the stick at each frame of the episode so far."""
        inputs = bytearray([NO_WAY]) * self.step_ends[-1]
        for step in range(int(self.steps)):
            end = self.step_ends.get(step, len(inputs) + int(self.rules.frame_skip))
            inputs += self.actions[step : step + 1] * (end - len(inputs))
        return bytes(inputs)


def _frames_to_a_tile(state: State, action: i64) -> i64:
    """Standing still takes as long as his quickest step."""
    if action != NO_WAY:
        steer(state, action)
    return frames_left(state.crab, state.clock) or STEP_FRAMES


def _skip_pauses(state: State) -> None:
    while state.phase != PLAYING and state.phase != OVER:
        rest(state, NEVER)


def step_all(episodes: list[Episode], actions: bytes, records: bytearray) -> list[int]:
    """Step each episode whose episode goes on. Return the indexes of the others."""
    ended: list[int] = []
    index: i64 = 0
    for episode in episodes:
        if episode.terminated or episode.truncated:
            ended.append(index)
        else:
            events_before = episode.state.events
            episode.step(actions[index])
            if events_before or episode.state.events or episode.truncated:
                write_record(episode, records, index)
        index += 1  # noqa: SIM113 (enumerate would box it)
    return ended


def write_record(episode: Episode, records: bytearray, index: i64) -> None:
    at, state = index * RECORD_SIZE, episode.state
    _write_number(records, at, state.score)
    records[at + 8] = state.lives
    _write_number(records, at + 16, state.level)
    _write_number(records, at + 24, len(state.load))
    records[at + 32] = 1 if state.levels_cleared else 0
    _write_number(records, at + 40, state.events)
    _write_number(records, at + 48, episode.picked_up)
    records[at + 56] = 1 if episode.terminated else 0
    records[at + 64] = 1 if episode.truncated else 0


def _write_number(records: bytearray, at: i64, number: i64) -> None:
    end = at + 5  # no score comes near 2**40
    while at < end:
        records[at] = number & 255
        number >>= 8
        at += 1
