"""Draw lists as JSON for renderer.js: only what changed, and each picture once, with a number."""

import json
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary, finalize

from tideglass.art.picture import Picture
from tideglass.draw.draw_list import Collage, DrawList, Op, Sprite, Wash, differences


def encoder(attach: Callable[[object], int]) -> Callable[[object], str]:
    """Samples and points go beside the JSON, which has the numbers that `attach` gives them."""
    return json.JSONEncoder(
        separators=(",", ":"),
        default=lambda bulk: attach(bulk) if bulk else None,
        check_circular=False,
    ).encode


class DrawEncoder:
    """The page must paint every message from one encoder, in order."""

    def __init__(self) -> None:
        self._numbers: WeakKeyDictionary[Picture, int] = WeakKeyDictionary()
        self._counter = count()
        self._new: dict[int, Any] = {}
        self._dropped: list[int] = []
        self._last: DrawList | None = None

    def message(self, drawing: DrawList) -> object:
        last, soon = self._last or DrawList((), ()), drawing.soon
        message = {
            "first": self._last is None,
            "backdrop": self._changes(last.backdrop, drawing.backdrop),
            "front": self._changes(last.front, drawing.front),
            "soon": soon and (self._number(soon.picture), soon.scale),
            "pictures": self._new,
            "dropped": [self._dropped.pop() for _ in range(len(self._dropped))],
        }
        self._last, self._new = drawing, {}
        return message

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
            sent: dict[str, object] = {
                "bounds": picture.bounds,
                "shapes": picture.styles,
                "points": picture.coordinates,
                "stamps": [(self._number(part), *place) for part, *place in picture.stamps],
            }
            self._new[number] = sent
            if isinstance(picture, Wash):
                sent["wash"] = True
            elif isinstance(picture, Collage):
                sent["colour"] = picture.colour
        return number
