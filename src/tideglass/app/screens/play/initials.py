"""Signing a score. It is saved already, unsigned; this only adds the letters."""

from typing import Final

from tideglass.app.input.events import Key
from tideglass.app.input.keys import action_for, letter_of
from tideglass.app.input.presses import WAYS, Press
from tideglass.app.input.targets import Target
from tideglass.app.profile.records import Records, Score
from tideglass.app.profile.settings import UNSIGNED
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.letter_grid import LETTERS, LetterGrid
from tideglass.app.ui.widgets import (
    GAP,
    LIT,
    TARGET,
    Control,
    draw_button,
    draw_glyph_button,
    draw_panel,
)
from tideglass.art.colours import FLAT, INK, MUTED
from tideglass.draw.canvas import Canvas

BLANK: Final = UNSIGNED[0]
ERASE, SIGN = "Erase", "Sign"
SETTLING_SECONDS: Final = 0.5
MARGIN: Final = 10
WIDEST: Final = 620
WORDS_HEIGHT: Final = 56
SIGN_WIDTH: Final = 80


class Initials(Screen):
    see_through = True

    def __init__(self, shell: Shell, mode: str, score: Score, title: str) -> None:
        super().__init__(shell)
        self.mode, self.score, self.title = mode, score, title
        offered = shell.settings.initials if score.initials == UNSIGNED else score.initials
        self.letters = [char if char in LETTERS else BLANK for char in offered.ljust(3)]
        self.place = 0
        self._is_offered = True
        """Whether the letters are the last signer's, which a first letter replaces whole."""
        self._grid = LetterGrid((*LETTERS, ERASE, SIGN))
        self._go_to_sign()
        self._settling = SETTLING_SECONDS if shell.controls.busy else 0
        """A player who was still steering must let go for a moment before those keys count."""

    def focus(self) -> str:
        return f"{self.title}. {self._words()} {''.join(self.letters)}. {SIGN}"

    def update(self, seconds: float) -> None:
        if self._settling > 0:
            held = self.shell.controls.busy
            self._settling = SETTLING_SECONDS if held else self._settling - seconds

    def typed(self, key: Key) -> bool:
        char = letter_of(key).upper()
        is_steering = self._settling > 0 and action_for(key, self.shell.settings.keys) in WAYS
        if not key.down or is_steering:
            return False
        if char in (*LETTERS, BLANK):
            self._write(char)
            self._go_to_sign()
        elif key.code == "Backspace":
            self._erase()
        else:
            return False
        return True

    def handle(self, press: Press) -> None:
        if press.action in WAYS and self._settling > 0:
            return
        if press.action == "initial":
            self.place, self._is_offered = press.index, False
            return
        label = SIGN if press.action == "pause" else self._grid.handle(press)
        if label is None:
            super().handle(press)
            return
        self.shell.speaker.effect("choose" if label == SIGN else "move")
        if label == SIGN:
            self._sign()
        elif label == ERASE:
            self._erase()
        elif label:
            self._write(label)

    def _go_to_sign(self) -> None:
        self._grid.place = self._grid.labels.index(SIGN)

    def _write(self, char: str) -> None:
        if self._is_offered:
            self.letters, self._is_offered = list(UNSIGNED), False
        self.letters[self.place] = char
        if self.place == len(self.letters) - 1:
            self._go_to_sign()
        else:
            self.place += 1

    def _erase(self) -> None:
        if self.letters[self.place] == BLANK:
            self.place = max(self.place - 1, 0)
        self.letters[self.place] = BLANK

    def _sign(self) -> None:
        initials, profile = "".join(self.letters), self.shell.profile
        profile.add(Records(scores={self.mode: [self.score._replace(initials=initials)]}))
        profile.change(initials=initials)
        self.shell.pop()

    def _words(self) -> str:
        how = "Type" if self.shell.controls.device == "keys" else "Choose"
        return f"{self.score.score:,} points. {how} your initials."

    def draw(self, canvas: Canvas) -> None:
        controls, middle = self.shell.controls, canvas.width / 2
        width = min(canvas.width - 3 * MARGIN, WIDEST)
        grid = self._grid.height(width)
        height = WORDS_HEIGHT + TARGET + GAP + grid + 2 * MARGIN
        left, top = middle - width / 2, max((canvas.height - height) / 2, 0) + MARGIN
        canvas.box((0, 0, canvas.width, canvas.height), INK, 0.3)
        draw_panel(canvas, (left - MARGIN, top - MARGIN, width + 2 * MARGIN, height))
        canvas.text(self.title, middle, top + 14, 24, INK, "centre", "bold")
        canvas.text(self._words(), middle, top + 40, 16, MUTED, "centre")
        top += WORDS_HEIGHT
        draw_glyph_button(canvas, controls, left, top, "close", Press("back"))
        for place, letter in enumerate(self.letters):
            x, is_next = middle + (place - 1) * (TARGET + 2), place == self.place
            if letter != BLANK:
                canvas.text(letter, x, top + 18, 34, INK, "centre", "bold")
            canvas.box((x - 17, top + TARGET - 7, 34, 4), LIT if is_next else FLAT, radius=2)
            slot = x - TARGET / 2, top, TARGET, TARGET
            controls.targets.append(Target(slot, Press("initial", place)))
        button = left + width - SIGN_WIDTH, top, SIGN_WIDTH, TARGET
        draw_button(canvas, controls, button, Control(SIGN, Press("pause"), lit=True))
        area = left, top + TARGET + GAP, width, grid
        self._grid.draw(canvas, controls, area, lit=controls.device in ("keys", "pad"))
