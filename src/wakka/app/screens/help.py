"""How to play, and the notice."""

from wakka.app.art.colours import CYAN, DIM, TEXT
from wakka.app.art.font import PLAIN
from wakka.app.canvas import Canvas
from wakka.app.input.keys import label_of
from wakka.app.shell import Screen
from wakka.app.widgets import draw_button, draw_heading

NOTICE = (
    "wakka is an unofficial tribute, with no tie to or approval from the owners of Pac-Man, "
    "which is a trademark of Bandai Namco."
)


class Help(Screen):
    def handle(self, action: str) -> None:
        super().handle("back" if action in ("confirm", "tap", "help") else action)

    def draw(self, canvas: Canvas) -> None:
        key = {action: label_of(binding) for action, binding in self.shell.settings.keys.items()}
        draw_heading(canvas, "HOW TO PLAY")
        goal = (
            "Eat every dot and keep away from the ghosts. A big dot turns them blue: eat them too."
        )
        y = canvas.paragraph(goal, 46) + 7
        rows = (
            ("", "Keyboard", "Gamepad"),
            ("Move", f"Arrows, {key['up']}{key['left']}{key['down']}{key['right']}", "Pad, stick"),
            ("Start", "Space", "A"),
            ("Pause", key["pause"], "Start"),
            ("Go back", "Esc", "B"),
            ("Restart", key["restart"], ""),
            ("Mute", key["mute"], ""),
            ("Fullscreen", "F11", ""),
            ("Learn mode", key["learn"], "Y"),
            ("Rewind", f"Hold {key['rewind']}", "Hold LB"),
        )
        for place, row in enumerate(rows):
            for x, text, colour in zip((14, 76, 158), row, (TEXT, CYAN, CYAN), strict=True):
                canvas.text(text, x, y, colour if place else DIM, 5.5, "left", PLAIN)
            y += 12
        tip = "On a touch screen, swipe or use the pad. Rewind works in practice and learn mode."
        y = canvas.paragraph(tip, y + 3)
        canvas.paragraph(NOTICE, y + 7, DIM, 4.5)
        draw_button(canvas, (72, 264, 80, 22), "Back (Esc)", "back")
