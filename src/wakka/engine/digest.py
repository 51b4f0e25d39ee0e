"""A short string that stands for a whole state.

Replays end with one, so this list may change only together with every ruleset's revision.
"""

from hashlib import blake2b

from wakka.engine.actors import Actor
from wakka.engine.state import State


def digest(state: State) -> str:
    pacman = state.pacman
    numbers: list[int] = [
        *(state.board.maze.checksum, state.dice.counter, state.frame, state.phase),
        *(state.pause_left, state.level, state.levels_cleared, state.lives, state.score),
        *(state.mode_clock, state.switches, state.elroy, state.fright, state.fright_frames),
        *(state.ghosts_eaten, state.just_eaten, state.fruit_left, state.fruits_shown),
        *(state.house_beat, state.house_clock, state.shared_counter),
        *(int(state.invincible), state.forced_mode),
        *_motion(pacman),
        *(pacman.energized_credit, pacman.rest, int(pacman.fresh_dot)),
    ]
    for ghost in state.ghosts:
        numbers += _motion(ghost)
        numbers += [ghost.place, ghost.leg, ghost.counter, ghost.rest, ghost.next_cell]
        numbers += [int(ghost.blue), int(ghost.reverse), ghost.gait, *ghost.credits]
    text = f"{state.rules.name} {numbers}".encode()
    return blake2b(text + bytes(state.food), digest_size=10).hexdigest()


def _motion(actor: Actor) -> list[int]:
    return [actor.x, actor.y, actor.facing, actor.plan, actor.previous_cell, actor.credit]
