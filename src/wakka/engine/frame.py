"""The one frame loop. The arcade's published patterns depend on every line of its order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wakka.engine.actors import Ghost
from wakka.engine.codes import (
    ATE_DOT,
    ATE_PELLET,
    DYING,
    GHOST_EATEN,
    OVER,
    PLAYING,
    WAS_CAUGHT,
)
from wakka.engine.eating import count_down_fright, eat_ghost, flash, move_pacman, tend_fruit
from wakka.engine.ghosts import move_ghosts, promote_elroy, reverse_all, set_switches
from wakka.engine.house import move_eyes, move_housed
from wakka.engine.phases import clear_level, end_pause, pause
from wakka.engine.state import NOBODY, State
from wakka.engine.timing import settle_plans

if TYPE_CHECKING:
    from mypy_extensions import i64


def step(state: State, stick: i64) -> None:
    """Play one frame with the stick held one way, or NOWHERE."""
    state.frame += 1
    state.events = 0
    phase = state.phase
    pacman = state.pacman
    if stick != pacman.stick and phase <= GHOST_EATEN:
        pacman.stick = stick
        state.rules.turning.hear(pacman)
    if phase == PLAYING:
        _play(state)
    elif phase != OVER:
        _wait(state)


def skip_pauses(state: State) -> None:
    """Go on to the next frame in which the player can act, as if the stick had not moved."""
    events = state.events
    while state.phase != PLAYING and state.phase != OVER:
        if state.phase == GHOST_EATEN:
            state.frame += 1
            _wait(state)
        else:
            state.frame += state.pause_left
            end_pause(state)
    state.events |= events


def _play(state: State) -> None:
    rules = state.rules
    contact = rules.contact
    early = contact.before_moves
    ticks: i64 = rules.ticks_per_frame
    while ticks:
        ticks -= 1
        if state.eyes:
            move_eyes(state)
            if state.just_eaten != NOBODY:
                continue
        if early:
            ghost = contact.find(state)
            if ghost is not None and _meet(state, ghost):
                if state.just_eaten == NOBODY:
                    break
                continue
        elif state.fright:
            count_down_fright(state)
        move_pacman(state)
        if state.food_left <= state.next_elroy_at:
            promote_elroy(state)
        move_ghosts(state)
        if not early:
            ghost = contact.find(state)
            if ghost is not None:
                _meet(state, ghost)
        elif state.fright:
            count_down_fright(state)
        if state.house_stirred:
            state.house_stirred = False
            rules.release.recount(state)

    if state.events and _play_stops(state):
        return
    rules.release.each_frame(state)
    if state.just_eaten == NOBODY:
        state.house_beat += 1
        if state.housed and state.house_beat % rules.frames_per_house_pixel == 0:
            move_housed(state)
    else:
        pause(state, GHOST_EATEN, rules.pauses.ghost_eaten)
    if state.fright:
        flash(state)
    else:
        state.mode_clock += 1
        if state.mode_clock == state.next_switch:
            set_switches(state, state.switches + 1)
            if not state.forced_mode:
                reverse_all(state)
    if state.fruit_left or state.fruit_due:
        tend_fruit(state)
    if state.undecided:
        settle_plans(state)


def _meet(state: State, ghost: Ghost) -> bool:
    """Settle a contact. Say whether it stops the action."""
    if ghost.blue:
        eat_ghost(state, ghost)
        if state.rules.pauses.ghost_eaten:
            state.just_eaten = ghost.index
        return state.just_eaten != NOBODY
    if not state.invincible:
        state.events |= WAS_CAUGHT
    return not state.invincible


def _play_stops(state: State) -> bool:
    """Clearing the level outranks being caught in the same frame."""
    spare = 0 if state.stage.pellets_count else state.pellets_left
    if state.events & (ATE_DOT | ATE_PELLET) and state.food_left == spare:
        clear_level(state)
    elif state.events & WAS_CAUGHT:
        pause(state, DYING, state.rules.pauses.dying)
    else:
        return False
    return True


def _wait(state: State) -> None:
    if state.phase == GHOST_EATEN and state.rules.eyes_move_in_pause:
        for _ in range(state.rules.ticks_per_frame):
            move_eyes(state)
        state.rules.release.each_frame(state)
        if state.fruit_left or state.fruit_due:
            tend_fruit(state)
        settle_plans(state)
    state.pause_left -= 1
    if not state.pause_left:
        end_pause(state)
