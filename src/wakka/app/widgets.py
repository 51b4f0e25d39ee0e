"""Small pieces that several screens draw."""

from collections.abc import Sequence

from wakka.app.art import cast
from wakka.app.art.colours import BLACK, BLUE, DIM, NAVY, SLATE, TEXT, YELLOW
from wakka.app.art.font import PLAIN
from wakka.app.art.logo import logo_letter
from wakka.app.art.picture import Picture, arc
from wakka.app.canvas import MIDDLE, Area, Canvas
from wakka.app.profile_file import TABLE_SIZE, Score

Control = tuple[str, str, bool]
"""A button's label, its action, and whether it is lit."""


def chomping(facing: int, seconds: float, colour: int = YELLOW) -> Picture:
    return cast.pacman(facing, (0, 25, 50, 25)[int(seconds * 20) % 4], colour)


def skirt_at(seconds: float) -> int:
    return int(seconds * 8) % 2


def draw_logo(canvas: Canvas, word: str, x: float, y: float, edge: int = BLUE) -> None:
    for place, char in enumerate(word):
        canvas.sprite(logo_letter(char, YELLOW, edge), x + 37 * (place - (len(word) - 1) / 2), y)


def draw_heading(canvas: Canvas, text: str, y: float = 16) -> None:
    canvas.text(text, MIDDLE, y, YELLOW, 10)
    for drop in (18, 20.5):
        canvas.box((12, y + drop, 200, 0.9), BLUE)


def draw_panel(canvas: Canvas, area: Area, edge: int = BLUE, opacity: float = 1) -> None:
    x, y, width, height = area
    canvas.box(area, NAVY, opacity, radius=4)
    corners = (
        (x + width - 4, y + height - 4),
        (x + 4, y + height - 4),
        (x + 4, y + 4),
        (x + width - 4, y + 4),
    )
    outline = [
        point
        for turn, corner in enumerate(corners)
        for point in arc(*corner, 4, 90 * turn, 90 * turn + 90)[::3]
    ]
    canvas.line([*outline, outline[0]], 1, edge)


def draw_button(
    canvas: Canvas, area: Area, label: str, action: str, lit: bool = False, size: float = 5
) -> None:
    x, y, width, height = area
    canvas.box((x + 1, y + 1, width - 2, height - 2), YELLOW if lit else SLATE, radius=3)
    colour = BLACK if lit else TEXT
    canvas.text(label, x + width / 2, y + (height - size) / 2, colour, size, face=PLAIN)
    canvas.button(area, action)


def draw_chooser(canvas: Canvas, label: str, y: float, colour: int) -> None:
    """Draw a name between two arrows that can be tapped."""
    canvas.text(label, MIDDLE, y, colour, 9)
    for way, x, action in ((1, MIDDLE - 58, "left"), (3, MIDDLE + 58, "right")):
        canvas.sprite(cast.pointer(way, YELLOW), x, y + 4.5, 2)
        canvas.button((x - 20, y - 9, 40, 27), action)


def draw_scores(
    canvas: Canvas, table: Sequence[Score], top: float, pitch: float, chosen: int | None = None
) -> None:
    for name, x in (("SCORE", 114), ("LEVEL", 146), ("DATE", 212)):
        canvas.text(name, x, top, DIM, 4.5, "right")
    for place in range(TABLE_SIZE):
        y = top + pitch * (place + 0.8)
        colour = YELLOW if place == chosen else TEXT if place < len(table) else SLATE
        canvas.text(str(place + 1), 26, y, colour, 6, "right")
        if place < len(table):
            row = table[place]
            canvas.text(row.initials, 34, y, colour, 6, "left")
            canvas.text(str(row.score), 114, y, colour, 6, "right")
            canvas.text(str(row.level), 146, y, colour, 6, "right")
            canvas.text(row.date, 212, y + 0.6, DIM, 5.4, "right", PLAIN)
