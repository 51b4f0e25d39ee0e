"""Draw lists as JSON for painter.js: only what changed, and each picture once, with a number."""

import json
from collections.abc import Callable, Sequence
from itertools import chain, count
from time import perf_counter
from typing import Any
from weakref import WeakKeyDictionary, finalize

from tideglass.art.picture import Picture
from tideglass.draw.draw_list import Collage, DrawList, Op, Soon, Sprite, Wash, differences


def encoder(attach: Callable[[object], int]) -> Callable[[object], str]:
    """Samples and points go beside the JSON, which has the numbers that `attach` gives them."""
    return json.JSONEncoder(
        separators=(",", ":"),
        default=lambda bulk: attach(bulk) if bulk else None,
        check_circular=False,
    ).encode


class DrawEncoder:
    """The page must paint every message from one wire, in order."""

    def __init__(self) -> None:
        self._numbers: WeakKeyDictionary[Picture, int] = WeakKeyDictionary()
        self._counter = count()
        self._new: dict[int, Any] = {}
        self._dropped: list[int] = []
        self._last: DrawList | None = None
        self._to_prepare: list[Sprite | Picture] = []

    def message(self, drawing: DrawList, deadline: float = 0) -> object:
        """Until the deadline, it works on pictures that are not yet on show."""
        last = self._last or DrawList((), ())
        message = {
            "first": self._last is None,
            "backdrop": self._changes(last.backdrop, drawing.backdrop),
            "front": self._changes(last.front, drawing.front),
            "soon": self._prepare(last.soon, drawing.soon, deadline),
            "pictures": self._new,
            "dropped": [self._dropped.pop() for _ in range(len(self._dropped))],
        }
        self._last, self._new = drawing, {}
        return message

    def _prepare(self, old: Soon, soon: Soon, deadline: float) -> object:
        """Return whether the page's list starts afresh, and the sprites to add to it."""
        waiting, ready = self._to_prepare, []
        if soon is not old:
            waiting[:] = reversed(soon)
        while waiting:
            item = waiting[-1]
            if not self._send(item.picture if isinstance(item, Sprite) else item, deadline):
                break
            if isinstance(item, Sprite):
                ready.append((self._numbers[item.picture], item.scale))
            waiting.pop()
        return soon is not old, ready

    def _send(self, picture: Picture, deadline: float) -> bool:
        """Work on a picture and its stamps until the deadline, and say whether it has been sent."""
        if picture not in self._numbers:
            steps = chain([None], picture.making())
            if not all(perf_counter() < deadline for _ in steps):
                return False
            if not all(self._send(stamp.picture, deadline) for stamp in picture.stamps):
                return False
            self._number(picture)
        return True

    def _changes(self, old: Sequence[Op], new: Sequence[Op]) -> object:
        if new is old:
            return None
        places, start, stop = differences(old, new)
        added = new[start : stop + len(new) - len(old)]
        replaced = [(place, self._op(new[place])) for place in places]
        return replaced, start, stop, [self._op(op) for op in added]

    def _op(self, op: Op) -> tuple[object, ...]:
        if isinstance(op, Sprite):
            return "Sprite", self._number(op.picture), *op[1:]
        return type(op).__name__, *op

    def _number(self, picture: Picture) -> int:
        number = self._numbers.get(picture)
        if number is None:
            number = self._numbers[picture] = next(self._counter)
            # The page forgets a picture when the app does, so the app's limits bound both.
            finalize(picture, self._dropped.append, number)
            shapes, points = picture.packed
            sent: dict[str, object] = {
                "bounds": picture.bounds,
                "shapes": shapes,
                "points": points,
                "stamps": [(self._number(part), *place) for part, *place in picture.stamps],
            }
            self._new[number] = sent
            if isinstance(picture, Wash):
                sent["wash"] = True
            elif isinstance(picture, Collage):
                sent["colour"] = picture.colour
        return number
