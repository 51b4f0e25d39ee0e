"""The places on the screen that can be pressed. Screens list them as they draw."""

from typing import NamedTuple

from tideglass.app.input.presses import Press
from tideglass.draw.draw_list import Rect


class Target(NamedTuple):
    rect: Rect
    press: Press
    held: bool = False
    """Whether it acts for as long as it is held. Otherwise it acts when it is let go."""

    def holds(self, x: float, y: float) -> bool:
        left, top, width, height = self.rect
        return left <= x < left + width and top <= y < top + height
