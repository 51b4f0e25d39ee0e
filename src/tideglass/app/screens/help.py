"""How to play, in a few pages."""

from typing import Final

from tideglass.app.shell import Shell
from tideglass.app.ui.menu import Item, Menu, stepped
from tideglass.app.ui.phrases import HUNTER_WORDS, STEERING, with_key
from tideglass.art.animals import animal
from tideglass.art.finds import glass
from tideglass.art.picture import Picture
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.grid import Direction
from tideglass.kinds import DRY, KINDS, WET

PAGES: Final = {
    "Carry it home": (
        "Gather the sea glass and bring it to your burrow. Nothing scores until it is there.",
        "A bigger load is worth far more, but it slows you, and you drop it if you are caught.",
    ),
    "Mind the tide": (
        "Birds hunt on dry ground and swimmers in the water, so the water's edge is a way out.",
        "As the tide turns, a hunter that is near will follow you onto the flats. "
        "Strand it there, and you score.",
    ),
    "On the sand": tuple(HUNTER_WORDS[kind.name] for kind in KINDS if kind.ground == DRY),
    "In the water": tuple(HUNTER_WORDS[kind.name] for kind in KINDS if kind.ground == WET),
    "Wet or dry": (
        *(HUNTER_WORDS[kind.name] for kind in KINDS if kind.ground not in (DRY, WET)),
        "No hunter fits through a crevice but the octopus, at high tide.",
    ),
    "Controls": (),
}
PAD: Final = "Or hold a side of the pad, and slide round it to turn. Rest on its middle to stand."
COMMANDS: Final = {"pause": "Pause", "restart": "Restart", "mute": "Mute", "learn": "Learn mode"}


class Help(Menu):
    picture_height = 90

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.page = 0
        self._turn(0)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % len(PAGES)
        self.title = list(PAGES)[self.page]

    def scroll(self, step: int) -> None:
        self._turn(stepped(range(len(PAGES)), self.page, step) - self.page)

    def turn_page(self, step: int) -> None:
        self.scroll(step)

    def items(self) -> list[Item]:
        return [Item("Page", lambda: self._turn(1), f"{self.page + 1} of {len(PAGES)}", self._turn)]

    def text(self) -> list[str]:
        if PAGES[self.title]:
            return list(PAGES[self.title])
        labels = (with_key(self.shell, label, action) for action, label in COMMANDS.items())
        keyed = ", ".join(label for label in labels if label.endswith(")"))
        steering = STEERING[self.shell.controls.device]
        has_pad = self.shell.host.is_page and self.shell.controls.device == "touch"
        return [f"{steering}.", PAD if has_pad else keyed, "The pause menu has everything else."]

    def draw_picture(self, canvas: Canvas, area: Rect) -> None:
        left, top, width, height = area
        pictures = self._pictures()
        for place, picture in enumerate(pictures):
            x = left + width * (place + 1) / (len(pictures) + 1)
            canvas.sprite(picture, x, top + height / 2, min(height / 54, 1.6))

    def _pictures(self) -> list[Picture]:
        right = Direction.RIGHT
        named = [
            name
            for line in PAGES[self.title]
            for name in HUNTER_WORDS
            if HUNTER_WORDS[name] == line
        ]
        if named:
            return [animal(name, right, "walking", 0) for name in named]
        crab = animal("crab", right, "walking", 0, 3)
        if self.title == "Mind the tide":
            return [animal("eel", right, "stranded", 0), crab]
        return [crab, glass(0), glass(1)] if self.page == 0 else [crab]
