"""One choice by a brain: its questions to `sight`, the answers, and what it returned."""

from __future__ import annotations

from collections import deque
from copy import copy
from enum import Enum
from functools import wraps
from typing import Any, Final, NamedTuple, cast

from tideglass.engine.sight import Sight
from tideglass.engine.views import WalkerView
from tideglass.grid import Tile
from tideglass.shores.shore import Shore

KEPT_AT_EACH_END: Final = 12
"""A search may ask thousands of questions. The first and the last say the most."""
LONGEST_TEXT: Final = 48

_Asked = tuple[str, tuple[Any, ...] | None, dict[str, Any], object]
"""A name, the arguments if it was called, the keyword arguments, and the answer."""


class Question(NamedTuple):
    name: str
    """What followed `sight.`, such as "crab.tile" or "within"."""
    arguments: str
    """With their brackets, or "" if it was no call."""
    answer: str
    number: int | None
    """Its first argument that was a whole number, such as the 4 of `within(4)`."""


class Trace(NamedTuple):
    target: Tile
    line: int | None
    """The line of the file that returned the target, if it was in that file."""
    questions: tuple[Question, ...]
    """In the order asked, without repeats."""
    skipped: int
    """How many more were asked, and not kept."""

    @classmethod
    def from_json(cls, data: Any) -> Trace:
        (x, y), line, questions, skipped = data
        return cls((x, y), line, tuple(Question(*each) for each in questions), skipped)


class QuestionLog:
    """Hands a brain a `sight` that behaves as the real one does, and lists what is asked of it."""

    def __init__(self) -> None:
        self._first: list[_Asked] = []
        self._last: deque[_Asked] = deque(maxlen=KEPT_AT_EACH_END)
        self._count = 0
        self._shore: tuple[Shore, _Proxy] | None = None

    def watch(self, sight: Sight) -> Sight:
        """Start a new list."""
        self._first.clear()
        self._last.clear()
        self._count = 0
        return cast(Sight, _Proxy(sight, "", self))

    def trace(self, target: Tile, line: int | None) -> Trace:
        kept = [*self._first, *self._last]
        questions = tuple(dict.fromkeys(_question(*each) for each in kept))
        return Trace(target, line, questions, self._count - len(kept))

    def read(self, name: str, value: Any) -> object:
        """Return what the brain is to be given for one of sight's attributes."""
        if isinstance(value, Shore):
            # A brain may keep the shore, and test with `is` whether it has changed.
            if not self._shore or self._shore[0] is not value:
                self._shore = value, _Proxy(value, f"{name}.", self)
            return self._shore[1]
        if isinstance(value, WalkerView):
            return _Proxy(value, f"{name}.", self)
        if isinstance(value, list) and value and isinstance(value[0], WalkerView):
            return [self.read(f"{name}[{place}]", each) for place, each in enumerate(value)]
        if not callable(value):
            self._add(name, None, {}, value)
            return value

        @wraps(value)
        def ask(*arguments: object, **keywords: object) -> object:
            answer = value(*arguments, **keywords)
            self._add(name, arguments, keywords, answer)
            return answer

        return ask

    def _add(
        self, name: str, arguments: tuple[Any, ...] | None, keywords: dict[str, Any], answer: object
    ) -> None:
        self._count += 1
        kept = self._first if self._count <= KEPT_AT_EACH_END else self._last
        kept.append((name, arguments, keywords, copy(answer)))  # the brain may go on to sort a list


class _Proxy:
    def __init__(self, real: Any, prefix: str, log: QuestionLog) -> None:
        self.__real, self.__prefix, self.__log = real, prefix, log

    def __getattr__(self, name: str) -> Any:
        value = getattr(self.__real, name)
        return value if name.startswith("_") else self.__log.read(self.__prefix + name, value)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """This is what `isinstance` goes by."""
        return type(self.__real)

    def __eq__(self, other: object) -> bool:
        # A compiled class goes by the other's true type, whatever its `__class__` says.
        return bool(self.__real == (other.__real if isinstance(other, _Proxy) else other))

    def __hash__(self) -> int:
        return hash(self.__real)

    def __repr__(self) -> str:
        return repr(self.__real)

    def __str__(self) -> str:
        return str(self.__real)

    def __dir__(self) -> list[str]:
        return dir(self.__real)

    def __reduce_ex__(self, protocol: Any) -> Any:
        return self.__real.__reduce_ex__(protocol)


def _question(
    name: str, arguments: tuple[Any, ...] | None, keywords: dict[str, Any], answer: object
) -> Question:
    if arguments is None:
        return Question(name, "", _shown(answer), None)
    written = [*map(_shown, arguments), *(f"{key}={_shown(keywords[key])}" for key in keywords)]
    number = next((each for each in (*arguments, *keywords.values()) if type(each) is int), None)
    return Question(name, f"({', '.join(written)})", _shown(answer), number)


def _shown(value: object) -> str:
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, dict):
        text = "{" + ", ".join(f"{_shown(key)}: {each}" for key, each in value.items()) + "}"
    else:
        text = repr(value[:LONGEST_TEXT] if isinstance(value, list | tuple) else value)
    return text if len(text) <= LONGEST_TEXT else f"{text[: LONGEST_TEXT - 1]}…"
