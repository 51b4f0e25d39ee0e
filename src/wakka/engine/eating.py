"""Pac-Man's moves and meals: dots, pellets and the fright that follows, fruit and ghosts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wakka.engine.actors import Ghost, walk
from wakka.engine.codes import (
    ATE_DOT,
    ATE_FRUIT,
    ATE_GHOST,
    ATE_PELLET,
    DOT,
    FRUIT_APPEARED,
    GAINED_LIFE,
    RETURNING,
)
from wakka.engine.ghosts import reverse_all, set_gait
from wakka.engine.house import send_home
from wakka.engine.state import NEVER, Prize, State

if TYPE_CHECKING:
    from mypy_extensions import i64

DOT_POINTS: Final = 10
PELLET_POINTS: Final = 50


def move_pacman(state: State) -> None:
    """Give Pac-Man his credit for one tick, and the pixels that this buys."""
    pacman = state.pacman
    if pacman.rest:
        pacman.rest -= 1
        return
    stage = state.stage
    energized = state.fright > 0
    if energized:
        credit = pacman.energized_credit + stage.energized_speed
    else:
        credit = pacman.credit + stage.pacman_speed
    while credit >= stage.measure:
        credit -= stage.measure
        pacman.fresh_dot = False
        if state.rules.turning.steer(pacman, stage.board):
            walk(pacman, stage.board)
            pacman.walked += 1
        if state.fruit_left:
            _try_fruit(state)
        if state.food[pacman.cell]:
            _eat(state)
    if energized:
        pacman.energized_credit = credit
    else:
        pacman.credit = credit


def award(state: State, points: i64) -> None:
    state.score += points
    if state.score >= state.next_life_at:
        state.next_life_at = NEVER
        state.lives += 1
        state.events |= GAINED_LIFE


def _eat(state: State) -> None:
    pacman = state.pacman
    rules = state.rules
    if state.food[pacman.cell] == DOT:
        state.events |= ATE_DOT
        pacman.rest = rules.dot_rest
        award(state, DOT_POINTS)
    else:
        state.events |= ATE_PELLET
        state.pellets_left -= 1
        pacman.rest = rules.pellet_rest
        award(state, PELLET_POINTS)
        if state.stage.level.fright_ticks:
            _frighten(state)
    state.food[pacman.cell] = 0
    state.food_left -= 1
    pacman.fresh_dot = True
    rules.release.food_eaten(state)
    _check_fruit_due(state)


def _frighten(state: State) -> None:
    state.fright = state.stage.level.fright_ticks
    state.fright_frames = 0
    state.white = False
    state.ghosts_eaten = 0
    if state.rules.pellet_reverses:
        reverse_all(state)
    for ghost in state.ghosts:
        ghost.blue = True
        set_gait(state, ghost)


def count_down_fright(state: State) -> None:
    state.fright -= 1
    if state.fright:
        for ghost in state.ghosts:
            if ghost.blue:
                return
    state.fright = 0
    state.white = False
    for ghost in state.ghosts:
        if ghost.place < RETURNING:
            ghost.blue = False
            set_gait(state, ghost)


def flash(state: State) -> None:
    """Swap blue and white, on a beat, once the fright is running out."""
    rules = state.rules
    if state.fright < rules.flash_below and state.fright_frames % rules.flash_every == 0:
        state.white = not state.white
    state.fright_frames += 1


def eat_ghost(state: State, ghost: Ghost) -> None:
    ladder = state.rules.ghost_points
    points = ladder[state.ghosts_eaten % len(ladder)]
    state.ghosts_eaten += 1
    state.events |= ATE_GHOST
    state.ghost_prize = Prize(state.frame, points, ghost.x, ghost.y)
    award(state, points)
    send_home(state, ghost)


def _check_fruit_due(state: State) -> None:
    stage = state.stage
    if state.fruits_shown < len(stage.fruit_after):
        eaten = state.board.total_food - state.food_left
        if not state.rules.fruit_counts_pellets:
            eaten -= stage.pellets - state.pellets_left
        state.fruit_due = eaten >= stage.fruit_after[state.fruits_shown]


def tend_fruit(state: State) -> None:
    """Age the fruit on show, or else bring out the one that is due."""
    if state.fruit_left:
        state.fruit_left -= 1
    else:
        state.fruit_left = state.rules.fruit_frames
        state.fruits_shown += 1
        state.fruit_due = False
        state.events |= FRUIT_APPEARED


def _try_fruit(state: State) -> None:
    board = state.board
    pacman = state.pacman
    if abs(int(pacman.x - board.fruit_x)) + abs(int(pacman.y - board.fruit_y)) <= board.fruit_reach:
        points = state.stage.level.fruit_points
        state.fruit_left = 0
        state.events |= ATE_FRUIT
        state.fruit_prize = Prize(state.frame, points, board.fruit_x, board.fruit_y)
        award(state, points)
