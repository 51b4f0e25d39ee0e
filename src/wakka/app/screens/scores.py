"""The top ten of each game, and signing a new entry."""

from typing import Final

from wakka.app.art import cast
from wakka.app.art.colours import CYAN, DIM, TEXT, YELLOW
from wakka.app.canvas import MIDDLE, Canvas
from wakka.app.input.events import Key
from wakka.app.input.keys import letter_of
from wakka.app.profile_file import Score, replay_name
from wakka.app.screens.menu import cycled
from wakka.app.screens.replay import open_stored_replay
from wakka.app.shell import Screen, Shell
from wakka.app.widgets import draw_button, draw_chooser, draw_heading, draw_scores
from wakka.grid import Direction
from wakka.rulesets import NAMES

LETTERS: Final = "-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


class HighScores(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.game = shell.game
        self.row = 0

    def handle(self, action: str) -> None:
        table = self.shell.profile.table(self.game)
        action, _, touched = action.partition("@")
        if action in ("left", "right"):
            self.game, self.row = cycled(NAMES, self.game, 1 if action == "right" else -1), 0
        elif action in ("up", "down") and table:
            self.row = (self.row + (1 if action == "down" else -1)) % len(table)
        elif action == "confirm" and table:
            self.row = min(int(touched) if touched else self.row, len(table) - 1)
            open_stored_replay(self.shell, replay_name(table[self.row]))
        else:
            super().handle(action)

    def draw(self, canvas: Canvas) -> None:
        table = self.shell.profile.table(self.game)
        draw_heading(canvas, "HIGH SCORES")
        draw_chooser(canvas, self.game.upper(), 48, CYAN)
        draw_scores(canvas, table, 70, 16, self.row if table else None)
        for row in range(len(table)):
            canvas.button((12, 78 + 16 * row, 200, 16), f"confirm@{row}")
        canvas.paragraph(
            "Choose a score to watch its game." if table else "No scores yet.", 248, DIM
        )
        draw_button(canvas, (72, 264, 80, 22), "Back (Esc)", "back")


class Initials(Screen):
    """The score is already saved, under the last initials used. This only changes them."""

    def __init__(self, shell: Shell, game: str, score: Score, heading: str) -> None:
        super().__init__(shell)
        self.game, self.score, self.heading = game, score, heading
        self.letters = [char if char in LETTERS else "-" for char in shell.settings.initials]
        self.place = 0

    def typed(self, key: Key) -> bool:
        char = letter_of(key).upper()
        if len(char) == 1 and char in LETTERS:
            self.letters[min(self.place, 2)] = char
            self.place = min(self.place + 1, 3)
        elif key.code == "Backspace":
            self.place = max(self.place - 1, 0)
            self.letters[self.place] = "-"
        elif key.code in ("Enter", "NumpadEnter", "Space"):
            self.shell.pop()
        else:
            return False
        return True

    def handle(self, action: str) -> None:
        action, _, touched = action.partition("@")
        self.place = int(touched) if touched else self.place
        self.shell.speaker.play("move")
        if action in ("up", "down") and self.place < 3:
            step = 1 if action == "up" else -1
            self.letters[self.place] = cycled(LETTERS, self.letters[self.place], step)
        elif action in ("left", "cancel"):
            self.place = max(self.place - 1, 0)
        elif action in ("right", "confirm") and self.place < 3:
            self.place += 1
        elif action in ("confirm", "back", "pause"):
            self.shell.pop()

    def close(self) -> None:
        initials = "".join(self.letters)
        self.shell.profile.enter(self.game, self.score._replace(initials=initials))
        self.shell.profile.change(initials=initials)

    def draw(self, canvas: Canvas) -> None:
        ids = [row.id for row in self.shell.profile.table(self.game)]
        draw_heading(canvas, self.heading)
        canvas.text(str(self.score.score), MIDDLE, 58, TEXT, 16)
        if self.score.id in ids:
            canvas.text(
                f"NUMBER {ids.index(self.score.id) + 1} IN THE TOP TEN", MIDDLE, 86, CYAN, 6
            )
        for place, letter in enumerate(self.letters):
            x, colour = MIDDLE + 44 * (place - 1), YELLOW if place == self.place else TEXT
            canvas.text(letter, x, 142, colour, 22)
            for way, y in ((Direction.UP, 124), (Direction.DOWN, 182)):
                canvas.sprite(cast.pointer(way, YELLOW if place == self.place else DIM), x, y, 2.4)
                canvas.button((x - 22, y - 20, 44, 40), f"{way.name.lower()}@{place}")
        canvas.paragraph("Type your initials, or pick them with the arrows.", 212, DIM)
        draw_button(canvas, (62, 236, 100, 28), "Done (Enter)", "confirm@3", self.place == 3, 6)
