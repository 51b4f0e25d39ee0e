"""Turn every device's events into presses and releases of named actions."""

from collections.abc import Iterator, Mapping
from typing import Final

from tideglass.app.input.events import Axis, Button, Key, Pointer
from tideglass.app.input.keys import FIXED, action_for, label_of
from tideglass.app.input.presses import WAYS, Press
from tideglass.app.input.targets import Target

BUTTONS: Final = {
    "a": "confirm",
    "b": "cancel",
    "x": "hunter",
    "y": "learn",
    "start": "pause",
    "select": "slow",
    "left shoulder": "rewind",
    "right shoulder": "step",
    **{name: name for name in (*WAYS, "pause", "mute")},
}
WHEEL: Final = {f"wheel {way}": Press("scroll", index) for index, way in enumerate(WAYS)}
# A stick must be pushed further to take hold than to let go, so that it cannot flutter.
STICK_ON: Final = 0.5
STICK_OFF: Final = 0.35
STICK_LOYALTY: Final = 0.85
"""Near a diagonal, the way that is held wins while it has this share of the stronger push."""
SWIPE_POINTS: Final = 18
REPEAT_DELAY: Final = 0.4
REPEAT_EVERY: Final = 0.1
DOUBLE_TAP_SECONDS: Final = 0.35

Change = tuple[Press, bool]
"""An action, and whether it has been pressed or let go."""


def _click(press: Press) -> Iterator[Change]:
    yield from ((press, True), (press, False))


class Touch:
    def __init__(self, x: float, y: float, target: Target | None) -> None:
        self.x, self.y = x, y
        self.target = target
        self.moved = False


class Controls:
    """Remembers what each key, button and finger is holding down, so that it can be let go."""

    def __init__(self, device: str) -> None:
        self.device = device
        """What was used last: "keys", "pad", "touch" or "mouse"."""
        self.targets: list[Target] = []
        self._held: dict[object, Press] = {}
        self._touches: dict[int, Touch] = {}
        self._repeating: object = None
        self._until_repeat = 0.0
        self._deaf_seconds = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._held) or self._deaf_seconds > 0

    def is_pressed(self, press: Press) -> bool:
        touched = (touch.target for touch in self._touches.values() if not touch.moved)
        return any(target and target.press == press for target in touched)

    def name_of(self, action: str, bindings: Mapping[str, str]) -> str:
        """Return what to press for an action on the device in use, or "" if it has nothing."""
        if self.device in ("keys", "mouse"):  # whoever has a mouse has a keyboard
            fixed = (code for code, meaning in FIXED.items() if meaning == action)
            return label_of(bindings.get(action) or next(fixed, ""))
        names = (name for name, meaning in BUTTONS.items() if meaning == action)
        return next(names, "").capitalize() if self.device == "pad" else ""

    def key(self, event: Key, bindings: Mapping[str, str]) -> Iterator[Change]:
        action = action_for(event, bindings) if event.down else None
        if action is None:
            return self._hold(event.code, None)
        self.device = "keys"
        player = 1 if action in WAYS and event.code not in FIXED else 0
        return self._hold(event.code, Press(action, player))

    def button(self, event: Button) -> Iterator[Change]:
        if event.name in WHEEL:
            return _click(WHEEL[event.name])
        action = BUTTONS.get(event.name) if event.down else None
        if action and event.name not in ("pause", "mute"):
            self.device = "touch" if event.pad < 0 else "pad"
        player = 1 if action in WAYS and event.pad > 0 else 0
        return self._hold((event.pad, event.name), Press(action, player) if action else None)

    def axis(self, event: Axis) -> Iterator[Change]:
        source = event.pad, "axis"
        pushes = dict(zip(WAYS, (-event.y, -event.x, event.y, event.x), strict=True))
        way = max(pushes, key=pushes.__getitem__)
        held = self._held.get(source)
        if held and pushes[held.action] > max(STICK_OFF, STICK_LOYALTY * pushes[way]):
            way = held.action
        elif pushes[way] < STICK_ON:
            return self._hold(source, None)
        self.device = "pad"
        return self._hold(source, Press(way, 1 if event.pad > 0 else 0))

    def target_at(self, x: float, y: float) -> Target | None:
        return next((target for target in reversed(self.targets) if target.holds(x, y)), None)

    def claims(self, event: Pointer) -> bool:
        """Say whether a finger is busy with a button, and so is none of the screen's business."""
        if event.phase == "down":
            return self._deaf_seconds > 0 or self.target_at(event.x, event.y) is not None
        return event.finger in self._touches

    def pointer(self, event: Pointer, steers: bool) -> Iterator[Change]:
        """A finger that stays put chooses, when it lifts, whatever it went down on."""
        source, touch = ("finger", event.finger), self._touches.get(event.finger)
        if event.phase == "down":
            self.device = "mouse" if event.mouse else "touch"
            target = self.target_at(event.x, event.y)
            if self._deaf_seconds <= 0 or (steers and not target):
                self._touches[event.finger] = Touch(event.x, event.y, target)
                yield from self._hold(source, target.press if target and target.held else None)
        elif touch and event.phase == "move":
            yield from self._swipe(touch, event, steers)
        elif touch:
            del self._touches[event.finger]
            yield from self._hold(source, None)
            still = max(abs(event.x - touch.x), abs(event.y - touch.y)) < SWIPE_POINTS
            target = touch.target or Target((0, 0, 0, 0), Press("tap"))
            if event.phase == "up" and still and not (touch.moved or target.held):
                yield from _click(target.press)

    def pass_time(self, seconds: float) -> Iterator[Press]:
        """Yield the newest held action again and again, as a keyboard would."""
        self._deaf_seconds -= seconds
        self._until_repeat -= seconds
        if self._repeating in self._held and self._until_repeat <= 0:
            self._until_repeat = REPEAT_EVERY
            yield self._held[self._repeating]._replace(repeated=True)

    def change_screen(self, by_tap: bool) -> None:
        """Nothing that was meant for the last screen may act on the next."""
        self.targets = []
        self._repeating = None
        for touch in self._touches.values():
            touch.moved = True
        if by_tap:
            self._deaf_seconds = DOUBLE_TAP_SECONDS

    def release_all(self) -> Iterator[Change]:
        self._touches.clear()
        for source in list(self._held):
            yield from self._hold(source, None)

    def _swipe(self, touch: Touch, event: Pointer, steers: bool) -> Iterator[Change]:
        dx, dy = event.x - touch.x, event.y - touch.y
        if max(abs(dx), abs(dy)) >= SWIPE_POINTS:
            is_first = not touch.moved
            touch.x, touch.y, touch.moved = event.x, event.y, True
            across, down = "right" if dx > 0 else "left", "down" if dy > 0 else "up"
            way = across if abs(dx) > abs(dy) else down
            if touch.target and touch.target.held:
                return
            if steers:
                yield Press(way, swiped=True), True
            elif is_first:
                yield from _click(Press("swipe", WAYS.index(way)))

    def _hold(self, source: object, press: Press | None) -> Iterator[Change]:
        if self._held.get(source) == press:
            return
        old = self._held.pop(source, None)
        if old is not None and old not in self._held.values():
            yield old, False
        if press is not None:
            self._held[source] = press
            self._repeating, self._until_repeat = source, REPEAT_DELAY
            yield press, True
