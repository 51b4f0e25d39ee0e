"""Draw lists as JSON for painter.js: only what changed, and each picture once, with a number."""

import json
from binascii import b2a_base64
from collections.abc import Sequence
from itertools import count
from time import perf_counter
from typing import Any, Final
from weakref import WeakKeyDictionary, finalize

from tideglass.app.art.picture import Picture
from tideglass.app.drawing import Collage, DrawList, Op, Sprite, Wash, differences

SPARE_SECONDS: Final = 0.0003
"""How long a frame may work on pictures that are not yet on show."""


class Wire:
    """The page must paint every message from one wire, in order."""

    def __init__(self) -> None:
        self._numbers: WeakKeyDictionary[Picture, int] = WeakKeyDictionary()
        self._counter = count()
        self._new: dict[int, Any] = {}
        self._dropped: list[int] = []
        self._last: DrawList | None = None
        self._ready: list[tuple[int, float]] = []
        """The first of the sprites that will be needed soon."""

    def encode(self, drawing: DrawList) -> str:
        last = self._last or DrawList((), ())
        message = {
            "first": self._last is None,
            "backdrop": self._changes(last.backdrop, drawing.backdrop),
            "front": self._changes(last.front, drawing.front),
            "soon": self._prepare(last.soon, drawing.soon),
            "pictures": self._new,
            "dropped": [self._dropped.pop() for _ in range(len(self._dropped))],
        }
        self._last, self._new = drawing, {}
        return json.dumps(message, separators=(",", ":"))

    def _prepare(self, old: Sequence[Sprite], soon: Sequence[Sprite]) -> object:
        """Return all that is ready, if that has changed. A frame that sends a picture adds none."""
        if soon is not old:
            self._ready = []
        elif len(self._ready) == len(soon):
            return None
        deadline = perf_counter() + SPARE_SECONDS
        for picture, scale, *_ in soon[len(self._ready) :]:
            if picture not in self._numbers and not self._send(picture, deadline):
                break
            self._ready.append((self._numbers[picture], scale))
        return self._ready

    def _send(self, picture: Picture, deadline: float) -> bool:
        """Say whether a picture has been sent. Its stamps go first, since each may fill a frame."""
        if self._new or not all(perf_counter() < deadline for _ in picture.making()):
            return False
        parts = (stamp.picture for stamp in picture.stamps)
        if not all(part in self._numbers or self._send(part, deadline) for part in parts):
            return False
        if not self._new:
            self._number(picture)
        return picture in self._numbers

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
                "points": b2a_base64(points, newline=False).decode(),
                "stamps": [(self._number(part), *place) for part, *place in picture.stamps],
            }
            self._new[number] = sent
            if isinstance(picture, Wash):
                sent["wash"] = True
            elif isinstance(picture, Collage):
                sent["colour"] = picture.colour
        return number
