"""Turn what a browser says of a gamepad into the app's events."""

from collections.abc import Iterator, Sequence
from typing import Final

from tideglass.app.input.events import Axis, Button

BUTTONS: Final = ("a", "b", "x", "y", "left shoulder", "right shoulder", "", "", "select", "start")
STANDARD_WAYS: Final = {12: "up", 13: "down", 14: "left", 15: "right"}
HAT_WAYS: Final = ("up", "up right", "right", "right down", "down", "down left", "left", "left up")
HAT_AXIS: Final = 9
PUSHED: Final = 0.5


class BrowserGamepads:
    def __init__(self) -> None:
        self._places: list[int] = []
        self._held: dict[int, list[str]] = {}
        self._sticks: dict[int, tuple[float, float]] = {}
        self._rested: set[tuple[int, int]] = set()
        """Axes that have been seen at rest. Until then one may be a trigger, or unreported."""

    def changes(
        self, index: int, standard: bool, buttons: Sequence[bool], axes: Sequence[float]
    ) -> Iterator[Button | Axis]:
        if index not in self._places:
            self._places.append(index)
        pad = self._places.index(index)
        names = dict(enumerate(BUTTONS)) | STANDARD_WAYS
        held = [names[at] for at, down in enumerate(buttons) if down and names.get(at)]
        held += [] if standard else self._hat(index, axes)
        before, self._held[index] = self._held.get(index, []), held
        yield from (Button(name, False, pad) for name in before if name not in held)
        yield from (Button(name, True, pad) for name in held if name not in before)
        x, y = [*axes, 0, 0][:2]
        if self._sticks.get(index, (0, 0)) != (x, y):
            self._sticks[index] = x, y
            yield Axis(x, y, pad)

    def unplug(self, index: int) -> None:
        self._places = [place for place in self._places if place != index]
        self._held.pop(index, None)
        self._sticks.pop(index, None)
        self._rested = {axis for axis in self._rested if axis[0] != index}

    def _hat(self, index: int, axes: Sequence[float]) -> list[str]:
        """With no standard mapping, the D-pad is the last two axes, or all on the tenth."""
        if len(axes) == HAT_AXIS + 1:
            # It goes clockwise from -1 to 1, and rests above that.
            if axes[HAT_AXIS] > 1.1:
                self._rested.add((index, HAT_AXIS))
                return []
            if (index, HAT_AXIS) in self._rested:
                return HAT_WAYS[round((max(axes[HAT_AXIS], -1) + 1) * 3.5)].split()
        ways = []
        pairs = (len(axes) - 2, "left", "right"), (len(axes) - 1, "up", "down")
        for axis, less, more in pairs if len(axes) >= 4 else ():
            if abs(axes[axis]) < PUSHED:
                self._rested.add((index, axis))
            elif (index, axis) in self._rested:
                ways.append(less if axes[axis] < 0 else more)
        return ways
