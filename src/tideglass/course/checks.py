"""Checks that many questions make of what a student's function returned, and words for it."""

import math
import operator
import reprlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from numbers import Real
from typing import Any, Final, TypeVar

from tideglass.course.assignment import WrongAnswerError
from tideglass.grid import Direction

Key = TypeVar("Key")

TOLERANCE: Final = 1e-6
MOST_NAMED: Final = 20

_BRIEF: Final = reprlib.Repr()
_BRIEF.maxother = _BRIEF.maxstring = 60


def brief(value: object) -> str:
    return _BRIEF.repr(value)


def name_of(move: Direction | None) -> str:
    return "None" if move is None else move.name


def names_of(moves: Iterable[Direction | None]) -> str:
    names = [name_of(move) for move in moves]
    return f"[{', '.join(names[:MOST_NAMED])}{', ...' if names[MOST_NAMED:] else ''}]"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def is_close(number: float, other: float) -> bool:
    return math.isclose(number, other, rel_tol=TOLERANCE, abs_tol=TOLERANCE)


def wrong_kind(expected: str, value: object) -> WrongAnswerError:
    advice = "The handout says what this function returns."
    if value is None:
        advice = (
            "A function returns None when it ends without a return. Does every branch have one?"
        )
    return WrongAnswerError(expected, brief(value), advice)


def as_number(value: Any, what: str = "a number") -> float:
    if not isinstance(value, float | int | Real) or math.isnan(value):
        raise wrong_kind(what, value)
    return float(value)


def as_move(value: Any, what: str = "a Direction") -> Direction:
    if not isinstance(value, bool):
        with suppress(TypeError, ValueError):
            return Direction(operator.index(value))
    if is_tile(value):
        advice = "That is a tile. Return the move that leads to it."
        raise WrongAnswerError(what, brief(value), advice)
    if isinstance(value, float):
        advice = "That is a number. Return the move itself, and not what it is worth."
        raise WrongAnswerError(what, brief(value), advice)
    raise wrong_kind(what, value)


def as_table(value: object, what: str, tiles: bool = False) -> dict[Any, float]:
    """Return a dict of finite numbers. With `tiles`, its keys must be tiles."""
    if not isinstance(value, Mapping):
        raise wrong_kind(what, value)
    for key, number in value.items():
        is_number = isinstance(number, float | int | Real) and math.isfinite(number)
        if not is_number or (tiles and not is_tile(key)):
            raise wrong_kind(what, {key: number})
    return {key: float(number) for key, number in value.items()}


def is_tile(value: object) -> bool:
    return isinstance(value, tuple) and [type(part) for part in value] == [int, int]


def first_difference(
    got: Mapping[Key, float], expected: Mapping[Key, float], margin: float | None = None
) -> Key | None:
    """Return a key whose numbers differ, if there is one. A missing number counts as 0."""
    for key in {**expected, **got}:
        one, other = got.get(key, 0.0), expected.get(key, 0.0)
        if abs(one - other) > margin if margin else not is_close(one, other):
            return key
    return None


def check_unchanged(name: str, given: object, original: object) -> None:
    if given != original:
        raise WrongAnswerError(
            f"{name} to be left as it was",
            f"{name} changed to {brief(given)}",
            f"The caller still needs its {name}. Build a new one, and do not assign into this one.",
        )
