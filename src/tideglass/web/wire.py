"""Draw lists as JSON for painter.js: only what changed, and each picture once, with a number."""

import json
from collections.abc import Sequence
from itertools import count
from typing import Any, Final
from weakref import WeakKeyDictionary, finalize

from tideglass.app.art.picture import Picture
from tideglass.app.drawing import Collage, DrawList, Op, Sprite, Wash, differences

GRAIN: Final = 64
"""Outlines cross as whole numbers, this many to a unit: they are far quicker to write."""


class Wire:
    """The page must paint every message from one wire, in order."""

    def __init__(self) -> None:
        self._numbers: WeakKeyDictionary[Picture, int] = WeakKeyDictionary()
        self._counter = count()
        self._new: dict[int, Any] = {}
        self._dropped: list[int] = []
        self._last: DrawList | None = None

    def encode(self, drawing: DrawList) -> str:
        last = self._last or DrawList((), ())
        message = {
            "first": self._last is None,
            "backdrop": self._changes(last.backdrop, drawing.backdrop),
            "front": self._changes(last.front, drawing.front),
            "soon": [(self._number(sprite.picture), sprite.scale) for sprite in drawing.soon],
            "pictures": self._new,
            "dropped": [self._dropped.pop() for _ in range(len(self._dropped))],
        }
        self._last, self._new = drawing, {}
        return json.dumps(message, separators=(",", ":"))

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
            shapes = [
                (colour, width, [int(value * GRAIN) for point in points for value in point], alpha)
                for colour, width, points, alpha in picture.shapes
            ]
            sent: dict[str, object] = {"bounds": picture.bounds, "shapes": shapes}
            self._new[number] = sent
            if isinstance(picture, Wash):
                sent["wash"] = True
            elif isinstance(picture, Collage):
                sent["colour"] = picture.colour
                sent["stamps"] = [(self._number(part), x, y) for part, x, y in picture.stamps]
        return number
