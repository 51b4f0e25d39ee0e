"""The course of a game: starting it, each level and each life, and the pauses in between."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wakka.dice import Dice
from wakka.engine.actors import Ghost, Pacman, put
from wakka.engine.codes import (
    BEGAN_LEVEL,
    CLEARED,
    CLEARED_LEVEL,
    DYING,
    GAME_ENDED,
    LOST_LIFE,
    NOWHERE,
    OVER,
    PLAYING,
    READY,
    WAITING,
)
from wakka.engine.course import Course
from wakka.engine.eating import award
from wakka.engine.ghosts import reset_pace, set_elroy, set_out, set_switches
from wakka.engine.rules import Brain
from wakka.engine.state import NEVER, NOBODY, State

if TYPE_CHECKING:
    from mypy_extensions import i64


def new_game(course: Course, level: i64, dice: Dice, brains: tuple[Brain | None, ...]) -> State:
    rules = course.rules
    state = State(None, course, course.stage(level))
    state.dice = dice
    state.brains = brains
    state.lives = rules.lives
    state.next_life_at = rules.extra_life_at or NEVER
    _begin_level(state, level)
    pause(state, READY, rules.pauses.first_ready)
    return state


def pause(state: State, phase: i64, frames: i64) -> None:
    state.phase = phase
    state.pause_left = frames
    if not frames:
        end_pause(state)


def end_pause(state: State) -> None:
    state.pause_left = 0
    if state.phase == DYING:
        state.lives -= 1
        state.events |= LOST_LIFE
        if state.lives:
            _begin_life(state, after_death=True)
            pause(state, READY, state.rules.pauses.ready)
        else:
            _end_game(state)
    elif state.phase == CLEARED:
        if state.rules.one_level:
            _end_game(state)
        else:
            state.events |= BEGAN_LEVEL
            _begin_level(state, state.level + 1)
            pause(state, READY, state.rules.pauses.ready)
    else:
        state.phase = PLAYING
        state.just_eaten = NOBODY


def clear_level(state: State) -> None:
    level = state.stage.level
    state.levels_cleared += 1
    state.events |= CLEARED_LEVEL
    state.fruit_left = 0
    award(state, level.bonus + level.bonus_per_life * state.lives)
    pause(state, CLEARED, state.rules.pauses.cleared)


def _end_game(state: State) -> None:
    state.phase = OVER
    state.events |= GAME_ENDED


def _begin_level(state: State, level: i64) -> None:
    state.level = level
    state.stage = state.course.stage(level)
    state.board = state.stage.board
    state.food = bytearray(state.board.food)
    state.food_left = state.board.total_food
    state.pellets_left = state.stage.pellets
    state.fruits_shown = 0
    state.fruit_due = False
    _begin_life(state, after_death=False)


def _begin_life(state: State, after_death: bool) -> None:
    state.fright = state.fright_frames = state.ghosts_eaten = 0
    state.mode_clock = state.house_clock = state.house_beat = 0
    state.fruit_left = state.eyes = state.housed = 0
    state.white = state.undecided = False
    state.ghost_prize = state.fruit_prize = None
    state.just_eaten = NOBODY
    state.elroy = 0
    _place_pacman(state)
    _place_ghosts(state, after_death)
    set_elroy(state, 0)
    set_switches(state, 0)
    state.rules.release.begin_life(state, after_death)


def _place_pacman(state: State) -> None:
    board = state.board
    pacman = state.pacman = Pacman(None)
    put(pacman, board, board.start_x, board.start_y)
    pacman.facing = board.start_facing
    pacman.credit = state.stage.pacman_credit
    pacman.energized_credit = state.stage.energized_credit
    pacman.rest = 1 if state.rules.dot_rest else 0


def _place_ghosts(state: State, keep_counters: bool) -> None:
    ghosts: list[Ghost] = []
    for index, post in enumerate(state.board.posts):
        ghost = Ghost(None, index, post)
        put(ghost, state.board, post.start.x, post.start.y)
        ghost.next_cell = ghost.cell
        if keep_counters:
            ghost.counter = state.ghosts[index].counter
        if post.inside:
            ghost.place = WAITING
            ghost.facing = post.facing
            state.housed += 1
        elif not ghost.centred:
            set_out(state, ghost, post.facing)
        elif state.rules.start_facing != NOWHERE:
            set_out(state, ghost, state.board.facing_from(ghost.cell, post.facing))
        reset_pace(state, ghost)
        ghosts.append(ghost)
    state.ghosts = ghosts
