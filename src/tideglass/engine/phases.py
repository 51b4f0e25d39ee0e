"""Beginning and ending lives, shores and games."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from tideglass.engine import codes, rules
from tideglass.engine.finds import award, drop_load
from tideglass.engine.stage import Stage
from tideglass.engine.state import UNDECIDED, Brains, Hunter, State, Walker
from tideglass.shores.graph import NOWHERE

if TYPE_CHECKING:
    from mypy_extensions import i64

FACING_DOWN: Final = 2


def new_game(campaign: Callable[[int], Stage], level: i64, luck: i64, brains: Brains) -> State:
    state = State(Walker(), [], campaign, campaign(level), brains)
    restart(state, campaign, level, luck)
    return state


def restart(state: State, campaign: Callable[[int], Stage], level: i64, luck: i64) -> None:
    """Begin another game in the same records, which spares training the cost of new ones."""
    state.stage = campaign(level)
    state.campaign, state.level, state.luck, state.lives = campaign, level, luck, rules.SHELLS
    state.frame = state.score = state.levels_cleared = 0
    state.load, state.award = (), (0, 0, 0)
    _begin_shore(state)
    state.events = 0


def catch(state: State) -> None:
    drop_load(state)
    state.catches += 1
    state.events |= codes.WAS_CAUGHT
    if not state.stage.gentle:
        state.lives -= 1
        state.events |= codes.LOST_SHELL
    _pause(state, codes.CAUGHT)


def clear(state: State) -> None:
    spare = (state.stage.par * rules.FPS - shore_frames(state)) // rules.FPS
    bonus = rules.PAR_POINTS * spare if spare > 0 else 0
    award(state, rules.CLEARING_POINTS + bonus, state.crab.cell)
    state.levels_cleared += 1
    state.events |= codes.WAS_CLEARED
    if not state.catches and state.lives < rules.SHELLS:
        state.lives += 1
        state.events |= codes.WON_SHELL
    _pause(state, codes.CLEARED)


def end_pause(state: State) -> None:
    if state.phase == codes.READY:
        state.phase = codes.PLAYING
    elif not state.lives or (state.phase == codes.CLEARED and state.stage.last):
        state.phase = codes.OVER
        state.events |= codes.ENDED
    elif state.phase == codes.CLEARED:
        state.level += 1
        state.stage = state.campaign(state.level)
        _begin_shore(state)
    else:
        state.shore_start = state.shore_start[0], shore_frames(state)
        _begin_life(state)


def shore_frames(state: State) -> i64:
    """Return the frames of play on this shore, over all its lives."""
    return state.shore_start[1] + state.clock


def pause_frames(phase: i64) -> i64:
    if phase == codes.READY:
        return rules.READY_FRAMES
    return rules.CAUGHT_FRAMES if phase == codes.CAUGHT else rules.CLEARED_FRAMES


def _pause(state: State, phase: i64) -> None:
    state.phase = phase
    state.pause_left = pause_frames(phase)


def _begin_shore(state: State) -> None:
    stage = state.stage
    state.finds = stage.graph.finds
    state.finds_left = stage.finds
    state.shore_start = state.score, 0
    state.catches = 0
    if len(state.hunters) != len(stage.lairs):
        state.hunters = [Hunter(number=number) for number in range(len(stage.lairs))]
    for hunter in state.hunters:
        hunter.kind, hunter.lair = stage.lairs[hunter.number]
        hunter.stick, hunter.paid = codes.UNSTEERED, False
    state.events |= codes.BEGAN_LEVEL
    _begin_life(state)


def _begin_life(state: State) -> None:
    state.clock = 0
    state.tide = codes.LOW
    state.tide_due = rules.SLACK_FRAMES
    state.prints = b""
    _place(state.crab, state.stage.graph.burrow, codes.NEVER)
    for hunter in state.hunters:
        jitter = state.roll(rules.WAKING_JITTER, hunter.number)
        _place(hunter, hunter.lair, (hunter.number + 1) * rules.WAKING_FRAMES + jitter)
        hunter.mode = codes.ASLEEP
        hunter.last_seen = NOWHERE
        hunter.lured = False
        hunter.decision = UNDECIDED
    state.events |= codes.BEGAN_LIFE
    _pause(state, codes.READY)


def _place(walker: Walker, cell: i64, due: i64) -> None:
    walker.cell = walker.origin = walker.ahead = cell
    walker.way = FACING_DOWN
    walker.began = walker.arrives = 0
    walker.due = due
