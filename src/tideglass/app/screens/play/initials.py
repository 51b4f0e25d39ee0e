"""Signing a score. It is saved already, unsigned; this only adds the letters."""

from typing import Final

from tideglass.app.input.events import Key
from tideglass.app.input.keys import action_for, letter_of
from tideglass.app.input.presses import WAYS, Press
from tideglass.app.input.targets import Target
from tideglass.app.profile.records import Records, Score
from tideglass.app.profile.settings import UNSIGNED
from tideglass.app.shell import Shell
from tideglass.app.ui.letter_entry import ERASE, LETTERS, LetterEntry
from tideglass.app.ui.menu import spoken
from tideglass.app.ui.widgets import GAP, LIT, TARGET, draw_icon
from tideglass.art.colours import FLAT, INK, WHITE
from tideglass.art.faces import Manner
from tideglass.art.ornaments import award
from tideglass.art.portraits import portrait
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect

BLANK: Final = UNSIGNED[0]
SETTLING_SECONDS: Final = 0.5


class Initials(LetterEntry):
    labels = (*LETTERS, ERASE, "Sign")

    def __init__(self, shell: Shell, mode: str, score: Score, title: str) -> None:
        super().__init__(shell)
        self.mode, self.score, self.title = mode, score, title
        offered = shell.settings.initials if score.initials == UNSIGNED else score.initials
        self.letters = [char if char in LETTERS else BLANK for char in offered.ljust(3)]
        self.place = 0
        self._is_offered = True
        """Whether the letters are the last signer's, which a first letter replaces whole."""
        self._go_to_sign()
        self._settling = SETTLING_SECONDS if shell.controls.busy else 0
        """A player who was still steering must let go for a moment before those keys count."""

    def focus(self) -> str:
        return spoken(self.title, self.note(), "".join(self.letters), self.labels[self.cursor])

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
            self.write(char)
            self._go_to_sign()
        elif key.code == "Backspace":
            self.erase()
        else:
            return False
        return True

    def handle(self, press: Press) -> None:
        if press.action == "initial":
            self.place, self._is_offered = press.index, False
        elif press.action not in WAYS or self._settling <= 0:
            super().handle(press)

    def _go_to_sign(self) -> None:
        self.cursor = len(self.labels) - 1

    def write(self, label: str) -> None:
        if self._is_offered:
            self.letters, self._is_offered = list(UNSIGNED), False
        self.letters[self.place] = label
        if self.place == len(self.letters) - 1:
            self._go_to_sign()
        else:
            self.place += 1

    def erase(self) -> None:
        if self._is_offered:
            self.place = max(len("".join(self.letters).rstrip(BLANK)) - 1, 0)
            self._is_offered = False
        if self.letters[self.place] == BLANK:
            self.place = max(self.place - 1, 0)
        self.letters[self.place] = BLANK

    def finish(self) -> None:
        initials, profile = "".join(self.letters), self.shell.profile
        profile.add(Records(scores={self.mode: [self.score._replace(initials=initials)]}))
        profile.change(initials=initials)
        self.shell.pop()

    def note(self) -> str:
        how = "Type" if self.shell.controls.device == "keys" else "Choose"
        return f"{self.score.score:,} points. {how} your initials."

    def draw_field(self, canvas: Canvas, area: Rect) -> None:
        left, top, width, height = area
        middle, y, pitch = left + width / 2, top + height / 2, TARGET + GAP
        draw_icon(canvas, portrait("tuck", Manner("glad")), middle - 2.35 * pitch, y, 62)
        ids = [row.id for row in self.shell.profile.table(self.mode)]
        if self.score.id in ids:  # another window may have pushed it out
            draw_icon(canvas, award(ids.index(self.score.id) + 1), middle + 2.2 * pitch, y, 40)
        for place, letter in enumerate(self.letters):
            x = middle + (place - 1) * pitch
            slot = x - TARGET / 2, top, TARGET, TARGET
            canvas.box(slot, LIT if place == self.place else FLAT, radius=10)
            canvas.box((slot[0] + 3, top + 3, TARGET - 6, TARGET - 6), WHITE, radius=7)
            canvas.text(letter.strip(BLANK), x, y, 30, INK, "centre", "bold")
            self.shell.controls.targets.append(Target(slot, Press("initial", place)))
