"""A state as plain data, because compiled classes cannot be pickled as they are."""

from __future__ import annotations

from typing import Any

from wakka.dice import Dice
from wakka.engine.actors import Decision, Ghost
from wakka.engine.course import Course
from wakka.engine.state import Prize, State

Fields = dict[str, Any]


def field_names(thing: object) -> list[str]:
    compiled = getattr(thing, "__mypyc_attrs__", None)
    return list(vars(thing) if compiled is None else compiled)


def _plain(thing: object) -> Fields | None:
    if thing is None:
        return None
    values = {name: getattr(thing, name) for name in field_names(thing)}
    return {name: value for name, value in values.items() if isinstance(value, int | bytearray)}


def _fill(thing: Any, fields: Fields | None) -> Any:
    if fields is None:
        return None
    for name, value in fields.items():
        setattr(thing, name, value)
    return thing


def dump(state: State) -> Fields:
    return {
        "state": _plain(state),
        "dice": state.dice.counter,
        "pacman": _plain(state.pacman),
        "prizes": (_plain(state.ghost_prize), _plain(state.fruit_prize)),
        "ghosts": [
            (_plain(ghost), ghost.credits, ghost.berth is ghost.post.home, _plain(ghost.decision))
            for ghost in state.ghosts
        ],
    }


def load(course: Course, data: Fields) -> State:
    state = State(None, course, course.stage(data["state"]["level"]))
    _fill(state, data["state"])
    _fill(state.pacman, data["pacman"])
    state.dice = Dice(data["dice"])
    state.ghost_prize = _fill(Prize(0, 0, 0, 0), data["prizes"][0])
    state.fruit_prize = _fill(Prize(0, 0, 0, 0), data["prizes"][1])
    for post, (fields, credits, at_home, decision) in zip(
        state.board.posts, data["ghosts"], strict=True
    ):
        ghost: Ghost = _fill(Ghost(None, 0, post), fields)
        ghost.credits = credits
        ghost.berth = post.home if at_home else post.start
        ghost.decision = _fill(Decision(0, 0, 0, 0), decision)
        state.ghosts.append(ghost)
    return state
