"""Turn every device's events into presses and releases of named actions."""

from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from tideglass.app.canvas import Canvas
from tideglass.app.input.events import Axis, Button, Key, Pointer
from tideglass.app.input.keys import action_for

WAYS: Final = ("up", "left", "down", "right")
BUTTONS: Final = {
    **{way: way for way in WAYS},
    "a": "confirm",
    "b": "cancel",
    "x": "ghost",
    "y": "learn",
    "start": "pause",
    "select": "force",
    "left shoulder": "rewind",
    "right shoulder": "step",
    "pause": "pause",
    "mute": "mute",
}
# A stick must be pushed further to take hold than to let go, so that it cannot flutter.
STICK_ON: Final = 0.5
STICK_OFF: Final = 0.35
SWIPE_SHARE: Final = 1 / 24
REPEAT_DELAY: Final = 0.4
REPEAT_EVERY: Final = 0.08


class Press(NamedTuple):
    action: str
    down: bool


class _Touch:
    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        self.swiped = False


class Controls:
    """Remembers what each key, button and finger is holding down, so that it can be let go."""

    def __init__(self) -> None:
        self._held: dict[object, str] = {}
        self._touches: dict[int, _Touch] = {}
        self._until_repeat = REPEAT_DELAY

    @property
    def busy(self) -> bool:
        return bool(self._held)

    def key(self, event: Key, bindings: Mapping[str, str]) -> Iterator[Press]:
        return self._hold(event.code, action_for(event, bindings) if event.down else None)

    def button(self, event: Button) -> Iterator[Press]:
        return self._hold(("button", event.name), BUTTONS.get(event.name) if event.down else None)

    def axis(self, event: Axis) -> Iterator[Press]:
        pushes = dict(zip(WAYS, (-event.y, -event.x, event.y, event.x), strict=True))
        way = max(pushes, key=pushes.__getitem__)
        held = self._held.get("axis")
        if held and pushes[held] > max(STICK_OFF, 0.85 * pushes[way]):
            way = held
        elif pushes[way] < STICK_ON:
            return self._hold("axis", None)
        return self._hold("axis", way)

    def pointer(self, event: Pointer, canvas: Canvas) -> Iterator[Press]:
        """A touch presses a button, or swipes as it moves, or else is a tap when it lifts."""
        source = ("finger", event.finger)
        touch = self._touches.get(event.finger)
        if event.phase == "down":
            action = _button_at(canvas, event.x, event.y)
            if action is None:
                self._touches[event.finger] = _Touch(event.x, event.y)
            yield from self._hold(source, action)
        elif event.phase == "up":
            yield from self._hold(source, None)
            if self._touches.pop(event.finger, None) and touch and not touch.swiped:
                yield from _tap("tap")
        elif touch:
            dx, dy = event.x - touch.x, event.y - touch.y
            if max(abs(dx), abs(dy)) >= min(canvas.window[2:]) * SWIPE_SHARE:
                touch.x, touch.y, touch.swiped = event.x, event.y, True
                yield from _tap(WAYS[2 * (dx > 0) + 1 if abs(dx) > abs(dy) else 2 * (dy > 0)])

    def repeats(self, seconds: float) -> Iterator[str]:
        """Yield the newest held action again and again, as a keyboard would."""
        if self._held:
            self._until_repeat -= seconds
            if self._until_repeat <= 0:
                self._until_repeat = REPEAT_EVERY
                yield next(reversed(self._held.values()))

    def release_all(self) -> Iterator[Press]:
        self._touches.clear()
        for source in list(self._held):
            yield from self._hold(source, None)

    def _hold(self, source: object, action: str | None) -> Iterator[Press]:
        if self._held.get(source) == action:
            return
        self._until_repeat = REPEAT_DELAY
        old = self._held.pop(source, None)
        if old is not None and old not in self._held.values():
            yield Press(old, False)
        if action is not None:
            self._held[source] = action
            yield Press(action, True)


def _tap(action: str) -> tuple[Press, Press]:
    return Press(action, True), Press(action, False)


def _button_at(canvas: Canvas, x: float, y: float) -> str | None:
    for (left, top, width, height), action in reversed(canvas.buttons):
        if left <= x < left + width and top <= y < top + height:
            return action
    return None
