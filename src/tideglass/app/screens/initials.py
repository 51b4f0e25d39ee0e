"""Signing a score. It is saved already, unsigned; this only adds the letters."""

from typing import Final

from tideglass.app.input.events import Key
from tideglass.app.input.keys import action_for, letter_of
from tideglass.app.input.presses import WAYS, Press
from tideglass.app.input.targets import Target
from tideglass.app.profile.records import Records, Score
from tideglass.app.profile.settings import UNSIGNED
from tideglass.app.screens.menu import Item, Menu
from tideglass.app.screens.phrases import with_key
from tideglass.app.shell import Shell
from tideglass.app.widgets import LIT, TARGET
from tideglass.art.colours import INK, MUTED
from tideglass.art.glyphs import glyph
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

LETTERS: Final = "-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
SETTLING_SECONDS: Final = 0.5
TURNS: Final = {"up": 1, "down": -1}


class Initials(Menu):
    picture_height = 3 * TARGET

    def __init__(self, shell: Shell, mode: str, score: Score, title: str) -> None:
        super().__init__(shell)
        self.mode, self.score, self.title = mode, score, title
        offered = shell.settings.initials if score.initials == UNSIGNED else score.initials
        self.letters = [char if char in LETTERS else "-" for char in offered.ljust(3)]
        self._settling = SETTLING_SECONDS if shell.controls.busy else 0
        """A player who was still steering must let go for a moment before those keys count."""
        self.place = 0

    def items(self) -> list[Item]:
        return [Item(with_key(self.shell, "Sign", "confirm"), self._sign)]

    def text(self) -> list[str]:
        how = "Type" if self.shell.controls.device == "keys" else "Choose"
        return [f"{self.score.score:,} points. {how} your initials."]

    def update(self, seconds: float) -> None:
        if self._settling > 0:
            held = self.shell.controls.busy
            self._settling = SETTLING_SECONDS if held else self._settling - seconds

    def typed(self, key: Key) -> bool:
        char = letter_of(key).upper()
        is_steering = self._settling > 0 and action_for(key, self.shell.settings.keys) in WAYS
        if not key.down or is_steering:
            return False
        if len(char) == 1 and char in LETTERS:
            self.letters[self.place] = char
            self.place = min(self.place + 1, 2)
        elif key.code == "Backspace":
            if self.letters[self.place] == "-":
                self.place = max(self.place - 1, 0)
            self.letters[self.place] = "-"
        else:
            return False
        return True

    def handle(self, press: Press) -> None:
        if press.action in WAYS and self._settling > 0:
            return
        if press.action in TURNS:
            self.place = self.place if press.dial is None else press.dial
            turned = LETTERS.index(self.letters[self.place]) + TURNS[press.action]
            self.letters[self.place] = LETTERS[turned % len(LETTERS)]
            self.shell.speaker.effect("move")
        elif press.action in ("left", "right"):
            self.place = min(max(self.place + (1 if press.action == "right" else -1), 0), 2)
        else:
            super().handle(press)

    def _sign(self) -> None:
        initials = "".join(self.letters)
        self.shell.profile.add(
            Records(scores={self.mode: [self.score._replace(initials=initials)]})
        )
        self.shell.profile.change(initials=initials)
        self.shell.pop()

    def draw_picture(self, canvas: Canvas, area: Rect) -> None:
        left, top, width, height = area
        y = top + height / 2
        for place, letter in enumerate(self.letters):
            x, chosen = left + width / 2 + (place - 1) * 64, place == self.place
            canvas.text(letter, x, y, 40, LIT if chosen else INK, "centre", "bold")
            for way, turn in TURNS.items():
                at = y - turn * TARGET
                canvas.sprite(glyph(f"arrow {way}", LIT if chosen else MUTED), x, at, 0.7)
                rect = x - 30, at - TARGET / 2, 60, TARGET
                self.shell.controls.targets.append(Target(rect, Press(way, dial=place), held=True))
