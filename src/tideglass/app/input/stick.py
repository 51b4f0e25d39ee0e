"""From held keys, taps and swipes to the stick that the rules see, one frame at a time."""

from collections.abc import Callable, Mapping
from typing import Final

from tideglass.engine.views import WalkerView
from tideglass.grid import DIRECTIONS, Direction, Tile

KEPT_TILES: Final = 5
"""How far an early turn is carried before it is taken to be a slip."""
PUSH_FRAMES: Final = 8
"""From a standstill, a push at a rock slides round it only once it is longer than a tap."""
MOST_TAPS: Final = 2

Exits = Callable[[Tile], Mapping[Direction, Tile]]


class Stick:
    def __init__(self) -> None:
        self._held: list[Direction] = []
        self._taps: list[Direction] = []
        """Presses that have not had their step yet."""
        self._cruise: Direction | None = None
        """The way of the last swipe."""
        self._newest: Direction | None = None
        self._swiped = False
        self._carried = 0
        """How many tiles the first tap has waited for a way to open."""
        self._standing = 0
        """How many frames the walker has been at the centre of a tile."""

    def press(self, way: Direction) -> None:
        self._held = [*(held for held in self._held if held != way), way]
        self._cruise, self._swiped, self._standing = None, False, min(self._standing, 1)
        self._tap(way)

    def swipe(self, way: Direction) -> None:
        self._taps, self._swiped = [], True
        self._tap(way)

    def release(self, way: Direction) -> None:
        self._held = [held for held in self._held if held != way]

    def forget(self) -> None:
        """Stop, unless a key is held."""
        self._taps, self._cruise = [], None

    @property
    def kept_turn(self) -> Direction | None:
        """The turn that will be made later although no key is asking for it now."""
        waits = self._carried and self._taps and self._taps[0] not in self._held
        return self._taps[0] if waits else None

    def read(
        self, walker: WalkerView, exits: Exits, remember: bool, lead: int = 0
    ) -> Direction | None:
        """Return the stick for the next frame. A hunter chooses `lead` frames before it arrives."""
        if walker.frames_left > lead:
            self._standing = 0
            back = walker.direction.opposite
            if not lead and self._taps[-1:] == [back]:
                self._taps = [back]
                return self._take_tap()
            return walker.direction
        way = self._choose(walker, exits, remember)
        self._standing += 1
        return way

    def _choose(self, walker: WalkerView, exits: Exits, remember: bool) -> Direction | None:
        if not (self._taps or self._held) and self._cruise is None:
            return None
        ways = exits(walker.heading_for)
        if self._taps and self._taps[0] in ways:
            return self._take_tap()
        wishes = [way for way in (*reversed(self._held), self._cruise) if way is not None]
        onward = next((way for way in wishes if way in ways), None)
        if onward is not None:
            self._carried += 1
            if not remember or self._carried > KEPT_TILES:
                self._taps.clear()
            return onward
        self._cruise = None
        # Only the newest press slides, or an older key would undo the turn that was just made.
        if self._swiped and self._taps:
            pushing = self._taps[0]
        elif self._newest in self._held and not 0 < self._standing < PUSH_FRAMES:
            pushing = self._held[-1]
        else:
            self._taps.clear()
            return None
        aside = _round_corner(ways, exits, pushing, walker.direction)
        if aside is None:
            self._taps.clear()
        return aside

    def _tap(self, way: Direction) -> None:
        """A new press replaces a turn that is only waiting."""
        self._taps = [*([] if self._carried else self._taps), way][-MOST_TAPS:]
        self._newest, self._carried = way, 0

    def _take_tap(self) -> Direction:
        way = self._taps.pop(0)
        self._cruise, self._carried = way if self._swiped else None, 0
        return way


def _round_corner(
    ways: Mapping[Direction, Tile], exits: Exits, pushing: Direction, facing: Direction
) -> Direction | None:
    """Return a step aside from which the way ahead is open, by preference the way that he faces."""
    aside = DIRECTIONS[pushing ^ 1]
    sides = (aside.opposite, aside) if facing == aside.opposite else (aside, aside.opposite)
    return next((side for side in sides if side in ways and pushing in exits(ways[side])), None)
